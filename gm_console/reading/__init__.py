"""Reads text that people wrote: counts, stat lines, treasure and the prose of an adventure."""
