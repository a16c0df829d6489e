"""The ways in which a creature can attack, and the chance that each has against a target."""

from collections.abc import Iterator, Sequence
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
from gm_console.text.phrases import fill, to_text
from gm_console.ui.console.captions import heading, name_span, short_list
from gm_console.ui.dialogs.target_lists import digits, in_reach, vitals
from gm_console.ui.dialogs.verb_form import chance_text
from gm_console.ui.session import Session
from gm_console.ui.toolkit.lines import Span
from gm_console.ui.toolkit.pages.options import Option
from gm_console.ui.toolkit.pages.tick_list import TickList


class AttackOption(NamedTuple):
    """One way to attack: a weapon, a monster's routine, a breath or a gaze.

    `word` is its `weapon=` in the `attack` command, or None for the creature's usual attack.
    """

    word: str | None
    label: str
    strike: attacks.Strike

    @property
    def sweeping(self) -> bool:
        """Whether this is a breath or a gaze, which has no roll to hit and can catch several targets."""
        return self.strike.attack.kind != "blow"


def attack_options(tables: Tables, attacker: Creature) -> list[AttackOption]:
    """Returns every way in which the creature can attack, with its usual attack first."""
    found: dict[str, AttackOption] = {}
    for word in dict.fromkeys([None, *_weapon_words(tables, attacker)]):
        try:
            strikes = attacks.strikes(tables, attacker, word)
        except Refusal:
            continue
        label = _label(tables, attacker, strikes)
        found.setdefault(label, AttackOption(word, label, strikes[0]))
    return list(found.values())


def shared_attack_options(tables: Tables, attackers: Sequence[Creature]) -> list[AttackOption]:
    """Returns the first attacker's ways to attack that all the other attackers have too."""
    first, *others = (attack_options(tables, attacker) for attacker in attackers)
    shared = [way for way in first if all(way.word in [own.word for own in ways] for ways in others)]
    alike = all(ways[:1] and ways[0].label == first[0].label for ways in others) if first else True
    return [way if alike or way.word else way._replace(label=_("each with their own")) for way in shared]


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
    keys = digits(targets)
    rows = [
        Option(
            c,
            [name_span(c), vitals(c), chance_against(session.tables, attackers[0], way, c)],
            keys.get(c.id, ""),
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
    """Yields each text that `weapon=` could take for this attacker: its own attacks, then the weapons it carries."""
    routines = attacker.stats.routines if attacker.stats else ()
    for attack in (*(later[0] for later in routines[1:]), *(attack for routine in routines for attack in routine)):
        if attack.name or attack.damage is not None:
            yield to_text(attack_term(attack.name)) or str(attack.damage)
    yield from (to_text(weapon.name) for weapon in weapons.carried(tables, attacker))


def _label(tables: Tables, attacker: Creature, strikes: Sequence[attacks.Strike]) -> str:
    first = strikes[0]
    if weapon := first.weapon:
        dice = weapon.damage + (f"{weapon.to_damage:+}" if weapon.to_damage else "")
        return dice if weapon.name == weapon.damage else f"{to_text(weapon.name)} {dice}"
    if first.attack.does_hit_points:
        return f"{to_text(first.name)} {attacker.hp}"
    made: list[Attack] = list({id(strike.attack): strike.attack for strike in strikes}.values())
    return routine_text(tables, made)
