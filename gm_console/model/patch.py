"""What changed between two states, field by field: an undo step holds this, not a copy of the campaign."""

from collections.abc import Sequence
from typing import Any, TypeVar

import msgspec
from msgspec.structs import astuple

from gm_console.model.base import Fact
from gm_console.model.state import COLLECTIONS, State

Fields = dict[str, Any]
Changes = dict[int, Fields | None]
F = TypeVar("F", bound=Fact)


class Patch(Fact, frozen=True):
    """Fields to put in place, by collection and id. None removes; an id that is not there yet brings all its fields."""

    world: Fields = {}
    collections: dict[str, Changes] = {}


def difference(start: State, end: State) -> Patch:
    """The patch that turns `start` into `end`."""
    changed = {name: _listed(getattr(start, name), getattr(end, name)) for name in COLLECTIONS}
    return Patch(_fields(start.world, end.world), {name: changes for name, changes in changed.items() if changes})


def patched(state: State, patch: Patch) -> State:
    """Raises msgspec.ValidationError if the patch does not fit the state."""
    if unknown := patch.collections.keys() - COLLECTIONS.keys():
        raise msgspec.ValidationError(f"Unknown collections: {unknown}")
    entries = {
        name: _with_all(getattr(state, name), changes, COLLECTIONS[name]) for name, changes in patch.collections.items()
    }
    return state.but(world=_with(state.world, patch.world), **entries)


def _fields(start: Fact, end: Fact) -> Fields:
    if start is end:
        return {}
    values = zip(end.__struct_encode_fields__, astuple(start), astuple(end), strict=True)
    return {name: new for name, old, new in values if new is not old and new != old}


def _listed(start: Sequence[Any], end: Sequence[Any]) -> Changes:
    if start is end:
        return {}
    before = {entry.id: entry for entry in start}
    changes: Changes = {}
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


def _with_all(entries: tuple[Any, ...], changes: Changes, kind: type[Any]) -> tuple[Any, ...]:
    by_id = {entry.id: entry for entry in entries}
    for key, fields in changes.items():
        if fields is None:
            by_id.pop(key, None)
        else:
            by_id[key] = _with(by_id[key], fields) if key in by_id else _build(fields, kind)
    return tuple(by_id[key] for key in sorted(by_id))
