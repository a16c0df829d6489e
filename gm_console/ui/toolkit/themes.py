"""The dark and the light theme, with a palette for each depth of colour that a terminal may have."""

import os

from rich.console import Console
from textual.theme import Theme

_ROLES = (
    "primary", "secondary", "accent", "success", "warning", "error", "foreground", "background", "surface", "panel",
    "dim", "frame",
)  # fmt: skip
_PALETTES = {
    "truecolor": {
        "dark": "#e0b062 #b79ce8 #7fb8e0 #8fc783 #f0a35a #ff7b72 #e2dccf #17161a #26242b #3a3644 #9a948a #57525f",
        "light": "#8a5a00 #6b3fb0 #1c6498 #2c7327 #a64b00 #b81f24 #2a2620 #faf6ec #ece5d3 #e3d5ae #6e675b #b3a98f",
    },
    # These colours are in the 256-colour palette. Rounding others to it would make danger and warning look the same.
    "256": {
        "dark": "#d7af5f #af87ff #87afd7 #87d787 #ffaf00 #ff5f5f #dadada #121212 #262626 #3a3a3a #9e9e9e #585858",
        "light": "#875f00 #5f00af #005f87 #005f00 #af5f00 #d70000 #262626 #ffffff #eeeeee #d7d7af #626262 #b2b2b2",
    },
    "16": {
        "dark": "bright_cyan bright_blue cyan bright_green bright_yellow bright_red bright_white black black black "
        "white bright_black",
        "light": "blue cyan blue green magenta red black bright_white bright_white bright_white "
        "bright_black bright_black",
    },
}


def colour_depth() -> str | None:
    """Returns Rich's name for the terminal's colour system, such as "truecolor", or None if NO_COLOR is set.

    None selects the sixteen-colour themes, because under NO_COLOR Textual would draw the other themes in greys.
    """
    if "NO_COLOR" in os.environ:
        return None
    return Console(legacy_windows=False).color_system if os.isatty(1) else "truecolor"


def themes(depth: str | None) -> dict[str, Theme]:
    """Returns the themes by name, for a result of `colour_depth`. Any depth under 256 colours gets sixteen colours."""
    palettes = _PALETTES.get(depth or "", _PALETTES["16"])
    return {name: _theme(name, colours.split()) for name, colours in palettes.items()}


def _theme(name: str, colours: list[str]) -> Theme:
    ansi = not colours[0].startswith("#")
    roles = {role: f"ansi_{colour}" if ansi else colour for role, colour in zip(_ROLES, colours, strict=True)}
    variables = {
        "dim": roles["dim"],
        "frame": roles["frame"],
        "ansi-background": roles["background"],
        "ansi-foreground": roles["foreground"],
    }
    primary, secondary, accent, success, warning, error, foreground, background, surface, panel, *_own = roles.values()
    return Theme(
        name, primary, secondary, warning, error, success, accent, foreground, background, surface, panel,
        dark=name == "dark", variables=variables, ansi=ansi,
    )  # fmt: skip
