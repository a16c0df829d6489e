"""Putting things into a pack and taking them out, and reporting when that changes its holder's load."""

from collections import Counter
from collections.abc import Iterable

from gm_console.events.declaration import Event
from gm_console.events.gear_events import Encumbered, Unencumbered
from gm_console.model import limits
from gm_console.model.creature import Creature
from gm_console.model.gear import Item, Pack
from gm_console.model.journal_entry import SecretName
from gm_console.model.lexicon import Term
from gm_console.model.money import MOST_COPPER
from gm_console.model.refusal import Refusal
from gm_console.model.vocabulary import STASH
from gm_console.rules.classic import armour_and_load
from gm_console.rules.scene import Scene

# The owner of a pack. None stands for the party's stash, which nobody carries.
Holder = Creature | None


def put(pack: Pack, items: Iterable[Item] = (), copper: int = 0) -> Pack:
    """Returns the pack with these things added, and coins worth so many `copper` pieces.

    Equal things join one pile, which keeps its place. Adding arrows of any sort removes an empty pile of arrows.
    """
    piles: Counter[Item] = Counter()
    for item in (*pack.items, *items):
        piles[item.replace(count=1)] += item.count
    stocked = {item.name for item, count in piles.items() if count}
    piles = Counter({item: count for item, count in piles.items() if count or item.name not in stocked})
    if pack.copper + copper > MOST_COPPER or max(piles.values(), default=0) > limits.NUMBER:
        raise limits.number_too_large()
    if len(piles) > max(limits.PILES, len(pack.items)):
        raise Refusal("The limit is {limit} sorts of thing in one pack.", limit=limits.PILES)
    return Pack(tuple(item.replace(count=count) for item, count in piles.items()), pack.copper + copper)


def take(pack: Pack, piles: list[Item], count: int) -> tuple[Pack, list[Item]]:
    """Takes `count` things from these piles, in their order. Returns the pack that is left, and the things taken."""
    left, taken = list(pack.items), []
    for pile in piles:
        share = min(pile.count, count)
        if not share:
            continue
        if share < pile.count:
            left[left.index(pile)] = pile.replace(count=pile.count - share)
        else:
            left.remove(pile)
        taken.append(pile.replace(count=share))
        count -= share
    return pack.replace(items=tuple(left)), taken


def pack_of(scene: Scene, holder: Holder) -> Pack:
    return scene.current(holder).pack if holder else scene.world.stash


def name_of(holder: Holder) -> str | Term:
    if not holder:
        return STASH["stash"]
    return holder.name if holder.known_name == holder.name else SecretName(holder.name, holder.known_name)


def emit(scene: Scene, event: Event, *holders: Holder) -> None:
    """Emits an event about the holders of packs. The stash (None) is left out of them, since it is not a creature."""
    scene.emit(event, *filter(None, holders))


def set_pack(scene: Scene, holder: Holder, pack: Pack) -> None:
    """Replaces a holder's pack, and emits an event if they become encumbered or stop being so."""
    if not holder:
        scene.change_world(stash=pack)
        return
    before = armour_and_load.encumbered(scene.tables, scene.current(holder))
    holder = scene.change(holder, pack=pack)
    if armour_and_load.encumbered(scene.tables, holder) != before:
        emit_load(scene, holder)


def emit_load(scene: Scene, creature: Creature) -> None:
    if armour_and_load.encumbered(scene.tables, creature):
        passed = [burden for burden in armour_and_load.load_limits(scene.tables, creature) if burden.excess]
        scene.emit(Encumbered(burdens=passed), creature)
    else:
        scene.emit(Unencumbered(), creature)


def spend_one(scene: Scene, creature: Creature, key: str) -> bool:
    """Uses up one thing with this gear key, and returns whether there was one. Plain ones are used first."""
    pack = pack_of(scene, creature)
    piles = [item for item in pack.items if item.name == key]
    left, spent = take(pack, sorted(piles, key=lambda pile: bool(pile.known_as or pile.remark)), 1)
    set_pack(scene, creature, left)
    return bool(spent)
