"""Finds the lines that open with a key or end in one, and the shape of each: `## 3. Ossuary`, `3. OSSUARY: Bones…`."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gm_console.reading.markup import SourceLine, SourceRow, SourceText
from gm_console.reading.prose.room_keys import NUMERALS
from gm_console.reading.prose.room_text import LABEL
from gm_console.reading.stat_lines import in_tables, recognising, stat_names

_ROOM = "room|area|location|chamber|cave|hex|stanza|sala|luogo|zona|locale|grotta|esagono"
_IN_WORDS = (
    *("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"),
    *("uno", "due", "tre", "quattro", "cinque", "sei", "sette", "otto", "nove", "dieci", "undici", "dodici"),
)
_NUMBER = r"(?:[a-z]{1,2}-?|[-–−])?\d{1,4}(?:[./-]\d{1,3})?[a-z]?"
_KEY_FIRST = (
    rf"(?i)(?P<word>(?:{_ROOM}) )?(?P<sign>#)?[(\[]?"
    rf"(?P<key>{_NUMBER}|[a-z]|{'|'.join(NUMERALS[1:])}|(?(word)(?:{'|'.join(_IN_WORDS)})|(?!)))"
    r"(?:(?P<mark>[.):\]]+(?!\d)| ?[-–—|](?= |$))| |$)[\s.:–—|-]*(?P<rest>.*)"
)
_KEY_LAST = rf"(?i)(?P<rest>.{{1,80}}?) [(\[](?:(?:{_ROOM}) )?#?(?P<key>{_NUMBER})[)\]]"
_NAME_WORDS = 8
_NAME_WORDS_BEFORE_A_STOP = 5


class KeyShape(NamedTuple):
    """How a keyed line is formatted. The rooms of one adventure usually share a shape.

    `heading` is the level of its heading, or 0. `style` is "word" (as in `Room 3`), "bold", "capitals", "row" (of a
    table), "last" (as in `Ossuary (3)`) or empty. `mark` is the punctuation of its key, such as the `)` of `3)`.
    """

    heading: int
    style: str
    is_lettered: bool = False
    mark: str = ""
    is_indented: bool = False


class KeyedLine(NamedTuple):
    """The line `number`, which may start a room. `opening` is what follows the name.

    It `is_marked` if its key cannot be a count, as that of `3 Goblins` can. It `is_wrapped` if it may be the end of the
    sentence above. `stop` is the punctuation after the name.
    """

    number: int
    key: str
    name: str
    shape: KeyShape
    is_marked: bool
    opening: str = ""
    stop: str = ""
    is_wrapped: bool = False


def find(text: SourceText) -> list[KeyedLine]:
    """Returns the keyed lines and the keyed rows of tables, in the order of the text."""
    texts = ["", *(line.text for line in text.lines), ""]
    lines = (_keyed(line, texts[line.number - 1], texts[line.number + 1]) for line in text.lines)
    return sorted([*filter(None, lines), *(row for table in text.tables if table for row in _keyed_rows(table))])


def is_name(text: str) -> bool:
    """Says whether the text could be a title: a few words, with no closing punctuation and no stat field."""
    is_short = 0 < len(text.split()) <= _NAME_WORDS
    return is_short and not text.endswith((".", ",", ";")) and not recognising.has_figures(text)


def _key(found: re.Match[str]) -> str:
    key = re.sub("[–−]", "-", found["key"])
    return str(_IN_WORDS.index(key.lower()) % (len(_IN_WORDS) // 2) + 1) if key.lower() in _IN_WORDS else key


def _keyed(line: SourceLine, before: str, after: str) -> KeyedLine | None:
    found = re.fullmatch(_KEY_FIRST, line.text)
    is_marked = bool(found and (found["mark"] or found["word"] or found["sign"] or line.bold[:1] == (found["key"],)))
    if found and (is_marked or not re.fullmatch(r"(?i)d\d+|[a-z]+", found["key"])):
        if not line.heading:
            return _in_a_paragraph(found, line, before, after, is_marked=is_marked)
        shape = KeyShape(line.heading, "word" if found["word"] else "", found["key"].isalpha() and not found["word"])
        return KeyedLine(line.number, _key(found), found["rest"].rstrip(":"), shape, is_marked or not found["rest"])
    is_title = line.heading or line.bold[:1] == (line.text,)
    if is_title and (last := re.fullmatch(_KEY_LAST, line.text)) and not re.fullmatch(r"(?i)d\d+", last["key"]):
        return KeyedLine(line.number, _key(last), last["rest"], KeyShape(line.heading, "last"), is_marked=False)
    return None


def _in_a_paragraph(
    found: re.Match[str], line: SourceLine, before: str, after: str, *, is_marked: bool
) -> KeyedLine | None:
    """Reads a keyed line that is no heading. Returns None for a stat line, a page's number or `Room 3 is bare`."""
    # A table of contents ends its lines in dots and a page.
    rest = re.sub(r"[ .]{4,60}\d+$", "", found["rest"])
    bold = line.bold[0] if line.bold and line.text.startswith(line.bold[0]) else ""
    is_bold_key = bool(bold) and len(bold) <= found.start("rest")
    is_title = (rest[:1].isupper() and not stat_names.is_sentence(rest[:40])) or (found["word"] and not rest)
    if not (found["mark"] or is_bold_key or (not rest[:1].islower() and found["word"]) or is_title):
        return None
    name, stop, opening = _name_and_opening(rest, bold[found.start("rest") :].rstrip(":. –—-"), after)
    if recognising.opens_with_field(opening) and recognising.has_figures(opening):
        return None
    styles = {"word": found["word"], "bold": bold, "capitals": name.isupper()}
    style = next((style for style, has_it in styles.items() if has_it), "")
    mark = "" if found["word"] else found["sign"] or (found["mark"] or "").strip()
    shape = KeyShape(0, style, found["key"].isalpha() and not found["word"], mark, line.bullet or line.indent > 1)
    runs_on = re.search(r"[a-z,]$", before) and len(before.split()) > 4 and not recognising.has_figures(before)
    is_wrapped = bool(runs_on) and not (bold or line.bullet or name.isupper() or stop == ":")
    return KeyedLine(line.number, _key(found), name, shape, is_marked or is_bold_key, opening, stop, is_wrapped)


