"""Waiting and resting."""
