"""A text of stat lines into the commands that put its monsters in the bestiary."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from gm_console.commands import statline
from gm_console.commands.statline.fields import cut
from gm_console.commands.verbs.foes import monster_
from gm_console.exchange.grid import too_long
from gm_console.exchange.party_reading import some
from gm_console.model import limits
from gm_console.model.monsters import Monster
from gm_console.model.refusal import Phrase, Refusal
from gm_console.model.spelling import fold
from gm_console.rules.tables import Tables

_CORE = {"ac", "hd", "hp"}


@dataclass
class _Block:
    """`kinds` are those of its fields. `loose` indexes the lines with no field since the last core one."""

    lines: list[tuple[int, str]] = field(default_factory=list)
    kinds: set[str] = field(default_factory=set)
    loose: list[int] = field(default_factory=list)


def read(text: str, tables: Tables, bestiary: Iterable[Monster]) -> tuple[list[str], list[Phrase]]:
    known = {fold(monster.name) for monster in bestiary}
    lines, names, replaced, doubtful, skipped = [], [], [], [], []
    for block in _blocks(text):
        number, line = block.lines[0][0], statline.one_line("\n".join(line for _, line in block.lines))
        if len(line) <= limits.NOTE and not statline.looks_like_one(line):
            skipped.append(str(number))
            continue
        try:
            reading = statline.read(line, tables)
        except Refusal as why:
            raise Refusal("Line {number}: {why}", number=number, why=why) from None
        name = reading.monster.name
        lines.append(monster_.write(name=line))
        names.append(name)
        replaced += [name] if fold(name) in known else []
        doubtful += [name] if reading.unread else []
        known.add(fold(name))
    report = [
        Phrase("Found {count:#monster|monsters}: {names}.", count=len(names), names=some(names)),
        Phrase("These take the place of a monster of the same name: {names}.", names=some(replaced)),
        Phrase("Not wholly read: {names}.", names=some(doubtful)),
        Phrase("Text left out, as no stat line, starts on lines: {names}.", names=some(skipped)),
    ]
    return lines, [phrase for phrase in report if phrase.facts["names"]]


def _blocks(text: str) -> Iterator[_Block]:
    """An empty line parts two monsters, and so does a second armour class, hit dice or hit points."""
    numbered = [(number, line) for number, line in enumerate(text.splitlines(), 1) if line.strip()]
    if len(numbered) > limits.IMPORT_ROWS:
        raise too_long()
    block = _Block()
    for number, line in numbered:
        head, fields = cut(line[: limits.NOTE])
        kinds = {found.kind for found in fields}
        if block.lines and (keep := _lines_kept(block, number, head, kinds)) is not None:
            yield _Block(block.lines[:keep])
            block = _Block(block.lines[keep:])
        if kinds & _CORE:
            block.loose.clear()
        elif not kinds:
            block.loose.append(len(block.lines))
        block.lines.append((number, line))
        block.kinds |= kinds
        if sum(len(line.strip()) for _, line in block.lines) > 2 * limits.NOTE:
            # Far too long for a stat line: it is refused without waiting for its end.
            yield block
            block = _Block()
    if block.lines:
        yield block


def _lines_kept(block: _Block, number: int, head: str, kinds: set[str]) -> int | None:
    """If this line shows that the block is over, how many of its lines belong to it."""
    after_gap, whole = number > block.lines[-1][0] + 1, len(block.lines)
    named = bool(re.search(r"[^\W\d_]", head))
    if kinds & block.kinds & _CORE:
        # The name of a monster set out in lines has gone by already.
        return whole if named or not block.loose else _name_line(block)
    if named and kinds and not block.kinds and head.rstrip().endswith((":", "(")):
        return whole
    describes = not block.kinds and not kinds and head.rstrip("*_ ").endswith(".")
    return whole if after_gap and named and not describes else None


def _name_line(block: _Block) -> int:
    """The last line that is no sentence, after the block's fields."""
    loose = block.loose
    return next((index for index in reversed(loose) if not block.lines[index][1].rstrip().endswith(".")), loose[0])
