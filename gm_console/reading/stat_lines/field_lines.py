"""Finds the lines that hold the fields of one stat block, and joins them into a stat line."""

import re
from collections.abc import Sequence

from gm_console.reading.lexer import open_bracket
from gm_console.reading.markup import SourceLine, is_boxes
from gm_console.reading.stat_lines import stat_labels
from gm_console.reading.stat_lines.pasted_text import one_line
from gm_console.reading.stat_lines.recognising import CORE, kinds_in, label_kind, labels_in, opens_with_field

_UNFINISHED = r"(?i)(?:[,;:(/+×&]|\b(?:or|and|plus|o|e|oppure))$"
# The start of a line that looks like a field, whether or not the console knows its label.
_KEY = r"([^\W\d][\w./%'’ -]{0,30}?)(?: ?\([^()]{1,20}\))? ?:"
# The labels under which the description's specials are read.
_SPECIAL = r"(?i)regenerat|rigener|undead|immun|poison|velen|paral[iy]|drain|risucchi|trifi|breath|soffio"
_MOST_LINES = 80
_MOST_LINES_BETWEEN_FIELDS = 8
_MOST_WORDS_IN_A_FRAGMENT = 5


def end(lines: Sequence[SourceLine], index: int, first: str) -> int:
    """Returns the index of the line after a block's last field. `first` is its text on the line `index`.

    The block ends at a heading, at another block or at a paragraph of prose. A line that is not understood is part of
    it if more of its fields follow.
    """
    block = _Block(lines, index, first)
    for place in range(index + 1, min(len(lines), index + _MOST_LINES)):
        if lines[place].heading or (lines[place].text and not block.read(place)):
            break
    return block.end


class _Block:
    """A stat block while its lines are gathered. `end` is the index of the line after the last that is part of it."""

    def __init__(self, lines: Sequence[SourceLine], index: int, first: str) -> None:
        self.end = index + 1
        self._lines = lines
        self._last = first
        self._kinds = kinds_in(first)
        self._is_list = _is_one_field(first)
        # The lines since `end`, which were not understood. They become part of the block if more fields follow.
        self._skipped: list[str] = []
        # Where the block ended before it last went on past such lines.
        self._earlier_end: int | None = None

    def read(self, place: int) -> bool:
        """Adds the line at `place` to the block, or skips it. Returns False if the block cannot go on past it."""
        line, gap = self._lines[place], not self._lines[place - 1].text
        is_field = _is_field(line)
        if kinds_in(line.text) & self._kinds & CORE:
            # A second armour class or hit dice is the next block's, and so are the fields that lead straight to it.
            if self._earlier_end and is_field and not self._skipped and not gap:
                self.end = self._earlier_end
            return False
        if not self._skipped:
            if not is_field and not _continues(self._last, line.text, gap=gap, is_list=self._is_list):
                return self._skip(line.text, gap=gap)
        elif not is_field or self._is_a_trait(line.text):
            return self._skip(line.text, gap=gap)
        elif _resumes(line.text, self._skipped, self._kinds, is_list=self._is_list, gap=gap):
            self._earlier_end, self._skipped = self.end, []
        else:
            return False
        self.end, self._last = place + 1, line.text
        self._kinds = self._kinds | kinds_in(line.text)
        if is_field:
            self._is_list = _is_one_field(line.text) and (self._is_list or ":" in line.text)
        return True

    def _is_a_trait(self, text: str) -> bool:
        """Says whether a field that the console does not use, such as `Hoard:`, stands apart after a blank line."""
        return not self._lines[self.end].text and not kinds_in(text) & set(stat_labels.USED)

    def _skip(self, text: str, *, gap: bool) -> bool:
        """Sets a line aside. Returns False instead at a new paragraph of prose, or after too many such lines."""
        if (gap and not re.match(_KEY, text)) or len(self._skipped) == _MOST_LINES_BETWEEN_FIELDS:
            return False
        self._skipped.append(text)
        return True


def _is_field(line: SourceLine) -> bool:
    is_bold_label = any(line.text.startswith(bold) and label_kind(bold) for bold in line.bold[:1])
    return is_bold_label or opens_with_field(line.text)


def _is_one_field(text: str) -> bool:
    """Says whether the line is one of a list that has a field on each line."""
    return opens_with_field(text) and len(labels_in(text)) <= 1


def _resumes(field: str, skipped: Sequence[str], kinds: set[str], *, is_list: bool, gap: bool) -> bool:
    """Says whether the line `field` belongs to the block, though the lines `skipped` stand before it.

    `kinds` are those of the block's fields so far. Only a list may have whole sentences between its fields.
    """
    if kinds_in(field) & kinds - {"unused", "prose"} or (gap and not is_list):
        return False
    is_prose = any(not re.match(_KEY, text) and len(text.split()) > _MOST_WORDS_IN_A_FRAGMENT for text in skipped)
    return is_list or not (is_prose or skipped[-1].endswith("."))


def _continues(last: str, text: str, *, gap: bool, is_list: bool) -> bool:
    """Says whether the line `text`, which opens with no known label, is plainly part of the block of the line `last`.

    `gap` says that a blank line stands between them, and `is_list` that the block has a field on each line.
    """
    if is_boxes(text) or (len(last) > 1 and label_kind(last)):
        return True
    if re.search(_UNFINISHED, last) or open_bracket(last) is not None:
        return not gap or text[0].islower() or bool(labels_in(text))
    if gap or last.endswith("."):
        return False
    if re.match(_KEY, text):
        return is_list and not kinds_in(text) & CORE
    parted = any(text[: label.start()].endswith((", ", "; ")) for label in labels_in(text))
    return parted or text[0] in "([+" or (text[0].islower() and not re.match(_KEY, last))


def joined(lines: Sequence[str]) -> str:
    """Joins a block's lines into one stat line. A semicolon sets off a line whose label the console does not know."""
    text = lines[0]
    for line in lines[1:]:
        if is_boxes(line) or re.search(_UNFINISHED, text[-10:]):
            text += f" {line}"
        else:
            text += f"; {line}" if re.match(_KEY, line) and not opens_with_field(line) else f"\n{line}"
    return one_line(text)


def unknown_labels(lines: Sequence[str]) -> tuple[str, ...]:
    """Returns the labels of the lines that look like fields, and that nothing reads. A sentence is no field."""
    keyed = (re.match(rf"{_KEY}[^.]*$", line) for line in lines if not kinds_in(line) & set(stat_labels.USED))
    return tuple(key[1] for key in keyed if key and not label_kind(key[1]) and not re.search(_SPECIAL, key[1]))
