"""The panes of the console. Each draws from the session, and posts the keys that its clicks stand for."""
