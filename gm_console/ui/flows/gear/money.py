"""Banking and paying, with each one's money as that would leave it."""

from collections.abc import Sequence

from gm_console.commands import values
from gm_console.commands.who import who_text
from gm_console.model.creature import Creature
from gm_console.model.refusal import Refusal
from gm_console.rules.classic import load
from gm_console.text.language import _
from gm_console.text.phrases import fill, phrase_text
from gm_console.ui.flows.captions import heading
from gm_console.ui.flows.play import command, preview, submit
from gm_console.ui.lines import Span
from gm_console.ui.pages.field import Field
from gm_console.ui.pages.form import Form
from gm_console.ui.pages.page import Dialog, Paragraph
from gm_console.ui.session import Session

_SHOWN = 4


def funds(creature: Creature) -> str:
    return fill("purse {gold} gp{banked:?, bank | gp}", gold=creature.pack.gold, banked=creature.banked)


def bank(session: Session) -> Dialog[object]:
    """It starts from what the purse holds over its limit."""
    excess = min(creature.pack.gold for creature in session.targets()) - session.tables.load.gold
    hint = _("Gold pieces for the bank; with a minus, from the bank")
    amount = Field("amount", _("Amount"), str(excess) if excess > 0 else "", required=True, hint=hint)
    return _ask(session, _("Bank"), "bank", amount)


def pay(session: Session) -> Dialog[object]:
    hint = _("Gold pieces from each, out of the purse and then the bank")
    return _ask(session, _("Pay"), "pay", Field("cost", _("Amount"), required=True, hint=hint))


def _ask(session: Session, title: str, verb: str, pieces: Field) -> Dialog[object]:
    creatures = session.targets()

    def lines(_done: bool = True) -> list[str]:
        return [command(verb, who=who_text(creatures), **{pieces.key: pieces.text})]

    def after() -> list[Paragraph]:
        return balances(session, creatures, lines() if values.is_number(pieces.text) else [])

    return submit(session, Form(heading(title, creatures), [[pieces]], below=after), lines)


def balances(session: Session, creatures: Sequence[Creature], lines: Sequence[str]) -> list[Paragraph]:
    """Each one's money, now and as the lines would leave it."""
    outcome = preview(session, *lines) if lines else None
    state = outcome.campaign.state if outcome and not isinstance(outcome, Refusal) else session.state
    rows: list[Paragraph] = []
    for creature in creatures[:_SHOWN]:
        now, then = (each.creature(creature.id) or creature for each in (session.state, state))
        change = [Span(" → ", "dim"), Span(funds(then), "strong")] if funds(then) != funds(now) else []
        over = [Span(f"  ! {_('encumbered')}", "warn")] if load.encumbered(session.tables, then) else []
        rows.append([Span(f"{now.name}: ", "dim"), funds(now), *change, *over])
    return [*rows, *([Span(phrase_text(outcome), "warn")] if isinstance(outcome, Refusal) else [])]
