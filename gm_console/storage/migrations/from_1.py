"""The migration from format 1 to 2. Journal entries stay as they are, and full pages move to the archive."""

from math import inf
from typing import NamedTuple

import msgspec

from gm_console.storage.file_layout import RawDocuments, RawTables
from gm_console.storage.migrations import from_1_monsters as monsters
from gm_console.storage.migrations.from_1_monsters import OldJson

TABLES = ("campaign", "creatures", "bestiary", "history", "redo", "journal")
_ROLES = {"party": "character", "foes": "foe"}


class _Version(NamedTuple):
    """The creatures, bestiary and rule overrides as they were at one point of the undo history.

    A patch holds only the fields that changed, so converting one needs these for the rest.
    """

    creatures: OldJson
    bestiary: OldJson
    overrides: str


def upgrade(tables: RawTables) -> RawTables:
    header, creatures, bestiary, history, redo = (_decoded(tables[name]) for name in TABLES[:-1])
    now = _Version(creatures, bestiary, header["1"]["world"].get("overrides", ""))
    steps = sorted(history, key=int)
    changed: OldJson = {
        "campaign": header | {"1": header["1"] | {"format": 2}},
        "creatures": {key: _creature(creature, creature, now.overrides) for key, creature in creatures.items()},
        "bestiary": {},
        "recent_foes": {},
        "rooms": {},
        "roll_tables": {},
        "history": dict(zip(steps, _steps([history[key] for key in steps], now), strict=True)),
        "redo": _redo(redo, now),
    }
    for key, monster in bestiary.items():
        changed[monsters.home(monster)][key] = monsters.monster(monster, now.overrides)
    pages = dict(tables["journal"])
    journal = {"1": pages.pop(max(pages, key=int))} if pages else {}
    return msgspec.json.decode(msgspec.json.encode(changed), type=RawTables) | {"journal": journal, "archive": pages}


def _decoded(documents: RawDocuments) -> OldJson:
    return msgspec.json.decode(msgspec.json.encode(documents), type=OldJson)


def _creature(old: OldJson, whole: OldJson, overrides: str) -> OldJson:
    """Converts a creature's fields from format 1 to format 2.

    `old` may be only the few fields that a patch holds, so `whole`, the complete creature, supplies the rest.
    """
    new = dict(old)
    if "side" in old:
        new["role"] = _ROLES.get(new.pop("side"), old["side"])
    if "stats" in old:
        new["stats"] = monsters.stats(old["stats"], overrides)
    if "tracks" in old or "dispari" in old:
        # Format 1 asked nothing when a track reached its limit, so such a track counts as already endured.
        limits = (whole.get("dispari") or {}).get("limits", {})
        new["endures"] = [track for track, total in whole.get("tracks", {}).items() if total >= limits.get(track, inf)]
    return new


def _commands(old: OldJson) -> OldJson:
    """Drops a step's recorded dice. They serve only for replay, and a step is never replayed under later rules."""
    return {name: value for name, value in old.items() if name != "throws"}


def _steps(steps: list[OldJson], version: _Version) -> list[OldJson]:
    """Converts undo steps, from the last backwards. `version` is the campaign as the last step left it."""
    changed = []
    for old in reversed(steps):
        new = old | {"play": _commands(old["play"])}
        if amendment := old.get("amendment"):
            new["amendment"] = amendment | {"replaced": _commands(amendment["replaced"])}
            if amendment.get("back"):
                new["amendment"]["back"], _ = _revision(amendment["back"], version)
        new["back"], version = _patch(old.get("back", {}), version)
        changed.append(new)
    return changed[::-1]


def _redo(revisions: OldJson, version: _Version) -> OldJson:
    changed = {}
    for key in sorted(revisions, key=int, reverse=True):
        changed[key], version = _revision(revisions[key], version)
    return changed


def _revision(old: OldJson, version: _Version) -> tuple[OldJson, _Version]:
    """Converts a revision, and returns it with the version of the campaign that it leads to."""
    patch, version = _patch(old.get("patch", {}), version)
    return old | {"patch": patch, "steps": _steps(old.get("steps", []), version)}, version


def _patch(old: OldJson, before: _Version) -> tuple[OldJson, _Version]:
    """Converts a patch, and returns it with the version of the campaign that it leads to."""
    new = dict(old)
    overrides = old.get("world", {}).get("overrides", before.overrides)
    after = _Version(dict(before.creatures), dict(before.bestiary), overrides)
    collections: OldJson = {"creatures": {}, "bestiary": {}, "recent_foes": {}}
    for key, fields in new.pop("creatures", {}).items():
        was = after.creatures.pop(key, {})
        collections["creatures"][key] = None
        if fields is not None:
            creature = after.creatures[key] = was | fields
            collections["creatures"][key] = _creature(fields, creature, overrides)
    for key, fields in new.pop("bestiary", {}).items():
        if was := after.bestiary.pop(key, None):
            collections[monsters.home(was)][key] = None
        if fields is not None:
            monster = after.bestiary[key] = (was or {}) | fields
            collections[monsters.home(monster)][key] = monsters.monster(monster, overrides)
    return new | {"collections": {name: changes for name, changes in collections.items() if changes}}, after
