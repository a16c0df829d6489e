"""Turning one row of a party file into the commands that create its character."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from gm_console.commands import sheet_keys
from gm_console.commands.verb_table import VERBS
from gm_console.commands.verbs import dispari_verbs, gear_verbs
from gm_console.exchange import cells, columns
from gm_console.exchange.columns import MARKS, STATUSES
from gm_console.model import limits
from gm_console.model.refusal import FieldError, Refusal
from gm_console.model.sheet_fields import SHEET_FIELDS, TextValue, YesNoValue
from gm_console.model.spelling import clean
from gm_console.model.vocabulary import ABILITIES, ROLES, TRACKS
from gm_console.reading import item_secrets, values
from gm_console.reading.stat_lines.in_tables import DATE, signed
from gm_console.rules.classic import items
from gm_console.rules.tables import Tables

# The columns that are keys of `pc`.
_KEYS = {param.key for param in sheet_keys.OF_CHARACTER if param is not sheet_keys.MAGIC}
_TEXTS = ("name", *(name for name, field in SHEET_FIELDS.items() if isinstance(field.kind, TextValue)))
_YES_OR_NO = tuple(name for name, field in SHEET_FIELDS.items() if isinstance(field.kind, YesNoValue))
_LISTS = ("gear", "professions", "magic", "spells")
_NOTHING = ("-", "–", "—", "/", "n/a", "n.d.")
# What may follow the number in a column: its unit, or a score's modifier.
_SUFFIXES = {"xp_bonus": "%", "xp": "xp|px", "level": "[°º]"} | {str(ability): r"\([+−-]?\d\)" for ability in ABILITIES}


class RowCommand(NamedTuple):
    """A command made from a row of a party file, and the `column` that an error names if the command is refused.

    If `column` is None, the error names the column of whichever argument was refused.
    """

    text: str
    column: str | None = None


@contextmanager
def blaming(column: str) -> Iterator[None]:
    try:
        yield
    except Refusal as why:
        raise FieldError(column, why) from None


def tidied(column: str, cell: str) -> str:
    """Strips what a spreadsheet's formats add to a number, as in `10%`, `120 gp`, `15 (+1)`, `19,00`."""
    lines = [line.strip() for line in cells.checked(cell).splitlines() if line.strip()]
    text = cells.unescape_cell(clean(("; " if column in _LISTS else " ").join(lines)))
    if column in _TEXTS:
        return text
    if text.lower() in _NOTHING:
        return ""
    if column in _LISTS:
        return text
    text = signed(" ".join(text.replace("\u200b", "").replace("’", "'").split()))
    if column == "hp" and re.fullmatch(DATE, text):
        raise Refusal(
            "The spreadsheet made the date “{text}” of it. Format the column as text, or give the maximum its own.",
            text=text,
        )
    if column == "hp":
        text = re.sub(r"(?i)(?<=\d) ?(?:su|of|out of|\() ?(\d+)\)?$", r"/\1", text)
    if column == "xp_bonus" and (share := re.fullmatch(r"(-?)0[.,](\d\d?)", text)):
        return share[1] + share[2].ljust(2, "0")
    if column in _YES_OR_NO and text in ("✓", "✔", "☑"):
        return "yes"
    if column == "share" and re.fullmatch(DATE, text):
        # A spreadsheet turns `1/2` into a date, and does that to no other share of treasure.
        return "1/2"
    if suffix := _SUFFIXES.get(column):
        text = re.sub(rf"(?i)(?<=\d) ?(?:{suffix})$", "", text)
    return re.sub(r" ?/ ?", "/", re.sub(r"(?<=\d)[.,]00?$", "", text))


def untangled(row: dict[str, str]) -> dict[str, str]:
    """Returns the row with `Fighter 3` split into class and level, and `chain + shield` into armour and shield.

    A cell is not split if the row already has its own cell for the level or the shield.
    """
    if "level" not in row and (found := re.fullmatch(r"(\D+?) ?(\d{1,3})°?", row.get("class", ""))):
        row = row | {"class": found[1], "level": found[2]}
    with_shield = re.fullmatch(r"(?i)(.+?) ?(?:[+,&]| e | and ) ?(?:shield|scudo)", row.get("armour", ""))
    if "shield" not in row and with_shield:
        row = row | {"armour": with_shield[1], "shield": "yes"}
    return row


def commands(row: dict[str, str], tables: Tables, unknown_gear: list[str]) -> Iterator[RowCommand]:
    """Yields the commands that create the character in `row`, which maps columns' keys to their non-empty cells.

    Items that the gear table lacks are appended to `unknown_gear`. A dead character is killed last, since the other
    commands need a living one.
    """
    who = row["name"]
    keys = {key: text for key, text in row.items() if key in _KEYS}
    # A character's armour class is worked out from gear and `ac_bonus`, so `ac` is dropped. A monster keeps both.
    if "ac_bonus" in keys and not is_monster(row):
        keys.pop("ac", None)
    with blaming("hp"):
        killing = _killing_hit_points(row, tables)
    if killing:
        keys["max_hp"] = keys.get("max_hp") or row["hp"].partition("/")[2]
        del keys["hp"]
    yield from _ally(row, keys) if is_monster(row) else [RowCommand(VERBS["pc"].write(name=who, **keys))]
    if "spells" in row:
        yield RowCommand(VERBS["prepare"].write(who=who, spells=row["spells"]), "spells")
    yield from _dispari(row, who)
    with blaming("gear"):
        items = [_give(who, entry, tables, unknown_gear) for entry in cells.read_list(row.get("gear", ""))]
    yield from (RowCommand(item, "gear") for item in items)
    if "care" in row:
        yield RowCommand(VERBS["care"].write(who=who, place=row["care"]), "care")
    if killing:
        yield RowCommand(VERBS["set"].write(who=who, hp=killing), "hp")
    if "status" in row and not STATUSES.find(row["status"]):
        why = Refusal("“{text}” is not known here. Try: {known}.", text=row["status"], known=STATUSES.terms())
        raise FieldError("status", why)
    if not killing and STATUSES.find(row.get("status", "")) == "dead":
        yield RowCommand(VERBS["set"].write(who=who, status="dead"), "status")


