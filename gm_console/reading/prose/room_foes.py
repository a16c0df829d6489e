"""Finds the foes that a room or a row of a table brings: its stat lines, and the monsters that it names."""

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
from gm_console.reading import counts, markup, monster_names
from gm_console.reading.lexer import COUNT_LIKE_WORD, mask_brackets
from gm_console.reading.markup import SourceLine
from gm_console.reading.prose import remarks, room_text, row_subjects, sentences, unnamed_foes
from gm_console.reading.prose.row_subjects import ACTIVITY
from gm_console.reading.stat_lines import head_counts, in_prose, recognising, stat_blocks, stat_labels, stat_names
from gm_console.reading.stat_lines.in_prose import StatBlock
from gm_console.reading.stat_lines.stat_blocks import LeftOut, StatBlockReading
from gm_console.reading.stat_lines.stat_fields import StatField, cut
from gm_console.reading.stat_lines.stat_line import read_stat_line
from gm_console.rules import rooms
from gm_console.rules.bestiary import uses_shipped
from gm_console.rules.tables import Tables

_LIST_SEPARATOR = r"(?i)[,;]|\. | (?:and|plus|led by|e|ed|più|guidat[ie] da|[&+—–]|(?<=\D )-) "
_BRACKETS_WITHOUT_COUNT = rf"[(\[](?!{COUNT_LIKE_WORD}\))[^()\[\]]*[)\]]"
_ROOMS_SEARCHED = 10
_MOST_BANDS = 50
_SENTENCES_TRIED = 3
# For each kind of stat field, the attribute of `Stats` that it overrides.
_STATS_BY_KIND = {
    "ac": "ac",
    "hd": "hd",
    "attacks": "routines",
    "damage": "routines",
    "save": "save",
    "morale": "morale",
    "xp": "xp",
}
# A name is cut short enough for a number to be put after it.
_LONGEST_NAME = limits.NAME - 5


class Foes(NamedTuple):
    """The groups of monsters that a text names.

    `entries` are the stat lines that were read, and `left_out` those that could not be.
    """

    bands: list[Band]
    entries: list[StatBlockReading]
    left_out: list[LeftOut]


