"""The backup file: what it holds, how it is restored, and its copies on a USB stick."""
