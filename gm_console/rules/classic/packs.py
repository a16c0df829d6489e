"""Putting things into a pack and taking them out."""

from collections.abc import Iterable

from gm_console.model import limits
from gm_console.model.gear import Item, Pack


def put(pack: Pack, items: Iterable[Item] = (), gold: int = 0) -> Pack:
    """Like things pile up, and keep their place in the order."""
    piles = {item.but(count=1): item.count for item in pack.items}
    for item in items:
        piles[item.but(count=1)] = piles.get(item.but(count=1), 0) + item.count
    if max([pack.gold + gold, *piles.values()]) > limits.NUMBER:
        raise limits.number_too_large()
    return Pack(tuple(item.but(count=count) for item, count in piles.items()), pack.gold + gold)


def take(pack: Pack, piles: list[Item], count: int) -> tuple[Pack, list[Item]]:
    """Takes `count` things from these piles of the pack, in their order."""
    taken: dict[Item, int] = {}
    for pile in piles:
        if share := min(pile.count, count - sum(taken.values())):
            taken[pile] = share
    left = (item.but(count=item.count - taken.get(item, 0)) for item in pack.items)
    kept = pack.but(items=tuple(item for item in left if item.count))
    return kept, [pile.but(count=share) for pile, share in taken.items()]
