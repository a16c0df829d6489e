"""An open campaign: attempts, undo, corrections and saving."""
