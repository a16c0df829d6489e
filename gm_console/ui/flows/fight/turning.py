"""Turning the undead, with the chance against each shown before the roll."""

from gm_console.commands.who import who_text
from gm_console.model.creature import Creature
from gm_console.model.refusal import Refusal
from gm_console.rules.classic import turning
from gm_console.text import roster
from gm_console.text.language import _
from gm_console.text.phrases import fill
from gm_console.text.quantities import percent
from gm_console.ui.flows.play import command, submit
from gm_console.ui.flows.targets import digits, in_reach, named
from gm_console.ui.lines import Span
from gm_console.ui.pages.options import Option
from gm_console.ui.pages.page import Dialog
from gm_console.ui.pages.ticks import TickList
from gm_console.ui.session import Session


def turn_undead(session: Session, cleric: Creature) -> Dialog[object]:
    tables, foes = session.tables, turning.turnable(in_reach(session, foes_first=True))
    if not foes:
        raise Refusal("There is no undead foe to turn.")

    keys = digits(foes)

    def row(foe: Creature) -> Option[Creature]:
        need = turning.needed(tables, cleric, foe)
        sure = {
            "destroyed": _("destroyed, with no roll"),
            "turned": _("turned, with no roll"),
            "nothing": _("too strong"),
        }
        chance = Span(f"{percent(turning.chance(need)):>4}", "accent")
        return Option(
            foe,
            [named(foe), roster.class_text(tables, foe), chance, sure.get(str(need), f"2d6 ≥ {need}")],
            keys.get(foe.id, ""),
        )

    reach = fill("Of those beaten, {dice} hit dice are affected, the weakest first.", dice=tables.turning.reach)
    page = TickList(
        fill("{who} turns the undead", who=cleric.name),
        list(map(row, foes)),
        ticked=foes,
        only_ticked=True,
        below=lambda _ticked: [Span(reach, "dim")],
        enter=_("roll"),
    )
    return submit(session, page, lambda ticked: [command("repel", who=who_text([cleric]), foes=who_text(ticked))])
