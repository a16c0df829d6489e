"""The dialogs that add treasure to the haul and divide it. Each shows the result before it is confirmed."""

from collections.abc import Sequence
from functools import cache, partial
from typing import get_args

from gm_console.campaign.history import CommandResult
from gm_console.commands.who import who_text
from gm_console.model import gear
from gm_console.model.adventure import Room
from gm_console.model.creature import Creature
from gm_console.model.gear import Pack
from gm_console.model.money import COPPER_IN_GOLD, gold_text, in_gold
from gm_console.model.monsters import ONE
from gm_console.model.refusal import N_, Refusal
from gm_console.model.vocabulary import Share
from gm_console.reading import item_secrets, treasure_entries, treasure_text
from gm_console.reading.prose.room_text import treasure_of
from gm_console.rules import rooms
from gm_console.rules.classic import levels, treasure
from gm_console.rules.tables import Tables
from gm_console.text.language import _, language
from gm_console.text.phrases import fill, phrase_text, to_text
from gm_console.text.sheet_text import item_label
from gm_console.ui.dialogs.action import Action, Hint
from gm_console.ui.dialogs.gear.opening_gear import open_gear
from gm_console.ui.dialogs.menu_entries import RowAction, StartDialog, dialog_entry
from gm_console.ui.dialogs.playing import command, play, preview
from gm_console.ui.dialogs.target_lists import tag_key
from gm_console.ui.selection import in_order
from gm_console.ui.session import Session
from gm_console.ui.toolkit.lines import Cell, Span
from gm_console.ui.toolkit.pages.board import Board
from gm_console.ui.toolkit.pages.card import Card
from gm_console.ui.toolkit.pages.field import Field
from gm_console.ui.toolkit.pages.form import Form
from gm_console.ui.toolkit.pages.menu import Menu
from gm_console.ui.toolkit.pages.options import Option
from gm_console.ui.toolkit.pages.page import AGAIN, Again, Dialog, Key, Paragraph

_SHARES: tuple[Share, ...] = get_args(Share)


class _TreasureMenu(Menu[StartDialog]):
    def paste(self, text: str) -> None:
        """Pastes the text. Several lines are joined into one list, with a thing for each line and no bullets."""
        lines = (line.strip().lstrip("*•–- ").rstrip(",;") for line in text.splitlines())
        super().paste(treasure_entries.on_one_line(filter(None, lines)) if "\n" in text.strip() else text)


def loot(session: Session, *, of_the_room: bool = False, found: str = "") -> Dialog[object]:
    """Asks for treasure as text, and adds it to the haul.

    As the text is typed, a first row adds all of it, and each thing in it gets a row that edits that thing. While
    nothing is typed, the rows offer to take the room's treasure, divide the haul or take from the stash. With
    `of_the_room`, the text starts as the treasure of the party's room. `found` is another text to start with, which
    with `of_the_room` also counts as the room's treasure.
    """
    state = session.state
    room = rooms.current_room(state)
    room_treasure = treasure_of(session.tables, room) if room and not room.taken else ""
    taking = of_the_room and bool(found or room_treasure)

    def fill_in_room_treasure() -> Dialog[Again]:
        nonlocal taking
        taking = True
        page.retype(room_treasure)
        yield from ()
        return AGAIN

    def add() -> Dialog[object]:
        treasure_text.read(session.tables, page.text)
        return play(session, *_lines(page.text, room if taking else None, room_treasure))

    def edit(place: int) -> Dialog[Again]:
        entries = [entry for entry, _finds in treasure_text.read_by_entry(session.tables, page.text)]
        edited = yield from _edit_entry(session.tables, entries[place])
        if edited is not None and edited != entries[place]:
            entries[place] = edited
            page.retype(treasure_entries.on_one_line(filter(None, entries)).removesuffix("."))
        return AGAIN

    def options(typed: str) -> Sequence[RowAction]:
        nonlocal taking
        taking &= bool(typed)
        if typed:
            label = fill("Take the treasure of {room}", room=room.title) if taking and room else _("Add to the haul")
            finds = _finds_typed(session.tables, typed)
            things: list[RowAction] = [
                Option(partial(edit, place), _cells(session.tables, find)) for place, find in finds
            ]
            return [Option(add, _total_cells(label, [find for _place, find in finds])), *things]
        offered = (
            [dialog_entry(_("Take the room's treasure"), fill_in_room_treasure, note=room_treasure)]
            if room_treasure
            else []
        )
        if haul := state.world.treasury.haul:
            offered.append(dialog_entry(_("Divide the haul"), partial(divide, session), note=to_text(gold_text(haul))))
        if state.world.stash != Pack() and session.selected:
            label = fill("{who} takes from the stash", who=session.selected.name)
            offered.append(dialog_entry(label, partial(open_gear, session, at_the_stash=True)))
        return offered or [
            Option(add, [Span(_("Type it as the module prints it, with commas between things."), "dim")])
        ]

    def advice(_row: StartDialog) -> list[Paragraph]:
        if not page.text or page.error:
            return []
        try:
            finds = treasure_text.read(session.tables, page.text)
        except Refusal as why:
            return [Span(phrase_text(why), "warn")]
        if not page.cursor:
            return [Span(_("Players read values and counts, but nothing else that is in round brackets."), "dim")]
        # A long secret does not fit in its row, so the highlighted thing's secret is shown in full below the list.
        secret = _secret(session.tables, finds[page.cursor - 1])
        hint = Span(_("Enter changes this thing. The first row takes them all."), "dim")
        return [secret, hint] if secret.text else [hint]

    def to_the_division() -> None:
        if page.text:
            raise Refusal("Enter adds what is typed to the haul. Add it or erase it, and then divide.")
        page.close(partial(divide, session))

    keys = [Key("tab", _("divide"), to_the_division)] if state.world.treasury.haul else []
    text = found or (room_treasure if taking else "")
    page = _TreasureMenu(_("Loot"), options, prompt=_("Treasure"), text=text, below=advice, keys=keys)
    page.box.example = _("1,200 cp, 2d6x100 sp, 2 gems 100 gp, a rusty key")
    return page.until(lambda begin: begin())


