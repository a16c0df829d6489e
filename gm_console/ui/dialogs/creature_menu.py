"""The menu of what can be done to the selected creatures, which Enter opens.

An entry has either the key that does the same outside the menu, or a digit that is always the same.
"""

from collections.abc import Iterator
from functools import partial

from gm_console.model.creature import Creature
from gm_console.model.refusal import N_
from gm_console.model.vocabulary import RANKS, ROLES
from gm_console.rules.classic import prepared_spells
from gm_console.rules.classic.class_spells import revivable_for
from gm_console.rules.classic.ranks import rank_of
from gm_console.rules.classic.turning import turnable, turning_level
from gm_console.rules.classic.venoms import is_undecided
from gm_console.rules.games import plays_classic
from gm_console.rules.status import is_getting_up, ready_to_attack, states, status
from gm_console.text.language import _
from gm_console.text.phrases import fill, to_text
from gm_console.ui.console.captions import heading
from gm_console.ui.dialogs import care_entries, cast_menu, damage_and_healing, effect_dialog, open_choices
from gm_console.ui.dialogs.action import Action, Hint, anyone
from gm_console.ui.dialogs.care_entries import care, decisions
from gm_console.ui.dialogs.classic import attack_dialog, check_menu
from gm_console.ui.dialogs.classic.class_spell_menu import ready_cures
from gm_console.ui.dialogs.classic.preparing_spells import prepare_for
from gm_console.ui.dialogs.creatures import new_character, whole_sheet
from gm_console.ui.dialogs.creatures.sheet_form import heirs_rule
from gm_console.ui.dialogs.creatures.whole_sheet import edit_sheet
from gm_console.ui.dialogs.deeper_entries import deeper_entries
from gm_console.ui.dialogs.gear.opening_gear import open_gear
from gm_console.ui.dialogs.grouped_menu import Group, GroupedMenu
from gm_console.ui.dialogs.journal_search import search
from gm_console.ui.dialogs.menu_entries import RowAction, dialog_entry, entry_if_allowed, form_entry
from gm_console.ui.dialogs.playing import command
from gm_console.ui.session import Session
from gm_console.ui.toolkit.pages.page import Dialog


def creature_menu(session: Session) -> Dialog[None]:
    creatures = session.targets()
    first, *others = creatures
    replacing = first.awaits_heir and not others and not _can_be_revived(session, first)
    above = heirs_rule(session, first) if replacing else ()
    deadly = Group(_("Deadly"), list(_deadly_entries(session, creatures)))
    title, deeper = heading(_("Actions"), creatures), partial(deeper_entries, session)
    if begin := (yield from GroupedMenu(title, _groups(session, creatures), deadly, deeper, above).ask()):
        yield from begin()


def _groups(session: Session, creatures: list[Creature]) -> list[Group]:
    """Returns all the groups but the deadly one. Care leads for one of the party who is down or has a timer."""
    first, alone = creatures[0], len(creatures) == 1
    sheet = Group(_("Sheet and gear"), list(_sheet_entries(session, creatures)))
    if not all(creature.alive for creature in creatures):
        return [Group(_("To decide"), _after_death(session, first) if alone else []), sheet]
    to_decide = list(decisions(session, first)) if alone else []
    if alone and any(map(is_undecided, first.timers)):
        to_decide.append(dialog_entry(_("What the venom does"), partial(care_entries.venom_menu, session, first)))
    if _may_get_up(creatures):
        to_decide += killing_blow(session)
    timers = [timer for creature in creatures for timer in creature.timers]
    healing = Group(_("Care"), [*care(session, timers, any_harm=True), *_ends_of_states(session, first)])
    fight = Group(_("In a fight"), list(_fight_entries(session, first)))
    needs_care = first.in_party and (timers or first.down)
    return [
        Group(_("To decide"), to_decide),
        *((healing, fight) if needs_care else (fight, healing)),
        sheet,
        Group(_("At the table"), list(_place_entries(session, first))),
    ]


def _may_get_up(creatures: list[Creature]) -> bool:
    """Returns whether these are all fallen foes that will get up, for which the round pane promises a killing blow."""
    return all(creature.is_foe and is_getting_up(creature) for creature in creatures)


def _can_be_revived(session: Session, dead: Creature) -> bool:
    return revivable_for(session.tables, session.state.world, dead) is not None


def _after_death(session: Session, dead: Creature) -> list[RowAction]:
    """Returns the ways to revive or replace a dead creature. Revival comes first while a spell can still do it."""
    revival = [
        *ready_cures(session, dead),
        *entry_if_allowed(session, _("Bring back to life"), command("set", who=session.who, status="up"), key="7"),
    ]
    heirs = list(new_character.replacements(session, dead)) if dead.awaits_heir else []
    return revival + heirs if _can_be_revived(session, dead) else heirs + revival


