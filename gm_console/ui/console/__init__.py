"""The panes of the master's console. Each draws itself from the session."""
