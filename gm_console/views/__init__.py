"""The state as the master reads it: the agenda of the round pane, and JSON."""
