"""Stat lines and stat blocks, as adventures print them."""
