"""The ways in which a creature can attack, and the chance that each has against a target."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from gm_console.model.creature import Creature
from gm_console.model.monster_words import attack_term
from gm_console.model.monsters import Attack, Stats
from gm_console.model.refusal import Refusal
from gm_console.rules.classic import attacks, weapons
from gm_console.rules.classic.items import item_name
from gm_console.rules.tables import Tables
from gm_console.text.language import _
from gm_console.text.monster_text import hurt_only_by, routine_text
from gm_console.text.phrases import fill, phrase_text, to_text
from gm_console.ui.console.captions import heading, name_span, short_list
from gm_console.ui.dialogs.target_lists import in_reach, tag_key, vitals
from gm_console.ui.dialogs.verb_form import chance_text
from gm_console.ui.session import Session
from gm_console.ui.toolkit.lines import Span
from gm_console.ui.toolkit.pages.menu import Menu
from gm_console.ui.toolkit.pages.options import Option, filtered
from gm_console.ui.toolkit.pages.page import Dialog
from gm_console.ui.toolkit.pages.tick_list import TickList


class AttackOption(NamedTuple):
    """One way to attack: a weapon, a monster's routine, a breath or a gaze.

    `word` is its `weapon=` in the `attack` command, or None for the creature's usual attack. `strike` is the
    first that it makes, of `blows` in all.
    """

    word: str | None
    label: str
    strike: attacks.Strike
    blows: int = 1

    @property
    def arguments(self) -> dict[str, object]:
        """The arguments of the `attack` command that choose this way."""
        return {"weapon": self.word, "backstab": self.strike.backstab}

    @property
    def sweeping(self) -> bool:
        """Whether this is a breath or a gaze, which has no roll to hit and can catch several targets."""
        return self.strike.attack.kind != "blow"


def _option(tables: Tables, attacker: Creature, word: str | None) -> AttackOption | None:
    """Returns the way to attack that `word` names, or None if the attacker cannot use it."""
    try:
        strikes = attacks.strikes(tables, attacker, word)
    except Refusal:
        return None
    return AttackOption(word, _label(tables, attacker, strikes), strikes[0], len(strikes))


def attack_options(tables: Tables, attacker: Creature) -> list[AttackOption]:
    """Returns every way in which the creature can attack, with its usual attack first and any backstabs last."""
    found: dict[str, AttackOption] = {}
    for word in dict.fromkeys([None, *_weapon_words(tables, attacker)]):
        if way := _option(tables, attacker, word):
            found.setdefault(way.label, way)
    ways = list(found.values())
    return [*ways, *_backstabs(tables, attacker, ways)]


def _backstabs(tables: Tables, attacker: Creature, ways: Sequence[AttackOption]) -> Iterator[AttackOption]:
    for way in ways:
        with suppress(Refusal):
            strike = attacks.as_backstab(tables, attacker, way.strike)
            yield way._replace(label=fill("backstab: {weapon}", weapon=way.label), strike=strike)


def last_way(tables: Tables, attacker: Creature, ways: Sequence[AttackOption]) -> AttackOption | None:
    """Returns the way with the weapon that the attacker used last, or None if there is none or it cannot be used."""
    last = _option(tables, attacker, attacker.last_weapon) if attacker.last_weapon else None
    return next((way for way in ways if last and way.label == last.label), None)


def why_unarmed(tables: Tables, attacker: Creature) -> str:
    """Returns why the attacker cannot use its last or usual weapon, such as an empty quiver, or "" if it can."""
    try:
        attacks.strikes(tables, attacker, attacker.last_weapon or None)
    except Refusal as why:
        return phrase_text(why)
    return ""


def ask_weapon(session: Session, attacker: Creature) -> Dialog[AttackOption | None]:
    """Asks for a weapon by its name or its dice. Whoever lists none is offered all the known ones."""
    tables = session.tables
    known = (_option(tables, attacker, to_text(gear.term)) for gear in tables.gear.values() if gear.damage)
    ways = {way.label: way for way in (*attack_options(tables, attacker), *known) if way and not way.sweeping}
    search = filtered([Option(way, [label]) for label, way in ways.items()])

    def options(typed: str) -> list[Option[AttackOption]]:
        # A bare number is the roll to hit, typed too early, and not a weapon that always deals that much.
        named = _option(tables, attacker, typed) if typed and not typed.strip().isdigit() else None
        return [Option(named, [named.label])] if named and not named.sweeping else search(typed)

    return Menu(heading(_("Attack"), [attacker]), options, prompt=_("Weapon, attack or dice")).ask()


def shared_attack_options(tables: Tables, attackers: Sequence[Creature]) -> list[AttackOption]:
    """Returns the first attacker's ways to attack that all the other attackers have too."""
    first, *others = (attack_options(tables, attacker) for attacker in attackers)
    shared = [way for way in first if all(way.arguments in [own.arguments for own in ways] for ways in others)]
    if all(ways[:1] and ways[0].label == first[0].label for ways in others if first):
        return shared
    own = _("each with their own")
    labels = {False: own, True: fill("backstab: {weapon}", weapon=own)}
    return [way if way.word else way._replace(label=labels[way.strike.backstab]) for way in shared]


