"""Finds the stat lines in a room's text, and its lines of foes, treasure and traps."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise, takewhile
from typing import NamedTuple

from gm_console.model.adventure import Room
from gm_console.reading import item_secrets, markup, treasure_entries, treasure_patterns, treasure_text
from gm_console.reading.lexer import mask_brackets
from gm_console.reading.markup import SourceLine, SourceText
from gm_console.reading.stat_lines import in_tables, recognising, stat_blocks, stat_labels
from gm_console.reading.stat_lines.in_prose import StatBlock
from gm_console.rules.tables import Tables

_LABELS = {
    "foes": "foes?|enemies|enemy|monsters|nemic[oi]|mostri|avversari[oa]?",
    "company": "encounters?|monster|creatur(?:es?|a)|occupant[sei]?|inhabitants?|incontr[oi]|mostro|abitant[ei]",
    "treasure": "treasures?|loot|tesor[oi]|bottino",
    "trap": "traps?|trappol[ae]",
}
LABEL = "(?i:" + "|".join(f"(?P<{kind}>{words})" for kind, words in _LABELS.items()) + ")"
_POINTS_FIRST = rf"(?i)(?<=[^\W\d] [(\[])(\d[\d, ]{{0,40}}?) ?({stat_labels.HP_ABBREVIATED})\b"
_NOTHING = r"(?i)(?:none|nil|nothing|no|nessun[oa]|niente|nulla|[-–—])?\.?"
# A stat block's treasure is a letter or a numeral that stands for a table.
_TREASURE_TYPE = r"(?i)(?:(?:type|tipo) )?(?:[A-Z]|[IVX]{1,5})(?:\W+(?:[A-Z]|[IVX]{1,5}|x?\d+))*\W*"
_LONGEST_PASSAGE = 100


class LabelledText(NamedTuple):
    """The text after a label, with the number of the line where it starts."""

    number: int
    text: str


class Contents(NamedTuple):
    """The parts of a room's text.

    `named` are the lines labelled `Foes:`. `company` are the lines with a label such as `Encounter:`, which may either
    list foes or tell a story. `treasure_lines` is all the treasure, joined by commas, or by a line break where a comma
    would let a secret run on into the next thing.
    """

    blocks: Sequence[StatBlock]
    named: Sequence[LabelledText]
    company: Sequence[LabelledText]
    treasure_lines: str
    traps: Sequence[str]
    prose: Sequence[SourceLine]

    @property
    def treasure(self) -> str:
        """The treasure as it was written, on one line."""
        return treasure_entries.on_one_line(self.treasure_lines.split("\n")).removesuffix(".")


@lru_cache(maxsize=16)
def read(text: str, name: str = "") -> Contents:
    """Reads a room's text. A stat block that has no name of its own takes the room's `name`."""
    page = markup.read(re.sub(_POINTS_FIRST, r"\2 \1", text), front_matter=False)
    lines = [piece for line in _with_priced_rows(page) for piece in _split_at_labels(line)]
    found: dict[str, list[LabelledText]] = {kind: [] for kind in _LABELS}
    for index in range(len(lines)):
        label = _label(lines[index], has_sublist=bool(_sublist(lines, index)))
        if not label:
            continue
        kind, value = label
        listed, end = _section(lines, index, value, kind) or _passage(lines, index, value, kind)
        if kind == "treasure":
            passage = treasure_entries.of_a_room(map(_with_round_brackets_closed, listed))
        else:
            passage = ", ".join([*(text.rstrip(".,;") for text in listed[:-1]), listed[-1]])
        if _lists_nothing(kind, passage):
            continue
        found[kind].append(LabelledText(lines[index].number, passage))
        # A stat line in brackets on a line of foes is read later, with the names on that line.
        unread = mask_brackets(passage) if kind == "foes" else passage
        if kind != "company" and not recognising.has_figures(unread):
            lines[index:end] = [SourceLine(line.number) for line in lines[index:end]]
        elif kind in ("foes", "company") and _is_named_stat_line(value):
            # The label is dropped, or it would be taken for the name in `Foes: 2 Orcs AC 4, HD 1`.
            lines[index] = lines[index]._replace(text=value)
    # The monsters of a random table are not in the room.
    tables = [rows for rows in page.tables if rows and not re.fullmatch(in_tables.DICE_HEADING, rows[0].cells[0])]
    return Contents(
        stat_blocks.find(page._replace(lines=lines, tables=tables), name, brief=True),
        found["foes"],
        found["company"],
        treasure_entries.of_a_room(passage.text for passage in found["treasure"]),
        [passage.text for passage in found["trap"]],
        lines,
    )


def _with_priced_rows(page: SourceText) -> list[SourceLine]:
    """Returns the page's lines, with the rows of a table of things and their values as the items of a list."""
    lines = list(page.lines)
    for header, *rows in filter(None, page.tables):
        texts = {row.number: " ".join(cell for cell in row.cells if cell.strip("-–—")) for row in rows}
        is_of_things = not re.fullmatch(in_tables.DICE_HEADING, header.cells[0]) and not any(
            recognising.label_kind(cell) in recognising.CORE for row in (header, *rows) for cell in row.cells
        )
        if is_of_things and any(re.search(treasure_patterns.SUM, text) for text in texts.values()):
            for number, text in texts.items():
                lines[number - 1] = SourceLine(number, text, bullet=True)
    return lines


