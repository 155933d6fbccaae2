"""The commands that ask the root service. They wait for it in the background."""
