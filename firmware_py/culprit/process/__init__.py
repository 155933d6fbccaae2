"""The table as a running program: its watchdog, its log, its helpers and shutting down."""
