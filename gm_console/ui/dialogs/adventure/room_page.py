"""The page that shows a room's text, and what the party can do there.

Reading a room does not move the party. Meeting its foes, springing its trap or taking its treasure does.
"""

import re
from collections.abc import Iterator, Sequence
from functools import partial

from gm_console.model.adventure import Room
from gm_console.model.monsters import Band
from gm_console.model.refusal import Refusal
from gm_console.reading.prose import mentions, room_foes, room_offers, room_text, traps, unnamed_foes
from gm_console.reading.stat_lines import recognising
from gm_console.rules import rooms
from gm_console.text.language import _
from gm_console.text.phrases import fill
from gm_console.ui.console.captions import short_list
from gm_console.ui.dialogs.adventure import adventure_editor, encounters, naming_foes, reading_ahead, room_contents
from gm_console.ui.dialogs.classic.check_menu import save_dialog
from gm_console.ui.dialogs.menu_entries import StartDialog
from gm_console.ui.dialogs.playing import command, play
from gm_console.ui.session import Session
from gm_console.ui.toolkit.lines import Span
from gm_console.ui.toolkit.pages.markdown_page import MarkdownPage
from gm_console.ui.toolkit.pages.options import Option, numbered
from gm_console.ui.toolkit.pages.page import Dialog, Key

# An option is either another room to read or a dialog to start. If the dialog returns True, the room's page closes.
_Choice = Option[Room | StartDialog]

_MENTIONS_OFFERED = 3
_COINS = r"(?i)\d ?(?:[cegps]p|m[aeopr])\b"


def visit(session: Session, room: Room) -> Dialog[bool]:
    """Shows the room's page, and the page of any other room that the master opens from it.

    Returns True if the master left by asking for the list of rooms.
    """
    why: Refusal | None = None
    read = ""
    while True:
        if len(room.text) > reading_ahead.LONG_ROOM and room.text != read:
            if not (yield from reading_ahead.TextFirstPage(room.title, _display_markdown(room.text)).ask()):
                return False
            read = room.text
        page = _page(session, room)
        if why:
            page.refuse(why)
        chosen, why = (yield from page.ask()), None
        if chosen is None or chosen is _to_the_list:
            return chosen is not None
        try:
            if isinstance(chosen, Room):
                room = chosen
            elif (yield from chosen()) is True:
                return False
        except Refusal as refusal:
            why = refusal
        updated = rooms.room_of(session.state, room.adventure, room.key)
        if not updated:
            return False
        room = updated


def _to_the_list() -> Dialog[None]:
    """A marker that a room's page returns when the master asks for the list of rooms. It is never run."""
    yield from ()


def progress_marks(room: Room, *, is_here: bool, is_cleared: bool) -> list[str]:
    """Returns the words that say whether the party is or has been in the room, and whether its foes are gone."""
    marks = []
    if is_here:
        marks.append(_("the party is here"))
    elif room.visited:
        marks.append(_("visited"))
    if is_cleared:
        marks.append(_("cleared"))
    return marks


def _page(session: Session, room: Room) -> MarkdownPage[Room | StartDialog]:
    state = session.state
    marks = progress_marks(room, is_here=rooms.current_room(state) == room, is_cleared=rooms.is_cleared(state, room))
    keys = [
        Key("R", _("rooms"), lambda: page.close(_to_the_list)),
        Key("e", _("edit"), lambda: page.close(partial(adventure_editor.write_room, session, room))),
    ]
    own = room_foes.BandFinder(state, session.tables).of_room(room).bands
    offers = room_offers.monsters(state, session.tables, room, own)
    options = [*_things_to_do(session, room, own, offers), *numbered(list(_mentioned(session, room, offers)))]
    page = MarkdownPage(" · ".join([room.title, *marks]), _display_markdown(room.text), options=options, keys=keys)
    return page


