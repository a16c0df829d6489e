"""The difference between two states, field by field. An undo step holds a patch instead of a copy of the campaign."""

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
    """A set of changes to a state: new values for fields of the `world`, and for entries of its `collections`.

    `collections` maps a collection's name, and then an entry's id, to the entry's changed fields, or to None to remove
    the entry. An id that is not yet in its collection adds an entry, and comes with all its fields.
    """

    world: FieldValues = {}
    collections: dict[str, Changes] = {}


def patch_between(start: State, end: State) -> Patch:
    """Returns the patch that turns `start` into `end`."""
    changed = {}
    for name in COLLECTIONS:
        if changes := _changed_entries(getattr(start, name), getattr(end, name)):
            changed[name] = changes
    return Patch(_changed_fields(start.world, end.world), changed)


def patched(state: State, patches: Iterable[Patch]) -> State:
    """Returns the state with each patch applied in turn. Raises msgspec.ValidationError if the result is not valid.

    An entry is built once however many patches touch it, and a collection that no patch touches is not copied.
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
            _apply_changes(drafts[name], changes)
    collections: dict[str, Any] = {
        name: tuple(_as_struct(draft[key], COLLECTIONS[name]) for key in sorted(draft))
        for name, draft in drafts.items()
    }
    return state.replace(
        world=_as_struct(_as_fields(state.world) | world, World) if world else state.world, **collections
    )


def _changed_fields(start: StoredValue, end: StoredValue) -> FieldValues:
    if start is end:
        return {}
    names, old, new = end.__struct_encode_fields__, astuple(start), astuple(end)
    # Most fields are the same object in both, so identity is tested before equality.
    return {names[at]: new[at] for at in compress(count(), map(is_not, old, new)) if new[at] != old[at]}


def _changed_entries(start: Sequence[Any], end: Sequence[Any]) -> Changes:
    if start is end:
        return {}
    # An unchanged entry is usually the same object at the same index in both, so such pairs are skipped.
    pairs = [(old, new) for old, new in zip_longest(start, end) if old is not new]
    before = {old.id: old for old, _ in pairs if old}
    changes: Changes = {}
    for entry in (new for _, new in pairs if new):
        old = before.pop(entry.id, None)
        fields = _changed_fields(old, entry) if old else msgspec.to_builtins(entry)
        if fields:
            changes[entry.id] = fields
    return changes | dict.fromkeys(before)


def _apply_changes(draft: dict[int, StoredValue | FieldValues], changes: Changes) -> None:
    for key, fields in changes.items():
        if fields is None:
            draft.pop(key, None)
        else:
            draft[key] = _as_fields(draft.get(key, {})) | fields


def _as_fields(entry: StoredValue | FieldValues) -> FieldValues:
    return entry if isinstance(entry, dict) else dict(zip(entry.__struct_encode_fields__, astuple(entry), strict=True))


def _as_struct(entry: F | FieldValues, kind: type[F]) -> F:
    # The fields go through JSON, because they are structs in a new patch but plain JSON in one loaded from the file.
    return msgspec.json.decode(msgspec.json.encode(entry), type=kind) if isinstance(entry, dict) else entry
