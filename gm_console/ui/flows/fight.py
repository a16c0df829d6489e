"""Attacks, checks, and the end of a fight."""

from gm_console.commands.who import spell_out
from gm_console.model.creature import Creature
from gm_console.model.refusal import N_, Refusal
from gm_console.text import roster
from gm_console.text.language import _
from gm_console.text.phrases import fill, say
from gm_console.ui.flows.harm import heading
from gm_console.ui.flows.play import command, play, preview, submit
from gm_console.ui.flows.verb_form import chance_text, planned, verb_form
from gm_console.ui.lines import Cell, Span
from gm_console.ui.pages.menu import Menu, Option, numbered
from gm_console.ui.pages.page import Flow, Key, Paragraph
from gm_console.ui.session import Session

_CLASSIC = {
    "check": N_("Ability check"), "save": N_("Saving throw"), "skill": N_("Thief skill"), "search": N_("Search"),
    "listen": N_("Listen"),
}  # fmt: skip


def attack(session: Session) -> Flow[None]:
    """The other side, each with the chance to hit. Anything else is left to the verb's form."""
    attackers = session.targets()
    first = attackers[0]
    blows = list(dict.fromkeys(first.stats.damage)) if first.stats and len(attackers) == 1 else []
    options: list[Option[str]] = []
    for target in session.selection.roster(session.state):
        for weapon in (blows if len(blows) > 1 else [None]) if target.side != first.side else ():
            line = command("attack", who=session.who, target=spell_out([target]), weapon=weapon)
            for _attacker, check in planned(session, line)[:1]:
                cells: list[Cell] = [
                    target.name,
                    roster.hit_points(target),
                    Span(chance_text(check), "accent"),
                    weapon or "",
                ]
                options.append(Option(line, cells))
    options.append(Option("", [_("Another target, weapon or modifier…")]))
    chosen = "" if len(options) == 1 else (yield from Menu(heading(_("Attack"), attackers), numbered(options)).ask())
    if chosen is not None:
        yield from play(session, chosen) if chosen else verb_form(session, "attack", attackers)


def checks(session: Session) -> Flow[None]:
    creatures = session.targets()
    labels = {verb: _(label) for verb, label in _CLASSIC.items() if any(c.hp is not None for c in creatures)}
    if any(creature.dispari for creature in creatures):
        labels["test"] = _("Dispari test")
    labels |= {"morale": _("Morale")} if creatures[0].side == "foes" else {"reaction": _("Reaction")}
    options = numbered([Option(verb, [label]) for verb, label in (labels | {"roll": _("Any dice")}).items()])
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
        chosen = ([foe for foe in foes if foe.id in ids] for ids in (beaten, kept))
        return command(
            "endfight", **dict(zip(("beaten", "keep"), (spell_out(c) if c else None for c in chosen), strict=True))
        )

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
