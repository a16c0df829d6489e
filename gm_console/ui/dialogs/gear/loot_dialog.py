"""Typing treasure as a module prints it, with its reading in sight."""

from collections.abc import Sequence
from functools import cache, partial
from typing import get_args

from gm_console.campaign.history import CommandResult
from gm_console.commands.who import who_text
from gm_console.model import gear
from gm_console.model.adventure import Room
from gm_console.model.creature import Creature
from gm_console.model.gear import COPPER_IN_GOLD, Pack
from gm_console.model.monsters import ONE
from gm_console.model.refusal import N_, Refusal
from gm_console.model.vocabulary import Share
from gm_console.reading import item_secrets, treasure_text
from gm_console.reading.prose.room_text import treasure_of
from gm_console.rules import rooms
from gm_console.rules.classic import levels, treasure
from gm_console.rules.tables import Tables
from gm_console.text.language import _, language
from gm_console.text.phrases import fill, phrase_text, to_text
from gm_console.text.sheet_text import item_label
from gm_console.ui.dialogs.action import Action, Hint
from gm_console.ui.dialogs.gear.carried_things import take_from_stash
from gm_console.ui.dialogs.menu_entries import RowAction, StartDialog, dialog_entry
from gm_console.ui.dialogs.playing import command, play, preview
from gm_console.ui.selection import in_order
from gm_console.ui.session import Session
from gm_console.ui.toolkit.lines import Cell, Span
from gm_console.ui.toolkit.pages.board import Board
from gm_console.ui.toolkit.pages.card import Card
from gm_console.ui.toolkit.pages.menu import Menu
from gm_console.ui.toolkit.pages.options import Option
from gm_console.ui.toolkit.pages.page import AGAIN, Again, Dialog, Key, Paragraph

_SHARES: tuple[Share, ...] = get_args(Share)


class _TreasureMenu(Menu[StartDialog]):
    def paste(self, text: str) -> None:
        """Each line of a pasted list is a thing."""
        lines = (line.strip().lstrip("*•–- ").rstrip(",;") for line in text.splitlines())
        super().paste(", ".join(filter(None, lines)) if "\n" in text.strip() else text)


def loot(session: Session, *, of_the_room: bool = False) -> Dialog[object]:
    """With nothing typed, it offers the room's treasure and the haul. `of_the_room` starts with that treasure typed."""
    state = session.state
    room = rooms.current_room(state)
    waiting = treasure_of(session.tables, room) if room and not room.taken else ""
    taking = of_the_room and bool(waiting)

    def type_the_rooms() -> Dialog[Again]:
        nonlocal taking
        taking = True
        page.retype(waiting)
        yield from ()
        return AGAIN

    def add() -> Dialog[object]:
        treasure_text.read(session.tables, page.text)
        return play(session, *_lines(page.text, room if taking else None, waiting))

    def options(typed: str) -> Sequence[RowAction]:
        nonlocal taking
        taking &= bool(typed)
        if typed:
            label = fill("Take the treasure of {room}", room=room.title) if taking and room else _("Add to the haul")
            return [Option(add, cells) for cells in _reading(session.tables, typed, label)]
        offered = [dialog_entry(_("Take the room's treasure"), type_the_rooms, note=waiting)] if waiting else []
        if haul := state.world.treasury.haul:
            offered.append(
                dialog_entry(_("Divide the haul"), partial(divide, session), note=to_text(treasure.gold_text(haul)))
            )
        if state.world.stash != Pack() and session.selected:
            label = fill("{who} takes from the stash", who=session.selected.name)
            offered.append(dialog_entry(label, partial(take_from_stash, session, session.selected)))
        return offered or [
            Option(add, [Span(_("Type it as the module prints it, with commas between things."), "dim")])
        ]

    def advice(_row: StartDialog) -> list[Paragraph]:
        try:
            if page.text and not page.error:
                treasure_text.read(session.tables, page.text)
                return [Span(_("Players do not read what is in round brackets."), "dim")]
        except Refusal as why:
            return [Span(phrase_text(why), "warn")]
        return []

    def to_the_division() -> None:
        if page.text:
            raise Refusal("Enter adds what is typed to the haul. Add it or erase it, and then divide.")
        page.close(partial(divide, session))

    keys = [Key("tab", _("divide"), to_the_division)] * bool(state.world.treasury.haul)
    page = _TreasureMenu(_("Loot"), options, prompt=_("Treasure"), text=waiting * taking, below=advice, keys=keys)
    page.box.example = _("1,200 cp, 2d6x100 sp, 2 gems 100 gp, a rusty key")
    return page.until(lambda begin: begin())


