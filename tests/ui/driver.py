"""The real console, driven by keys."""

from contextlib import asynccontextmanager
from random import Random

from rich.cells import cell_len
from textual import events
from textual.keys import _character_to_key

from gm_console.campaign.open_campaign import OpenCampaign
from gm_console.storage import preferences
from gm_console.storage.database import read_campaign
from gm_console.text.json_view import view
from gm_console.ui.app import ConsoleApp
from gm_console.ui.toolkit.pages.progress import ProgressPage
from tests.table import AWKWARD, SCORES, Table

TYPING = 0.15
SMALL, LARGE = (80, 24), (120, 40)

PARTY = (
    f'pc "{AWKWARD}" class=fighter hp=12 str=13 dex=10 con=14 int=10 wis=10 cha=10 armour=chain',
    f"pc Morgana class=druid hp=9 {SCORES} dispari=2/3/3/5 magic=druid:4",
)
FIGHT = (*PARTY, "foe Goblin count=2 hd=1 hp=6 ac=6 morale=7")


class Loaded(Random):
    """Dice that show the given faces, in order, and then fall as they may."""

    def __init__(self):
        super().__init__(1)
        self.faces = []

    def choices(self, population, k):
        return [self.faces.pop(0) if self.faces else self.choice(population) for _ in range(k)]


def key_event(key):
    """A single character is itself; anything longer is Textual's name for a key."""
    return events.Key(_character_to_key(key), key) if len(key) == 1 else events.Key(key, None)


class Driver:
    def __init__(self, app, pilot):
        self.app = app
        self.pilot = pilot
        self._clock = 0

    def send(self, *keys, gap=TYPING):
        """Struck `gap` seconds apart, but all waiting at once, as they do for a console that is busy."""
        for event in map(key_event, keys):
            event.time = self._clock = self._clock + gap
            self.app.post_message(event)

    async def press(self, *keys, gap=TYPING):
        self.send(*keys, gap=gap)
        await self.settle()

    async def settle(self):
        """Until any long work has ended, and any Markdown is laid out."""
        await self.pilot.pause()
        while isinstance(self._page, ProgressPage) or self._awaits_markdown():
            await self.pilot.pause()

    @property
    def _page(self):
        return self.page if hasattr(self.app.screen, "dialogs") else None

    def _awaits_markdown(self):
        if not (self._page and self._page.markdown.strip()):
            return False
        return any(
            view.display and not view.query_one("Markdown").size.height
            for view in self.app.screen.query("MarkdownView")
        )

    async def enter(self, text):
        await self.press(*text, "enter")

    async def choose(self, label):
        """Moves down the open list to the one row that has this text in a cell, and presses Enter."""
        rows = [
            row
            for row, option in enumerate(self.page.options)
            if any(label in getattr(cell, "text", cell) for cell in option.cells)
        ]
        assert len(rows) == 1, f"{len(rows)} rows have {label!r}:\n{self.text}"
        # A question that opened by itself has no highlight until the first arrow.
        if not self.page.takes_enter:
            await self.press("down")
        distance = rows[0] - self.page.cursor
        await self.press(*["down" if distance > 0 else "up"] * abs(distance), "enter")

    async def paste(self, text):
        self.app.post_message(events.Paste(text))
        await self.settle()

    async def palette(self, text):
        await self.press("ctrl+p", *text, "enter")

    def spot(self, text, nth=0):
        spots = [(cell_len(row[: row.index(text)]), y) for y, row in enumerate(self.rows) if text in row]
        assert spots, f"{text!r} is not on the screen:\n{self.text}"
        return spots[nth]

    async def click(self, text, nth=0):
        await self.pilot.click(offset=self.spot(text, nth))
        await self.settle()

    async def wheel(self, text, turns, nth=0):
        """Over that text; downwards, unless `turns` is negative."""
        turn = events.MouseScrollDown if turns > 0 else events.MouseScrollUp
        x, y = self.spot(text, nth)
        for _ in range(abs(turns)):
            self.app.post_message(turn(None, x, y, 0, 0, 0, False, False, False))
        await self.pilot.pause()
        await self.pilot.pause()

    @property
    def rows(self):
        return [strip.text for strip in self.app.screen._compositor.render_strips()]

    @property
    def text(self):
        return "\n".join(self.rows)

    @property
    def page(self):
        return self.app.screen.dialogs.page

    @property
    def open_campaign(self):
        return self.app.session.open_campaign

    @property
    def saved(self):
        """The campaign as it is on disk, not as the console holds it."""
        return view(read_campaign(self.open_campaign.file.path).state, "en")

    def __getitem__(self, name):
        return next(creature for creature in self.saved["creatures"] if creature["name"] == name)

    def timers(self, name):
        return [(timer["kind"], timer["rounds_left"]) for timer in self[name]["timers"]]

    def dice(self, *faces):
        self.open_campaign.random.faces = list(faces)


@asynccontextmanager
async def running(app, size=SMALL):
    async with app.run_test(size=size) as pilot:
        await pilot.pause()
        yield Driver(app, pilot)
    # The console survives its own bugs, so a test must look for them.
    log = preferences.home() / "errors.log"
    assert not log.exists(), log.read_text()


def open_with(path, *lines):
    return OpenCampaign.create(path, Table(*lines).campaign, Loaded())


def console(path, *lines, size=SMALL):
    return running(ConsoleApp(open_with(path, *lines)), size)
