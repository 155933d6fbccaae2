"""The party: who sits where, from its beginning to its end."""
