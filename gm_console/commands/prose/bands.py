"""The foes that a room or a row of a table brings: its stat lines, and the monsters that it names."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from gm_console.commands.prose import room_text, stat_blocks, stat_lines
from gm_console.commands.prose.stat_blocks import Entry, LeftOut
from gm_console.dice.notation import Formula
from gm_console.model import limits
from gm_console.model.adventure import Room
from gm_console.model.monsters import ONE, Band, Monster
from gm_console.model.refusal import Refusal
from gm_console.model.state import State
from gm_console.rules import adventure, bestiary, counts
from gm_console.rules.tables import Tables

_BETWEEN = r"(?i)[,;]| (?:and|plus|led by|e|ed|più|guidat[ie] da|[&+—–]) "
# What may follow a monster's name and leave it a monster: `2 wolves hunting`, but not `2 wolf pelts`.
_DOING = (
    r"(?i)(?:\w+ing|\w+ed|asleep|on|in|at|with|from|under|behind|near|who|that"
    r"|che|con|su|sul\w*|nel\w*|a|al\w*|da\w*|affamat\w|addormentat\w)\b"
)
_ROOMS_SEARCHED = 20


class Foes(NamedTuple):
    """`entries` are the stat lines that were read, with their doubts."""

    bands: list[Band]
    entries: list[Entry]
    left_out: list[LeftOut]


def of_room(state: State, tables: Tables, room: Room) -> Foes:
    """In the order of the text. A name that the room also has a stat line for only says how many of them there are."""
    contents = room_text.read(room.text, room.name)
    entries, left_out = stat_blocks.read(contents.blocks, tables)
    placed = [(entry.block.number, entry.band) for entry in entries]
    described = [band.monster for _number, band in placed]
    for number, text in contents.named:
        for count, name in _named(state, tables, text):
            if own := bestiary.among(described, name):
                place = described.index(own)
                if count and placed[place][1].count == ONE:
                    placed[place] = placed[place][0], Band(own, count)
            else:
                monster = _known(state, tables, name, counted=True) or Monster(name[: limits.NAME - 5])
                placed.append((number, Band(monster, count) if count else Band.usual(monster)))
    return Foes([band for _number, band in sorted(placed, key=lambda pair: pair[0])], entries, left_out)


def of_row(state: State, tables: Tables, text: str) -> Foes:
    """Only what is surely a monster: a row may as well be a noise or a smell."""
    entries, left_out = stat_blocks.read(room_text.read(text).blocks, tables)
    if entries:
        return Foes([entry.band for entry in entries], entries, left_out)
    found = ((count, _known(state, tables, name, counted=bool(count))) for count, name in _named(state, tables, text))
    return Foes([Band(m, count) if count else Band.usual(m) for count, m in found if m], [], left_out)


def _named(state: State, tables: Tables, text: str) -> Iterator[tuple[Formula | None, str]]:
    """The counts and names of a list. A comma may be part of a name, as in `Beetle, Fire`."""
    parts = _parts(text)
    while parts:
        if stat_lines.has_figures(part := parts.pop(0)):
            if not re.search(r"\(.*\)", part):
                return
            continue
        if parts and bestiary.find(state, tables, _counted(f"{part}, {parts[0]}")[1]):
            part = f"{part}, {parts.pop(0)}"
        count, name = (None, part) if bestiary.find(state, tables, part) else _counted(part)
        if re.search(r"[^\W\d_]", name) and (count or not re.match(_DOING, name) or name[0].isupper()):
            yield count, name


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


def _known(state: State, tables: Tables, name: str, *, counted: bool) -> Monster | None:
    words = name.split()
    doing = [" ".join(words[:n]) for n in range(min(len(words) - 1, 4), 0, -1) if re.match(_DOING, words[n])]
    for text in [name, *doing] if counted else [name]:
        if (
            monster := bestiary.among(state.bestiary, text)
            or _from_a_room(state, tables, text)
            or bestiary.find(state, tables, text)
        ):
            return monster
    return None


def _from_a_room(state: State, tables: Tables, name: str) -> Monster | None:
    """An adventure gives a monster's stat line once, in the room where it is first met."""
    # The ending of a word may be a plural's.
    stems = r"\w* ".join(re.escape(word[: max(len(word) - 3, 3)]) for word in name.lower().split())
    described = rf"{stems}(?s:.{{0,300}}?)\b(?:hd|dv|hit dice|dadi vita)\b"
    current = adventure.in_hand(state)
    rooms = [room for room in state.rooms if room.adventure == current and re.search(described, room.text.lower())]
    return next(filter(None, (_described(room, tables, name) for room in rooms[:_ROOMS_SEARCHED])), None)


def _described(room: Room, tables: Tables, name: str) -> Monster | None:
    entries: Sequence[Entry] = stat_blocks.read(room_text.read(room.text, room.name).blocks, tables)[0]
    monster = bestiary.among([entry.band.monster for entry in entries], name)
    # Hit points for each are those of that room's own band.
    return monster.but(hp=()) if monster and len(monster.hp) > 1 else monster
