"""Dialogs that create, show and edit characters and monsters."""
