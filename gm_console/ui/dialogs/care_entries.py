"""Menu entries for open decisions, care and venoms, shared by a creature's menu and the round pane's menu.

An entry has the same key in both menus.
"""

from collections.abc import Iterator, Sequence
from functools import partial

from gm_console.commands.verbs.harm_verbs import VENOMS, venom
from gm_console.commands.who import who_text
from gm_console.model.creature import Creature
from gm_console.model.refusal import N_
from gm_console.model.timer import Timer
from gm_console.model.vocabulary import CURES
from gm_console.rules.classic.levels import may_level_up
from gm_console.rules.classic.venoms import Venom
from gm_console.rules.schema import CareKind
from gm_console.rules.status import timer_preventing_rise, tracks_at_limit
from gm_console.rules.timer_kinds import timer_name
from gm_console.text.language import _
from gm_console.text.phrases import fill, to_text
from gm_console.ui.console.captions import heading
from gm_console.ui.dialogs import damage_and_healing, open_choices
from gm_console.ui.dialogs.classic.class_spell_menu import ready_cures
from gm_console.ui.dialogs.dispari import spell_wizard
from gm_console.ui.dialogs.menu_entries import RowAction, dialog_entry, entry_if_allowed, show_menu
from gm_console.ui.dialogs.playing import command, play, submit
from gm_console.ui.dialogs.verb_form import field_for
from gm_console.ui.session import Session
from gm_console.ui.toolkit.lines import Span
from gm_console.ui.toolkit.pages.form import Form
from gm_console.ui.toolkit.pages.options import Option
from gm_console.ui.toolkit.pages.page import Dialog

# Each entry has the kind of care, its verb, its label and its key.
_CARE_VERBS: tuple[tuple[CareKind, str, str, str], ...] = (
    ("staunch", "staunch", N_("Staunch"), "s"),
    ("staunch", "cauterise", N_("Cauterise"), ""),
    ("bandage", "bandage", N_("Bandage"), "b"),
    ("splint", "splint", N_("Splint"), ""),
)

# Each entry has its label, the venom's effect, and the fields to ask for with the text that each starts with.
_VENOM_ENTRIES: tuple[tuple[str, Venom, dict[str, str]], ...] = (
    (N_("Kills after a while"), "kills", {"lasts": "1d4t"}),
    (N_("Hurts each round"), "hurts", {"damage": "1", "lasts": "2d6"}),
    (N_("Weakens"), "weakens", {"lasts": "1d6t", "to_hit": "-2", "to_damage": "", "to_ac": "", "to_save": "-2"}),
    (N_("Paralyses"), "paralyses", {"lasts": "2d4t"}),
    (N_("Puts to sleep"), "sleep", {"lasts": "2d4t"}),
    (N_("Hurts once"), "hurts", {"damage": "2d6"}),
)


def decisions(session: Session, creature: Creature) -> Iterator[RowAction]:
    """Yields an entry for each decision that is open for the creature, such as whether to stay down or rise.

    If something keeps the creature from rising, "Rise" is dimmed and says why.
    """
    who = who_text([creature])
    if creature.down in ("open", "stayed"):
        held = timer_preventing_rise(creature)
        if held:
            note = Span(fill("{name}: not now", name=timer_name(held)), "dim")
        else:
            yield from entry_if_allowed(session, _("Stay down"), command("stay", who=who), key="1")
            note = Span(open_choices.rise_note(session, creature), "dim")
        yield Option(partial(play, session, command("rise", who=who)), [_("Rise"), note], "2", dim=bool(held))
    if tracks_at_limit(creature):
        yield dialog_entry(_("What happens at the limit"), partial(open_choices.at_the_limit, session, creature))
    if creature.losses:
        yield dialog_entry(_("Choose the lasting loss"), partial(open_choices.choose_loss, session, creature), "3")
    if creature.ready_ritual:
        yield dialog_entry(_("Resolve the ritual"), partial(spell_wizard.resolve, session, creature), "4")
        yield from entry_if_allowed(session, _("Give the ritual up"), command("clear", who=who, label="ritual"))
    if may_level_up(session.tables, creature):
        yield from entry_if_allowed(session, _("Gain a level"), command("levelup", who=who), key="5")


def care(session: Session, timers: Sequence[Timer], *, any_harm: bool = False) -> Iterator[RowAction]:
    """Yields a menu entry for each treatment, such as a bandage or a cure, that works on one of the `timers`.

    The patients are the selected creatures. With `any_harm`, cures that only restore hit points are offered too.
    """
    patient, *others = session.targets()
    treats = partial(damage_and_healing.treated_by, session.tables, timers)
    for kind, verb, label, key in _CARE_VERBS:
        if treats(kind):
            yield from entry_if_allowed(session, _(label), command(verb, who=session.who), treats(kind), key)
    if not others:
        yield from ready_cures(session, patient, () if any_harm else timers)
    if any_harm or treats("heal"):
        yield dialog_entry(_("Heal"), partial(damage_and_healing.heal, session), "+", treats("heal"))
    if treats("serious") != treats("heal"):
        for cure in (CURES["serious"], CURES["critical"]):
            line = command("heal", who=session.who, amount=to_text(cure))
            yield from entry_if_allowed(
                session, fill("Cure {name} wounds, from elsewhere", name=cure), line, treats("serious")
            )
    if any(timer.kind == "broken" for timer in timers):
        yield from entry_if_allowed(session, _("Use the limb for a round"), command("push", who=session.who))


def venoms(session: Session, victim: Creature) -> Iterator[RowAction]:
    """Yields a menu entry for each effect, such as paralysis or death, that the master can give the victim's venom."""
    for digit, (label, what, texts) in enumerate(_VENOM_ENTRIES, 1):
        yield dialog_entry(_(label), partial(_ask_venom_details, session, victim, _(label), what, texts), str(digit))
    yield Option(partial(play, session, _venom_command(victim, "kills")), [_("Kills now")], "7")


def venom_menu(session: Session, victim: Creature) -> Dialog[None]:
    return show_menu(heading(_("What the venom does"), [victim]), list(venoms(session, victim)))


def _ask_venom_details(
    session: Session, victim: Creature, title: str, what: Venom, texts: dict[str, str]
) -> Dialog[object]:
    fields = [field_for(venom.by_key[key], session.scene, text) for key, text in texts.items()]
    form = Form(heading(title, [victim]), [[field] for field in fields])
    return submit(session, form, lambda _done: [_venom_command(victim, what, **form.given())])


def _venom_command(victim: Creature, what: Venom, **texts: object) -> str:
    return command("venom", who=who_text([victim]), effect=to_text(VENOMS[what]), **texts)
