"""The choices that the rules leave to a player. They are state, so Escape only leaves them open."""

from collections.abc import Sequence

from gm_console.commands.who import spell_out
from gm_console.model.creature import Creature
from gm_console.model.event import Event
from gm_console.model.words import ABILITIES
from gm_console.rules.classic.checks import saving_throw
from gm_console.rules.status import keeping_out
from gm_console.text import journal, roster
from gm_console.text.language import _
from gm_console.text.phrases import fill, plain
from gm_console.text.quantities import percent
from gm_console.ui.flows.play import command, play
from gm_console.ui.lines import Span, line
from gm_console.ui.pages.menu import Menu, Option, numbered
from gm_console.ui.pages.page import Flow
from gm_console.ui.pages.reader import Reader
from gm_console.ui.session import Session


def follow_up(session: Session, events: Sequence[Event]) -> Flow[None]:
    """A fall to bleeding is left in the round pane: a dialog would swallow the next `n`."""
    if events[0].kind == "redone":
        return
    timed = events[0].kind.startswith("time")
    for event in events:
        creature = session.state.creature(event.who[0][0]) if event.who else None
        if event.kind == "odds":
            yield from _show_odds(event)
        elif not creature:
            continue
        elif event.kind == "down" and creature.down == "open" and not timed and not keeping_out(creature):
            yield from stay_or_rise(session, creature)
        elif event.kind == "loss.open" and creature.losses:
            yield from choose_loss(session, creature)
        elif event.kind == "ritual.ripe" and creature.ready_ritual:
            from gm_console.ui.flows.magic.spell import resolve

            yield from resolve(session, creature)
        elif event.facts.get("epic"):
            yield from _epic_failure(session, creature)


def _rise_label(session: Session, creature: Creature) -> str:
    save = saving_throw(session.tables, creature, "death")
    return fill(
        "save against death, {target}+ ({chance}), then a wound", target=save.target, chance=percent(save.chance)
    )


def stay_or_rise(session: Session, creature: Creature) -> Flow[None]:
    options = [
        Option("stay", [_("Stay down"), Span(_("unconscious; may still rise later"), "dim")], "s"),
        Option("rise", [_("Rise"), Span(_rise_label(session, creature), "dim")], "r"),
    ]
    title = fill("{who}, at {hp} hp: stay or rise?", who=creature.name, hp=roster.hit_points(creature))
    if verb := (yield from Menu(title, options).ask()):
        yield from play(session, command(verb, who=spell_out([creature])))


def choose_loss(session: Session, creature: Creature) -> Flow[None]:
    loss, scores = creature.losses[0], creature.classic.scores if creature.classic else {}
    options = [Option(name, [plain(ABILITIES[name]), Span(str(scores[name]), "dim")]) for name in loss.among]
    title = fill("{who} loses {points} for good: the player chooses", who=creature.name, points=loss.points)
    if ability := (yield from Menu(title, numbered(options)).ask()):
        yield from play(session, command("choose", who=spell_out([creature]), ability=plain(ABILITIES[ability])))


def _epic_failure(session: Session, creature: Creature) -> Flow[None]:
    from gm_console.ui.flows.verb_form import verb_form

    labels = {
        "": _("Nothing for now"), "damage": _("Damage"), "effect": _("An effect"), "wound": _("A wound"),
        "drop": _("Gear is lost"), "note": _("A note in the journal"),
    }  # fmt: skip
    options = numbered([Option(verb, [label]) for verb, label in labels.items()])
    if verb := (yield from Menu(fill("Epic failure of {who}: what comes of it?", who=creature.name), options).ask()):
        yield from verb_form(session, verb, [creature])


def _show_odds(event: Event) -> Flow[None]:
    table = journal.odds_table(event)
    yield from Reader(table.title, lambda _width: [line(f" {row}") for row in table.lines()], fleeting=True).ask()
