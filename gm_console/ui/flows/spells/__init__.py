"""Class spells."""
