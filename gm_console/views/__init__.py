"""What the master sees, what players may see, and JSON."""
