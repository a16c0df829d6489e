"""What Enter offers on a row of a pane."""
