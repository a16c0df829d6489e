"""The foes that a room or a row of a table brings: its stat lines, and the monsters that it names."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from gm_console.commands.prose import room_text, stat_blocks, stat_lines
from gm_console.commands.prose.stat_blocks import Entry, LeftOut
from gm_console.dice.notation import Formula
from gm_console.model import limits
from gm_console.model.adventure import Room
from gm_console.model.monsters import ONE, Band, Monster
from gm_console.model.refusal import Refusal
from gm_console.model.spelling import fold
from gm_console.model.state import State
from gm_console.rules import adventure, bestiary, counts
from gm_console.rules.tables import Tables

_BETWEEN = r"(?i)[,;]| (?:and|plus|led by|e|ed|più|guidat[ie] da|[&+—–]) "
# What may follow a monster's name and leave it a monster: `2 wolves hunting`, but not `2 wolf pelts`.
_DOING = (
    r"(?i)(?:\w+ing|\w+ed|asleep|on|in|at|with|from|under|behind|near|who|that"
    r"|che|con|su|sul\w*|nel\w*|a|al\w*|da\w*|affamat\w|addormentat\w)\b"
)
_HIT_DICE = ("hd", "dv", "hit dice", "hit_dice", "dadi vita")
_ROOMS_SEARCHED = 10
# With room for a number after it.
_LONGEST_NAME = limits.NAME - 5


class Foes(NamedTuple):
    """`entries` are the stat lines that were read, with their doubts."""

    bands: list[Band]
    entries: list[Entry]
    left_out: list[LeftOut]


class Finder:
    """It remembers the names that it has looked up, since an adventure repeats them from room to room."""

    def __init__(self, state: State, tables: Tables) -> None:
        self._state, self._tables = state, tables
        self._known: dict[str, Monster | None] = {}

    def of_room(self, room: Room) -> Foes:
        """In the order of the text. A name that the room has a stat line for only says how many of them there are."""
        entries, left_out = self._entries(room.text, room.name)
        placed = [(entry.block.number, entry.band) for entry in entries]
        described = [band.monster for _number, band in placed]
        for number, text in room_text.read(room.text, room.name).named:
            for count, name in self._named(text):
                if not (own := bestiary.among(described, name)):
                    monster = self._monster_doing(name) or Monster(name[:_LONGEST_NAME].strip())
                    placed.append((number, Band(monster, count) if count else Band.usual(monster)))
                elif count and placed[place := described.index(own)][1].count == ONE:
                    placed[place] = placed[place][0], Band(own, count)
        return Foes([band for _number, band in sorted(placed, key=lambda pair: pair[0])], entries, left_out)

    def of_row(self, text: str) -> Foes:
        """Only what is surely a monster: a row may as well be a noise or a smell."""
        entries, left_out = self._entries(text)
        if entries:
            return Foes([entry.band for entry in entries], entries, left_out)
        found = (
            (count, self._monster_doing(name) if count else self._monster(name)) for count, name in self._named(text)
        )
        return Foes([Band(m, count) if count else Band.usual(m) for count, m in found if m], [], left_out)

    def _entries(self, text: str, name: str = "") -> tuple[list[Entry], list[LeftOut]]:
        return stat_blocks.read(room_text.read(text, name).blocks, self._tables)

    def _named(self, text: str) -> Iterator[tuple[Formula | None, str]]:
        """The counts and names of a list, less its stat lines. A comma may be part of a name, as in `Beetle, Fire`."""
        parts = _parts(text)
        while parts:
            if stat_lines.has_figures(part := parts.pop(0)):
                if not re.search(r"\(.*\)", part):
                    return
                continue
            if parts and self._monster(_counted(f"{part}, {parts[0]}")[1]):
                part = f"{part}, {parts.pop(0)}"
            count, name = (None, part) if not part[0].isdigit() and self._monster(part) else _counted(part)
            if re.search(r"[^\W\d_]", name) and (count or not re.match(_DOING, name) or name[0].isupper()):
                yield count, name

    def _monster_doing(self, name: str) -> Monster | None:
        words = name.split()
        shorter = [" ".join(words[:n]) for n in range(min(len(words) - 1, 4), 0, -1) if re.match(_DOING, words[n])]
        return next(filter(None, map(self._monster, [name, *shorter])), None)

    def _monster(self, name: str) -> Monster | None:
        """The campaign's own, else the adventure's, else any other."""
        if name not in self._known and fold(name):
            own = bestiary.among(self._state.bestiary, name) or self._from_a_room(name)
            self._known[name] = own or bestiary.find(self._state, self._tables, name)
        return self._known.get(name)

    def _from_a_room(self, name: str) -> Monster | None:
        """An adventure gives a monster's stat line once, in the room where it is first met."""
        # The ending of a word may be a plural's.
        stems = [word[: max(len(word) - 3, 3)] for word in name.lower().split()]
        rooms = (room for room, text in self._with_stat_lines if all(stem in text for stem in stems))
        for room in islice(rooms, _ROOMS_SEARCHED):
            if monster := bestiary.among(
                [entry.band.monster for entry in self._entries(room.text, room.name)[0]], name
            ):
                # Hit points for each are those of that room's own band.
                return monster.but(hp=()) if len(monster.hp) > 1 else monster
        return None

    @cached_property
    def _with_stat_lines(self) -> list[tuple[Room, str]]:
        current = adventure.in_hand(self._state)
        texts = ((room, f"{room.name} {room.text}".lower()) for room in self._state.rooms if room.adventure == current)
        return [(room, text) for room, text in texts if any(label in text for label in _HIT_DICE)]


def _parts(text: str) -> list[str]:
    """Split outside brackets."""
    masked = re.sub(r"\([^()]*(?:\([^()]*\)[^()]*)*\)", lambda found: "_" * len(found[0]), text[: limits.NOTE])
    cuts = [0, *(edge for found in re.finditer(rf"{_BETWEEN}|\. ", masked) for edge in found.span()), len(masked)]
    return [part for start, end in zip(cuts[::2], cuts[1::2], strict=True) if (part := text[start:end].strip(" .!"))][
        :50
    ]


def _counted(text: str) -> tuple[Formula | None, str]:
    """A remark in brackets is no part of the name."""
    bare = " ".join(re.sub(r"\((?![x×]?\d[^(), ]*\))[^()]*\)", "", text).split())
    for split in (counts.leading, counts.trailing, counts.in_words):
        with suppress(Refusal):
            if counted := split(bare):
                return counted
    return None, bare
