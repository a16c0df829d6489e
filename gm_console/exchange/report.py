"""What an import tells before anything is saved."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from gm_console.commands.prose.stat_blocks import LeftOut
from gm_console.model.refusal import Phrase

# Called now and then with how much is done, of how much. It may raise, to give the work up.
Progress = Callable[[int, int], None]

_LISTED = 20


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


def with_names(*phrases: Phrase) -> list[Phrase]:
    """Those whose list of names is not empty."""
    return [phrase for phrase in phrases if phrase.facts["names"]]


def left_out(entries: Iterable[LeftOut]) -> list[Phrase]:
    """The first few with their causes, and the rest by their lines."""
    found = sorted(entries, key=lambda entry: entry.number)
    rest = [str(entry.number) for entry in found[_LISTED:]]
    return [
        *(Phrase("Line {number} is left out. {why}", number=number, why=why) for number, why in found[:_LISTED]),
        *with_names(Phrase("Also left out, on lines: {names}.", names=rest)),
    ]
