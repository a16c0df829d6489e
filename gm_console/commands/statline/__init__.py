"""Stat lines, as adventures print them.

The first command of any sort imports this package, so its patterns are plain strings, which `re` compiles on first use.
"""
