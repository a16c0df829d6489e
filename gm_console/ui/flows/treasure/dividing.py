"""Dividing the haul, with each one's gold, experience and bank in sight, and their shares open to change."""

from functools import cache
from typing import get_args

from gm_console.commands.who import who_text
from gm_console.desk.history import CommandResult
from gm_console.model.creature import Creature
from gm_console.model.refusal import Refusal
from gm_console.model.words import Share
from gm_console.rules.classic import levels, shares, treasure
from gm_console.rules.tables import Tables
from gm_console.text.language import _
from gm_console.text.phrases import fill, phrase_text
from gm_console.ui.card import Card
from gm_console.ui.flows.play import command, play, preview
from gm_console.ui.lines import Span
from gm_console.ui.pages.board import Board
from gm_console.ui.pages.options import Option
from gm_console.ui.pages.page import Dialog, Paragraph
from gm_console.ui.selection import in_order
from gm_console.ui.session import Session

_SHARES: tuple[Share, ...] = get_args(Share)


def divide(session: Session) -> Dialog[None]:
    haul = treasure.haul_to_divide(session.state)
    party = [c for c in in_order(session.state.creatures) if shares.can_share(c)]
    agreed = {creature.id: shares.agreed_share(creature) for creature in party}
    tried = cache(lambda *lines: preview(session, *lines))

    def lines() -> list[str]:
        changed = (creature for creature in party if agreed[creature.id] != shares.agreed_share(creature))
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