class BandFinder:
    """Finds foes, and remembers the names that it has looked up, since an adventure repeats them from room to room."""

    def __init__(self, state: State, tables: Tables) -> None:
        self._state, self._tables = state, tables
        self._found_by_name: dict[str, Monster | None] = {}
        self._ac_from = rooms.ac_from_of(state, rooms.current_adventure(state))

    def of_room(self, room: Room) -> Foes:
        """Returns a room's foes in the order of its text.

        If a `Foes:` line names a monster that has a stat line in the same room, the two make one band. A stat line with
        no count takes one from the prose above it.
        """
        self._ac_from = rooms.ac_from_of(self._state, room.adventure)
        contents, foes = unnamed_foes.contents_of(room), Foes([], [], [])
        labelled = {line.number for line in (*contents.named, *contents.company)}
        bands_by_line = [
            (block.number, self._with_remark(band, block.text) if block.number in labelled else band)
            for block in contents.blocks
            for band in self._bands_of_block(block, foes, contents.prose)
        ]
        described = [band.monster for _number, band in bands_by_line]

        def merge_with_stat_line(name: str, count: Formula | None, item: StatBlock) -> bool:
            """Applies a listed foe's count and brackets to the band that a stat line in this room gives for `name`.

            Returns False if the room has no such stat line.
            """
            own = monster_names.named_among(described, name)
            if not own:
                return False
            place = described.index(own)
            number, band = bands_by_line[place]
            if count and band.count == ONE:
                band = band.replace(count=count)
            bands_by_line[place] = number, self._with_brackets(band, item, foes)
            return True

        for number, part in ((number, part) for number, text in contents.named for part in self._listed_foes(text)):
            lines = [SourceLine(number, part)]
            blocks = in_prose.find(lines, unnamed_foes.PLACEHOLDER, brief=True)
            if bands := [band for block in blocks for band in self._bands_of_block(block, foes, lines)]:
                bands_by_line += [(number, self._with_remark(band, part)) for band in bands]
                continue
            count, name = self._count_and_name(part)
            item = StatBlock(number, part, partial=True)
            if not merge_with_stat_line(name, count, item) and _is_name(name, counted=bool(count)):
                monster = self._monster_before_activity(name) or Monster(name[:_LONGEST_NAME].strip())
                bands_by_line.append((number, self._with_brackets(_band(monster, count), item, foes)))
        for number, text in contents.company:
            for monster, count, part in self._known_monsters(text):
                item = StatBlock(number, part, partial=True)
                if not merge_with_stat_line(monster.name, count, item):
                    bands_by_line.append((number, self._with_brackets(_band(monster, count), item, foes)))
        uncounted = {entry.block.number for entry in foes.entries if entry.reading.how_many is None}
        for place, (number, band) in enumerate(bands_by_line[: len(described)][:_MOST_BANDS]):
            if number in uncounted and band.count == ONE and _has_unique_name(band.monster, described[:_MOST_BANDS]):
                above = [room.name, *(line.text for line in contents.prose if line.number <= number)]
                bands_by_line[place] = number, band.replace(count=head_counts.first(above, band.monster) or ONE)
        return foes._replace(bands=[band for _number, band in sorted(bands_by_line, key=lambda pair: pair[0])])

    def of_row(self, text: str) -> Foes:
        """Returns the foes in the text of a row of a table to roll on.

        Only stat lines and known monsters count, since a row such as `A distant scream` names no foe. A row that tells
        a story brings the monster that a sentence of it starts with.
        """
        foes, contents = Foes([], [], []), room_text.read(sentences.without_pages(text), unnamed_foes.PLACEHOLDER)
        described = [
            self._with_remark(band, block.text)
            for block in contents.blocks
            for band in self._bands_of_block(block, foes, contents.prose)
        ]
        plain = " ".join(sentences.paragraphs(markup.read(text, front_matter=False).lines))
        named = [
            self._with_brackets(_band(monster, count), StatBlock(1, part, partial=True), foes)
            for monster, count, part in self._known_monsters(plain)
        ]
        return foes._replace(bands=[*self._subject(plain, [*described, *named], foes), *described, *named])

    def _subject(self, text: str, listed: Sequence[Band], foes: Foes) -> list[Band]:
        """Returns the band that a row starts with, unless it is among those `listed` or the row has a stat line.

        If the row lists nobody, its later sentences are tried too.
        """
        if recognising.has_figures(text):
            return []
        for sentence in sentences.split(text[: limits.NOTE])[: 1 if listed else _SENTENCES_TRIED]:
            if band := row_subjects.band(sentence, self._tables, self._monster):
                if monster_names.named_among([other.monster for other in listed], band.monster.name):
                    return []
                return [self._with_brackets(band, StatBlock(1, sentence, partial=True), foes)]
        return []

    def _known_monsters(self, text: str) -> Iterator[tuple[Monster, Formula | None, str]]:
        """Yields each known monster that the text names, with its count and the part of the text that names it."""
        for part in self._list_items(text):
            if recognising.has_figures(part):
                continue
            count, name = self._count_and_name(part)
            monster = self._monster_before_activity(name) if count else self._monster(name)
            if monster:
                yield monster, count, part

    def _with_brackets(self, band: Band, item: StatBlock, foes: Foes) -> Band:
        """Gives a band the numbers and the remark in the brackets of a list's item: `2 Orcs (ML 12, invisible)`.

        Numbers that cannot be applied, as for a monster with no stats, go to the notes.
        """
        numbers = remarks.separate(item.text, self._tables).text
        if "(" in numbers and not self._monster(item.text) and (fields := cut(numbers[numbers.index("(") :])[1]):
            monster = self._overridden(band.monster, fields, item, foes)
            band = band.replace(monster=monster or _with_notes(band.monster, [field.text for field in fields]))
        return self._with_remark(band, item.text)

    def _with_remark(self, band: Band, part: str) -> Band:
        """Hides the band if `part`, the text that names it, has a remark, and puts that remark in the band's notes.

        Brackets that belong to a name in the bestiary, as in `Bear (cave)`, are no remark.
        """
        if self._monster(part):
            return band
        found = [*remarks.separate(part, self._tables).remarks, *remarks.outside_brackets(part, self._tables)]
        return band.replace(monster=_with_notes(band.monster, found), hidden=True) if found else band

    def _bands_of_block(self, block: StatBlock, foes: Foes, prose: Sequence[SourceLine]) -> list[Band]:
        """Returns the band of a stat line, if any. Its reading, or the reason that it has none, is added to `foes`."""
        if band := self._with_overrides(block, foes):
            return [band]
        entries, left_out = self._read([block])
        foes.entries.extend(entries)
        foes.left_out.extend(left_out)
        return [unnamed_foes.marked(entry.band, block, prose) for entry in entries]

    def _read(self, blocks: Sequence[StatBlock]) -> tuple[list[StatBlockReading], list[LeftOut]]:
        return stat_blocks.read(blocks, self._tables, shipped=uses_shipped(self._state), ac_from=self._ac_from)

    def _with_overrides(self, block: StatBlock, foes: Foes) -> Band | None:
        """Returns a known monster's band with a few numbers overridden, as in `2 Wolves (hp 9, 11)`.

        Returns None if the block is a whole stat line, or names no monster with stats.
        """
        text, notes = remarks.separate(block.text, self._tables)
        head, fields = cut(text)
        kinds = {field.kind for field in fields}
        count, name = self._count_and_name(re.sub(r"[(\[][^()\[\]]*$", "", head).strip(" :"))
        known = None if block.fault or ("hd" in kinds and not block.partial) else self._monster_before_activity(name)
        monster = self._overridden(known, fields, block, foes) if known else None
        return _band(_with_notes(monster, notes), count) if monster else None

    def _overridden(self, known: Monster, fields: Sequence[StatField], block: StatBlock, foes: Foes) -> Monster | None:
        """Returns the monster with `fields` in place of its own numbers, and adds the reading of `block` to `foes`.

        Returns None if the monster has no stats, or the fields cannot be read.
        """
        if not known.stats:
            return None
        kinds = {field.kind for field in fields}
        written = [f"{field.label} {field.value}" for field in fields]
        if "hd" not in kinds:
            written.append(f"HD {known.stats.hd}")
        try:
            reading = read_stat_line(f"X: {'; '.join(written)}", self._tables).counting_from(self._ac_from)
        except Refusal:
            return None
        stats = {key: getattr(reading.monster.stats, key) for kind, key in _STATS_BY_KIND.items() if kind in kinds}
        monster = known.replace(stats=replace(known.stats, **stats), hp=reading.monster.hp or known.hp)
        # Missing fields come from the bestiary, so only the fields written here can be doubtful.
        unread = tuple(part for part in reading.unread if part.startswith(tuple(field.label for field in fields)))
        foes.entries.append(StatBlockReading(block, reading._replace(monster=monster, unread=unread)))
        return monster

    def _listed_foes(self, text: str) -> list[str]:
        """Returns the items of a `Foes:` line, with the remarks that its author left outside brackets put inside.

        `Thief, secretly a wererat` is one item, `Thief (secretly a wererat)`.
        """
        items: list[str] = []
        for part in self._list_items(text):
            count, name = self._count_and_name(part)
            if self._monster(name) or recognising.has_figures(mask_brackets(part)):
                items.append(part)
            elif items and not count and _is_remark(part):
                items[-1] += f" ({part})"
            else:
                items.append(remarks.with_concealment_bracketed(part))
        return items

    def _list_items(self, text: str) -> Iterator[str]:
        """Yields the items of a list of foes, and stops at any stat line that is not in brackets.

        A comma does not end an item if it is part of a known name, as in `Beetle, Giant Fire`.
        """
        text = sentences.without_pages(text)
        masked = mask_brackets(text[: limits.NOTE])
        cuts = [0, *(edge for found in re.finditer(_LIST_SEPARATOR, masked) for edge in found.span()), len(masked)]
        pieces = (text[start:end].strip(" .!") for start, end in zip(cuts[::2], cuts[1::2], strict=True))
        parts = [piece for piece in pieces if piece][:_MOST_BANDS]
        while parts and not _starts_a_stat_line(parts):
            is_one = len(parts) > 1 and self._monster(self._count_and_name(", ".join(parts[:2]))[1])
            yield ", ".join(parts.pop(0) for _ in range(2 if is_one else 1))

    def _count_and_name(self, text: str) -> tuple[Formula | None, str]:
        """Splits `2 Orcs (asleep)` into its count and `Orcs`. A bestiary's name such as `Bear (cave)` stays whole."""
        if not text[:1].isdigit() and self._monster(text):
            return None, text
        unremarked = remarks.separate(text, self._tables).text
        bare = " ".join(re.sub(_BRACKETS_WITHOUT_COUNT, "", unremarked).split())
        with suppress(Refusal):
            if counted := next(counts.splits(bare), None):
                return counted
            # The count may share its brackets with numbers: `Orcs (2, ML 12)`.
            if counted := counts.beside_a_remark(unremarked):
                return counted[0], bare
        return None, bare

    def _monster_before_activity(self, name: str) -> Monster | None:
        """Returns the monster of this name, or of its first words if the rest is an activity: `wolves hunting`."""
        words = name.split()
        shorter = [" ".join(words[:n]) for n in range(min(len(words) - 1, 4), 0, -1) if re.match(ACTIVITY, words[n])]
        return next(filter(None, map(self._monster, [name, *shorter])), None)

    def _monster(self, name: str) -> Monster | None:
        """Returns the monster of this name from a bestiary, or else from a stat line in another room."""
        if name not in self._found_by_name and fold(name):
            self._found_by_name[name] = monster_names.find(self._state, self._tables, name) or self._from_a_room(name)
        return self._found_by_name.get(name)

    def _from_a_room(self, name: str) -> Monster | None:
        """Finds a monster by its stat line in any room of the current adventure.

        An adventure often gives a stat line only where the monster first appears.
        """
        # The last letters of each word are dropped, since they may be a plural ending.
        stems = [word[: max(len(word) - 3, 3)] for word in name.lower().split()]
        likely = (room for room, text in self._rooms_with_stat_lines if all(stem in text for stem in stems))
        for room in islice(likely, _ROOMS_SEARCHED):
            entries, _left_out = self._read(unnamed_foes.contents_of(room).blocks)
            if monster := monster_names.named_among([entry.band.monster for entry in entries], name):
                # A list of hit points belongs to that room's own band, and is not copied.
                return monster.replace(hp=()) if len(monster.hp) > 1 else monster
        return None

    @cached_property
    def _rooms_with_stat_lines(self) -> list[tuple[Room, str]]:
        """The rooms of the current adventure that mention hit dice, each with its name and text in lower case."""
        current = rooms.current_adventure(self._state)
        texts = ((room, f"{room.name} {room.text}".lower()) for room in self._state.rooms if room.adventure == current)
        return [(room, text) for room, text in texts if any(label in text for label in stat_labels.HD_PLAIN)]


