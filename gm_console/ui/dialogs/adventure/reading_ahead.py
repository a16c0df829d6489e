"""Does the reading of rooms between keys, so that neither the first room nor a long one keeps the master waiting."""

from collections.abc import Iterator, Sequence
from importlib import import_module
from itertools import islice

from gm_console.model.adventure import Room
from gm_console.reading import monster_names
from gm_console.reading.prose import room_foes, room_offers, unnamed_foes
from gm_console.ui.session import Session
from gm_console.ui.toolkit.pages.markdown_page import MarkdownPage
from gm_console.ui.toolkit.pages.page import STEPS

# A room of more characters than this shows its text before the console has looked for its foes and treasure.
LONG_ROOM = 4000

_ROOMS_READ_AHEAD = 8


def read_ahead(session: Session, rooms: Sequence[Room]) -> Iterator[bool]:
    """Loads the bestiary and reads the first of these rooms, while the master looks at their list.

    The readers compile their patterns when first used, which takes several frames. This yields True before each
    slice of the work.
    """
    yield True
    import_module("gm_console.ui.toolkit.markdown_view")
    yield True
    monster_names.names(session.state, session.tables)
    for room in islice((room for room in rooms if len(room.text) <= LONG_ROOM), _ROOMS_READ_AHEAD):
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
