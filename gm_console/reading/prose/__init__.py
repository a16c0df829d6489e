"""Finds the rooms, foes, treasure, traps and tables in an adventure's text."""
