"""Runs the real console for a test, and drives it by keys and clicks.

A test says what it picks, with `select`, `choose`, `tick`, `fill` and the like, so that it does not depend on the order
of a list or on a row's digit. A test presses arrows and digits itself only when those keys are its subject.
"""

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
from gm_console.ui.dialogs.adventure.reading_ahead import TextFirstPage
from gm_console.ui.toolkit.pages.markdown_page import MarkdownPage
from gm_console.ui.toolkit.pages.progress import ProgressPage
from tests.table import AWKWARD, SCORES, Table

TYPING = 0.15
SMALL, LARGE = (80, 24), (120, 40)
_PANES = 3
_MOST_CHANGES = 20

PARTY = (
    f'pc "{AWKWARD}" class=fighter hp=12 str=13 dex=10 con=14 int=10 wis=10 cha=10 armour=chain',
    f"pc Morgana class=druid hp=9 {SCORES} dispari=2/3/3/5 magic=druid:4",
)
FIGHT = (*PARTY, "foe Goblin count=2 hd=1 hp=6 ac=6 morale=7")


class Loaded(Random):
    """These dice show the numbers in `faces`, in order, and roll at random once those are used up."""

    def __init__(self):
        super().__init__(1)
        self.faces = []

    def choices(self, population, k):
        return [self.faces.pop(0) if self.faces else self.choice(population) for _ in range(k)]


def key_event(key):
    """Returns the event for a key, which is given as one character or by Textual's name for it, such as "enter"."""
    return events.Key(_character_to_key(key), key) if len(key) == 1 else events.Key(key, None)


def cell_texts(option):
    """Returns the text of each cell in a list's row, without the spaces around it."""
    return [getattr(cell, "text", cell).strip() for cell in option.cells]


