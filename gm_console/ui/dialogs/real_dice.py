"""Asking for a roll made with real dice."""

from collections.abc import Sequence
from typing import NamedTuple

from gm_console.dice.rolls import Roll, RollRequest, Rolls, roll_at_random, roll_from_total
from gm_console.model.refusal import Refusal
from gm_console.reading import values
from gm_console.rules.classic.called_rolls import CalledRoll
from gm_console.text.language import _
from gm_console.text.phrases import fill
from gm_console.ui.dialogs.glossary import dd_meaning
from gm_console.ui.dialogs.roll_context import roll_context
from gm_console.ui.session import Session
from gm_console.ui.toolkit.lines import Span
from gm_console.ui.toolkit.pages.menu import Menu
from gm_console.ui.toolkit.pages.options import Option
from gm_console.ui.toolkit.pages.page import Dialog, Paragraph

_EARLIER_ROLLS_SHOWN = 8


class Answer(NamedTuple):
    roll: Roll
    console_rolls_the_rest: bool


def _prompt(need: RollRequest, called: CalledRoll) -> str:
    """Returns the words that say which number is wanted, and its range."""
    if need.dice.reading == "odd":
        wanted = _("Odd faces")
    elif need.dice.keep:
        wanted = _("Total of the dice kept")
    elif called.included:
        wanted = fill("Total, with the {bonus}", bonus=f"{called.included:+}")
    elif called.bonus:
        wanted = fill("Dice only, without the {bonus}", bonus=f"{called.bonus:+}")
    else:
        wanted = _("Dice only")
    return f"{wanted} ({called.lowest}-{called.highest})"


def ask_roll(session: Session, need: RollRequest, rolls: Rolls, lines: Sequence[str]) -> Dialog[Answer | None]:
    dice, so_far, context = need.dice, rolls.made, roll_context(session, need, rolls, lines)
    called = context.called or CalledRoll(need.purpose, dice, bonus=0, included=0)
    earlier = " · ".join(
        str(roll.total)
        if (roll.purpose, roll.who) == (need.purpose, need.who)
        else fill("{what:purpose} {total}", what=roll.purpose, total=roll.total)
        for roll in so_far[-_EARLIER_ROLLS_SHOWN:]
    )
    above: list[Paragraph] = [
        [
            Span(f"{called.notation}  ", "accent"),
            fill("{who:?|: }{what:purpose}", who=need.who, what=need.purpose),
            context.aim,
        ]
    ]
    if context.cause:
        above.append(Span(context.cause, "warn"))
    if dice.reading == "odd":
        above.append(Span(dd_meaning(), "dim"))
    if earlier:
        above.append(Span(fill("So far: {rolls}", rolls=earlier), "dim"))
    menu = Menu(
        _("Roll the dice"),
        lambda typed: [
            Option("one", [fill("Use {total}", total=typed) if typed else _("Let the console roll it")]),
            Option("rest", [_("Let the console roll all that remain")], "*"),
        ],
        prompt=_prompt(need, called),
        above=lambda: above,
    )
    while chosen := (yield from menu.ask()):
        try:
            roll = (
                roll_from_total(need, called.bare(values.number(menu.text)))
                if menu.text
                else roll_at_random(need, session.open_campaign.random)
            )
            return Answer(roll, chosen == "rest")
        except Refusal as why:
            menu.refuse(why)
        menu.retype(menu.text, selected=True)
    return None
