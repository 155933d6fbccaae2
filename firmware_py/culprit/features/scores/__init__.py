"""What finished games leave, and the boards that show it."""
