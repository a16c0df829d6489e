"""The verbs, in one module for each family. A verb reads its arguments, and leaves the game to `rules`."""
