"""The drawing and input code that the screens are built on. This package knows nothing of the game's rules."""
