"""The console and the players' screen, on Textual."""
