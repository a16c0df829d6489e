"""The clock and its timers."""
