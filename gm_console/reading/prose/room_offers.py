"""Gathers the monsters and the treasure that only a room's prose mentions, which the master may tick to bring."""

from collections.abc import Iterator, Sequence

from gm_console.model.adventure import Room
from gm_console.model.monsters import Band
from gm_console.model.state import State
from gm_console.reading import monster_names
from gm_console.reading.prose import mentions, sentences, treasure_mentions, unnamed_foes
from gm_console.rules.tables import Tables


def monsters(state: State, tables: Tables, room: Room, own: Sequence[Band]) -> list[mentions.Mention]:
    """Returns each monster that the prose mentions, other than those of the room's `own` bands."""
    kinds = [band.monster for band in own]
    found = mentions.monsters(state, tables, _paragraphs(room), [kind.name for kind in kinds])
    return [mention for mention in found if not monster_names.named_among(kinds, mention.name)]


def treasure(tables: Tables, room: Room) -> Iterator[treasure_mentions.TreasureMention]:
    """Yields the treasure that the prose mentions. What follows `Treasure:` is the room's own, and is left out."""
    return treasure_mentions.find(tables, _paragraphs(room))


def has_any(state: State, tables: Tables, room: Room, own: Sequence[Band]) -> tuple[bool, bool]:
    """Says whether the room has monsters to offer besides its `own` bands, and whether it has treasure to offer."""
    return bool(monsters(state, tables, room, own)), any(treasure(tables, room))


def _paragraphs(room: Room) -> Iterator[str]:
    return sentences.paragraphs(unnamed_foes.contents_of(room).prose)
