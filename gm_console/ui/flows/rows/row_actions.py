"""The entries that a creature's menu and the round pane's share. Each has the same key wherever it shows."""

from collections.abc import Iterator, Sequence
from functools import partial

from gm_console.commands.who import who_text
from gm_console.model.creature import Creature
from gm_console.model.refusal import N_
from gm_console.model.timer import Timer
from gm_console.model.words import CURES
from gm_console.rules.classic.levels import may_level_up
from gm_console.rules.schema import CareKind
from gm_console.rules.status import timer_preventing_rise, tracks_at_limit
from gm_console.rules.timer_kinds import timer_name
from gm_console.text.language import _
from gm_console.text.phrases import fill, to_text
from gm_console.ui.flows.fight import choices, harm
from gm_console.ui.flows.magic import spell
from gm_console.ui.flows.offers import RowAction, dialog_entry, entry_if_allowed
from gm_console.ui.flows.play import command, play
from gm_console.ui.flows.spells.cures import ready_cures
from gm_console.ui.lines import Span
from gm_console.ui.pages.options import Option
from gm_console.ui.session import Session

_CARE_VERBS: tuple[tuple[CareKind, str, str, str], ...] = (
    ("staunch", "staunch", N_("Staunch"), "s"),
    ("staunch", "cauterise", N_("Cauterise"), ""),
    ("bandage", "bandage", N_("Bandage"), "b"),
    ("splint", "splint", N_("Splint"), ""),
)


def decisions(session: Session, creature: Creature) -> Iterator[RowAction]:
    """The open choices, and the try to rise of someone who stayed down. Whoever cannot rise has none to make."""
    who = who_text([creature])
    if creature.down in ("open", "stayed"):
        held = timer_preventing_rise(creature)
        yield from () if held else entry_if_allowed(session, _("Stay down"), command("stay", who=who), key="1")
        note = Span(
            fill("{name}: not now", name=timer_name(held)) if held else choices.rise_note(session, creature), "dim"
        )
        yield Option(partial(play, session, command("rise", who=who)), [_("Rise"), note], "2", dim=bool(held))
    if tracks_at_limit(creature):
        yield dialog_entry(_("What happens at the limit"), partial(choices.at_the_limit, session, creature))
    if creature.losses:
        yield dialog_entry(_("Choose the lasting loss"), partial(choices.choose_loss, session, creature), "3")
    if creature.ready_ritual:
        yield dialog_entry(_("Resolve the ritual"), partial(spell.resolve, session, creature), "4")
        yield from entry_if_allowed(session, _("Give the ritual up"), command("clear", who=who, label="ritual"))
    if may_level_up(session.tables, creature):
        yield from entry_if_allowed(session, _("Gain a level"), command("levelup", who=who), key="5")


def care(session: Session, timers: Sequence[Timer], *, any_harm: bool = False) -> Iterator[RowAction]:
    """Just the care that works on these wounds of the selected creatures, or on `any_harm` that they have."""
    patient, *others = session.targets()
    treats = partial(harm.treated_by, session.tables, timers)
    for kind, verb, label, key in _CARE_VERBS:
        if treats(kind):
            yield from entry_if_allowed(session, _(label), command(verb, who=session.who), treats(kind), key)
    yield from () if others else ready_cures(session, patient, () if any_harm else timers)
    if any_harm or treats("heal"):
        yield dialog_entry(_("Heal"), partial(harm.heal, session), "+", treats("heal"))
    if treats("serious") != treats("heal"):
        for cure in (CURES["serious"], CURES["critical"]):
            line = command("heal", who=session.who, amount=to_text(cure))
            yield from entry_if_allowed(
                session, fill("Cure {name} wounds, from elsewhere", name=cure), line, treats("serious")
            )
    if any(timer.kind == "broken" for timer in timers):
        yield from entry_if_allowed(session, _("Use the limb for a round"), command("push", who=session.who))
