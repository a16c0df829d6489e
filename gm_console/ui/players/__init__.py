"""The players' screen, which is read-only and drawn large. Nothing in this package may import the master's state."""
