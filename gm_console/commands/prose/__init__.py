"""Finding what the console can use in a master's own text: stat blocks, and a room's foes, treasure and traps.

The first command imports this package, so its patterns are plain strings and its libraries are loaded on first use.
"""