def has_a_label(line: SourceLine) -> bool:
    """Says whether the line lists foes, treasure or a trap after its label, as `Foes: 3 Zombies` does."""
    kind, value = _label(line) or ("", "")
    return kind in ("foes", "treasure", "trap") and not _lists_nothing(kind, value)


def _lists_nothing(kind: str, text: str) -> bool:
    return bool(re.fullmatch(_NOTHING, text) or (kind == "treasure" and re.fullmatch(_TREASURE_TYPE, text)))


def _is_named_stat_line(text: str) -> bool:
    return recognising.has_figures(mask_brackets(text)) and not recognising.opens_with_field(text)


def _split_at_labels(line: SourceLine) -> Iterator[SourceLine]:
    """Splits a line before each label that follows the end of a sentence."""
    starts = [found.end() for found in re.finditer(rf"[.!?] (?={LABEL} ?:)", line.text)]
    for start, end in zip([0, *starts], [*starts, None], strict=True):
        yield line._replace(text=line.text[start:end].strip(), callout="" if start else line.callout)


def _label(line: SourceLine, *, has_sublist: bool = False) -> tuple[str, str] | None:
    """Returns the kind of label that starts a line, and the text after it.

    A label has a colon, or is in bold with a full stop, or is a title, or is a list's item with a list under it. In a
    title a dash may stand for the colon, and a callout's type may be the label.
    """
    is_a_title = _is_a_title(line)
    found = re.match(rf"{LABEL}(?: ?\([^()]*\))? ?(?:[:.] ?|[-–—] |$)", line.text)
    if not found:
        by_type = re.fullmatch(LABEL, line.callout)
        return (by_type.lastgroup or "", line.text) if by_type else None
    value = line.text[found.end() :]
    if found[0].rstrip().endswith(("-", "–", "—")):
        is_a_label = is_a_title
    elif ":" in found[0]:
        is_a_label = True
    elif line.heading:
        is_a_label = not value
    else:
        is_a_label = line.bold[:1] == (found[0].strip(),) or (not value and (is_a_title or has_sublist))
    return (found.lastgroup or "", value) if is_a_label else None


def _is_a_title(line: SourceLine) -> bool:
    """Says whether a line is a heading, opens a callout, or is all in bold."""
    return bool(line.heading or line.callout) or line.bold == (line.text,)


def _starts_a_section(line: SourceLine) -> bool:
    return bool(line.heading or line.callout or _label(line))


def _sublist(lines: Sequence[SourceLine], index: int) -> list[SourceLine]:
    """Returns the lines of the list that is nested under a list's item, if line `index` is such an item."""
    item = lines[index]
    if not item.bullet or not any(line.bullet and line.indent > item.indent for line in lines[index + 1 : index + 2]):
        return []
    return list(takewhile(lambda line: line.indent > item.indent, lines[index + 1 : index + _LONGEST_PASSAGE]))


