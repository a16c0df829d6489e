"""Sends random keys, clicks, pastes and resizes to the real console, to find crashes.

Run it with `python -m tests.ui.monkey COUNT [SEED]`.
"""

import asyncio
import os
import sys
import tempfile
from collections import Counter
from pathlib import Path
from random import Random
from types import SimpleNamespace

from textual import events
from textual.geometry import Size

from gm_console.campaign.create import demo
from gm_console.campaign.open_campaign import OpenCampaign
from gm_console.storage.database import read_campaign
from gm_console.text.language import _, language
from gm_console.ui.app import ConsoleApp
from gm_console.ui.dialogs.registry import ACTIONS
from gm_console.ui.toolkit.canvas import Canvas
from tests.ui.driver import running

KEYS = (
    *(key for action in ACTIONS for key in action.keys if key not in ("ctrl+q", "ctrl+c")),
    *"0123456789 1232 hlx",
    *["enter"] * 14,
    *["down"] * 5,
    *["tab"] * 4,
    *["escape"] * 5,
    *("up", "left", "right", "shift+tab", "shift+down", "backspace", "delete", "home", "end", "pageup", "pagedown"),
    *("ctrl+p", "ctrl+p", "ctrl+s", "ctrl+d", "ctrl+f", "ctrl+z", "ctrl+w", "ctrl+u", '"', "=", ",", "é", "龍", "*"),
    *("ctrl+j", "ctrl+k", "ctrl+x", "ctrl+v", "shift+left", "ctrl+left", "ctrl+backspace", "alt+n", "left_shift"),
)
PASTES = (
    "Ratto (3): CA 7, DV 1/2, pf 3 ciascuno", "Imp\nAC 5\nHD 2", "[/] [PNG]", "\x1b[31m\u202e", "2d6+1", "1y",
    "wound party", "rest 1w force", "x" * 300, "999999999", "-5", "龍" * 50, "pc Zed class=elf", "bleed party",
    "cast mor fog level=6 time=1t", "amend 3", "dungeon on", "xp party 9000", "remove party", "endfight",
)  # fmt: skip
BURSTS = ("Goblin\nAC 6, HD 1-1\n", "the door opens\n", "2-5\nn", "round\nturn")
SIZES = ((80, 24), (80, 24), (120, 40), (200, 60), (100, 30), (60, 20), (40, 10), (20, 6), (5, 3), (1, 1), (130, 8))
_FRESH_START = 500
_PATIENCE = 10


async def monkey(folder, count, seed):
    """Sends `count` random inputs, and returns how often each class of page was open after one.

    A dialog that asks for a path is closed at once, so that no file outside `folder` is touched.
    """
    random, seen = Random(seed), Counter()
    for start in range(0, count, _FRESH_START):
        open_campaign = OpenCampaign.create(folder / f"{seed}-{start}.json", demo(language()), Random(seed))
        async with running(ConsoleApp(open_campaign)) as gm:
            # The palette offers Quit, so quitting is made to do nothing.
            gm.app.session.host = SimpleNamespace(
                theme="dark", use_theme=gm.app.use_theme, draw_soon=gm.app.draw_soon, exit=lambda: None
            )
            for _key in range(min(_FRESH_START, count - start)):
                await _act(gm, random)
                seen[type(gm.page).__name__] += 1
            await gm.pilot.pause()
            assert read_campaign(gm.open_campaign.file.path).state == gm.open_campaign.state
    return seen


def _asks_for_a_path(page):
    return "file" in getattr(page, "fields", ()) or getattr(page, "_prompt", None) == _("File")


async def _act(gm, random):
    screen, luck = gm.app.screen, random.random()
    if gm.page and _asks_for_a_path(gm.page):
        screen.dialogs.end()
        screen.draw()
    if luck < 0.015:
        size = Size(*random.choice(SIZES))
        gm.app._driver._size = size
        gm.app.post_message(events.Resize(size, size))
        await gm.pilot.pause()
    elif luck < 0.05:
        gm.app.post_message(events.Paste(random.choice(PASTES)))
    elif luck < 0.06:
        gm.send(*("enter" if key == "\n" else key for key in random.choice(BURSTS)), gap=0)
    elif luck < 0.16 and (canvas := random.choice(list(screen.query(Canvas)))).display and canvas.shown:
        if luck < 0.08:
            canvas.scroll_rows(random.randint(-5, 5))
        else:
            click = random.choice(canvas.shown).press_at(random.randrange(80))
            screen.on_canvas_pressed(Canvas.Pressed(canvas, click))
    elif luck > 0.96:
        # A form that was typed in closes only at a second Escape.
        gm.send("escape", "escape")
    else:
        gm.send(random.choice(KEYS))
    handled = asyncio.Event()
    gm.app.call_later(handled.set)
    await asyncio.wait_for(handled.wait(), _PATIENCE)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ |= {"GM_CONSOLE_HOME": scratch, "GM_CONSOLE_HOST": "127.0.0.1", "GM_CONSOLE_PORT": "0"}
        os.chdir(scratch)
        keys, seed = map(int, [*sys.argv[1:], 1][:2])
        print(f"{keys} keys, no fault:", dict(asyncio.run(monkey(Path(scratch), keys, seed))))
