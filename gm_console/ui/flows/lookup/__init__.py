"""Finding out what the console can do."""
