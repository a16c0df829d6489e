"""The cards that show the result of a roll or a spell."""
