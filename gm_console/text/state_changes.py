"""Describes how two states differ, in the words that the sheets and the agenda use."""

from collections.abc import Iterable, Mapping
from itertools import zip_longest

from gm_console.commands.verbs.campaign_verbs import OPTIONS
from gm_console.model.creature import Creature
from gm_console.model.state import State
from gm_console.model.vocabulary import YES_NO
from gm_console.rules import rooms
from gm_console.rules.agenda import AgendaItem, agenda, items_of
from gm_console.rules.tables import Tables, tables_for
from gm_console.text import roster_text, sheet_text
from gm_console.text.language import _
from gm_console.text.phrases import fill, to_text


def changes(before: State, after: State, renamed: Mapping[str, str]) -> list[tuple[str, str]]:
    """Returns a (name, description) pair for each creature that differs between two states, and one for the campaign.

    Creatures are matched by name, and `renamed` maps old names to new ones. Whatever is unchanged gets no pair.
    """
    rows = [(_("Campaign"), _differences(_world_texts(before), _world_texts(after)))]
    unmatched, taken = {creature.name: creature for creature in after.creatures}, set(renamed.values())
    same_time = before.world.replace(serial=0) == after.world.replace(serial=0)
    for old in before.creatures:
        name = renamed.get(old.name, "" if old.name in taken else old.name)
        new = unmatched.pop(name, None)
        if not new:
            rows.append((old.name, _("is gone")))
            continue
        parts = [fill("is now {name}", name=new.name) if new.name != old.name else ""]
        if old.alive != new.alive:
            parts.append(_("lives") if new.alive else _("dies"))
            parts.append(f"{roster_text.hit_points(old)} → {roster_text.hit_points(new)}" if new.hp is not None else "")
        elif old != new or not same_time:
            parts.append(_differences(_creature_texts(before, old), _creature_texts(after, new)))
        rows.append((old.name, sheet_text.GAP.join(filter(None, parts))))
    rows += [(name, _("appears")) for name in unmatched]
    return [(name, text) for name, text in rows if text]


def _world_texts(state: State) -> dict[str, list[str]]:
    world, tables = state.world, tables_for(state.world.overrides)
    room = rooms.current_room(state)
    options = (f"{to_text(param.term)}={_option(getattr(world.options, param.key))}" for param in OPTIONS)
    return {
        "name": [world.name],
        "time": [roster_text.now(world)],
        "clock": _agenda_texts(tables, agenda(State(world), tables)),
        "stash": sheet_text.pack_text(tables, world.stash).split(sheet_text.GAP),
        "haul": [roster_text.haul(world)],
        "room": [fill("The party is in room {key}", key=room.key) if room else ""],
        "options": [*options, _("The table's own numbers are in force") if world.overrides else ""],
        "bestiary": [fill("Into the bestiary: {name}", name=monster.name) for monster in state.bestiary],
    }


def _option(value: object) -> str:
    if isinstance(value, bool):
        return to_text(YES_NO["yes" if value else "no"])
    return to_text(value)


def _agenda_texts(tables: Tables, entries: Iterable[AgendaItem]) -> list[str]:
    return [
        f"{roster_text.agenda_label(tables, e)} {roster_text.deadline(e)}".strip()
        for e in entries
        if e.kind != "recovery"
    ]


def _creature_texts(state: State, creature: Creature) -> dict[str, list[str]]:
    tables, world = tables_for(state.world.overrides), state.world
    return {
        "subtitle": sheet_text.subtitle(tables, creature).split(sheet_text.GAP),
        **{label: text.split(sheet_text.GAP) for label, text in sheet_text.sheet(tables, world, creature)},
        "clock": _agenda_texts(tables, items_of(tables, world, creature)),
    }


def _differences(old: dict[str, list[str]], new: dict[str, list[str]]) -> str:
    found = []
    for section in old | new:
        was, now = old.get(section, []), new.get(section, [])
        kept = set(was) & set(now)
        removed = [part for part in was if part and part not in kept]
        added = [part for part in now if part and part not in kept]
        for first, second in zip_longest(removed, added):
            if first and second:
                found.append(f"{first} → {second}")
            elif first:
                found.append(f"− {first}")
            else:
                found.append(f"+ {second}")
    return sheet_text.GAP.join(found)
