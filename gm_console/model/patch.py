"""What changed between two states, field by field: an undo step holds this, not a copy of the campaign."""

from collections.abc import Iterable, Sequence
from itertools import compress, count, zip_longest
from operator import is_not
from typing import Any, TypeVar

import msgspec
from msgspec.structs import astuple

from gm_console.model.state import COLLECTIONS, State, World
from gm_console.model.stored_value import StoredValue

FieldValues = dict[str, Any]
Changes = dict[int, FieldValues | None]
F = TypeVar("F", bound=StoredValue)


class Patch(StoredValue, frozen=True):
    """Fields to put in place, by collection and id. None removes; an id that is not there yet brings all its fields."""

    world: FieldValues = {}
    collections: dict[str, Changes] = {}


def patch_between(start: State, end: State) -> Patch:
    """The patch that turns `start` into `end`."""
    changed = {name: changes for name in COLLECTIONS if (changes := _listed(getattr(start, name), getattr(end, name)))}
    return Patch(_fields(start.world, end.world), changed)


def patched(state: State, patches: Iterable[Patch]) -> State:
    """With each patch in turn. Raises msgspec.ValidationError if what comes of them is no state.

    However many patches touch an entry, it is built once, and a collection that none touches is not copied.
    """
    world: FieldValues = {}
    drafts: dict[str, dict[int, StoredValue | FieldValues]] = {}
    for patch in patches:
        world |= patch.world
        for name, changes in patch.collections.items():
            if name not in COLLECTIONS:
                raise msgspec.ValidationError(f"Unknown collection: {name}")
            if name not in drafts:
                drafts[name] = {entry.id: entry for entry in getattr(state, name)}
            _lay_over(drafts[name], changes)
    collections: dict[str, Any] = {
        name: tuple(_built(draft[key], COLLECTIONS[name]) for key in sorted(draft)) for name, draft in drafts.items()
    }
    return state.replace(world=_built(_opened(state.world) | world, World) if world else state.world, **collections)


def _fields(start: StoredValue, end: StoredValue) -> FieldValues:
    if start is end:
        return {}
    names, old, new = end.__struct_encode_fields__, astuple(start), astuple(end)
    return {names[at]: new[at] for at in compress(count(), map(is_not, old, new)) if new[at] != old[at]}


def _listed(start: Sequence[Any], end: Sequence[Any]) -> Changes:
    if start is end:
        return {}
    # Most entries are the same object in the same place.
    pairs = [(old, new) for old, new in zip_longest(start, end) if old is not new]
    before = {old.id: old for old, _ in pairs if old}
    changes: Changes = {}
    for entry in (new for _, new in pairs if new):
        old = before.pop(entry.id, None)
        if fields := _fields(old, entry) if old else msgspec.to_builtins(entry):
            changes[entry.id] = fields
    return changes | dict.fromkeys(before)


def _lay_over(draft: dict[int, StoredValue | FieldValues], changes: Changes) -> None:
    for key, fields in changes.items():
        if fields is None:
            draft.pop(key, None)
        else:
            draft[key] = _opened(draft.get(key, {})) | fields


def _opened(entry: StoredValue | FieldValues) -> FieldValues:
    return entry if isinstance(entry, dict) else dict(zip(entry.__struct_encode_fields__, astuple(entry), strict=True))


def _built(entry: F | FieldValues, kind: type[F]) -> F:
    # Through JSON, because fields are structs when fresh and plain JSON when loaded.
    return msgspec.json.decode(msgspec.json.encode(entry), type=kind) if isinstance(entry, dict) else entry
