"""The command language: the only way to change a campaign."""
