"""The page that shows a room's text, and what the party can do there.

Reading a room does not move the party. Meeting its foes, springing its trap or taking its treasure does.
"""

import re
from collections.abc import Iterator, Sequence
from functools import partial

from gm_console.model.adventure import Room
from gm_console.model.refusal import Refusal
from gm_console.reading import monster_names
from gm_console.reading.prose import mentions, room_foes, room_text, traps
from gm_console.reading.stat_lines import recognising
from gm_console.rules import rooms
from gm_console.text import monster_text
from gm_console.text.language import _
from gm_console.text.phrases import fill
from gm_console.ui.console.captions import short_list
from gm_console.ui.dialogs.adventure import adventure_editor, encounters
from gm_console.ui.dialogs.classic.check_menu import save_dialog
from gm_console.ui.dialogs.gear.loot_dialog import loot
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
    while True:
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


def load_markdown_view() -> None:
    """Imports the widget that shows a room's text ahead of time, so that the first room opens without a wait."""
    # Imported here to keep markdown-it and Pygments, which are slow to load, out of the import of the dialogs.
    import gm_console.ui.toolkit.widgets  # noqa: F401


def _to_the_list() -> Dialog[None]:
    """A marker that a room's page returns when the master asks for the list of rooms. It is never run."""
    yield from ()


def _page(session: Session, room: Room) -> MarkdownPage[Room | StartDialog]:
    state = session.state
    marks = []
    if rooms.current_room(state) == room:
        marks.append(_("the party is here"))
    elif room.visited:
        marks.append(_("visited"))
    if rooms.is_cleared(state, room):
        marks.append(_("cleared"))
    keys = [
        Key("R", _("rooms"), lambda: page.close(_to_the_list)),
        Key("e", _("edit"), lambda: page.close(partial(adventure_editor.write_room, session, room))),
    ]
    options = [*_things_to_do(session, room), *numbered(list(_mentioned(session, room)))]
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


def _things_to_do(session: Session, room: Room) -> Iterator[_Choice]:
    """Yields the options to go in, meet the foes, spring a trap and take the treasure.

    Each of them first moves the party into the room, if it is elsewhere.
    """
    state, contents = session.state, room_text.read(room.text, room.name)
    entering = [] if rooms.current_room(state) == room else [_go_to(session, room)]
    if entering:
        yield Option(partial(play, session, *entering), [_("Go in")], "g")
    foes = [] if room.met else room_foes.BandFinder(state, session.tables).of_room(room).bands
    if foes or room.waiting:
        names = short_list([foe.name for foe in room.waiting]) or monster_text.bands_text(foes)
        lines = [*entering, command("encounter")]
        if any(each.hidden for each in room.waiting or foes):
            yield Option(partial(encounters.meet, session, room.title, *lines), [_("Foes:"), names], "f")
        else:
            yield Option(partial(_play_and_close, session, lines), [_("Foes:"), names], "f")
        yield Option(partial(_bring_hidden_foes, session, room, entering), [_("Foes, unseen")], "h")
    for index, trap in enumerate(contents.traps):
        key = "t" if index == 0 else ""
        label = _("Trap") if len(contents.traps) == 1 else fill("Trap: {text}…", text=trap[:20])
        yield Option(partial(_spring_trap, session, entering, trap), [label], key)
    if not room.taken and (contents.treasure or re.search(_COINS, room.text)):
        yield Option(partial(_loot, session, entering), [_("Treasure")], "L")


def _go_to(session: Session, room: Room) -> str:
    elsewhere = room.adventure != rooms.current_adventure(session.state)
    return command("room", key=room.key, adventure=room.adventure if elsewhere else None)


def _play_and_close(session: Session, lines: Sequence[str]) -> Dialog[bool]:
    return bool((yield from play(session, *lines)))


def _bring_hidden_foes(session: Session, room: Room, entering: Sequence[str]) -> Dialog[bool]:
    return (yield from encounters.meet(session, room.title, *entering, command("encounter", hidden="yes")))


def _spring_trap(session: Session, entering: Sequence[str], trap: str) -> Dialog[bool]:
    """Opens the saving throw that the text `trap` describes, for the selected party members or else the whole party.

    `entering` holds the command that first moves the party into the room, and is empty if the party is there.
    """
    victims = [creature for creature in session.selection.creatures(session.state) if creature.in_party]
    yield from play(session, *entering)
    return bool((yield from save_dialog(session, victims, about=trap, **traps.read(trap))))


def _loot(session: Session, entering: Sequence[str]) -> Dialog[bool]:
    """Plays `entering`, which moves the party into the room, and opens the loot dialog with the room's treasure typed.

    Coins that are only mentioned in the description, and not listed as treasure, are left for the master to type.
    """
    yield from play(session, *entering)
    return bool((yield from loot(session, of_the_room=True)))


def _mentioned(session: Session, room: Room) -> Iterator[_Choice]:
    """Yields an option for the monsters, tables and rooms that the text mentions, and for the next room."""
    state = session.state
    own = [band.monster for band in room_foes.BandFinder(state, session.tables).of_room(room).bands]
    others = [
        name for name in mentions.monsters(state, session.tables, room.text) if not monster_names.named_among(own, name)
    ]
    for name in others[:_MENTIONS_OFFERED]:
        yield Option(partial(encounters.look_up, session, name), [f"{name}…"], dim=True)
    for table in mentions.roll_tables(state, room)[:_MENTIONS_OFFERED]:
        yield Option(partial(encounters.roll_on_table, session, table), [Span(table.dice), table.name])
    every = [other for other in rooms.rooms_in_order(state) if other.adventure == room.adventure]
    following = every[every.index(room) + 1 :][:1]
    for other in dict.fromkeys([*mentions.rooms(state, room)[: _MENTIONS_OFFERED + 1], *following]):
        yield Option(other, [f"→ {other.title}"], dim=other.visited)
