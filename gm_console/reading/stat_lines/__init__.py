"""Finds and reads monsters' stat lines and stat blocks, as adventures print them."""