def _lines(text: str, room: Room | None, written: str) -> list[str]:
    """Returns the commands that add the treasure in `text` to the haul.

    If the treasure is a room's, `written` is how the room gives it. The room is marked as looted even if the master has
    changed the text.
    """
    if room and text == written:
        return [command("loot")]
    taken = [command("describe", key=room.key, adventure=room.adventure, taken="yes")] if room else []
    return [command("loot", treasure=text), *taken]


def _edit_entry(tables: Tables, entry: str) -> Dialog[str | None]:
    """Opens a form for one entry of a treasure's text, with a field for what players read and one for its secret.

    Returns the entry's new text, "" if the master erased it, or None on Escape.
    """
    public, secret = item_secrets.split(entry)
    form = Form(
        _("Change this thing"),
        [
            [Field("public", _("Players read"), public, hint=_("Erase this to leave the thing out"))],
            [Field("secret", _("Secret"), secret, rows=3)],
        ],
    )

    def checked(_done: bool) -> str:
        if not any(field.changed for field in form.fields.values()):
            return entry
        if not form["public"]:
            return ""
        edited = item_secrets.joined(form["public"], " ".join(form["secret"].split()))
        treasure_text.read(tables, edited)
        return edited

    return form.until(checked)


def _finds_typed(tables: Tables, text: str) -> list[tuple[int, gear.Find]]:
    """Returns each thing in a treasure's text, after the index of the entry of the text that it comes from.

    Returns [] if the text cannot be read.
    """
    try:
        entries = treasure_text.read_by_entry(tables, text)
    except Refusal:
        return []
    return [(place, find) for place, (_entry, finds) in enumerate(entries) for find in finds]


def _total_cells(label: str, finds: Sequence[gear.Find]) -> list[Cell]:
    """Returns the cells of the row that takes the whole treasure: the label, and the worth of all its valuables."""
    if not finds:
        return [Span(label, "dim")]
    valuables = [find for find in finds if isinstance(find, gear.Valuables)]
    return [Span(label, "accent"), Span(_worth(valuables) if valuables else "", "good")]


def _cells(tables: Tables, find: gear.Find) -> list[Cell]:
    """Returns the cells of the row for one thing in a treasure: what players will read, its worth, and its secret."""
    times = "" if find.number == ONE else f"{find.number} × "
    if isinstance(find, gear.Valuables):
        return [f"  {times}{to_text(treasure.named(find, find.value))}", _worth([find]), _secret(tables, find)]
    known = item_label(tables, find.item.as_known)
    return [f"  {times}{known}", Span(_("to the stash"), "dim"), _secret(tables, find)]


def _secret(tables: Tables, find: gear.Find) -> Span:
    if isinstance(find, gear.Valuables):
        text = find.secret
    else:
        text = item_secrets.secret_of(tables, find.item, language()) if find.item.known_as else ""
    return Span(fill("secret: {text}", text=text) if text else "", "secret")