def _lines(text: str, room: Room | None, written: str) -> list[str]:
    """The room's treasure counts as taken even if the master has reworded it."""
    if room and text == written:
        return [command("loot")]
    taken = [command("describe", key=room.key, adventure=room.adventure, taken="yes")] if room else []
    return [command("loot", treasure=text), *taken]


def _reading(tables: Tables, text: str, label: str) -> list[list[Cell]]:
    """A row for the whole, and one for each thing: what players will read, its worth, and its secret."""
    try:
        read = treasure_text.read(tables, text)
    except Refusal:
        return [[Span(label, "dim")]]
    rows: list[list[Cell]] = []
    for find in read:
        times = "" if find.number == ONE else f"{find.number} × "
        if isinstance(find, gear.Valuables):
            rows.append([f"  {times}{to_text(treasure.named(find, find.value))}", _worth([find]), _secret(find.secret)])
        else:
            secret = item_secrets.secret_of(tables, find.item, language()) if find.item.known_as else ""
            known = item_label(tables, find.item.as_known)
            rows.append([f"  {times}{known}", Span(_("to the stash"), "dim"), _secret(secret)])
    valuables = [find for find in read if isinstance(find, gear.Valuables)]
    return [[Span(label, "accent"), Span(_worth(valuables) if valuables else "", "good")], *rows]


def _secret(text: str) -> Span:
    return Span(fill("secret: {text}", text=text) if text else "", "secret")


def _worth(valuables: Sequence[gear.Valuables]) -> str:
    """From the least to the most that their dice can give."""
    least = sum(max(find.number.lowest, 0) * max(find.value.lowest, 0) * find.coin.copper for find in valuables)
    most = sum(max(find.number.highest, 0) * max(find.value.highest, 0) * find.coin.copper for find in valuables)
    return " – ".join(to_text(treasure.gold_text(copper)) for copper in dict.fromkeys((least, most)))


def divide(session: Session) -> Dialog[None]:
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
        return [Option(c, [c.name, *_gains(session.tables, c, outcome), agreed[c.id]]) for c in party]

    def remainder(_row: Creature) -> list[Paragraph]:
        if isinstance(outcome := tried(*lines()), Refusal):
            return [Span(phrase_text(outcome), "warn")]
        state = outcome.campaign.state
        rising = [c.name for c in party if levels.may_level_up(session.tables, state.creature(c.id) or c)]
        left = state.world.treasury.haul
        return [
            *[Span(fill("▲ May gain a level: {names}", names=rising), "good")] * bool(rising),
            *[Span(fill("Left in the haul: {worth}", worth=treasure.gold_text(left)), "dim")] * bool(left),
        ]

    board = Board(
        fill("Divide {worth}", worth=treasure.gold_text(haul)),
        rows,
        change,
        header=["", _("gold"), _("of which banked"), _("XP"), "", _("share")],
        below=remainder,
        enter=_("divide"),
    )
    if outcome := (yield from board.until(lambda _done: play(session, *lines()))):
        paid = [[Span(c.name, "strong"), *_gains(session.tables, c, outcome)] for c in party if agreed[c.id] != "0"]
        heads = [Span(head, "dim") for head in board.heading()[:-2]]
        session.card = Card(_("Loot"), Span(_("divided").upper(), "good"), [[heads, *paid]])


def _gains(tables: Tables, before: Creature, outcome: CommandResult | Refusal) -> list[Span]:
    after = (None if isinstance(outcome, Refusal) else outcome.campaign.state.creature(before.id)) or before
    banked = after.banked - before.banked
    xp = after.classic.xp - before.classic.xp if after.classic and before.classic else 0
    gold = after.pack.gold - before.pack.gold + banked
    rises = Span(f"▲ {_('level')}" if levels.may_level_up(tables, after) else "", "good")
    figures = ((gold, Span(f"+{gold}", "strong")), (banked, Span(str(banked))), (xp, Span(f"+{xp}", "strong")))
    return [*(shown if figure else Span("–", "faint") for figure, shown in figures), rises]


def _any_haul(session: Session) -> bool:
    return session.state.world.treasury.haul >= COPPER_IN_GOLD


ACTIONS: tuple[Action, ...] = (
    Action(
        ("L",),
        N_("Loot: add treasure to the haul, or divide it"),
        loot,
        hint=Hint(N_("loot"), 48, _any_haul),
    ),
    Action((), N_("Divide the haul"), divide, _any_haul),
)