class Driver:
    def __init__(self, app, pilot):
        self.app = app
        self.pilot = pilot
        self._clock = 0

    def send(self, *keys, gap=TYPING):
        """Queues all the keys at once, as on a busy console, with times that are `gap` seconds apart."""
        for event in map(key_event, keys):
            event.time = self._clock = self._clock + gap
            self.app.post_message(event)

    async def press(self, *keys, gap=TYPING):
        self.send(*keys, gap=gap)
        await self.settle()

    async def settle(self):
        """Waits until the queued keys are handled, and any long task has ended."""
        await self._drain()
        while isinstance(self._page, ProgressPage | TextFirstPage):
            await self.pilot.pause()

    async def _drain(self):
        """Waits until no message is queued. Pilot's own pause would sleep for a frame or two each time."""
        await self.pilot.pause(0)
        await self.pilot.pause(0)
        while any(node.message_queue_size for node in (self.app, *self.app.screen.walk_children(with_self=True))):
            await self.pilot.pause(0)

    @property
    def _page(self):
        return self.page if hasattr(self.app.screen, "dialogs") else None

    async def enter(self, text):
        await self.press(*text, "enter")

    async def _move(self, steps, back="up", forward="down"):
        """Presses the `forward` key that many times, or the `back` key if `steps` is negative."""
        if steps:
            await self.press(*[forward if steps > 0 else back] * abs(steps))

    def _row_of(self, label):
        """Returns the index of the open list's row that has a cell equal to `label`.

        Failing that, a cell may start with the label, and failing that, contain it. Exactly one row must fit.
        """
        for fits in (str.__eq__, str.startswith, str.__contains__):
            options = enumerate(self.page.options)
            if rows := [row for row, option in options if any(fits(text, label) for text in cell_texts(option))]:
                break
        assert len(rows) == 1, f"{len(rows)} rows have {label!r}:\n{self.text}"
        return rows[0]

    async def move_to(self, label):
        """Moves the open list's highlight, by arrows, to the row with this label."""
        # A question that opened by itself has no highlight until the first arrow.
        if not self.page.takes_enter:
            await self.press("down")
        row = self._row_of(label)
        if isinstance(self.page, MarkdownPage):
            await self._move(row - self.page.cursor, "left", "right")
        else:
            await self._move(row - self.page.cursor)
        assert self.page.cursor == row, self.text

    async def choose(self, *labels):
        """Moves to the row with this label and presses Enter. Each further label is chosen in the list that follows."""
        for label in labels:
            await self.move_to(label)
            await self.press("enter")

    async def tick(self, *labels):
        """Ticks the rows with these labels in the open tick list."""
        await self._toggle(labels, ticked=True)

    async def untick(self, *labels):
        await self._toggle(labels, ticked=False)

    async def _toggle(self, labels, *, ticked):
        for label in labels:
            await self.move_to(label)
            await self.press(" ")
            assert (self.page.current in self.page.ticked) == ticked, self.text

    async def change(self, label, *, to):
        """Moves to a board's row, and presses the right arrow until one of the row's cells contains `to`."""
        await self.move_to(label)
        for _ in range(_MOST_CHANGES):
            if any(to in text for text in cell_texts(self.page.options[self.page.cursor])):
                return
            await self.press("right")
        raise AssertionError(f"The row of {label!r} never shows {to!r}:\n{self.text}")

    async def go_to_field(self, label):
        """Presses Tab until the open form's field with this label has the focus."""
        fields = list(self.page.fields.values())
        found = [at for at, field in enumerate(fields) if field.label == label]
        assert len(found) == 1, f"{len(found)} fields are labelled {label!r}:\n{self.text}"
        await self.press(*["tab"] * ((found[0] - fields.index(self.page.field)) % len(fields)))

    async def fill(self, label, text):
        """Goes to the open form's field with this label, and types the text. The form stays open."""
        await self.go_to_field(label)
        await self.press(*text)

    async def fill_all(self, texts_by_label):
        for label, text in texts_by_label.items():
            await self.fill(label, text)

    async def go_to_pane(self, pane):
        """Closes any card, and presses Tab until the "party", "round" or "journal" pane has the focus."""
        if self.page:
            assert self.page.fleeting, f"A dialog is open:\n{self.text}"
            await self.press("escape")
        navigation = self.app.screen.navigation
        for _ in range(_PANES - 1):
            if navigation.focus != pane:
                await self.press("tab")
        assert navigation.focus == pane, f"The {pane} pane cannot take the focus:\n{self.text}"

    async def select(self, name):
        """Goes to the party pane, and moves its selection by arrows to the creature with this name."""
        await self.go_to_pane("party")
        session = self.app.session
        names = [creature.name for creature in session.selection.roster(session.state)]
        assert name in names, f"The party pane does not list {name!r}:\n{self.text}"
        await self._move(names.index(name) - names.index(session.selected.name))

    async def mark(self, *names):
        """Selects each of these creatures in turn, and marks it with Space."""
        for name in names:
            await self.select(name)
            await self.press(" ")

    async def paste(self, text):
        self.app.post_message(events.Paste(text))
        await self.settle()

    async def palette(self, text):
        await self.press("ctrl+p", *text, "enter")

    def spot(self, text, nth=0):
        """Returns the column and row where the text starts, in the `nth` of the screen's rows that contain it."""
        spots = [(cell_len(row[: row.index(text)]), y) for y, row in enumerate(self.rows) if text in row]
        assert spots, f"{text!r} is not on the screen:\n{self.text}"
        return spots[nth]

    async def click(self, text, nth=0):
        await self.pilot.click(offset=self.spot(text, nth))
        await self.settle()

    async def wheel(self, text, turns, nth=0):
        """Turns the mouse wheel with the pointer over the text. It turns downwards, unless `turns` is negative."""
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
        """Returns the JSON view of the campaign, read from its file and not from the console's memory."""
        return view(read_campaign(self.open_campaign.file.path).state, "en")

    def __getitem__(self, name):
        return next(creature for creature in self.saved["creatures"] if creature["name"] == name)

    def timers(self, name):
        return [(timer["kind"], timer["rounds_left"]) for timer in self[name]["timers"]]

    def dice(self, *faces):
        """Makes the next dice that the console rolls show these faces."""
        self.open_campaign.random.faces = list(faces)


@asynccontextmanager
async def running(app, size=SMALL):
    async with app.run_test(size=size) as pilot:
        driver = Driver(app, pilot)
        await driver.settle()
        yield driver
    # The console survives its own bugs, so a test must look for them.
    log = preferences.home() / "errors.log"
    assert not log.exists(), log.read_text()


def open_with(path, *lines):
    return OpenCampaign.create(path, Table(*lines).campaign, Loaded())


def console(path, *lines, size=SMALL):
    return running(ConsoleApp(open_with(path, *lines)), size)
