"""What a room's text holds: its stat lines, and its lines of foes, treasure and traps."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from gm_console.model.adventure import Room
from gm_console.reading import markup, treasure_text
from gm_console.reading.markup import SourceLine
from gm_console.reading.stat_lines import in_tables, recognising, stat_blocks
from gm_console.reading.stat_lines.in_prose import StatBlock
from gm_console.rules.tables import Tables

_LABELS = {
    "foes": "foes?|enemies|enemy|monsters|nemic[oi]|mostri|avversari[oa]?",
    "company": "encounters?|monster|creatur(?:es?|a)|occupant[sei]?|inhabitants?|incontr[oi]|mostro|abitant[ei]",
    "treasure": "treasures?|loot|tesor[oi]|bottino",
    "trap": "traps?|trappol[ae]",
}
LABEL = "(?i:" + "|".join(f"(?P<{kind}>{words})" for kind, words in _LABELS.items()) + ")"
_BRACKETS = r"[(\[](?:[^()\[\]]|[(\[][^()\[\]]*[)\]])*+[)\]]"
_POINTS_FIRST = r"(?i)(?<=[^\W\d] [(\[])(\d[\d, ]{0,40}?) ?(hp|pf)\b"
_NOTHING = r"(?i)(?:none|nil|nothing|no|nessun[oa]|niente|nulla|[-–—])?\.?"
# A stat block's treasure is a letter or a numeral that stands for a table.
_TREASURE_TYPE = r"(?i)(?:(?:type|tipo) )?(?:[A-Z]|[IVX]{1,5})(?:\W+(?:[A-Z]|[IVX]{1,5}|x?\d+))*\W*"


class LabelledText(NamedTuple):
    """What follows a label, and the line where it starts."""

    number: int
    text: str


class Contents(NamedTuple):
    """`named` are the lines of foes. `company` are those such as `Encounter:`, which may as well tell a story."""

    blocks: Sequence[StatBlock]
    named: Sequence[LabelledText]
    company: Sequence[LabelledText]
    treasure: str
    traps: Sequence[str]
    prose: Sequence[SourceLine]


@lru_cache(maxsize=16)
def read(text: str, name: str = "") -> Contents:
    """`name` is the room's, for a stat block that has no other."""
    page = markup.read(re.sub(_POINTS_FIRST, r"\2 \1", text), front_matter=False)
    lines = [piece for line in page.lines for piece in _at_labels(line)]
    found: dict[str, list[LabelledText]] = {kind: [] for kind in _LABELS}
    for index in range(len(lines)):
        if not (label := _label(lines[index])):
            continue
        kind, value = label
        passage, end = _passage(lines, index, value, whole_paragraph=kind == "trap")
        if re.fullmatch(_NOTHING, passage) or (kind == "treasure" and re.fullmatch(_TREASURE_TYPE, passage)):
            continue
        found[kind].append(LabelledText(lines[index].number, passage))
        # A stat line in brackets on a line of foes is read in its turn among the names.
        unread = without_brackets(passage) if kind == "foes" else passage
        if kind != "company" and not recognising.has_figures(unread):
            lines[index:end] = [SourceLine(line.number) for line in lines[index:end]]
    # What a table may bring is not in the room.
    tables = [rows for rows in page.tables if rows and not re.fullmatch(in_tables.DICE_HEADING, rows[0].cells[0])]
    return Contents(
        stat_blocks.find(page._replace(lines=lines, tables=tables), name, brief=True),
        found["foes"],
        found["company"],
        treasure_text.joined(passage.text for passage in found["treasure"]).removesuffix("."),
        [passage.text for passage in found["trap"]],
        lines,
    )


def without_brackets(text: str) -> str:
    """With underscores in place of whatever is in brackets, so that the rest keeps its positions."""
    return re.sub(_BRACKETS, lambda found: "_" * len(found[0]), text)


def _at_labels(line: SourceLine) -> Iterator[SourceLine]:
    """A label that follows a full stop starts a line of its own."""
    starts = [found.end() for found in re.finditer(rf"[.!?] (?={LABEL} ?:)", line.text)]
    for start, end in zip([0, *starts], [*starts, None], strict=True):
        yield line._replace(text=line.text[start:end].strip())


def _label(line: SourceLine) -> tuple[str, str] | None:
    """It has a colon, or is a heading, or is in bold with a full stop."""
    found = re.match(rf"{LABEL}(?: ?\([^()]*\))? ?(?:[:.] ?|$)", line.text)
    if not found or not (":" in found[0] or line.heading or line.bold[:1] == (found[0].strip(),)):
        return None
    value = line.text[found.end() :]
    return None if line.heading and value and ":" not in found[0] else (found.lastgroup or "", value)


def _passage(lines: Sequence[SourceLine], index: int, value: str, *, whole_paragraph: bool) -> tuple[str, int]:
    """The text after a label, with the lines that it is wrapped onto or the list under it; and the line after."""
    end = index + 1
    while not value and end < len(lines) and not lines[end].text:
        end += 1
    listed = not value and end < len(lines) and lines[end].bullet
    for line in lines[end : end + 100]:
        if not line.text or line.heading or _label(line) or (line.bullet and not listed):
            break
        is_cut = not value or value.endswith((",", "(")) or value.count("(") > value.count(")")
        runs_on = whole_paragraph or (not value.endswith(".") and not line.text[0].isupper())
        if not line.bullet and not is_cut and (not runs_on or recognising.has_figures(line.text)):
            break
        value, end = (
            f"{treasure_text.joined([value])}, {line.text}"
            if line.bullet and value
            else f"{value} {line.text}".strip(),
            end + 1,
        )
    return value, end


def treasure_of(tables: Tables, place: Room) -> str:
    """A room's line of treasure, with its secrets in brackets."""
    return treasure_text.with_secrets_bracketed(tables, read(place.text, place.name).treasure)
