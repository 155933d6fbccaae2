"""Walks through the scenes of the screen. Each yields a name wherever it stops."""
