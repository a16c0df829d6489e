"""The entries that a search of a creature's actions finds, though they belong to a menu or a form under it."""

from collections.abc import Iterator
from functools import partial

from gm_console.model.creature import Creature
from gm_console.model.vocabulary import CARES, CONDITIONS, CURES
from gm_console.text.language import _
from gm_console.text.phrases import fill, to_text
from gm_console.ui.dialogs.classic import check_menu
from gm_console.ui.dialogs.gear.opening_gear import gear_entries
from gm_console.ui.dialogs.menu_entries import RowAction, dialog_entry, entry_if_allowed
from gm_console.ui.dialogs.playing import command
from gm_console.ui.dialogs.verb_form import verb_form
from gm_console.ui.session import Session


def deeper_entries(session: Session) -> Iterator[RowAction]:
    creatures = session.targets()
    yield from gear_entries(session)
    if not all(creature.alive for creature in creatures):
        return
    if creatures[0].in_party:
        yield from _places_of_care(session)
    if any(creature.hp is not None for creature in creatures):
        yield from check_menu.rolls(session, creatures)
        for cure in CURES.terms():
            label = fill("Cure {name} wounds, from elsewhere", name=cure)
            yield from entry_if_allowed(session, label, command("heal", who=session.who, amount=to_text(cure)))
    yield from _states(session, creatures)


def _places_of_care(session: Session) -> Iterator[RowAction]:
    for key in CARES:
        if key != "none":
            place = to_text(CARES[key])
            label = f"{_('Leave in care')}: {place}"
            yield from entry_if_allowed(session, label, command("care", who=session.who, place=place))


def _states(session: Session, creatures: list[Creature]) -> Iterator[RowAction]:
    for state in map(to_text, CONDITIONS.terms()):
        form = partial(verb_form, session, "effect", creatures, texts={"label": state}, focus="duration")
        yield dialog_entry(f"{_('Effect')}: {state}", form)
