"""The foes that a room or a row of a table brings: its stat lines, and the monsters that it names."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from msgspec.structs import replace

from gm_console.dice.notation import Formula
from gm_console.model import limits
from gm_console.model.adventure import Room
from gm_console.model.monsters import ONE, Band, Monster
from gm_console.model.refusal import Refusal
from gm_console.model.spelling import fold
from gm_console.model.state import State
from gm_console.reading import counts, monster_names
from gm_console.reading.markup import SourceLine
from gm_console.reading.prose import remarks, room_text
from gm_console.reading.stat_lines import head_counts, in_prose, recognising, stat_blocks, stat_labels
from gm_console.reading.stat_lines.in_prose import StatBlock
from gm_console.reading.stat_lines.stat_blocks import LeftOut, StatBlockReading
from gm_console.reading.stat_lines.stat_fields import cut
from gm_console.reading.stat_lines.stat_line import read_stat_line
from gm_console.rules import rooms
from gm_console.rules.tables import Tables

_BETWEEN = r"(?i)[,;]|\. | (?:and|plus|led by|e|ed|più|guidat[ie] da|[&+—–]) "
# What may follow a monster's name and leave it a monster: `2 wolves hunting`, but not `2 wolf pelts`.
_DOING = (
    r"(?i)(?:\w+ing|\w+ed|asleep|on|in|at|with|from|under|behind|near|who|that"
    r"|che|con|su|sul\w*|nel\w*|a|al\w*|da\w*|affamat\w|addormentat\w)\b"
)
_BRACKETS_WITHOUT_COUNT = r"[(\[](?![x×]?\d[^(), ]*\))[^()\[\]]*[)\]]"
_ROOMS_SEARCHED = 10
_MOST_BANDS = 50
# The kinds of field, and the numbers that they give.
_LAID_OVER = {
    "ac": "ac",
    "hd": "hd",
    "attacks": "routines",
    "damage": "routines",
    "save": "save",
    "morale": "morale",
    "xp": "xp",
}
# With room for a number after it.
_LONGEST_NAME = limits.NAME - 5


class Foes(NamedTuple):
    """`entries` are the stat lines that were read, with their doubts."""

    bands: list[Band]
    entries: list[StatBlockReading]
    left_out: list[LeftOut]


class BandFinder:
    """It remembers the names that it has looked up, since an adventure repeats them from room to room."""

    def __init__(self, state: State, tables: Tables) -> None:
        self._state, self._tables = state, tables
        self._known: dict[str, Monster | None] = {}

    def of_room(self, room: Room) -> Foes:
        """In the order of the text. A name that the room has a stat line for only says how many of them there are."""
        contents, foes = room_text.read(room.text, room.name), Foes([], [], [])
        labelled = {line.number for line in (*contents.named, *contents.company)}
        placed = [
            (block.number, self._with_remark(band, block.text) if block.number in labelled else band)
            for block in contents.blocks
            for band in self._described(block, foes)
        ]
        described = [band.monster for _number, band in placed]

        def counts_described(name: str, count: Formula | None, part: str) -> bool:
            """Whether the room has a stat line for the name. If that has no count, it takes this one."""
            if not (own := monster_names.named_among(described, name)):
                return False
            number, band = placed[place := described.index(own)]
            if count and band.count == ONE:
                band = band.replace(count=count)
            placed[place] = number, self._with_remark(band, part)
            return True

        for number, part in ((number, part) for number, text in contents.named for part in self._parts(text)):
            blocks = in_prose.find([SourceLine(number, part)], brief=True)
            if bands := [band for block in blocks for band in self._described(block, foes)]:
                placed += [(number, self._with_remark(band, part)) for band in bands]
                continue
            count, name = self._counted(part)
            if not counts_described(name, count, part) and _is_name(name, counted=bool(count)):
                monster = self._monster_doing(name) or Monster(name[:_LONGEST_NAME].strip())
                placed.append((number, self._with_remark(_band(monster, count), part)))
        for number, text in contents.company:
            for monster_met, count, part in self._surely_named(text):
                if not counts_described(monster_met.name, count, part):
                    placed.append((number, self._with_remark(_band(monster_met, count), part)))
        uncounted = {entry.block.number for entry in foes.entries if entry.reading.how_many is None}
        for place, (number, band) in enumerate(placed[: len(described)][:_MOST_BANDS]):
            if number in uncounted and band.count == ONE and _is_only(band.monster, described[:_MOST_BANDS]):
                above = [room.name, *(line.text for line in contents.prose if line.number <= number)]
                placed[place] = number, band.replace(count=head_counts.first(above, band.monster) or ONE)
        return foes._replace(bands=[band for _number, band in sorted(placed, key=lambda pair: pair[0])])

    def of_row(self, text: str) -> Foes:
        """Only what is surely a monster: a row may as well be a noise or a smell."""
        foes = Foes([], [], [])
        described = [
            self._with_remark(band, block.text)
            for block in room_text.read(text).blocks
            for band in self._described(block, foes)
        ]
        named = [self._with_remark(_band(monster, count), part) for monster, count, part in self._surely_named(text)]
        return foes._replace(bands=[*described, *named])

    def _surely_named(self, text: str) -> Iterator[tuple[Monster, Formula | None, str]]:
        """Each monster with its count, and with the part of the text that names it."""
        for part in self._parts(text):
            if recognising.has_figures(part):
                continue
            count, name = self._counted(part)
            if monster := self._monster_doing(name) if count else self._monster(name):
                yield monster, count, part

    def _with_remark(self, band: Band, part: str) -> Band:
        """A remark in brackets goes to the notes, and hides the band. Its count, class or numbers are no remark."""
        if self._monster(part):
            return band
        found = remarks.separate(part, self._tables).remarks
        return band.replace(monster=_with_notes(band.monster, found), hidden=True) if found else band

    def _described(self, block: StatBlock, foes: Foes) -> list[Band]:
        """The band of a stat line. Its reading, or why it cannot be read, is added to `foes`."""
        if band := self._laid_over(block, foes):
            return [band]
        entries, left_out = stat_blocks.read([block], self._tables)
        foes.entries.extend(entries)
        foes.left_out.extend(left_out)
        return [entry.band for entry in entries]

    def _laid_over(self, block: StatBlock, foes: Foes) -> Band | None:
        """Numbers that are no whole stat line go over those of the monster that they follow."""
        text, remarked = remarks.separate(block.text, self._tables)
        head, fields = cut(text)
        kinds = {field.kind for field in fields}
        count, name = self._counted(re.sub(r"[(\[][^()\[\]]*$", "", head).strip(" :"))
        known = None if block.fault or ("hd" in kinds and not block.partial) else self._monster_doing(name)
        if not known or not known.stats:
            return None
        written = [f"{field.label} {field.value}" for field in fields] + [f"HD {known.stats.hd}"] * ("hd" not in kinds)
        try:
            reading = read_stat_line(f"X: {'; '.join(written)}", self._tables)
        except Refusal:
            return None
        stats = {key: getattr(reading.monster.stats, key) for kind, key in _LAID_OVER.items() if kind in kinds}
        monster = known.replace(stats=replace(known.stats, **stats), hp=reading.monster.hp or known.hp)
        # What it does not give is no doubt here.
        unread = tuple(part for part in reading.unread if part.startswith(tuple(field.label for field in fields)))
        foes.entries.append(StatBlockReading(block, reading._replace(monster=monster, unread=unread)))
        return _band(_with_notes(monster, remarked), count)

    def _parts(self, text: str) -> Iterator[str]:
        """The items of a list, up to any stat line that has no brackets. A comma may be part of a name."""
        masked = room_text.without_brackets(text[: limits.NOTE])
        cuts = [0, *(edge for found in re.finditer(_BETWEEN, masked) for edge in found.span()), len(masked)]
        parts = [
            part for start, end in zip(cuts[::2], cuts[1::2], strict=True) if (part := text[start:end].strip(" .!"))
        ]
        del parts[_MOST_BANDS:]
        while parts and not recognising.has_figures(room_text.without_brackets(parts[0])):
            is_one = len(parts) > 1 and self._monster(self._counted(", ".join(parts[:2]))[1])
            yield ", ".join(parts.pop(0) for _ in range(2 if is_one else 1))

    def _counted(self, text: str) -> tuple[Formula | None, str]:
        """A remark in brackets is no part of the name, unless a bestiary has it so."""
        if not text[:1].isdigit() and self._monster(text):
            return None, text
        unremarked = remarks.separate(text, self._tables).text
        bare = " ".join(re.sub(_BRACKETS_WITHOUT_COUNT, "", unremarked).split())
        for split in (counts.leading, counts.trailing, counts.in_words):
            with suppress(Refusal):
                if counted := split(bare):
                    return counted
        return None, bare

    def _monster_doing(self, name: str) -> Monster | None:
        words = name.split()
        shorter = [" ".join(words[:n]) for n in range(min(len(words) - 1, 4), 0, -1) if re.match(_DOING, words[n])]
        return next(filter(None, map(self._monster, [name, *shorter])), None)

    def _monster(self, name: str) -> Monster | None:
        if name not in self._known and fold(name):
            self._known[name] = monster_names.find(self._state, self._tables, name) or self._from_a_room(name)
        return self._known.get(name)

    def _from_a_room(self, name: str) -> Monster | None:
        """An adventure gives a monster's stat line once, in the room where it is first met."""
        # The ending of a word may be a plural's.
        stems = [word[: max(len(word) - 3, 3)] for word in name.lower().split()]
        rooms = (room for room, text in self._with_stat_lines if all(stem in text for stem in stems))
        for room in islice(rooms, _ROOMS_SEARCHED):
            entries, _left_out = stat_blocks.read(room_text.read(room.text, room.name).blocks, self._tables)
            if monster := monster_names.named_among([entry.band.monster for entry in entries], name):
                # Hit points for each are those of that room's own band.
                return monster.replace(hp=()) if len(monster.hp) > 1 else monster
        return None

    @cached_property
    def _with_stat_lines(self) -> list[tuple[Room, str]]:
        current = rooms.current_adventure(self._state)
        texts = ((room, f"{room.name} {room.text}".lower()) for room in self._state.rooms if room.adventure == current)
        return [(room, text) for room, text in texts if any(label in text for label in stat_labels.HD_PLAIN)]


def _band(monster: Monster, count: Formula | None) -> Band:
    return Band(monster, count) if count else Band.usual(monster)


def _with_notes(monster: Monster, added: Sequence[str]) -> Monster:
    """Puts remarks at the start of a monster's notes, except those that the notes already have."""
    notes = "; ".join([*(remark for remark in added if remark not in monster.notes), monster.notes])
    return monster.replace(notes=notes.strip("; ")[: limits.NOTE])


def _is_only(monster: Monster, described: Sequence[Monster]) -> bool:
    """Of two stat lines with one name, as for some orcs and their leader, the prose does not say which it counts."""
    return not monster_names.named_among([other for other in described if other is not monster], monster.name)


def _is_name(text: str, *, counted: bool) -> bool:
    """In `2 wolves, asleep by the fire`, what follows the comma is no name."""
    return bool(re.search(r"[^\W\d_]", text)) and (counted or text[0].isupper() or not re.match(_DOING, text))
