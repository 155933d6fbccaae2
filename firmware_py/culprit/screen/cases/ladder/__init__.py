"""The scenes that only the ladder has."""
