"""What players may see: its types in `view`, and in `door` the only way from a campaign to them."""
