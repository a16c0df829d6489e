"""The menu that Enter opens on a row of the round pane."""

from collections.abc import Iterator
from functools import partial

from gm_console.rules.agenda import CHOICES, MORALE_CAUSES, AgendaItem
from gm_console.rules.classic.venoms import is_undecided
from gm_console.rules.timer_kinds import timer_name
from gm_console.text import roster_text
from gm_console.text.language import _
from gm_console.text.phrases import fill, to_text
from gm_console.ui.console.urgent_rows import is_get_up_timer
from gm_console.ui.dialogs import care_entries, clock_dialogs, open_choices
from gm_console.ui.dialogs.care_entries import care, decisions
from gm_console.ui.dialogs.classic.check_menu import foes_morale
from gm_console.ui.dialogs.classic.class_spell_menu import ready_cures
from gm_console.ui.dialogs.creature_menu import creature_menu, killing_blow
from gm_console.ui.dialogs.menu_entries import RowAction, dialog_entry, entry_if_allowed, form_entry, show_menu
from gm_console.ui.dialogs.playing import command, play
from gm_console.ui.session import Session
from gm_console.ui.toolkit.pages.options import Option
from gm_console.ui.toolkit.pages.page import Dialog


def entry_menu(session: Session, entry: AgendaItem) -> Dialog[object]:
    if entry.kind in MORALE_CAUSES:
        return foes_morale(session)
    title = roster_text.agenda_label(session.tables, entry)
    if creature := entry.creature:
        title = f"{creature.name} · {title}"
        if entry.kind == "loss":
            return open_choices.choose_loss(session, creature)
        if entry.kind == "limit":
            return open_choices.at_the_limit(session, creature)
    return show_menu(title, (), _actions(session, entry))


def _actions(session: Session, entry: AgendaItem) -> Iterator[RowAction]:
    if entry.creature and entry.kind in CHOICES:
        yield from decisions(session, entry.creature)
        if entry.kind == "down":
            yield from ready_cures(session, entry.creature)
    elif entry.creature and entry.kind == "revival":
        yield from ready_cures(session, entry.creature)
        yield dialog_entry(_("Actions"), partial(creature_menu, session))
    elif entry.timers:
        if is_get_up_timer(entry):
            yield from killing_blow(session)
        if entry.creature and any(map(is_undecided, entry.timers)):
            yield from care_entries.venoms(session, entry.creature)
        if entry.creature:
            yield from care(session, entry.timers)
        for index, name in enumerate(dict.fromkeys(to_text(timer_name(timer)) for timer in entry.timers)):
            left = _rounds_if_ambiguous(session, entry)
            line = command("clear", who=session.who if entry.creature else None, label=name, left=left)
            yield from entry_if_allowed(session, fill("End it now: {name}", name=name), line, key="" if index else "0")
    elif entry.kind == "wandering":
        yield from entry_if_allowed(session, _("Leave the dungeon"), command("dungeon", state="off"), key="D")
    elif entry.kind == "halt":
        yield Option(partial(play, session, command("rest", duration="1t")), [_("Rest for a turn")], "r")
    else:
        yield dialog_entry(_("Rest"), partial(clock_dialogs.rest, session), "r")
        yield form_entry(session, _("Leave in care"), "care")


def _rounds_if_ambiguous(session: Session, entry: AgendaItem) -> int | None:
    """Returns the rounds left on the item's timer if its owner has another timer of the same name, or else None.

    The `clear` command takes that number to tell the two timers apart.
    """
    timer, *others = entry.timers
    owned = entry.creature.timers if entry.creature else session.state.world.timers
    namesakes = sum(timer_name(other) == timer_name(timer) for other in owned)
    return timer.ends - session.state.world.clock if timer.ends and namesakes > 1 and not others else None
