"""The spell wizard, from declaration to split. Enter goes on, and Escape goes back."""

from gm_console.commands.verbs.magic import able
from gm_console.commands.who import who_text
from gm_console.model.creature import Creature
from gm_console.model.sheets import Profession
from gm_console.model.spelling import fold
from gm_console.rules.dispari.dice import magical_professions
from gm_console.ui.flows.magic.declaration import declare
from gm_console.ui.flows.magic.spell_draft import Draft
from gm_console.ui.flows.magic.spell_level import level_and_time
from gm_console.ui.flows.magic.spell_targets import targets
from gm_console.ui.flows.magic.split import split
from gm_console.ui.flows.play import command, play
from gm_console.ui.flows.wizard import Direction, walk
from gm_console.ui.pages.page import Dialog
from gm_console.ui.session import Session


def wizard(session: Session, caster: Creature, profession: Profession) -> Dialog[bool]:
    """Whoever is marked starts as a target."""
    able(caster)
    draft = Draft(session.state, session.tables, caster, profession)
    marked = (c for c in session.selection.creatures(session.state) if c.id in session.selection.marked and c.alive)
    draft.willing = {creature.id: creature.is_foe == caster.is_foe for creature in marked}
    return walk(session, draft, (declare, targets, level_and_time, _split_now, _cast))


def _split_now(session: Session, draft: Draft) -> Dialog[Direction]:
    """A ritual's dice are split when its time is up."""
    return "skip" if draft.time else (yield from split(session, draft))


def _cast(session: Session, draft: Draft) -> Dialog[Direction]:
    return "done" if (yield from play(session, draft.command())) else "back"


def resolve(session: Session, caster: Creature) -> Dialog[None]:
    """A ritual whose time is up comes back at the split."""
    assert caster.ready_ritual, "only a ritual that is ready is offered"
    known = magical_professions(caster)
    profession = next(
        (p for p in known if fold(p.name) == fold(caster.ready_ritual.profession)),
        Profession(caster.ready_ritual.profession, 0),
    )
    draft = Draft(session.state, session.tables, caster, profession)
    draft.recall(caster.ready_ritual)
    if (yield from split(session, draft)) == "on":
        yield from play(session, command("resolve", who=who_text([caster]), split=draft.split()))
