"""Free-form Dispari magic, and the key that casts any spell. Class spells are in `spells`."""