def _fight_entries(session: Session, first: Creature) -> Iterator[RowAction]:
    yield dialog_entry(_("Damage"), partial(damage_and_healing.damage, session), "-")
    if ready_to_attack(first):
        if first.hp is not None or first.dispari:
            yield dialog_entry(_("Attack"), partial(attack_dialog.attack, session), "a")
        if cast_menu.casts(session, first):
            yield dialog_entry(_("Cast a spell"), partial(cast_menu.cast, session, first), "c")
        if turning_level(session.tables, first) and turnable(session.state.creatures):
            yield dialog_entry(_("Turn the undead"), partial(check_menu.turn_undead, session, first))
    yield dialog_entry(
        _("Dispari test") if first.hp is None else _("Checks and saves"), partial(check_menu.checks, session), "k"
    )
    yield dialog_entry(_("Effect"), partial(effect_dialog.effect, session), "e")
    yield from entry_if_allowed(session, _("Morale"), command("morale", who=session.who))
    if status(first) == "up":
        knock_out = open_choices.knock_out_command(session.who)
        yield from entry_if_allowed(session, _("Make unconscious"), knock_out, key="6")


def _ends_of_states(session: Session, first: Creature) -> Iterator[RowAction]:
    for state in states(first):
        name = to_text(first.state_name(state))
        label, key = (_("Bring round"), "6") if state == "unconscious" else (fill("End: {name}", name=name), "")
        yield from entry_if_allowed(session, label, command("clear", who=session.who, label=name), key=key)


def _deadly_entries(session: Session, creatures: list[Creature]) -> Iterator[RowAction]:
    first = creatures[0]
    if all(creature.alive for creature in creatures):
        if first.hp is not None:
            yield from entry_if_allowed(session, _("Start bleeding"), command("bleed", who=session.who))
            yield form_entry(session, _("A wound from the table"), "wound")
        if first.classic:
            yield form_entry(session, _("Drain a level"), "leveldown")
        if not _may_get_up(creatures):
            yield from killing_blow(session)
        kill = open_choices.kill_command(session.who)
        yield from entry_if_allowed(session, _("Make dead"), kill, _("by your word"), "7")
    yield from entry_if_allowed(session, _("Remove from the campaign"), command("remove", who=session.who))


def killing_blow(session: Session) -> Iterator[RowAction]:
    """Yields the entry that kills the selected creatures with no roll, or nothing if the rules would refuse it."""
    return entry_if_allowed(session, _("Killing blow"), command("finish", who=session.who), _("on the helpless"))


def _sheet_entries(session: Session, creatures: list[Creature]) -> Iterator[RowAction]:
    first, *others = creatures
    yield dialog_entry(_("Gear and gold"), partial(open_gear, session), "g")
    if not others:
        yield dialog_entry(_("The whole sheet"), partial(whole_sheet.show_sheet, session, first), "i")
        yield dialog_entry(_("In the journal"), partial(search, session, first), "/")
        yield dialog_entry(_("Edit the sheet"), partial(edit_sheet, session, first), "0")
    if all(creature.alive for creature in creatures):
        if prepared_spells.prepares(session.tables, first):
            yield dialog_entry(_("Prepare spells"), partial(prepare_for, session, first), "M")
        if first.classic:
            yield form_entry(session, _("Experience"), "xp", "8")


def _place_entries(session: Session, first: Creature) -> Iterator[RowAction]:
    """Yields the entries that say where a creature is: in which rank, on which side, and whether present or seen."""
    if first.in_party and plays_classic(session.state):
        in_front = rank_of(first) == "front"
        line = command("set", who=session.who, rank=to_text(RANKS["back" if in_front else "front"]))
        yield from entry_if_allowed(session, _("Go to the back rank") if in_front else _("Go to the front rank"), line)
    if first.in_party:
        key, now = "absent", first.absent
        label = _("Back at the table") if now else _("Absent tonight")
    else:
        key, now = "hidden", first.hidden
        label = _("Reveal to the players") if now else _("Hide from the players")
    line = command("set", who=session.who, **{key: _("no") if now else _("yes")})
    yield from entry_if_allowed(session, label, line, key="9")
    if first.in_party:
        yield form_entry(session, _("Leave in care"), "care")
    if first.is_ally and first.disguised:
        line = command("set", who=session.who, disguised=_("no"))
        yield from entry_if_allowed(session, _("Show players its attacks and specials"), line)
    if all(creature.role == first.role for creature in session.targets()) and not first.is_character:
        label = _("Comes over to the party") if first.is_foe else _("Goes over to the foes")
        line = command("set", who=session.who, role=to_text(ROLES["ally" if first.is_foe else "foe"]))
        yield from entry_if_allowed(session, label, line)


ACTIONS: tuple[Action, ...] = (
    Action(("enter",), N_("What can be done to this row"), creature_menu, anyone, Hint(N_("actions"))),
)