def is_monster(row: dict[str, str]) -> bool:
    """Whether the row is an ally with a monster's numbers, such as a mule."""
    return (
        "class" not in row and ROLES.find(row.get("role", "")) == "ally" and bool(row.keys() & {"hd", "hp", "max_hp"})
    )


def _ally(row: dict[str, str], keys: dict[str, str]) -> Iterator[RowCommand]:
    """Yields the commands for an ally that is a monster: `ally` to add it unhurt, then `set` for the rest of its row.

    `keys` holds the row's cells that are also keys of `pc`.
    """
    who, (now, _slash, most) = row["name"], row.get("hp", "").partition("/")
    hp = row.get("max_hp") or most or now
    # Digits are removed from the name, or `ally` could read it as a count or a stat line.
    kind = re.sub(r"\d", "", who).strip() or row["role"]
    yield RowCommand(VERBS["ally"].write(name=kind, **{"as": who}, **({"hp": hp} if hp else {"hd": row["hd"]})))
    numbers = {key: text for key, text in row.items() if key in columns.OF_MONSTERS}
    # `as=` above only gives the ally its name, so the ally must not count as disguised.
    numbers.setdefault("disguised", "no")
    if rest := numbers | {key: text for key, text in keys.items() if key not in ("role", "max_hp")}:
        yield RowCommand(VERBS["set"].write(who=who, **rest))


def _killing_hit_points(row: dict[str, str], tables: Tables) -> int | None:
    now, _slash, most = row.get("hp", "1").partition("/")
    if most and values.is_number(row.get("max_hp", "")) and values.number(most) != values.number(row["max_hp"]):
        raise Refusal("Its maximum is {most}, but the other column has {other}.", most=most, other=row["max_hp"])
    hp = values.number(now)
    dead_at = 0 if ROLES.find(row.get("role", "")) == "ally" else tables.body.dead_at
    return hp if hp <= dead_at and (most or "max_hp" in row) else None


def _dispari(row: dict[str, str], who: str) -> Iterator[RowCommand]:
    for track in TRACKS:
        with blaming(column := f"{track}_track"):
            suffered, slash, limit = row.get(column, "0").partition("/")
            amount = values.number(suffered, 0)
            if amount and track == "pf" and "class" in row:
                raise Refusal("A character with a class has hit points, and no PF track.")
        if amount:
            yield RowCommand(VERBS["damage"].write(who=who, amount=amount, track=track), column)
        if slash:
            yield RowCommand(VERBS["dispari"].write(who=who, **{f"{track}_max": limit}), column)
    ratings = {}
    for column in (column for column in columns.CHARACTERISTICS if column in row):
        with blaming(column):
            ratings[columns.CHARACTERISTICS[column]] = values.number(row[column], 0, limits.CHARACTERISTIC)
    if ratings:
        yield RowCommand(VERBS["dispari"].write(who=who, **ratings))
    for track in (track for track in TRACKS if f"{track}_limit" in row):
        yield RowCommand(VERBS["dispari"].write(who=who, **{f"{track}_max": row[f"{track}_limit"]}), f"{track}_limit")
    for column in ("professions", "magic"):
        with blaming(column):
            lines = [
                _profession(who, entry, column == "magic") for entry in cells.read_list(row.get(column, ""), rated=True)
            ]
        yield from (RowCommand(line, column) for line in lines)


def _profession(who: str, entry: cells.ListItem, magic: bool) -> str:
    if entry.number is None or any(MARKS.find(mark) != "magic" for mark in entry.marks):
        raise Refusal("Give each profession its rating, as in “smith 2; druid 4 [magic]”.")
    return dispari_verbs.profession.write(
        who=who, profession=entry.name, rating=entry.number, magic=magic or bool(entry.marks)
    )


def _give(who: str, entry: cells.ListItem, tables: Tables, unknown: list[str]) -> str:
    details: dict[str, object] = {}
    for mark in entry.marks:
        if (flag := MARKS.find(mark)) in ("packed", "identified"):
            details[flag] = True
        elif MARKS.find(re.sub(r"[\d:]", "", mark)) == "charges":
            details["charges"] = re.sub(r"\D", "", mark)
        else:
            details["damage" if re.search(r"\d", mark) else "kind"] = mark
    if "kind" not in details and not items.known(tables, item_secrets.split(entry.name)[0]):
        details["kind"] = "pocket"
        unknown.append(entry.name)
    return gear_verbs.give.write(who=who, item=entry.name, count=entry.number or 1, **details)
