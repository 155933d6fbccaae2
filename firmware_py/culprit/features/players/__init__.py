"""The people whom the table knows by name or face."""
