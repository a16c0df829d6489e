"""Waiting, resting, and notes in the journal."""
