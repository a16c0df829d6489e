"""The spell wizard."""
