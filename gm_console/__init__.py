"""A terminal console for a tabletop game master."""