def _body(lines: Sequence[SourceLine], index: int, value: str, kind: str) -> list[SourceLine]:
    """Returns the lines that the layout puts under the label on line `index`, blank ones included.

    They are the rest of a callout, a nested list, or the list under a title. A trap's title may have a paragraph.
    """
    label = lines[index]
    below = list(takewhile(lambda line: not _starts_a_section(line), lines[index + 1 : index + _LONGEST_PASSAGE]))
    if label.callout:
        return list(takewhile(lambda line: line.quoted, below))
    if label.bullet:
        return _sublist(lines, index)[: len(below)]
    gap = list(takewhile(lambda line: not line.text, below))
    block = list(takewhile(lambda line: line.text, below[len(gap) :]))
    if not value or not block:
        return []
    is_a_title = _is_a_title(label) or value.endswith(":")
    if kind == "trap":
        is_its_own = is_a_title or (block[0].bullet and not gap)
    else:
        is_its_own = is_a_title and block[0].bullet
    return [*gap, *block] if is_its_own else []


def _section(lines: Sequence[SourceLine], index: int, value: str, kind: str) -> tuple[list[str], int] | None:
    """Returns what `_passage` does, for a label that has lines laid out under it. Returns None for any other.

    Words after such a label are a title, as in `Treasure: The altar`. A trap keeps its title. Foes and treasure keep
    only one that counts something or names a magic thing.
    """
    body = _body(lines, index, value, kind)
    # A stat block is left where it is, to be read as one.
    body = list(takewhile(lambda line: not recognising.has_figures(mask_brackets(line.text)), body))
    texts: list[str] = []
    for before, line in pairwise([SourceLine(0), *body]):
        is_wrapped = not line.bullet and (before.text.endswith(",") or line.text[:1].islower())
        if before.text and line.text and is_wrapped:
            texts[-1] += f" {line.text}"
        elif line.text:
            texts.append(line.text)
    if not texts:
        return None
    is_content = re.search(rf"{treasure_patterns.LEADING_COUNT}|\d ?{treasure_patterns.COIN}", value)
    if value and (kind == "trap" or is_content or item_secrets.may_hold_a_secret(value)):
        texts.insert(0, value.removesuffix(":"))
    return texts, index + 1 + len(body)


def _passage(lines: Sequence[SourceLine], index: int, value: str, kind: str) -> tuple[list[str], int]:
    """Returns the texts that belong to the label on line `index`, and the index of the first line after them.

    `value` is the rest of the label's own line, and `kind` is a key of `_LABELS`. Wrapped lines are joined into one
    text, and a list under the label gives one text for each bullet.
    """
    end = index + 1
    while not value and end < len(lines) and not lines[end].text:
        end += 1
    is_a_list = not value and end < len(lines) and lines[end].bullet
    following = list(
        takewhile(
            lambda line: line.text and not _starts_a_section(line) and (is_a_list or not line.bullet),
            lines[end : end + _LONGEST_PASSAGE],
        )
    )
    texts = [value]
    for place, line in enumerate(following):
        last = texts[-1]
        in_brackets = last.count("(") > last.count(")")
        if in_brackets and kind == "treasure":
            # A bracket that no later line closes ends with its own line.
            in_brackets = any(later.text.count(")") > later.text.count("(") for later in following[place:])
        is_cut = not last or last.endswith((",", "(")) or in_brackets
        runs_on = kind == "trap" or (not last.endswith(".") and not line.text[0].isupper())
        if not line.bullet and not is_cut and (not runs_on or recognising.has_figures(line.text)):
            break
        if line.bullet and last:
            texts.append(line.text)
        else:
            texts[-1] = f"{last} {line.text}".strip()
        end += 1
    return texts, end


def _with_round_brackets_closed(text: str) -> str:
    """Makes square brackets round, and closes any that are still open at the end of a line of treasure."""
    text = text.replace("[", "(").replace("]", ")")
    unclosed = text.count("(") - text.count(")")
    return text.rstrip(".,;") + ")" * unclosed if unclosed > 0 else text


def treasure_of(tables: Tables, place: Room) -> str:
    """Returns a room's treasure on one line, with its secrets in brackets."""
    return treasure_text.with_secrets_bracketed(tables, read(place.text, place.name).treasure_lines)
