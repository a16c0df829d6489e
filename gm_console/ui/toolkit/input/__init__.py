"""Getting keys from the terminal."""