def _display_markdown(text: str) -> str:
    """Returns the room's text as it is shown, without HTML tags and comments.

    A label such as `Trap:`, a stat line and a row of tick boxes each get a line of their own, since Markdown would
    otherwise join them to the line above.
    """
    text = re.sub(r"(?s)<!--.*?-->|(?m:^[> ]*\{:.*?\}$)|(?i:</?(?:a|img|div|span|figure|p)\b[^<>]*>)", "", text)
    lines = text.split("\n")
    for index, line in enumerate(lines[1:], 1):
        bare = line.lstrip("> *_")
        needs_own_line = re.match(rf"{room_text.LABEL}\W*:|.*[☐□]", bare) or (
            ":" in bare[:40] and recognising.has_figures(bare[:80])
        )
        if needs_own_line or re.search(r"[☐□]\s*$", lines[index - 1]):
            lines[index - 1] += "  "
    return "\n".join(lines)


def _things_to_do(
    session: Session, room: Room, own: Sequence[Band], offers: Sequence[mentions.Mention]
) -> Iterator[_Choice]:
    """Yields the options to go in, meet the foes, spring a trap and take the treasure.

    Each of them first moves the party into the room, if it is elsewhere.
    """
    state, contents = session.state, unnamed_foes.contents_of(room)
    entering = [] if rooms.current_room(state) == room else [_go_to(session, room)]
    if entering:
        yield Option(partial(play, session, *entering), [_("Go in")], "g")
    if room.met or room.waiting:
        own, offers = (), ()
    if own or offers or room.waiting:
        bring = partial(room_contents.bring_foes, session, room, entering, own, offers)
        yield Option(bring, _foes_label(room, own, offers), "f")
        yield Option(partial(bring, unseen=True), [_("Foes, unseen")], "h")
    for index, trap in enumerate(contents.traps):
        key = "t" if index == 0 else ""
        label = _("Trap") if len(contents.traps) == 1 else fill("Trap: {text}…", text=trap[:20])
        yield Option(partial(_spring_trap, session, entering, trap), [label], key)
    if not room.taken and (
        contents.treasure or re.search(_COINS, room.text) or any(room_offers.treasure(session.tables, room))
    ):
        yield Option(partial(room_contents.take_treasure, session, room, entering), [_("Treasure")], "L")


def _foes_label(room: Room, own: Sequence[Band], offers: Sequence[mentions.Mention]) -> list[str]:
    """Names the foes that are surely in the room. An ellipsis shows that a list of those mentioned will open."""
    names = short_list([foe.name for foe in room.waiting]) or naming_foes.bands_text(own)
    if not names:
        return [_("Foes in the text…")]
    return [_("Foes:"), f"{names}…" if offers else names]


def _go_to(session: Session, room: Room) -> str:
    elsewhere = room.adventure != rooms.current_adventure(session.state)
    return command("room", key=room.key, adventure=room.adventure if elsewhere else None)


def _spring_trap(session: Session, entering: Sequence[str], trap: str) -> Dialog[bool]:
    """Opens the saving throw that the text `trap` describes, for the selected party members or else the whole party.

    `entering` holds the command that first moves the party into the room, and is empty if the party is there.
    """
    victims = [creature for creature in session.selection.creatures(session.state) if creature.in_party]
    yield from play(session, *entering)
    return bool((yield from save_dialog(session, victims, about=trap, **traps.read(trap))))


def _mentioned(session: Session, room: Room, monsters: Sequence[mentions.Mention]) -> Iterator[_Choice]:
    """Yields an option for the monsters, tables and rooms that the text mentions, and for the next room."""
    state = session.state
    for monster in monsters[:_MENTIONS_OFFERED]:
        yield Option(partial(encounters.look_up, session, monster.name), [f"{monster.name}…"], dim=True)
    for table in mentions.roll_tables(state, room)[:_MENTIONS_OFFERED]:
        yield Option(partial(encounters.roll_on_table, session, table), [Span(table.dice), table.name])
    every = [other for other in rooms.rooms_in_order(state) if other.adventure == room.adventure]
    following = every[every.index(room) + 1 :][:1]
    for other in dict.fromkeys([*mentions.rooms(state, room)[: _MENTIONS_OFFERED + 1], *following]):
        yield Option(other, [f"→ {other.title}"], dim=other.visited)
