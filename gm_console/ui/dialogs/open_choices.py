"""Dialogs for the choices that the rules leave to a player or to the master. Escape leaves a choice open for later."""

from gm_console.commands.who import who_text
from gm_console.model.creature import Creature
from gm_console.model.vocabulary import ABILITIES, CONDITIONS
from gm_console.rules.classic.checks import saving_throw
from gm_console.rules.harm import dead_at
from gm_console.rules.status import tracks_at_limit
from gm_console.text import roster_text
from gm_console.text.language import _
from gm_console.text.phrases import fill, to_text
from gm_console.text.quantities import percent
from gm_console.ui.dialogs.glossary import track_meaning
from gm_console.ui.dialogs.playing import command, play
from gm_console.ui.dialogs.verb_form import verb_form
from gm_console.ui.session import Session
from gm_console.ui.toolkit.lines import Span
from gm_console.ui.toolkit.pages.menu import Menu
from gm_console.ui.toolkit.pages.options import Option, numbered
from gm_console.ui.toolkit.pages.page import Dialog


def rise_note(session: Session, creature: Creature) -> str:
    """Returns the note beside "Rise": the chance of the creature's save, and the risk, such as "then a wound"."""
    save = saving_throw(session.tables, creature, "death")
    stakes = {
        "unconscious": _("then a wound"),
        "spared": _("then a wound if it works"),
        "dead": _("then a wound, or death"),
    }
    odds = fill("save against death {target}+ ({chance})", target=save.target, chance=percent(save.chance))
    return f"{odds}, {stakes[session.state.world.options.failed_rise]}"


def stay_or_rise(session: Session, creature: Creature) -> Dialog[None]:
    """Asks whether a fallen creature stays down or rises, with the same digits as in the creature's menu."""
    options = [
        Option("stay", [_("Stay down"), Span(_("unconscious; may still rise later"), "dim")]),
        Option("rise", [_("Rise"), Span(rise_note(session, creature), "dim")]),
    ]
    title = fill("{who}, at {hp} hp: stay or rise?", who=creature.name, hp=roster_text.hit_points(creature))
    danger = Span(fill("Death comes at {hp} hp. A wound can kill too.", hp=dead_at(session.tables, creature)), "dim")
    if verb := (yield from Menu(title, numbered(options), below=lambda _verb: [danger]).ask()):
        yield from play(session, command(verb, who=who_text([creature])))


def choose_loss(session: Session, creature: Creature) -> Dialog[None]:
    loss, scores = creature.losses[0], creature.classic.scores if creature.classic else {}
    options = [Option(name, [to_text(ABILITIES[name]), Span(str(scores[name]), "dim")]) for name in loss.among]
    title = fill("{who} loses {points} for good: the player chooses", who=creature.name, points=loss.points)
    if ability := (yield from Menu(title, numbered(options)).ask()):
        yield from play(session, command("choose", who=who_text([creature]), ability=to_text(ABILITIES[ability])))


def epic_failure(session: Session, creature: Creature) -> Dialog[None]:
    labels = {
        "": _("Nothing for now"), "damage": _("Damage"), "effect": _("An effect"), "wound": _("A wound"),
        "drop": _("Gear is lost"), "note": _("A note in the journal"),
    }  # fmt: skip
    if creature.hp is None:
        del labels["wound"]
    options = numbered([Option(verb, [label]) for verb, label in labels.items()])
    if verb := (yield from Menu(fill("Epic failure of {who}: what comes of it?", who=creature.name), options).ask()):
        yield from verb_form(session, verb, [creature])


def kill_command(who: str) -> str:
    return command("set", who=who, status="dead")


def knock_out_command(who: str) -> str:
    return command("effect", who=who, label=to_text(CONDITIONS["unconscious"]))


def limit_question(creature: Creature) -> str:
    tracks = [roster_text.track(creature, track) for track in tracks_at_limit(creature) or ["pf"]]
    return fill("{who}, {tracks}: what happens?", who=creature.name, tracks=tracks)


def at_the_limit(session: Session, creature: Creature) -> Dialog[None]:
    """Asks whether a creature at a track's limit dies, falls unconscious or carries on."""
    who, tracks = who_text([creature]), tracks_at_limit(creature)
    options = [
        Option(kill_command(who), [_("Dies")]),
        Option(knock_out_command(who), [_("Falls unconscious"), Span(_("until you say otherwise"), "dim")]),
        Option(command("endure", who=who) if tracks else "", [_("Carries on")]),
    ]
    meanings = [Span(track_meaning(track), "dim") for track in tracks]
    if "pf" in tracks and not creature.in_party:
        start = 0  # Dies. For one of the party, that is never a mere Enter away.
    elif tracks:
        start = 1  # Falls unconscious.
    else:
        start = 2  # Carries on.
    menu = Menu(limit_question(creature), numbered(options), above=lambda: meanings, start=start)
    if line := (yield from menu.ask()):
        yield from play(session, line)
