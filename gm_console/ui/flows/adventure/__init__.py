"""The adventure, and other files that come in or go out."""
