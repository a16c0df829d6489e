"""Dialogs and wizards. Each is a generator that yields pages, reads their answers and plays commands."""
