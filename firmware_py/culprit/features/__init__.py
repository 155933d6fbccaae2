"""All that the table does beside a game. Each feature owns its state and takes its commands."""
