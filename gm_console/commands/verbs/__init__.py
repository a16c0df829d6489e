"""A module for each family of verbs."""
