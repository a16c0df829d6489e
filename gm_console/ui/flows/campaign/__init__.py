"""The campaign as a whole: its file, its settings and its past."""
