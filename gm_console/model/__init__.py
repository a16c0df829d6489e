"""The data of a campaign: its state, journal and undo steps, and refusals. The rules of the games are in `rules`."""
