"""Which creatures the keys act on."""

from gm_console.model.creature import Creature
from gm_console.model.state import State


class Selection:
    def __init__(self) -> None:
        self.cursor: int | None = None
        self.marked: set[int] = set()
        self.unfolded = False

    def roster(self, state: State) -> list[Creature]:
        """The party by digit, then the foes. Dead foes and replaced characters are folded away."""
        shown = (
            c for c in state.creatures if not c.death or self.unfolded or (c.side == "party" and c.death.heir is None)
        )
        return sorted(shown, key=lambda creature: (creature.side != "party", creature.seat or 10))

    def settle(self, state: State) -> None:
        """When the selected creature leaves the roster, the cursor goes to the next one."""
        ids = [creature.id for creature in self.roster(state)]
        self.marked &= set(ids)
        if self.cursor not in ids:
            later = (key for key in ids if key > (self.cursor or 0))
            self.cursor = next(later, ids[-1] if ids else None) if self.cursor else next(iter(ids), None)

    def move(self, state: State, rows: int) -> None:
        if ids := [creature.id for creature in self.roster(state)]:
            at = ids.index(self.cursor) if self.cursor in ids else 0
            self.cursor = ids[min(max(at + rows, 0), len(ids) - 1)]

    def creatures(self, state: State) -> list[Creature]:
        """Those marked, or else the one under the cursor."""
        return [creature for creature in self.roster(state) if creature.id in (self.marked or [self.cursor])]
