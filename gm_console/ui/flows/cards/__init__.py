"""The cards that show what came of a roll."""
