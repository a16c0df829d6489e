"""The players' web page and its server. Nothing in this package may import the master's state."""
