"""Which creatures the keys act on."""

from gm_console.model.creature import Creature
from gm_console.model.state import State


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
        """The party by digit, then the foes. Dead foes and replaced characters are folded away."""
        shown = (c for c in state.creatures if c.alive or c.awaits_heir or self.unfolded)
        return sorted(shown, key=lambda creature: (creature.side != "party", creature.seat or 10))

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
        """The next on the same side, or else the one before: the next blow must not land on a friend."""
        for gone in (creature for creature in self._last_seen if creature.id == self.cursor):
            side = [creature.id for creature in self._last_seen if creature.side == gone.side]
            at = side.index(gone.id)
            return next((key for key in (*side[at:], *reversed(side[:at])) if key in present), None)
        return None

    def move(self, state: State, rows: int) -> None:
        if ids := [creature.id for creature in self.roster(state)]:
            at = ids.index(self.cursor) if self.cursor in ids else 0
            self.cursor = ids[min(max(at + rows, 0), len(ids) - 1)]

    def jump(self, state: State, digit: int) -> None:
        """To a character by their digit, or with 0 to the first foe."""
        found = (c.id for c in self.roster(state) if (c.seat == digit if digit else c.side == "foes"))
        self.cursor = next(found, self.cursor)

    def toggle(self) -> None:
        if self.cursor is not None:
            self.marked ^= {self.cursor}

    def extend(self, state: State, rows: int) -> None:
        """Marks the creature under the cursor, and the one that it moves to."""
        start = self.cursor
        self.move(state, rows)
        self.marked.update(filter(None, (start, self.cursor)))
