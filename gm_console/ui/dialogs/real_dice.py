"""Asking for a roll made with real dice."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from gm_console.commands.apply import impossible
from gm_console.dice.rolls import ImpossibleRollError, Roll, RollRequest, Rolls, roll_at_random, roll_from_total
from gm_console.events.check_events import Attacked, Checked, Saved
from gm_console.model.refusal import Refusal
from gm_console.reading import values
from gm_console.text.language import _
from gm_console.text.phrases import fill
from gm_console.ui.dialogs.glossary import dd_meaning
from gm_console.ui.session import Session
from gm_console.ui.toolkit.lines import Span
from gm_console.ui.toolkit.pages.menu import Menu
from gm_console.ui.toolkit.pages.options import Option
from gm_console.ui.toolkit.pages.page import Dialog, Paragraph

_EARLIER_ROLLS_SHOWN = 8
_CHECKS: dict[str, type[Checked]] = {"attack": Attacked, "save": Saved}


class Answer(NamedTuple):
    roll: Roll
    console_rolls_the_rest: bool


def _target_text(session: Session, need: RollRequest, rolls: Rolls, lines: Sequence[str]) -> str:
    """Returns what an attack or a save is against and the number that it needs, or "" for any other roll.

    They are read from a trial run of the commands with the dice given so far.
    """
    kind = _CHECKS.get(need.purpose)
    if not lines or not kind:
        return ""
    try:
        events = session.open_campaign.attempt(lines, Rolls(Random(0), rolls.fresh)).events
    except Refusal:
        return ""
    checks = [(event, check) for event in events if (check := kind.of(event))]
    already_rolled = sum(roll.purpose == need.purpose for roll in rolls.made)
    if already_rolled >= len(checks):
        return ""
    event, check = checks[already_rolled]
    if isinstance(check, Attacked):
        return fill(
            " → {other}{weapon:name? (|)}, needs {target}",
            other=event.who[1][1],
            weapon=check.weapon,
            target=check.target,
        )
    if isinstance(check, Saved):
        return fill(" ({name:save}), needs {target}", name=check.name, target=check.target)
    return ""


def ask_roll(session: Session, need: RollRequest, rolls: Rolls, lines: Sequence[str]) -> Dialog[Answer | None]:
    dice, so_far = need.dice, rolls.made
    if dice.reading == "odd":
        wanted = _("Odd faces")
    elif dice.keep:
        wanted = _("Total of the dice kept")
    else:
        wanted = _("Total")
    earlier = " · ".join(
        str(roll.total)
        if (roll.purpose, roll.who) == (need.purpose, need.who)
        else fill("{what:purpose} {total}", what=roll.purpose, total=roll.total)
        for roll in so_far[-_EARLIER_ROLLS_SHOWN:]
    )
    above: list[Paragraph] = [
        [
            Span(f"{dice}  ", "accent"),
            fill("{who:?|: }{what:purpose}", who=need.who, what=need.purpose),
            _target_text(session, need, rolls, lines),
        ]
    ]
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
        prompt=f"{wanted} ({dice.lowest}-{dice.highest})",
        above=lambda: above,
    )
    while chosen := (yield from menu.ask()):
        try:
            roll = (
                roll_from_total(need, values.number(menu.text))
                if menu.text
                else roll_at_random(need, session.open_campaign.random)
            )
            return Answer(roll, chosen == "rest")
        except ImpossibleRollError as error:
            menu.refuse(impossible(error))
        except Refusal as why:
            menu.refuse(why)
        menu.retype(menu.text, selected=True)
    return None
