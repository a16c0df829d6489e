"""Textual's own widgets for typing and for Markdown. Each is imported and mounted when a page first needs it."""
