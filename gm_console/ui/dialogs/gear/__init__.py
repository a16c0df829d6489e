"""Dialogs for gear, money and treasure."""
