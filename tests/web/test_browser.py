"""The players' page in a real Chromium."""

import shutil
from contextlib import asynccontextmanager
from urllib.parse import urlsplit

import pytest
import pytest_asyncio
from playwright.async_api import async_playwright, expect

from gm_console.commands.tokens import quote
from gm_console.public.view import Split
from tests.storage.support import play
from tests.table import SCORES
from tests.web.serving import PATIENCE, eventually, serving

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
PHONE, TELEVISION = {"width": 390, "height": 844}, {"width": 1920, "height": 1080}
TABLET = {"width": 1024, "height": 768}
MARKUP = "<img src=x onerror=alert`1`>\"'&amp;{{7*7}}</h2><script>"
SHOW_OR_HIDE = """hidden => {
    Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""

pytestmark = [
    pytest.mark.skipif(not CHROMIUM, reason="these tests need chromium on the PATH, and it is not there"),
    pytest.mark.asyncio(loop_scope="module"),
]
expect.set_options(timeout=PATIENCE * 1000)


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def browser():
    async with async_playwright() as playwright:
        yield await playwright.chromium.launch(executable_path=CHROMIUM)


@asynccontextmanager
async def visiting(browser, address, viewport=PHONE, **options):
    """Opens the page, and checks at the end that it broke no policy, raised no error and loaded only its own files."""
    faults, loaded = [], []
    async with await browser.new_context(viewport=viewport, **options) as context:
        page = await context.new_page()
        page.on("pageerror", faults.append)
        page.on("console", lambda message: "Content Security" in message.text and faults.append(message.text))
        page.on("request", lambda request: loaded.append(request.url))
        await page.goto(address)
        yield page
    assert faults == []
    assert all(url.startswith(address) for url in loaded)


def card(page, name):
    return page.locator(".card", has=page.locator("h2", has_text=name))


async def test_a_bleeding_round_and_a_split_show_as_they_happen(browser, game):
    async with serving(game.file.path) as server, visiting(browser, server.address) as page:
        morgana = card(page, "Morgana")
        await expect(morgana.locator(".figure")).to_have_text("9")
        play(game, "damage mor 14", "bleed mor")
        await expect(morgana).to_contain_text("ROUNDS TO LIVE")
        await expect(morgana.locator(".figure")).to_have_text("6")
        play(game, "round")
        await expect(morgana.locator(".figure")).to_have_text("5")
        await expect(morgana.locator(".pips .full")).to_have_count(5)
        await expect(morgana).to_have_css("background-color", "rgb(184, 31, 36)")

        for on_success, chance, shown in ((7, 0.47, "47%"), (6, 0.23, "23%")):
            game.file.live_status.post(Split("Morgana", "fog", on_success, 9 - on_success, chance, 2.0))
            await expect(page.locator(".odds .figure")).to_have_text([shown, "2.0"])
            await expect(page.locator(".odds")).to_be_in_viewport(ratio=1)
        game.file.live_status.post(None)
        await expect(page.locator(".odds")).to_be_hidden()


async def test_it_says_when_it_has_lost_the_console_and_comes_back_by_itself(browser, game):
    first_run = serving(game.file.path)
    server = await first_run.__aenter__()
    async with visiting(browser, server.address) as page:
        await eventually(lambda: server.status.watching == 1)
        await expect(page.get_by_role("alert")).to_be_hidden()
        await first_run.__aexit__(None, None, None)
        await expect(page.get_by_role("alert")).to_contain_text("The console is not answering")
        play(game, "damage mor 2")
        async with serving(game.file.path, urlsplit(server.address).port):
            await expect(card(page, "Morgana")).to_contain_text("7/9")
            await expect(page.get_by_role("alert")).to_be_hidden()


async def test_a_phone_that_sleeps_gives_up_its_place_and_catches_up(browser, game):
    async with serving(game.file.path) as server, visiting(browser, server.address) as page:
        await eventually(lambda: server.status.watching == 1)
        await page.evaluate(SHOW_OR_HIDE, True)
        await eventually(lambda: server.status.watching == 0)
        play(game, "damage mor 2")
        await page.evaluate(SHOW_OR_HIDE, False)
        await expect(card(page, "Morgana")).to_contain_text("7/9")


async def test_a_name_made_of_markup_stays_text(browser, game):
    async with serving(game.file.path) as server, visiting(browser, server.address) as page:
        name = quote(MARKUP)
        play(
            game,
            f"title {name}",
            f"pc {name} class=fighter hp=9 {SCORES}",
            f"note {name}",
            f"foe {quote(f'x{MARKUP}')}",
        )
        game.file.live_status.post(Split(MARKUP, MARKUP, 1, 1, 0.5, 0.5))
        await expect(page.locator(".odds h2")).to_have_text(f"{MARKUP} · {MARKUP}")
        await expect(page.locator(".foes")).to_contain_text(MARKUP)
        await expect(page).to_have_title(MARKUP)
        await card(page, MARKUP).click()
        await expect(page.locator(".sheet h2")).to_have_text(MARKUP)
        await expect(page.locator("body img, body script")).to_have_count(0)
        await page.goto(f"{server.address}recap")
        await expect(page.locator("td.note")).to_have_text(MARKUP)


@pytest.mark.parametrize("scripts", [True, False])
async def test_a_tap_opens_a_sheet_and_it_is_remembered_like_the_theme(browser, game, scripts):
    async with (
        serving(game.file.path) as server,
        visiting(browser, server.address, java_script_enabled=scripts) as page,
    ):
        await card(page, "Morgana").click()
        await page.get_by_text("Dark theme").click()
        await page.goto(server.address)
        await expect(page.locator(".sheet h2")).to_have_text("Morgana")
        await expect(page.locator("body")).to_have_css("background-color", "rgb(23, 22, 26)")
        play(game, "give mor rope")
        await expect(page.locator(".sheet")).to_contain_text("rope")
        await page.get_by_label("Close the sheet").click()
        await page.goto(server.address)
        await expect(page.locator(".sheet")).to_be_hidden()


@pytest.mark.parametrize(("viewport", "count"), [(PHONE, 9), (TELEVISION, 9), (TELEVISION, 20), (TABLET, 12)])
async def test_a_large_party_and_the_odds_fit_the_screen(browser, game, viewport, count):
    play(game, *(f"pc Bartolomeo{chr(65 + n)} class=fighter hp=120 {SCORES}" for n in range(count - 2)), "bleed mor")
    async with serving(game.file.path) as server, visiting(browser, server.address, viewport) as page:
        game.file.live_status.post(Split("Morgana", "fog", 7, 2, 0.47, 2.0))
        await expect(page.locator(".odds")).to_be_in_viewport(ratio=1)
        await expect(page.locator(".card").nth(count - 1)).to_be_in_viewport(ratio=1)
        assert await page.evaluate("document.documentElement.scrollWidth") == viewport["width"]
