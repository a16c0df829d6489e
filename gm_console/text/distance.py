"""The base game's distances, which are in feet, as the console shows them."""

from gm_console.text.quantities import decimal

# As the base game's speeds are converted: 120 feet are 36 metres.
_METRES_IN_A_FOOT = 0.3


def metres(feet: int) -> str:
    return decimal(feet * _METRES_IN_A_FOOT)
