"""Dice: their notation, where rolls come from, and exact odds."""
