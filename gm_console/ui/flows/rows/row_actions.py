"""The entries of a row's menu. Only what would work now is offered."""

from collections.abc import Iterator, Sequence
from functools import partial

from gm_console.commands.who import spell_out
from gm_console.model.creature import Creature
from gm_console.model.refusal import N_
from gm_console.model.timer import Timer
from gm_console.model.words import CURES
from gm_console.rules.classic.checks import saving_throw
from gm_console.rules.schema import CareKind
from gm_console.text.language import _
from gm_console.text.phrases import fill, plain
from gm_console.ui.flows.fight import choices, harm
from gm_console.ui.flows.magic import spell
from gm_console.ui.flows.offers import RowAction, dialog, form, if_it_works, offer
from gm_console.ui.flows.play import command
from gm_console.ui.flows.verb_form import chance_text
from gm_console.ui.session import Session
from gm_console.views.agenda import open_choices

__all__ = ["RowAction", "care", "decisions", "dialog", "form", "if_it_works", "offer"]

_CARE_VERBS: tuple[tuple[CareKind, str, str], ...] = (
    ("staunch", "staunch", N_("Staunch")),
    ("staunch", "cauterise", N_("Cauterise")),
    ("bandage", "bandage", N_("Bandage")),
    ("splint", "splint", N_("Splint")),
)


def decisions(session: Session, creature: Creature) -> Iterator[RowAction]:
    """The open choices, and the try to rise of someone who stayed down."""
    who, pending = spell_out([creature]), open_choices(session.tables, creature)
    if creature.down:
        yield from if_it_works(session, _("Stay down"), command("stay", who=who))
        chance = chance_text(saving_throw(session.tables, creature, "death")).strip()
        yield from if_it_works(session, _("Rise"), command("rise", who=who), chance)
    if "loss" in pending:
        yield dialog(_("Choose the lasting loss"), partial(choices.choose_loss, session, creature))
    if "ritual" in pending:
        yield dialog(_("Resolve the ritual"), partial(spell.resolve, session, creature))
        yield from if_it_works(session, _("Give the ritual up"), command("clear", who=who, label="ritual"))
    if "level" in pending:
        yield from if_it_works(session, _("Gain a level"), command("levelup", who=who))


def care(session: Session, timers: Sequence[Timer], *, always_heal: bool = False) -> Iterator[RowAction]:
    """Just the care that works on these wounds of the selected creatures."""
    treats = partial(harm.treated_by, session.tables, timers)
    for kind, verb, label in _CARE_VERBS:
        if treats(kind):
            yield from if_it_works(session, _(label), command(verb, who=session.who), treats(kind))
    if always_heal or treats("heal"):
        yield dialog(_("Heal"), partial(harm.heal, session), "+", treats("heal"))
    if treats("serious") != treats("heal"):
        for cure in (CURES["serious"], CURES["critical"]):
            line = command("heal", who=session.who, amount=plain(cure))
            yield from if_it_works(session, fill("Cure {name} wounds", name=cure), line, treats("serious"))
    if any(timer.kind == "broken" for timer in timers):
        yield from if_it_works(session, _("Use the limb for a round"), command("push", who=session.who))
