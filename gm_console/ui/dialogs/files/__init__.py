"""Dialogs that open, save, import and export."""
