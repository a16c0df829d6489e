"""The selection, which is the creatures that keys act on, and the order of the party pane's list."""

from collections.abc import Iterable
from typing import Literal, get_args

from gm_console.model.creature import Creature
from gm_console.model.state import State

RosterSection = Literal["character", "ally", "foe", "hidden"]

_RANKS = {name: rank for rank, name in enumerate(get_args(RosterSection))}
_MOST_HIDDEN_LISTED = 3


def group(creature: Creature) -> RosterSection:
    return "hidden" if creature.hidden else creature.role


def in_order(creatures: Iterable[Creature]) -> list[Creature]:
    """Sorts creatures as the party pane lists them: characters by their digit, allies, foes, and last the hidden."""
    return sorted(creatures, key=lambda creature: (_RANKS[group(creature)], creature.seat or 10))


class Selection:
    """The party pane's `cursor` and the `marked` creatures, by their ids.

    `pointed` is the creature of the highlighted row in the round pane. While it is set, it replaces the cursor and the
    marks. `unfolded` is True when the master has asked to list every creature.
    """

    def __init__(self) -> None:
        self.cursor: int | None = None
        self.marked: set[int] = set()
        self.pointed: int | None = None
        self.unfolded = False
        self._last_seen: list[Creature] = []
        # The id of the creature that left the list while under the cursor, and the id that the cursor moved to.
        self._displaced: tuple[int, int | None] | None = None

    @property
    def current(self) -> int | None:
        return self.pointed or self.cursor

    def roster(self, state: State) -> list[Creature]:
        """Returns the creatures that the party pane lists.

        Unless the list is unfolded, it leaves out the dead who await no heir. It also leaves out the hidden foes if
        there are more than three and none of them is selected.
        """
        if self.unfolded:
            return in_order(state.creatures)
        shown = [creature for creature in state.creatures if creature.alive or creature.awaits_heir]
        hidden = {creature.id for creature in shown if creature.hidden}
        if len(hidden) > _MOST_HIDDEN_LISTED and hidden.isdisjoint([self.cursor, self.pointed, *self.marked]):
            shown = [creature for creature in shown if not creature.hidden]
        return in_order(shown)

    def can_fold(self, state: State) -> bool:
        return self.unfolded or len(self.roster(state)) < len(state.creatures)

    def creatures(self, state: State) -> list[Creature]:
        """Returns the marked creatures, or else the current one."""
        chosen = self.marked if self.marked and not self.pointed else [self.current]
        return [creature for creature in self.roster(state) if creature.id in chosen]

    def settle(self, state: State) -> None:
        """Keeps the cursor and the marks on creatures that are still listed.

        The cursor leaves a foe that dies, and goes back if the death is undone before the master has moved the cursor.
        """
        roster = self.roster(state)
        present = {creature.id for creature in roster}
        self.marked &= present
        if self._displaced and self._displaced[1] != self.cursor:
            self._displaced = None
        if self._displaced and self._displaced[0] in present:
            self.cursor, self._displaced = self._displaced[0], None
        if self.cursor not in present:
            left, self.cursor = self.cursor, self._neighbour(present) or (roster[0].id if roster else None)
            self._displaced = (left, self.cursor) if left else None
        self._last_seen = roster

    def _neighbour(self, present: set[int]) -> int | None:
        """Returns the next creature of the section that the cursor was in, or else the previous one.

        The cursor stays in its section so that the next blow does not land on a friend or on a hidden foe.
        """
        for gone in (creature for creature in self._last_seen if creature.id == self.cursor):
            peers = [creature.id for creature in self._last_seen if group(creature) == group(gone)]
            at = peers.index(gone.id)
            return next((key for key in (*peers[at:], *reversed(peers[:at])) if key in present), None)
        return None

    def move(self, state: State, rows: int) -> None:
        if ids := [creature.id for creature in self.roster(state)]:
            at = ids.index(self.cursor) if self.cursor in ids else 0
            self.cursor = ids[min(max(at + rows, 0), len(ids) - 1)]

    def jump(self, state: State, digit: int) -> None:
        """Moves the cursor to the character with that digit, or with 0 to the first foe."""
        found = (c.id for c in self.roster(state) if (c.seat == digit if digit else c.is_foe))
        self.cursor = next(found, self.cursor)

    def toggle(self) -> None:
        """Marks or unmarks the creature under the cursor."""
        if self.cursor is not None:
            self.marked ^= {self.cursor}

    def extend(self, state: State, rows: int) -> None:
        """Moves the cursor, and marks both the creature that it leaves and the one that it reaches."""
        start = self.cursor
        self.move(state, rows)
        self.marked.update(filter(None, (start, self.cursor)))
