"""Finds and reads every monster that a document describes, whether in prose, in a table or in YAML."""

from collections.abc import Iterable
from typing import NamedTuple

from gm_console.model import limits
from gm_console.model.monsters import ONE, Band
from gm_console.model.refusal import Refusal
from gm_console.model.spelling import clean, printable
from gm_console.reading.markup import SourceText
from gm_console.reading.stat_lines import in_prose, in_tables, obsidian, recognising
from gm_console.reading.stat_lines.in_prose import StatBlock
from gm_console.reading.stat_lines.stat_line import StatLineReading, read_stat_line
from gm_console.rules.tables import Tables


class StatBlockReading(NamedTuple):
    """A stat block, with the monster that was read from it."""

    block: StatBlock
    reading: StatLineReading

    @property
    def band(self) -> Band:
        """The block's monster and its count, with the block's description added to the monster's notes."""
        monster = self.reading.monster
        notes = "; ".join(filter(None, [monster.notes, self.block.about]))[: limits.NOTE].strip()
        return Band(monster.replace(notes=notes), self.reading.how_many or ONE)


class LeftOut(NamedTuple):
    """Something that could not be read, with the number of its line and the reason."""

    number: int
    why: Refusal


def find(text: SourceText, nameless: str = "", *, brief: bool = False) -> list[StatBlock]:
    """Returns the stat blocks in the order of the text. `nameless` and `brief` are as for `in_prose.find`."""
    lines = list(text.lines)
    fences = [text.front, *text.fences] if text.front and obsidian.is_stat_block(text.front) else text.fences
    blocks = [obsidian.block(fence) for fence in fences]
    for rows in filter(None, text.tables):
        if monsters := in_tables.by_row(rows[0], rows[1:]) or in_tables.by_column(rows):
            blocks += monsters
        else:
            lines += in_tables.as_lines(rows)
    blocks += in_prose.find(sorted(lines, key=lambda line: line.number), nameless, brief=brief)
    return sorted(blocks, key=lambda block: block.number)


def read(
    blocks: Iterable[StatBlock], tables: Tables, *, shipped: bool, ac_from: int | None
) -> tuple[list[StatBlockReading], list[LeftOut]]:
    """Returns the readings of the blocks, and those that could not be read.

    A partial block such as `2 Wolves (hp 9, 11)` is in neither list. `shipped` is as for `read_stat_line`, and
    `ac_from` as in a StatLineReading.
    """
    entries, left_out = [], []
    for block in (block for block in blocks if not block.partial):
        try:
            if block.fault:
                raise block.fault
            block = block._replace(about=clean(printable(block.about)))
            reading = read_stat_line(block.text, tables, block.about, shipped=shipped).counting_from(ac_from)
            if not recognising.looks_like_one(block.text):
                raise Refusal("“{text}” is too little for a stat line.", text=block.text)
            entries.append(StatBlockReading(block, reading._replace(unknown_labels=block.unknown_labels)))
        except Refusal as why:
            left_out.append(LeftOut(block.number, why))
    return entries, left_out
