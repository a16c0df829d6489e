"""Turning a file into the commands that would create what is in it."""
