"""The spell wizard, from declaration to result. Enter goes on, and Escape goes back."""

from gm_console.commands.verbs.magic import able
from gm_console.commands.who import spell_out
from gm_console.model.creature import Creature
from gm_console.model.refusal import Refusal
from gm_console.model.sheets import Profession
from gm_console.model.spelling import fold
from gm_console.rules.dispari.casting import action_dice
from gm_console.rules.dispari.dice import can_cast, magical_professions
from gm_console.text.language import _
from gm_console.ui.flows.magic import spell_odds, spell_steps
from gm_console.ui.flows.magic.spell_draft import Draft
from gm_console.ui.flows.play import command, play
from gm_console.ui.flows.wizard import Move, walk
from gm_console.ui.lines import Span
from gm_console.ui.pages.menu import Menu, Option, numbered
from gm_console.ui.pages.page import Flow
from gm_console.ui.session import Session


def cast(session: Session, chosen: Creature | None = None) -> Flow[None]:
    """With the `chosen` or the selected caster, or else with whoever can."""
    casters = [creature for creature in session.state.creatures if can_cast(creature) and creature.alive]
    if not casters:
        raise Refusal("Nobody has MEN and a magical profession. Press Enter on a character, and edit the sheet.")
    meant = [caster for caster in casters if caster is (chosen or session.selected)] or casters
    ready = [caster for caster in casters if _can_start(caster)]
    if not any(caster in ready for caster in meant):
        if waiting := [caster for caster in meant if caster.ready_ritual]:
            return (yield from resolve(session, waiting[0]))
        able(meant[0])
    ways = [(caster, profession) for caster in ready for profession in magical_professions(caster)]
    own = [way for way in ways if way[0] in meant]
    options = [
        Option(way, [way[0].name, way[1].name, Span(f"{action_dice(way[0], way[1].name)} DA", "accent")])
        for way in ways
    ]
    menu = Menu(_("Spell 1/6 · who casts"), numbered(options), start=ways.index(own[0]))
    way = own[0] if len(own) == 1 else (yield from menu.ask())
    while way and not (yield from _wizard(session, *way)) and len(ways) > 1:
        way = yield from menu.ask()


def _can_start(caster: Creature) -> bool:
    try:
        able(caster)
    except Refusal:
        return False
    return True


def _wizard(session: Session, caster: Creature, profession: Profession) -> Flow[bool]:
    """False if the master went back past the first step."""
    draft = Draft(session.state, session.tables, caster, profession)
    marked = (c for c in session.selection.creatures(session.state) if c.id in session.selection.marked and c.alive)
    draft.willing = {creature.id: creature.side == caster.side for creature in marked}
    steps = (spell_steps.declare, spell_steps.targets, spell_odds.level, spell_odds.extra_time, _split_now, _cast)
    return walk(session, draft, steps)


def _split_now(session: Session, draft: Draft) -> Flow[Move]:
    """A ritual's dice are split when its time is up."""
    return "skip" if draft.time else (yield from spell_odds.split(session, draft))


def _cast(session: Session, draft: Draft) -> Flow[Move]:
    outcome = yield from play(session, draft.command())
    return "back" if not outcome and session.state is draft.state else "done"


def resolve(session: Session, caster: Creature) -> Flow[None]:
    """A ritual whose time is up comes back at the split."""
    assert caster.ready_ritual, "only a ritual that is ready is offered"
    known = magical_professions(caster)
    profession = next(
        (p for p in known if fold(p.name) == fold(caster.ready_ritual.profession)),
        Profession(caster.ready_ritual.profession, 0),
    )
    draft = Draft(session.state, session.tables, caster, profession)
    draft.recall(caster.ready_ritual)
    if (yield from spell_odds.split(session, draft)) == "on":
        yield from play(session, command("resolve", who=spell_out([caster]), split=draft.split()))
