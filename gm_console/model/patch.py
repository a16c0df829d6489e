"""What changed between two states, field by field: an undo step holds this, not a copy of the campaign."""

from collections.abc import Sequence
from typing import Any, TypeVar

import msgspec
from msgspec.structs import astuple

from gm_console.model.base import Fact
from gm_console.model.creature import Creature
from gm_console.model.monsters import Monster
from gm_console.model.state import State

Fields = dict[str, Any]
F = TypeVar("F", bound=Fact)
Listed = TypeVar("Listed", Creature, Monster)


class Patch(Fact, frozen=True):
    """Fields to put in place, by id. None removes; an id that is not there yet brings all its fields."""

    world: Fields = {}
    creatures: dict[int, Fields | None] = {}
    bestiary: dict[int, Fields | None] = {}


def difference(start: State, end: State) -> Patch:
    """The patch that turns `start` into `end`."""
    return Patch(
        _fields(start.world, end.world),
        _listed(start.creatures, end.creatures),
        _listed(start.bestiary, end.bestiary),
    )


def patched(state: State, patch: Patch) -> State:
    """Raises msgspec.ValidationError if the patch does not fit the state."""
    return State(
        _with(state.world, patch.world),
        _with_all(state.creatures, patch.creatures, Creature),
        _with_all(state.bestiary, patch.bestiary, Monster),
    )


def _fields(start: Fact, end: Fact) -> Fields:
    if start is end:
        return {}
    values = zip(end.__struct_encode_fields__, astuple(start), astuple(end), strict=True)
    return {name: new for name, old, new in values if new is not old and new != old}


def _listed(start: Sequence[Listed], end: Sequence[Listed]) -> dict[int, Fields | None]:
    if start is end:
        return {}
    before = {entry.id: entry for entry in start}
    changes: dict[int, Fields | None] = {}
    for entry in end:
        old = before.pop(entry.id, None)
        if old is not entry and (fields := _fields(old, entry) if old else msgspec.to_builtins(entry)):
            changes[entry.id] = fields
    return changes | dict.fromkeys(before)


def _build(fields: Fields, kind: type[F]) -> F:
    # Through JSON, because fields are structs when fresh and plain JSON when loaded.
    return msgspec.json.decode(msgspec.json.encode(fields), type=kind)


def _with(fact: F, fields: Fields) -> F:
    if not fields:
        return fact
    return _build(dict(zip(fact.__struct_encode_fields__, astuple(fact), strict=True)) | fields, type(fact))


def _with_all(entries: tuple[Listed, ...], changes: dict[int, Fields | None], kind: type[Listed]) -> tuple[Listed, ...]:
    if not changes:
        return entries
    by_id = {entry.id: entry for entry in entries}
    for key, fields in changes.items():
        if fields is None:
            by_id.pop(key, None)
        else:
            by_id[key] = _with(by_id[key], fields) if key in by_id else _build(fields, kind)
    return tuple(by_id[key] for key in sorted(by_id))
