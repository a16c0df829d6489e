"""Things that are carried."""

from gm_console.model.base import Count, Fact, Name, Positive
from gm_console.model.words import ItemKind


class Item(Fact, frozen=True):
    """Carried things of one sort. `name` is a key of the gear table, or the master's own words."""

    name: Name
    kind: ItemKind
    count: Positive = 1
    damage: str | None = None
    packed: bool = False


class Pack(Fact, frozen=True):
    """What someone carries, or what lies in the stash."""

    items: tuple[Item, ...] = ()
    gold: Count = 0


class Treasury(Fact, frozen=True):
    """`haul` is the worth, in copper pieces, of what is not divided yet."""

    haul: Count = 0
