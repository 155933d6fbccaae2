"""Turns words into sound: the recordings, and the live voice for all other words."""
