"""Asking for a roll made with real dice."""

from collections.abc import Sequence
from typing import NamedTuple

from gm_console.commands import values
from gm_console.commands.apply import impossible
from gm_console.dice.rolls import ImpossibleRollError, Need, Roll, answer, throw
from gm_console.model.refusal import Refusal
from gm_console.text.language import _
from gm_console.text.phrases import fill
from gm_console.ui.flows.glossary import dd_meaning
from gm_console.ui.lines import Span
from gm_console.ui.pages.menu import Menu, Option
from gm_console.ui.pages.page import Flow, Paragraph
from gm_console.ui.session import Session

_RECALLED = 8


class Answer(NamedTuple):
    roll: Roll
    and_the_rest: bool


def ask_roll(session: Session, need: Need, so_far: Sequence[Roll]) -> Flow[Answer | None]:
    dice = need.dice
    wanted = _("Odd faces") if dice.reading == "odd" else _("Total of the dice kept") if dice.keep else _("Total")
    earlier = " · ".join(
        str(roll.total)
        if (roll.purpose, roll.who) == (need.purpose, need.who)
        else fill("{what:purpose} {total}", what=roll.purpose, total=roll.total)
        for roll in so_far[-_RECALLED:]
    )
    above: list[Paragraph] = [
        [Span(f"{dice}  ", "accent"), fill("{who:?|: }{what:purpose}", who=need.who, what=need.purpose)]
    ]
    above += [Span(dd_meaning(), "dim")] if dice.reading == "odd" else []
    above += [Span(fill("So far: {rolls}", rolls=earlier), "dim")] if earlier else []
    menu = Menu(
        _("Roll the dice"),
        lambda typed: [
            Option("one", [fill("Use {total}", total=typed) if typed else _("Let the console roll it")]),
            Option("rest", [_("Let the console roll all that remain")], "*"),
        ],
        prompt=f"{wanted} ({dice.lowest}-{dice.highest})",
        above=lambda: above,
    )
    while chosen := (yield from menu.ask()):
        try:
            roll = answer(need, values.number(menu.text)) if menu.text else throw(need, session.desk.random)
            return Answer(roll, chosen == "rest")
        except ImpossibleRollError as error:
            menu.refuse(impossible(error))
        except Refusal as why:
            menu.refuse(why)
        menu.retype(menu.text, selected=True)
    return None