def _name_and_opening(rest: str, bold: str, after: str) -> tuple[str, str, str]:
    """Splits what follows a key into the room's name, the punctuation after it, and the start of its text.

    `bold` is the part of it that is in bold, and `after` is the next line.
    """
    if is_name(bold) and not rest[len(bold) :].lstrip()[:1].islower():
        return bold, ":", rest[len(bold) :].lstrip(":. –—-")
    name, stop, opening = [*re.split(r"(:|(?<!\bSt)\.(?= |$)| [-–—](?= ))", rest, maxsplit=1), "", ""][:3]
    is_long = len(name.split()) > _NAME_WORDS_BEFORE_A_STOP
    is_prose = is_long or re.search(r"^\d|,", name) or stat_names.is_sentence(name)
    is_a_sentence = stop == "." or (not stop and after[:1].islower())
    is_capitalised = all(word[0].isupper() for word in name.split() if len(word) > 3)
    if not is_name(name) or (is_a_sentence and is_prose and not is_capitalised):
        return "", "", rest
    return name.strip(), stop, opening.strip()


def _keyed_rows(table: Sequence[SourceRow]) -> Iterator[KeyedLine]:
    """Yields the rows of a table that has keys in its first column, and a heading such as `Room` or `Key`.

    Each of the other cells becomes a paragraph under its column's heading, as in `Treasure: 20 gp`.
    """
    header, *rows = table
    is_of_rooms = any(re.match(rf"(?i)(?:{_ROOM}|key|sigla)\b", cell) for cell in header.cells[:2])
    if (
        not is_of_rooms
        or re.fullmatch(in_tables.DICE_HEADING, header.cells[0])
        or in_tables.names_monsters(header.cells)
    ):
        return
    for row in rows:
        if found := re.fullmatch(_KEY_FIRST, row.cells[0]):
            name, cells = found["rest"], list(zip(header.cells, row.cells, strict=False))[1:]
            if not name and len(cells) > 1 and is_name(cells[0][1]) and not re.fullmatch(LABEL, cells[0][0]):
                name = cells.pop(0)[1]
            parts = [
                f"{label}: {cell}" if (place and label) or re.fullmatch(LABEL, label) else cell
                for place, (label, cell) in enumerate(cells)
                if cell
            ]
            yield KeyedLine(row.number, _key(found), name, KeyShape(0, "row"), True, "\n\n".join(parts))
