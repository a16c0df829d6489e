"""The open campaign: running commands on it, undo, corrections, saving, and creating one."""