def tagged(creature: Creature) -> Span:
    """Returns the creature's name, after its tag if it has one."""
    name = name_span(creature)
    return name._replace(text=f"{creature.tag or ' '} {name.text}")


def chance_against(tables: Tables, attacker: Creature, way: AttackOption, target: Creature) -> Span:
    """Returns the chance to hit the target, or the target's chance to save against a breath or a gaze.

    If a hit would do nothing, the text says so instead.
    """
    if not attacks.can_hurt(tables, attacker, way.strike, target):
        return Span(_("cannot hurt"), "warn")
    if not way.sweeping:
        return Span(chance_text(attacks.to_hit(tables, attacker, way.strike, target)), "accent")
    save = attacks.save_against(tables, way.strike, target)
    return Span(fill("saves: {chance}", chance=chance_text(save)) if save else "", "accent")


def cannot_hurt(tables: Tables, attacker: Creature, way: AttackOption, targets: Sequence[Creature]) -> list[Span]:
    """Returns warnings about the targets that this attack cannot hurt, such as a wight against a plain sword.

    Targets that are immune for the same reason share one warning, which names the first of them.
    """
    safe = [target for target in targets if not attacks.can_hurt(tables, attacker, way.strike, target)]
    why = {hurt_only_by(target.stats or Stats()): target.name for target in reversed(safe)}
    return [Span(fill("! This cannot hurt {who}{why:?: |}", who=name, why=text), "warn") for text, name in why.items()]


def special_arrows(tables: Tables, attacker: Creature, way: AttackOption, target: Creature) -> str:
    """Returns the name of the silver or magic arrows that a shot at this target would spend, or "" if none."""
    weapon = attacks.aimed(tables, attacker, way.strike, target).weapon
    pile = weapon.spends if weapon and weapon.ammo else None
    return to_text(item_name(tables, pile)) if pile and (pile.silver or pile.bonus) else ""


def who_is_caught(
    session: Session, attackers: Sequence[Creature], way: AttackOption, targets: Sequence[Creature]
) -> TickList[Creature]:
    """Returns the page for ticking the targets of an attack on several. All who are in sight start ticked."""
    rows = [
        Option(
            c,
            [name_span(c), vitals(c), chance_against(session.tables, attackers[0], way, c)],
            tag_key(c),
        )
        for c in targets
    ]
    side = in_reach(session, foes_first=False)
    without_sheet = [c.name for c in side if c.is_foe == targets[0].is_foe and c.hp is None and not c.hidden]
    note = []
    if without_sheet:
        note.append(
            Span(fill("With no classic sheet, and left to you: {names}", names=short_list(without_sheet)), "warn")
        )
    title, seen = f"{heading(_('Attack'), attackers)} · {way.label}", [c for c in targets if not c.hidden]
    return TickList(title, rows, ticked=seen, only_ticked=True, below=lambda _ticked: note, enter=_("roll"))


def _weapon_words(tables: Tables, attacker: Creature) -> Iterator[str]:
    """Yields each text that `weapon=` could take for this attacker: its own attacks, then the weapons it carries.

    Last comes the weapon that it used last, since a sheet need not list it.
    """
    routines = attacker.stats.routines if attacker.stats else ()
    for attack in (*(later[0] for later in routines[1:]), *(attack for routine in routines for attack in routine)):
        if attack.name or attack.damage is not None:
            yield to_text(attack_term(attack.name)) or str(attack.damage)
    yield from (to_text(weapon.name) for weapon in weapons.carried(tables, attacker))
    if attacker.last_weapon:
        yield attacker.last_weapon


def _label(tables: Tables, attacker: Creature, strikes: Sequence[attacks.Strike]) -> str:
    first = strikes[0]
    if weapon := first.weapon:
        dice = weapon.damage_with_bonus
        return dice if weapon.name == weapon.damage else f"{to_text(weapon.name)} {dice}"
    if first.attack.does_hit_points:
        return f"{to_text(first.name)} {attacker.hp}"
    made: list[Attack] = list({id(strike.attack): strike.attack for strike in strikes}.values())
    return routine_text(tables, made)
