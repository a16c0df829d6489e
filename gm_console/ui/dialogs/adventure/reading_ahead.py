"""Does the reading of rooms between keys, so that neither the first room nor a long one keeps the master waiting."""

from collections.abc import Iterator
from importlib import import_module

from gm_console.model.adventure import Room
from gm_console.reading import monster_names
from gm_console.reading.prose import room_foes, room_offers, unnamed_foes
from gm_console.ui.session import Session
from gm_console.ui.toolkit.pages.markdown_page import MarkdownPage
from gm_console.ui.toolkit.pages.page import STEPS

# A room of more characters than this shows its text before the console has looked for its foes and treasure.
LONG_ROOM = 4000

# Between them, these texts make the readers compile most of their patterns.
_SAMPLES = (
    "A **cup**.",
    "Treasure: a cup",
    "It holds 5 gp and dust.",
    "A cup worth 5 gp.",
    "A cup with a lid (5 gp).",
    "A cup, 5 gp.",
    "A sword +1.",
    "Foes: 2 Orcs (asleep)\nTreasure: 10 gp",
    "An imp (hp 3)",
    "Imp: AC 5, HD 1",
    "Imp: AC 5, HD 1, D 1d4",
    "2 Imps: AC 5 [14], HD 1 (4hp), Att 1 × bite (1d4 + poison), MV 60', Save F1, ML 8",
)


def warm_up(session: Session) -> Iterator[bool]:
    """Loads what the first room needs and the launch left out. It yields True before each slice of that work."""
    yield True
    import_module("gm_console.ui.toolkit.markdown_view")
    yield True
    monster_names.names(session.state, session.tables)
    for text in _SAMPLES:
        yield from _read(session, Room(0, "?", text=text))


def _read(session: Session, room: Room) -> Iterator[bool]:
    """Reads a sample room. It yields True before each slice of that work."""
    yield True
    unnamed_foes.contents_of(room)
    yield True
    own = room_foes.BandFinder(session.state, session.tables).of_room(room).bands
    yield True
    room_offers.has_any(session.state, session.tables, room, own)


class TextFirstPage(MarkdownPage[bool]):
    """Shows a long room's text for one frame before the room is read, and then answers True by itself.

    Keys that scroll act at once. Others are held for the page that follows, which has the room's options.
    """

    _is_drawn = False

    def handle(self, key: str) -> bool:
        if key in STEPS and not self.held:
            return super().handle(key)
        self.held = [*self.held, key]
        return True

    def leave(self) -> None:
        if self.held:
            self.handle("escape")
        else:
            super().leave()

    def work(self) -> bool:
        if not self._is_drawn:
            self._is_drawn = True
            return True
        self.close(True)
        return False
