"""What happens as time passes: rounds, timers, rest and the dungeon clock."""