def _worth(valuables: Sequence[gear.Valuables]) -> str:
    """Returns the worth of some valuables, as a range if they have dice."""
    least = sum(max(find.number.lowest, 0) * max(find.value.lowest, 0) * find.coin.copper for find in valuables)
    most = sum(max(find.number.highest, 0) * max(find.value.highest, 0) * find.coin.copper for find in valuables)
    return " – ".join(to_text(gold_text(copper)) for copper in dict.fromkeys((least, most)))


def divide(session: Session) -> Dialog[None]:
    """Shows what each one would get from the haul, lets the shares be changed, and divides it."""
    haul = treasure.haul_to_divide(session.state)
    party = [c for c in in_order(session.state.creatures) if treasure.can_share(c)]
    agreed = {creature.id: treasure.agreed_share(creature) for creature in party}
    tried = cache(lambda *lines: preview(session, *lines))

    def lines() -> list[str]:
        changed = (creature for creature in party if agreed[creature.id] != treasure.agreed_share(creature))
        return [*(command("set", who=who_text([c]), share=agreed[c.id]) for c in changed), command("divide")]

    def change(creature: Creature, by: int) -> None:
        agreed[creature.id] = _SHARES[(_SHARES.index(agreed[creature.id]) + by) % len(_SHARES)]

    def rows() -> list[Option[Creature]]:
        outcome = tried(*lines())
        return [Option(c, [c.name, *_gains(session.tables, c, outcome), agreed[c.id]], tag_key(c)) for c in party]

    def consequences(_row: Creature) -> list[Paragraph]:
        outcome = tried(*lines())
        if isinstance(outcome, Refusal):
            return [Span(phrase_text(outcome), "warn")]
        state = outcome.campaign.state
        rising = [c.name for c in party if levels.may_level_up(session.tables, state.creature(c.id) or c)]
        left = state.world.treasury.haul
        notes: list[Paragraph] = []
        sold = treasure.sold_with_a_secret(session.tables, session.state)
        if sold and not state.world.treasury.things:
            notes.append(Span(fill("This sells things with a secret: {things:things}", things=sold), "warn"))
        if rising:
            notes.append(Span(fill("▲ May gain a level: {names}", names=rising), "good"))
        if left:
            notes.append(Span(fill("Left in the haul: {worth}", worth=gold_text(left)), "dim"))
        return notes

    board = Board(
        fill("Divide {worth}", worth=gold_text(haul)),
        rows,
        change,
        header=["", _("gold"), _("of which banked"), _("XP"), "", _("share")],
        below=consequences,
        enter=_("divide"),
    )
    if outcome := (yield from board.until(lambda _done: play(session, *lines()))):
        paid = [[Span(c.name, "strong"), *_gains(session.tables, c, outcome)] for c in party if agreed[c.id] != "0"]
        heads = [Span(head, "dim") for head in board.heading()[:-2]]
        session.card = Card(_("Loot"), Span(_("divided").upper(), "good"), [[heads, *paid]])


def _gains(tables: Tables, before: Creature, outcome: CommandResult | Refusal) -> list[Span]:
    """Returns the cells that show what the creature `before` gains if the haul is divided as in `outcome`.

    They are its gold, the part of that which is banked, its experience, and a mark if it may gain a level.
    """
    after = before
    if not isinstance(outcome, Refusal):
        after = outcome.campaign.state.creature(before.id) or before
    banked = after.account.banked - before.account.banked
    xp = after.classic.xp - before.classic.xp if after.classic and before.classic else 0
    gold = in_gold(after.pack.copper - before.pack.copper + banked)
    rises = Span(f"▲ {_('level')}" if levels.may_level_up(tables, after) else "", "good")
    figures = (
        (gold, Span(f"+{gold}", "strong")),
        (banked, Span(to_text(in_gold(banked)))),
        (xp, Span(f"+{xp}", "strong")),
    )
    return [*(shown if figure else Span("–", "faint") for figure, shown in figures), rises]


def _any_haul(session: Session) -> bool:
    return session.state.world.treasury.haul >= COPPER_IN_GOLD


ACTIONS: tuple[Action, ...] = (
    Action(("L",), N_("Loot: add treasure to the haul, or divide it"), loot, hint=Hint(N_("loot"), _any_haul)),
    Action((), N_("Divide the haul"), divide, _any_haul),
)
