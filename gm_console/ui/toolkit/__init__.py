"""The drawing and input machinery that the screens are built on. It knows no game."""
