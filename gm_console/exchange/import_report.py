"""What an import tells before anything is saved."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from gm_console.model.refusal import N_, Phrase
from gm_console.reading.stat_lines.stat_blocks import LeftOut

# Called now and then with how much is done, of how much. It may raise, to give the work up.
ProgressCallback = Callable[[int, int], None]

_LISTED = 20


class Finding(Phrase):
    """Something that the file holds, whether or not the campaign has it already."""


class Doubt(Phrase):
    """Something in the file that was not understood."""


class Import(NamedTuple):
    """`lines` are to be played as one step. `report` tells what was found, left out, and left to the dice."""

    lines: list[str]
    report: list[Phrase]


def unwatched(done: int, total: int) -> None:
    pass


def joined(*imports: Import) -> Import:
    return Import([line for part in imports for line in part.lines], [said for part in imports for said in part.report])


def some(names: Iterable[str]) -> list[str]:
    listed = list(dict.fromkeys(names))
    return [*listed[:_LISTED], "…"] if len(listed) > _LISTED else listed


def found(template: str, names: Sequence[str]) -> list[Phrase]:
    """A template for {count} and {names}. Nothing, if there are none."""
    return [Finding(template, count=len(names), names=some(names))] if names else []


def listed(template: str, names: Sequence[str | Phrase], **facts: str) -> list[Phrase]:
    """A template for {names}. Nothing, if there are none."""
    return [Phrase(template, names=list(names), **facts)] if names else []


def left_out(entries: Iterable[LeftOut]) -> list[Phrase]:
    """The first few with their causes, and the rest by their lines."""
    every = sorted(entries, key=lambda entry: entry.number)
    return [
        *(Doubt(N_("Line {number} is left out. {why}"), number=number, why=why) for number, why in every[:_LISTED]),
        *listed(N_("Also left out, on lines: {names}."), [str(entry.number) for entry in every[_LISTED:]]),
    ]
