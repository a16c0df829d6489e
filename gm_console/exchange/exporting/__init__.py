"""Writing the party, the journal and the recap as CSV, JSON, Markdown or HTML."""
