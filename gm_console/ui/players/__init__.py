"""The players' screen: read-only, large and calm. Nothing here can import the master's state."""
