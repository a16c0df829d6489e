"""Writes the pictures in this folder from the real app: `uv run python screenshots/make.py`."""

import asyncio
import os
import re
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from gm_console.desk.desk import Desk
from gm_console.desk.founding import demo
from gm_console.text.language import set_language
from gm_console.ui.app import ConsoleApp
from gm_console.ui.players import PlayersApp

SPELLS = {"en": "jet of thorns", "it": "getto di spine"}


async def shoot(name, app, size, keys=(), theme="dark"):
    app.theme = theme
    async with app.run_test(size=size) as pilot:
        await pilot.press(*keys)
        await pilot.pause()
        # Without its web font, the picture needs no network and uses the reader's own monospace.
        picture = re.sub(r"\s*@font-face \{.*?\}", "", app.export_screenshot(), flags=re.DOTALL)
    Path(__file__).with_name(f"{name}.svg").write_text(picture, "utf-8")


async def main(folder):
    for language, spell in SPELLS.items():
        set_language(language)

        def desk(name, language=language):
            return Desk.create(folder / f"{name}-{language}.json", demo(language), Random(1))

        to_the_split = ["3", "c", *spell, "tab", "5", "enter", "down", "space", "space", "enter", "1", "enter", "enter"]
        await shoot(f"console-{language}", ConsoleApp(desk("console")), (120, 32), [*to_the_split, "down"])
        await shoot(f"small-{language}", ConsoleApp(desk("small")), (80, 24))
        await shoot(f"light-{language}", ConsoleApp(desk("light")), (120, 40), ["2"], theme="light")
        with desk("players") as watched:
            await shoot(f"players-{language}", PlayersApp(watched.file.path, watched.campaign), (80, 28))


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        os.environ["GM_CONSOLE_HOME"] = scratch
        os.environ.pop("NO_COLOR", None)
        asyncio.run(main(Path(scratch)))
