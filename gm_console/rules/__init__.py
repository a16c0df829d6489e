"""The rules of both games, and the tables they read."""
