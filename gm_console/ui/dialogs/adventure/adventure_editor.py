"""Writing a room or a table in the console."""

from gm_console.commands.verbs.adventure_verbs import MARKS, in_one_line
from gm_console.model.adventure import RollTable, Room
from gm_console.model.refusal import Refusal
from gm_console.model.spelling import fold
from gm_console.reading.prose import room_foes, room_text, table_rows
from gm_console.rules import rooms
from gm_console.text.language import _
from gm_console.text.phrases import fill
from gm_console.ui.dialogs.adventure import naming_foes
from gm_console.ui.dialogs.playing import command, submit
from gm_console.ui.session import Session
from gm_console.ui.toolkit.lines import Span
from gm_console.ui.toolkit.pages.field import TICKED, Field
from gm_console.ui.toolkit.pages.form import Form
from gm_console.ui.toolkit.pages.page import Dialog, Paragraph

_TEXT_ROWS = 8
# A text of more characters than this gets no preview, since reading it at every key would slow the typing.
_LONGEST_PREVIEWED = 2000


def write_room(session: Session, room: Room | None = None) -> Dialog[Room | None]:
    """Opens the form that edits this room, or writes a new one. Returns the room, or None if cancelled or erased."""
    state = session.state
    title = room.adventure if room else rooms.current_adventure(state)
    text = Field(
        "text",
        _("Text"),
        room.text if room else "",
        rows=_TEXT_ROWS,
        hint=_("Markdown, with stat lines, and lines that start Foes:, Treasure: or Trap:"),
    )
    text.box.set(text.first, selected=False)
    name = Field("name", _("Name"), room.name if room else "", example=_("Ossuary"))
    if room:
        marks = [Field(m.key, _(m.label), TICKED if getattr(room, m.key) else "", switch=True) for m in MARKS]
        rows = [[name], [text], [*marks, Field("erase", _("Erase"), switch=True)]]
    else:
        rows = [[Field("key", _("Key"), _next_key(session, title), required=True), name], [text]]

    def key() -> str:
        return room.key if room else form["key"]

    def lines(_done: bool) -> list[str]:
        if room and form["erase"]:
            return [command("erase", room=room.key, adventure=title)]
        if not room and rooms.room_of(state, title, key()):
            raise Refusal("There is already a room {key}.", key=key())
        changed = {m.key: "yes" if form[m.key] else "no" for m in MARKS if room and form.fields[m.key].changed}
        return [
            command(
                "describe", key=key(), name=form["name"], text=in_one_line(form["text"]), adventure=title, **changed
            )
        ]

    heading = fill("Room {key}", key=room.key) if room else _("New room")
    form = Form(heading, rows, below=lambda: _preview(session, form["name"], form["text"]), stepwise=True)
    if room:
        form.go_to(text)
    return rooms.room_of(session.state, title, key()) if (yield from submit(session, form, lines)) else None


def _next_key(session: Session, title: str) -> str:
    numbers = (int(room.key) for room in session.state.rooms if room.adventure == title and room.key.isdecimal())
    return str(max(numbers, default=0) + 1)


def _preview(session: Session, name: str, text: str) -> list[Paragraph]:
    """Returns a line with the foes, treasure and traps that the console finds in the room's text."""
    if len(text) > _LONGEST_PREVIEWED:
        return []
    foes = room_foes.BandFinder(session.state, session.tables).of_room(Room(0, "?", name, text))
    contents = room_text.read(text, name)
    parts = {
        _("Foes:"): naming_foes.bands_text(foes.bands),
        _("Treasure:"): contents.treasure,
        _("Traps:"): str(len(contents.traps) or ""),
    }
    cells = []
    for label, found in parts.items():
        if found:
            cells += [Span(f"{label} ", "dim"), Span(f"{found}  ", "good")]
    return [cells]


def write_table(session: Session, table: RollTable | None = None) -> Dialog[object]:
    state = session.state
    title = table.adventure if table else rooms.current_adventure(state)
    written = table_rows.written(table.rows) if table else ""
    rows = Field(
        "rows",
        _("Rows"),
        written,
        rows=_TEXT_ROWS,
        required=True,
        hint=_("One a line, each after its number or range"),
        example=_("1-2 1d4 Skeletons"),
    )
    rows.box.set(written, selected=False)
    first = [
        Field("name", _("Name"), table.name if table else "", required=True, example=_("Wandering monsters")),
        Field("dice", _("Dice"), table.dice if table else "1d6", required=True),
    ]

    def lines(_done: bool) -> list[str]:
        erase = [command("erase", table=table.name, adventure=title)] if table else []
        if table and form["erase"]:
            return erase
        is_same = table is not None and fold(table.name) == fold(form["name"])
        if not is_same and rooms.table_of(state, title, form["name"]):
            raise Refusal("There is already a table “{name}”.", name=form["name"])
        write = command("table", name=form["name"], dice=form["dice"], rows=in_one_line(form["rows"]), adventure=title)
        return [write] if is_same else [*erase, write]

    erasing = [[Field("erase", _("Erase"), switch=True)]] if table else []
    form = Form(table.name if table else _("New table"), [first, [rows], *erasing], stepwise=True)
    return submit(session, form, lines)
