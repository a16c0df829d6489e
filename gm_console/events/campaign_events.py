"""Events about notes, settings, undo, corrections and damaged parts of the journal."""

from collections.abc import Sequence

from gm_console.events.declaration import Event, Wording, declare_event
from gm_console.model.refusal import N_


@declare_event("note", N_("Note: {text}"), public=True)
class Noted(Event, frozen=True):
    text: str


@declare_event("title", N_("The campaign is now “{name}”"), public=True)
class Titled(Event, frozen=True):
    name: str


@declare_event("options", N_("Options: {changes}"), "dim", bookkeeping=True)
class OptionsChanged(Event, frozen=True):
    changes: Sequence[tuple[Wording, str]]


@declare_event("tables.changed", N_("The table's own numbers are in force"), bookkeeping=True)
class TablesChanged(Event, frozen=True):
    pass


@declare_event("tables.shipped", N_("The default tables are in force"), bookkeeping=True)
class TablesShipped(Event, frozen=True):
    pass


@declare_event("undone", N_("Undone: {command}"), bookkeeping=True)
class Undone(Event, frozen=True):
    command: str


@declare_event("redone", N_("Redone: {command}"), bookkeeping=True)
class Redone(Event, frozen=True):
    command: str


@declare_event("amended.rewritten", N_("Corrected: “{old}” is now “{new}”"), "dim", bookkeeping=True)
class Rewritten(Event, frozen=True):
    old: str
    new: str


@declare_event("amended.struck", N_("Struck out: “{old}”"), "dim", bookkeeping=True)
class Struck(Event, frozen=True):
    old: str


@declare_event("amended.inserted", N_("Put in: “{new}”, before “{before}”"), "dim", bookkeeping=True)
class Inserted(Event, frozen=True):
    new: str
    before: str


@declare_event("amended.renamed", N_("Names that changed with it: {old} → {new}"), "dim", bookkeeping=True)
class Renamed(Event, frozen=True):
    old: Sequence[str]
    new: Sequence[str]


@declare_event("amended.dropped", N_("Struck out, since it no longer works: “{old}”"), "warn", bookkeeping=True)
class Dropped(Event, frozen=True):
    old: str


@declare_event("unreadable", N_("(this entry is damaged in the file)"), "danger", bookkeeping=True)
class Unreadable(Event, frozen=True):
    pass


@declare_event("gap", N_("(part of the journal is missing here: it is damaged in the file)"), "danger", public=True)
class Gap(Event, frozen=True):
    """A placeholder that an export shows for a run of unreadable journal entries. It is never saved.

    The lost entries were written between `since` and the gap's own time, which is that of the next readable entry.
    """

    since: int


@declare_event(
    "warning.passed_over",
    N_("“{command}” now leaves out: {names}"),
    "warn",
    follow_up="notice",
    bookkeeping=True,
)
class PassedOver(Event, frozen=True):
    """A warning that, after a correction, a later `command` skips the creatures in `names`, though it named them."""

    command: str
    names: Sequence[str]
