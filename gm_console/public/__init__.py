"""What players may see. `view` has the types, and `projection` is the only way to build them from a campaign."""
