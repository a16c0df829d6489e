"""What the gear screen shows: whose things, their rows in two columns, the highlight, and what happened last."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from gm_console.campaign.history import CommandResult
from gm_console.commands.who import who_text
from gm_console.events.registry import event_of
from gm_console.model.creature import Creature
from gm_console.model.gear import Item, Pack
from gm_console.model.journal_entry import JournalEntry
from gm_console.model.refusal import Refusal
from gm_console.model.state import State
from gm_console.model.vocabulary import HAUL, STASH
from gm_console.rules.classic import belongings, treasure
from gm_console.rules.games import keeps_money
from gm_console.text import journal_text
from gm_console.text.language import _
from gm_console.text.phrases import to_text
from gm_console.text.sheet_text import GAP
from gm_console.ui.dialogs.playing import command, dry_run, play
from gm_console.ui.session import Session
from gm_console.ui.toolkit.lines import Span
from gm_console.ui.toolkit.pages.page import Dialog

# The two columns. The left has the shown creature's things, and the right those of the stash, the haul and the dead.
OWN, SHARED = 0, 1

_MOST_EVENTS_TOLD = 12


class GearPlace(NamedTuple):
    """A creature, the stash or the haul, with what it holds. A dead creature's `pack` includes its gold in the bank."""

    owner: Creature | Literal["stash", "haul"]
    pack: Pack

    @property
    def word(self) -> str:
        """The place as a command names it."""
        if isinstance(self.owner, Creature):
            return who_text([self.owner])
        return to_text(STASH["stash"] if self.owner == "stash" else HAUL["haul"])


class GearRow(NamedTuple):
    """A row of a column, which stands for one pile of a place, for its money, or for all that it holds."""

    place: GearPlace
    what: Item | Literal["money", "everything"]

    @property
    def item(self) -> Item | None:
        return self.what if isinstance(self.what, Item) else None


def _place_of(creature: Creature) -> GearPlace:
    return GearPlace(
        creature, creature.pack.replace(copper=creature.pack.copper + belongings.bank_of_the_dead(creature))
    )


class Holdings:
    """The things of the creature that is `shown`, beside those of the stash, the haul and the dead.

    `side` is the column that has the highlight, `cursors` has each column's row, and `said` tells of the last act.
    """

    is_draft = False

    def __init__(self, session: Session, title: str, state: State, creatures: Sequence[Creature]) -> None:
        self.session, self.tables, self.title = session, session.tables, title
        self._marked = [creature.id for creature in creatures]
        self.shown = creatures[0]
        self.side, self.cursors = OWN, [0, 0]
        self.said: list[Span] = []
        self.with_money = False
        self._read(state)

    def _read(self, state: State) -> None:
        self.state = state
        self.shown = state.creature(self.shown.id) or self.shown
        # Money stays on the screen when the last coin is spent.
        self.with_money |= keeps_money(self.tables, state)
        treasury = state.world.treasury
        dead = (_place_of(c) for c in state.creatures if not c.alive and c.id != self.shown.id)
        shared = [
            GearPlace("stash", state.world.stash),
            GearPlace("haul", Pack(treasury.things, treasure.coins_in(treasury))),
        ]
        self.columns = [
            list(self._rows(_place_of(self.shown))),
            [row for place in (*shared, *dead) for row in self._rows(place)],
        ]
        self.cursors = [max(min(at, len(rows) - 1), 0) for at, rows in zip(self.cursors, self.columns, strict=True)]
        if not self.columns[self.side]:
            self.side = OWN

    def _rows(self, place: GearPlace) -> Iterator[GearRow]:
        yield from (GearRow(place, item) for item in place.pack.items)
        if place.pack.copper or (self.with_money and place.owner is self.shown):
            yield GearRow(place, "money")
        if place.owner != "haul" and len(place.pack.items) + bool(place.pack.copper) > 1:
            yield GearRow(place, "everything")

    @property
    def row(self) -> GearRow | None:
        rows = self.columns[self.side]
        return rows[self.cursors[self.side]] if rows else None

    @property
    def actors(self) -> list[Creature]:
        """The marked creatures, who act together, if the one shown is among them. Otherwise it acts alone."""
        if self.shown.id not in self._marked:
            return [self.shown]
        return [creature for creature in self.state.creatures if creature.id in self._marked]

    @property
    def who(self) -> str:
        return who_text(self.actors)

    def show(self, creature: Creature) -> None:
        self.shown, self.cursors[OWN] = creature, 0
        self._read(self.state)

    def go_to(self, side: int, row: int) -> None:
        if rows := self.columns[side]:
            self.side, self.cursors[side] = side, max(min(row, len(rows) - 1), 0)

    def tried(self, lines: Sequence[str]) -> CommandResult:
        """Returns what the commands would do, without saving it, or raises their refusal."""
        return dry_run(self.session, *lines)

    def play(self, *lines: str) -> Dialog[bool]:
        """Plays the commands as one undo step and shows the result. Returns False if the master cancels a roll."""
        outcome = yield from play(self.session, *lines)
        if outcome:
            # This screen tells the result, so no card or notice repeats it later.
            self.session.news, self.session.notice = [], None
            self._tell(outcome.events)
            self._read(self.session.state)
        return outcome is not None

    def undo(self) -> Dialog[bool]:
        return self.play(command("undo"))

    def _tell(self, events: Sequence[JournalEntry]) -> None:
        """Words the events for the line under the columns, with the warnings first."""
        warnings = [event for event in events if event_of(event).follow_up == "notice"]
        others = [event for event in events if event not in warnings][:_MOST_EVENTS_TOLD]
        self.said = [Span(f"! {journal_text.sentence(event)}{GAP}", "warn") for event in warnings]
        self.said.append(Span(GAP.join(map(journal_text.sentence, others)), "good"))


class DraftHoldings(Holdings):
    """The holdings of a character that the command `creation` has yet to make. Acts are added to `acts`, unsaved."""

    is_draft = True

    def __init__(self, session: Session, title: str, creation: str, acts: list[Sequence[str]]) -> None:
        self.session, self._creation, self._acts = session, creation, acts
        state = self.tried([]).campaign.state
        super().__init__(session, title, state, state.creatures[-1:])

    def tried(self, lines: Sequence[str]) -> CommandResult:
        return dry_run(self.session, self._creation, *(line for act in self._acts for line in act), *lines)

    def play(self, *lines: str) -> Dialog[bool]:
        earlier, outcome = self.tried([]), self.tried(lines)
        self._acts.append(lines)
        self._tell(outcome.events[len(earlier.events) :])
        self._read(outcome.campaign.state)
        yield from ()
        return True

    def undo(self) -> Dialog[bool]:
        if not self._acts:
            raise Refusal("There is nothing to undo.")
        self._acts.pop()
        self.said = [Span(_("Taken back."), "accent")]
        self._read(self.tried([]).campaign.state)
        yield from ()
        return True
