"""Treasure, and its division."""
