"""Dialogs for the prepared adventure: rooms, tables and encounters."""