def _band(monster: Monster, count: Formula | None) -> Band:
    return Band(monster, count) if count else Band.usual(monster)


def _starts_a_stat_line(parts: Sequence[str]) -> bool:
    """Says whether a list's first item starts a stat line with no brackets: `Orcs: AC 4` or `Orcs: sly, AC 4`."""
    first, *later = map(mask_brackets, parts)
    next_fields = next(filter(recognising.has_figures, later), "")
    return recognising.has_figures(first) or (":" in first and recognising.opens_with_field(next_fields))


def _with_notes(monster: Monster, added: Sequence[str]) -> Monster:
    """Puts remarks at the start of a monster's notes, except those that the notes already have."""
    notes = "; ".join([*(remark for remark in added if remark not in monster.notes), monster.notes])
    return monster.replace(notes=notes.strip("; ")[: limits.NOTE])


def _has_unique_name(monster: Monster, described: Sequence[Monster]) -> bool:
    """Says whether no other stat line has this name. If two share one, a count in the prose could be for either."""
    return not monster_names.named_among([other for other in described if other is not monster], monster.name)


def _is_name(text: str, *, counted: bool) -> bool:
    """Says whether an item of a list of foes can be a name. `counted` says that a count stood beside it.

    In `2 wolves, asleep by the fire`, the second item cannot.
    """
    return bool(re.search(r"[^\W\d_]", text)) and (counted or text[0].isupper() or not re.match(ACTIVITY, text))


def _is_remark(item: str) -> bool:
    """Says whether an item of a list of foes hides the one before it, as `if the altar is touched` does.

    What the foes are merely doing, as in `asleep by the fire`, hides nobody.
    """
    if not item[0].islower():
        return False
    is_an_activity = re.match(ACTIVITY, item)
    return bool(re.search(remarks.CONCEALMENT, item)) or not (is_an_activity or stat_names.is_bare_name(item))
