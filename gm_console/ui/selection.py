"""Which creatures the keys act on."""

from collections.abc import Iterable
from typing import Literal, get_args

from gm_console.model.creature import Creature
from gm_console.model.state import State

RosterSection = Literal["character", "ally", "foe", "hidden"]

_RANKS = {name: rank for rank, name in enumerate(get_args(RosterSection))}
_HIDDEN_IN_SIGHT = 3


def group(creature: Creature) -> RosterSection:
    return "hidden" if creature.hidden else creature.role


def in_order(creatures: Iterable[Creature]) -> list[Creature]:
    """Characters by digit, their allies, the foes, and last those that are hidden."""
    return sorted(creatures, key=lambda creature: (_RANKS[group(creature)], creature.seat or 10))


class Selection:
    """`pointed` is whoever the round pane's row is about. While it is set, it stands in for cursor and marks."""

    def __init__(self) -> None:
        self.cursor: int | None = None
        self.marked: set[int] = set()
        self.pointed: int | None = None
        self.unfolded = False
        self._last_seen: list[Creature] = []
        # Who the cursor was on when they left the roster, and where it went.
        self._displaced: tuple[int, int | None] | None = None

    @property
    def current(self) -> int | None:
        return self.pointed or self.cursor

    def roster(self, state: State) -> list[Creature]:
        """The dead are folded away, unless they await an heir. So is a crowd of hidden foes, unless one is selected."""
        if self.unfolded:
            return in_order(state.creatures)
        shown = [creature for creature in state.creatures if creature.alive or creature.awaits_heir]
        hidden = {creature.id for creature in shown if creature.hidden}
        if len(hidden) > _HIDDEN_IN_SIGHT and hidden.isdisjoint([self.cursor, self.pointed, *self.marked]):
            shown = [creature for creature in shown if not creature.hidden]
        return in_order(shown)

    def can_fold(self, state: State) -> bool:
        return self.unfolded or len(self.roster(state)) < len(state.creatures)

    def creatures(self, state: State) -> list[Creature]:
        """Those marked, or else the current one."""
        chosen = self.marked if self.marked and not self.pointed else [self.current]
        return [creature for creature in self.roster(state) if creature.id in chosen]

    def settle(self, state: State) -> None:
        """The cursor leaves a foe that dies, and goes back if that is undone before the master has moved it."""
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
        """The next of its group, or else the one before: the next blow must not land on a friend, or in hiding."""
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
        """To a character by their digit, or with 0 to the first foe."""
        found = (c.id for c in self.roster(state) if (c.seat == digit if digit else c.is_foe))
        self.cursor = next(found, self.cursor)

    def toggle(self) -> None:
        if self.cursor is not None:
            self.marked ^= {self.cursor}

    def extend(self, state: State, rows: int) -> None:
        """Marks the creature under the cursor, and the one that it moves to."""
        start = self.cursor
        self.move(state, rows)
        self.marked.update(filter(None, (start, self.cursor)))
