"""Blows, attacks, foes, and the choices that a fall brings."""
