"""Import, which makes commands, and export."""
