"""All that passes between a front end and the table, as types, and the socket's two clients."""
