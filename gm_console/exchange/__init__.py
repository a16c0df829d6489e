"""Importing files, by turning them into commands, and exporting the party, the journal and the recap."""
