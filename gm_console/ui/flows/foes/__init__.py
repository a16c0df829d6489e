"""Bringing foes and allies, and the bestiary."""
