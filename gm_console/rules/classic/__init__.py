"""House rules for Labyrinth Lord."""
