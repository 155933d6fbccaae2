"""The phones that may reach the table."""
