"""The result of reading a file for import: the commands to run, and the report shown before anything is saved."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from gm_console.model.refusal import N_, Phrase
from gm_console.reading.stat_lines.stat_blocks import LeftOut

# Called now and then with the amount done and the total. It may raise to cancel the work.
ProgressCallback = Callable[[int, int], None]

_MOST_LISTED = 20


class Finding(Phrase):
    """A report line about something that the file holds, whether or not the campaign has it already."""


class Doubt(Phrase):
    """A report line about something in the file that was not understood."""


class ScaleNote(Phrase):
    """The report line that says where a file's ascending armour classes count from."""


class ScaleDoubt(ScaleNote, Doubt):
    """The report line for a file that does not say where its ascending armour classes count from."""


class Import(NamedTuple):
    """The command `lines` to run as one step, and a `report` of what was found, left out, or will be rolled."""

    lines: list[str]
    report: list[Phrase]


def ignore_progress(done: int, total: int) -> None:
    """Ignores progress. It is the default ProgressCallback."""


def joined(*imports: Import) -> Import:
    return Import(
        [line for part in imports for line in part.lines], [phrase for part in imports for phrase in part.report]
    )


def first_few(names: Iterable[str]) -> list[str]:
    """Returns the first few distinct names, followed by an ellipsis if there are more."""
    listed = list(dict.fromkeys(names))
    return [*listed[:_MOST_LISTED], "…"] if len(listed) > _MOST_LISTED else listed


def found(template: str, names: Sequence[str]) -> list[Phrase]:
    """Returns a list of one report line, which counts the names and gives the first few, or [] if there are none.

    `template` is the line's message, with {count} and {names} in it.
    """
    return [Finding(template, count=len(names), names=first_few(names))] if names else []


def listed(template: str, names: Sequence[str | Phrase], **facts: str) -> list[Phrase]:
    """Returns a list of one report line, `template` with its {names} filled in, or [] if there are no names."""
    return [Phrase(template, names=list(names), **facts)] if names else []


def left_out(entries: Iterable[LeftOut]) -> list[Phrase]:
    """Returns report lines for the entries left out: the first few with their reasons, the rest by line number."""
    every = sorted(entries, key=lambda entry: entry.number)
    return [
        *(
            Doubt(N_("Line {number} is left out. {why}"), number=number, why=why)
            for number, why in every[:_MOST_LISTED]
        ),
        *listed(N_("Also left out, on lines: {names}."), [str(entry.number) for entry in every[_MOST_LISTED:]]),
    ]
