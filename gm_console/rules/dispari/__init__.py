"""Healing, tests and free-form magic from Dispari RPG."""
