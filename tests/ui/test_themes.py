"""Each depth of colour keeps apart what must be told apart."""

import re
import sys

import pytest
from rich.color import Color, ColorSystem

from gm_console.ui.toolkit.themes import themes
from tests.ui.driver import FIGHT, open_with

MEANINGS = ("primary", "secondary", "success", "warning", "error", "foreground", "background")


@pytest.mark.parametrize("name", ["dark", "light"])
@pytest.mark.parametrize("depth", ["256", "standard"])
def test_no_two_meanings_share_a_colour(name, depth):
    colours = [Color.parse(getattr(themes(depth)[name], role).removeprefix("ansi_")) for role in MEANINGS]
    assert len({colour.downgrade(ColorSystem.EIGHT_BIT).number for colour in colours}) == len(MEANINGS)


@pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX pseudo-terminal")
@pytest.mark.parametrize(
    ("settings", "most"), [({"NO_COLOR": "1"}, 1), ({"TERM": "xterm", "COLORTERM": ""}, 16)], ids=["none", "sixteen"]
)
def test_a_terminal_is_sent_only_the_colours_it_asked_for(path, settings, most):
    from tests.terminal import CONSOLE, Terminal

    open_with(path, *FIGHT, "bleed mor").close()
    with Terminal(*CONSOLE, path, size=(80, 24), **settings) as terminal:
        terminal.shows("Morgana")
        terminal.send("-12")
        terminal.shows("Esc")
        cells = [cell for row in terminal.screen.buffer.values() for cell in row.values()]
    colours = {colour for cell in cells for colour in (cell.fg, cell.bg)}
    assert (most > 1) < len(colours) <= most
    assert not any(re.fullmatch("[0-9a-f]{6}", colour) for colour in colours)
