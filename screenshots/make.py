"""Writes the pictures in this folder from the real console: `uv run python screenshots/make.py`."""

import asyncio
import os
from base64 import b64encode
from contextlib import chdir
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

import svg
from playwright.async_api import async_playwright

from gm_console.campaign.create import demo
from gm_console.campaign.open_campaign import OpenCampaign
from gm_console.campaign.players_feed import PlayersFeed
from gm_console.public.view import Split
from gm_console.text.language import set_language
from gm_console.ui.app import ConsoleApp
from gm_console.ui.players.players_app import PlayersApp
from tests import first_evening
from tests.web.serving import serving
from tests.web.test_browser import CHROMIUM, PHONE

SEED = 1
SPELLS = {"en": "jet of thorns", "it": "getto di spine"}
CAPTIONS = {
    "en": (
        "Two characters are dying",
        "n   next round",
        "2 s   staunch Odo's wound",
        "3 c   Morgana casts a spell",
        "← →   share the dice between success and madness",
        "Enter   roll",
    ),
    "it": (
        "Due personaggi stanno morendo",
        "n   round successivo",
        "2 s   tampona la ferita di Odo",
        "3 c   Morgana lancia un incantesimo",
        "← →   dividi i dadi tra riuscita e follia",
        "Invio   tira",
    ),
}


def declaration(language):
    return ["3", "c", *SPELLS[language], "tab", "5"]


TARGETS = ["enter", "c", "2", "d"]
TO_THE_SPLIT = ["enter"]


def film(language):
    """For each frame: the keys that lead to it, its caption, and how many seconds it stays."""
    dying, round_, staunch, cast, split, roll = CAPTIONS[language]
    return [
        ([], dying, 2.5),
        *[(["n"], round_, 1)] * 3,
        (["n"], round_, 2.2),
        (["2", "s"], staunch, 2.2),
        (declaration(language), cast, 1.6),
        (TARGETS, cast, 1.4),
        (TO_THE_SPLIT, split, 1.4),
        (["left"], split, 1),
        (["left"], split, 1.6),
        (["enter"], roll, 4),
    ]


async def frames_of(app, size, shots, theme="dark"):
    app.theme = theme
    frames = []
    async with app.run_test(size=size) as pilot:
        for keys, caption in shots:
            await pilot.press(*keys)
            await pilot.pause()
            frames.append(svg.frame(app, caption))
    return frames


async def pictures(language, folder):
    def open_campaign(name):
        return OpenCampaign.create(folder / f"{name}-{language}.json", demo(language), Random(SEED))

    async def still(app, size, keys=(), theme="dark"):
        return svg.picture(await frames_of(app, size, [(keys, None)], theme))

    script = film(language)
    frames = await frames_of(ConsoleApp(open_campaign("play")), (120, 34), [shot[:2] for shot in script])
    yield "play", svg.picture(frames, [seconds for *_shot, seconds in script])
    to_the_split = [*declaration(language), *TARGETS, *TO_THE_SPLIT, "left", "left"]
    yield "console", await still(ConsoleApp(open_campaign("console")), (120, 34), to_the_split)
    yield "small", await still(ConsoleApp(open_campaign("small")), (80, 24))
    yield "light", await still(ConsoleApp(open_campaign("light")), (120, 40), ["2"], theme="light")
    with open_campaign("players") as watched:
        watched.accept(watched.attempt(["attack Gorm Ogre = 17 4"]))
        yield "players", await still(PlayersApp(PlayersFeed(watched.file.path)), (100, 28))


async def first_evening_pictures(language, folder):
    """Plays "Your first evening", and writes each picture that the page shows."""

    def look(step, driver):
        for path in step.pictures:
            path.write_text(svg.picture([svg.frame(driver.app)]), "utf-8")

    # The page starts on the welcome screen, which only appears while the preferences name no campaign.
    with chdir(folder), patch.dict(os.environ, GM_CONSOLE_HOME=str(folder / f"evening-{language}")):
        await first_evening.play(first_evening.PAGES[language], look, SEED)


async def phones_picture(language, folder):
    """Photographs three phones in Chromium: the party, a caster splitting her dice, and a sheet in the light theme."""
    with OpenCampaign.create(folder / f"phones-{language}.json", demo(language), Random(SEED)) as watched:
        async with serving(watched.file.path) as server, async_playwright() as playwright:
            browser = await playwright.chromium.launch(executable_path=CHROMIUM)
            page = await browser.new_page(viewport=PHONE, color_scheme="dark")
            await page.goto(server.address)
            shots = [await page.screenshot()]
            watched.file.live_status.post(Split("Morgana", SPELLS[language], 7, 2, 0.47, 2.0))
            await page.wait_for_selector(".odds h2")
            shots.append(await page.screenshot())
            watched.file.live_status.post(None)
            await page.wait_for_selector(".odds h2", state="detached")
            await page.goto(f"{server.address}?sheet=Gorm&theme=light")
            shots.append(await page.screenshot())

            frame = "margin: 10px; border: 10px solid #444; border-radius: 28px"
            images = (f'<img style="{frame}" src="data:image/png;base64,{b64encode(shot).decode()}">' for shot in shots)
            page = await browser.new_page(viewport={"width": 1400, "height": 1000})
            await page.set_content(f'<div style="display: inline-flex">{"".join(images)}</div>')
            path = Path(__file__).with_name(f"phones-{language}.png")
            await page.locator("div").screenshot(path=path, omit_background=True)


async def main(folder):
    for language in SPELLS:
        set_language(language)
        async for name, picture in pictures(language, folder):
            Path(__file__).with_name(f"{name}-{language}.svg").write_text(picture, "utf-8")
        await first_evening_pictures(language, folder)
        await phones_picture(language, folder)


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        os.environ["GM_CONSOLE_HOME"] = scratch
        os.environ.pop("NO_COLOR", None)
        asyncio.run(main(Path(scratch)))
