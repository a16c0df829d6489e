"""Dialogs for Dispari: tests and free-form spells."""
