"""The real console, driven by keys."""

from contextlib import asynccontextmanager
from random import Random

from textual import events
from textual.keys import _character_to_key

from gm_console.desk.desk import Desk
from gm_console.storage import preferences
from gm_console.storage.reader import read
from gm_console.ui.app import ConsoleApp
from gm_console.views.plain import view
from tests.table import AWKWARD, SCORES, Table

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

    async def press(self, *keys):
        """All at once, as a fast typist's keys arrive."""
        for key in keys:
            self.app.post_message(key_event(key))
        await self.pilot.pause()

    async def enter(self, text):
        await self.press(*text, "enter")

    async def paste(self, text):
        self.app.post_message(events.Paste(text))
        await self.pilot.pause()

    async def palette(self, text):
        await self.press("ctrl+p", *text, "enter")

    async def click(self, text, nth=0):
        spots = [(row.index(text), y) for y, row in enumerate(self.rows) if text in row]
        await self.pilot.click(offset=spots[nth])
        await self.pilot.pause()

    @property
    def rows(self):
        return [strip.text for strip in self.app.screen._compositor.render_strips()]

    @property
    def text(self):
        return "\n".join(self.rows)

    @property
    def page(self):
        return self.app.screen.conversation.page

    @property
    def desk(self):
        return self.app.session.desk

    @property
    def saved(self):
        """The campaign as it is on disk, not as the console holds it."""
        return view(read(self.desk.file.path).state, "en")

    def __getitem__(self, name):
        return next(creature for creature in self.saved["creatures"] if creature["name"] == name)

    def timers(self, name):
        return [(timer["kind"], timer["rounds_left"]) for timer in self[name]["timers"]]

    def dice(self, *faces):
        self.desk.random.faces = list(faces)


@asynccontextmanager
async def running(app, size=SMALL):
    async with app.run_test(size=size) as pilot:
        await pilot.pause()
        yield Driver(app, pilot)
    # The console survives its own bugs, so a test must look for them.
    log = preferences.home() / "errors.log"
    assert not log.exists(), log.read_text()


def desk_with(path, *lines):
    return Desk.create(path, Table(*lines).campaign, Loaded())


def console(path, *lines, size=SMALL):
    return running(ConsoleApp(desk_with(path, *lines)), size)
