"""What the rules leave to a player or to the master. Escape only leaves the choice open."""

from gm_console.commands.who import spell_out
from gm_console.model.creature import Creature
from gm_console.model.words import ABILITIES, CONDITIONS
from gm_console.rules.classic.checks import saving_throw
from gm_console.rules.status import at_limit
from gm_console.text import roster
from gm_console.text.language import _
from gm_console.text.phrases import fill, plain
from gm_console.text.quantities import percent
from gm_console.ui.flows.glossary import track_meaning
from gm_console.ui.flows.play import command, play
from gm_console.ui.flows.verb_form import verb_form
from gm_console.ui.lines import Span
from gm_console.ui.pages.menu import Menu, Option, numbered
from gm_console.ui.pages.page import Flow
from gm_console.ui.session import Session


def rise_note(session: Session, creature: Creature) -> str:
    save = saving_throw(session.tables, creature, "death")
    return fill("{chance}: a save on {target}+, then a wound", target=save.target, chance=percent(save.chance))


def stay_or_rise(session: Session, creature: Creature) -> Flow[None]:
    """Its digits are those of the creature's own menu."""
    options = [
        Option("stay", [_("Stay down"), Span(_("unconscious; may still rise later"), "dim")]),
        Option("rise", [_("Rise"), Span(rise_note(session, creature), "dim")]),
    ]
    title = fill("{who}, at {hp} hp: stay or rise?", who=creature.name, hp=roster.hit_points(creature))
    if verb := (yield from Menu(title, numbered(options)).ask()):
        yield from play(session, command(verb, who=spell_out([creature])))


def choose_loss(session: Session, creature: Creature) -> Flow[None]:
    loss, scores = creature.losses[0], creature.classic.scores if creature.classic else {}
    options = [Option(name, [plain(ABILITIES[name]), Span(str(scores[name]), "dim")]) for name in loss.among]
    title = fill("{who} loses {points} for good: the player chooses", who=creature.name, points=loss.points)
    if ability := (yield from Menu(title, numbered(options)).ask()):
        yield from play(session, command("choose", who=spell_out([creature]), ability=plain(ABILITIES[ability])))


def epic_failure(session: Session, creature: Creature) -> Flow[None]:
    labels = {
        "": _("Nothing for now"), "damage": _("Damage"), "effect": _("An effect"), "wound": _("A wound"),
        "drop": _("Gear is lost"), "note": _("A note in the journal"),
    }  # fmt: skip
    options = numbered([Option(verb, [label]) for verb, label in labels.items()])
    if verb := (yield from Menu(fill("Epic failure of {who}: what comes of it?", who=creature.name), options).ask()):
        yield from verb_form(session, verb, [creature])


def killed(who: str) -> str:
    return command("set", who=who, status="dead")


def knocked_out(who: str) -> str:
    return command("effect", who=who, label=plain(CONDITIONS["unconscious"]))


def limit_question(creature: Creature) -> str:
    """Empty if no track is at its limit."""
    tracks = [roster.track(creature, track) for track in at_limit(creature)]
    return fill("{who}, {tracks}: dead, out, or goes on?", who=creature.name, tracks=tracks) if tracks else ""


def at_the_limit(session: Session, creature: Creature) -> Flow[None]:
    """Only harm to the body starts on death."""
    who, tracks = spell_out([creature]), at_limit(creature)
    options = [
        Option(killed(who), [_("Dies")]),
        Option(knocked_out(who), [_("Is out"), Span(_("unconscious until you say otherwise"), "dim")]),
        Option(command("endure", who=who), [_("Goes on"), Span(_("past the limit"), "dim")]),
    ]
    meanings = [Span(track_meaning(track), "dim") for track in tracks]
    menu = Menu(limit_question(creature), numbered(options), above=lambda: meanings, start=int("pf" not in tracks))
    if line := (yield from menu.ask()):
        yield from play(session, line)
