"""Attacks, checks, and the end of a fight."""

from collections.abc import Iterator
from functools import partial

from gm_console.commands.who import resolve, spell_out
from gm_console.model.creature import Creature
from gm_console.model.refusal import N_, Refusal
from gm_console.text import roster
from gm_console.text.language import _
from gm_console.text.phrases import fill, say
from gm_console.ui.flows.play import command, play, preview, submit
from gm_console.ui.flows.prompts import heading
from gm_console.ui.flows.verb_form import chance_text, planned, verb_form
from gm_console.ui.lines import Span
from gm_console.ui.pages.menu import Menu, Option, filtered, numbered
from gm_console.ui.pages.page import Flow, Key, Paragraph
from gm_console.ui.session import Session

_LABELS = {
    "check": N_("Ability check"), "save": N_("Saving throw"), "skill": N_("Thief skill"), "search": N_("Search"),
    "listen": N_("Listen"), "reaction": N_("Reaction"), "morale": N_("Morale"), "roll": N_("Any dice"),
    "test": N_("Dispari test"),
}  # fmt: skip
_BY_DIGIT = 9


def _blows(session: Session, attackers: list[Creature]) -> Iterator[Option[str]]:
    """At each of the other side, with the chance to hit. A lone foe has each of its attacks."""
    first = attackers[0]
    attacks = list(dict.fromkeys(first.stats.damage)) if first.stats and len(attackers) == 1 else []
    for target in (creature for creature in session.selection.roster(session.state) if creature.side != first.side):
        for weapon in attacks if len(attacks) > 1 else [None]:
            line = command("attack", who=spell_out(attackers), target=spell_out([target]), weapon=weapon)
            for _attacker, check in planned(session, line)[:1]:
                numbers = roster.hit_points(target), Span(chance_text(check), "accent")
                yield Option(line, [target.name, *numbers, weapon or ""])


def _aimed(session: Session, blows: list[Option[str]], typed: str) -> list[Option[str]]:
    """A name as commands take it, such as `g1`, or else any part of one."""
    try:
        names = [creature.name for creature in resolve(typed, session.state.creatures).creatures]
    except Refusal:
        names = []
    return [blow for blow in blows if blow.cells[0] in names] or filtered(blows, cells=1)(typed)


def attack(session: Session) -> Flow[None]:
    """With no classic sheet, an attack is an opposed Dispari test."""
    attackers = session.targets()
    if attackers[0].hp is None:
        yield from verb_form(session, "test", attackers)
        return
    blows, title = list(_blows(session, attackers)), heading(_("Attack"), attackers)
    keys = [Key("tab", _("another target, weapon or modifier"), lambda: menu.close(""))]
    crowd = len(blows) > _BY_DIGIT
    menu: Menu[str] = Menu(
        title,
        partial(_aimed, session, blows) if crowd else numbered(blows),
        prompt=_("Target") if crowd else None,
        keys=keys,
    )
    if (line := (yield from menu.ask()) if blows else "") is not None:
        yield from play(session, line) if line else verb_form(session, "attack", attackers)


def checks(session: Session) -> Flow[None]:
    """Each sort of creature has one order, so that a digit always means the same."""
    creatures = session.targets()
    if all(creature.hp is None for creature in creatures):
        verbs = ["test", "reaction", "roll"]
    elif creatures[0].side == "foes":
        verbs = ["morale", "save", "listen", "search", "skill", "roll"]
    else:
        verbs = ["check", "save", "skill", "search", "listen", "reaction", "roll"]
    verbs += ["test"] if any(creature.dispari for creature in creatures) else []
    options = numbered([Option(verb, [_(_LABELS[verb])]) for verb in dict.fromkeys(verbs)])
    if verb := (yield from Menu(heading(_("Roll"), creatures), options).ask()):
        yield from verb_form(session, verb, creatures)


def end_fight(session: Session) -> Flow[object]:
    foes = [creature for creature in session.state.creatures if creature.side == "foes"]
    if not foes:
        raise Refusal("There are no foes.")
    beaten: set[int] = set()
    # The players have not met a hidden foe, so it is not part of this fight.
    kept = {foe.id for foe in foes if foe.hidden and foe.alive}

    def line() -> str:
        def named(ids: set[int]) -> str | None:
            return spell_out(foe for foe in foes if foe.id in ids) or None

        return command("endfight", beaten=named(beaten), keep=named(kept))

    def row(foe: Creature) -> Option[Creature]:
        defeat = Span(_("dead"), "dim") if not foe.alive else Span("[x]" if foe.id in beaten else "[ ]")
        return Option(foe, [foe.name, roster.hit_points(foe), defeat, "[x]" if foe.id in kept else "[ ]"])

    def tick(ids: set[int], *which: Creature | None) -> None:
        ids ^= {foe.id for foe in which if foe and (foe.alive or ids is kept)}
        menu.move(1)

    def share(_foe: Creature) -> list[Paragraph]:
        if isinstance(outcome := preview(session, line()), Refusal):
            return [Span(say(outcome), "danger")]
        return [Span(fill("{xp} XP for each character", xp=outcome.events[0].facts["share"]), "accent")]

    keys = [
        Key(" ", _("beaten"), lambda: tick(beaten, menu.current)),
        Key("k", _("keep"), lambda: tick(kept, menu.current)),
        Key("a", _("all beaten"), lambda: tick(beaten, *(foe for foe in foes if foe.id not in beaten | kept))),
    ]
    menu: Menu[Creature] = Menu(
        _("End the fight"),
        lambda _typed: [row(foe) for foe in foes],
        header=("", "", _("beaten"), _("kept")),
        below=share,
        keys=keys,
        enter=_("end it"),
    )
    return submit(session, menu, lambda _foe: [line()])
