"""A broker that one table hosts, and that the others find and join."""
