"""Dialogs for the classic game: attacks, checks and class spells."""
