"""Turns the numbers that a player calls for a blow into what the dice showed.

A table calls either bare dice or totals. A total holds only the bonuses that the player knows of, so a secret one is
still added afterwards, and so is the master's modifier.
"""

from typing import NamedTuple

from gm_console.dice.notation import Dice
from gm_console.model.creature import Creature
from gm_console.model.refusal import Refusal
from gm_console.model.state import Options
from gm_console.model.timer import Bonuses
from gm_console.rules.classic import attacks, items
from gm_console.rules.classic.checks import D20
from gm_console.rules.classic.weapons import Weapon
from gm_console.rules.status import bonuses
from gm_console.rules.tables import Tables


class CalledRoll(NamedTuple):
    """A roll of a blow. `bonus` is all that is added to its dice, and `included` the part that the player has added."""

    purpose: str
    dice: Dice
    bonus: int
    included: int

    @property
    def lowest(self) -> int:
        return self.dice.lowest + self.included

    @property
    def highest(self) -> int:
        return self.dice.highest + self.included

    @property
    def notation(self) -> str:
        """What the player is expected to roll, such as `1d8` or `1d8+2`."""
        return f"{self.dice}{self.included:+}" if self.included else str(self.dice)

    def bare(self, called: int) -> int:
        """Returns what the dice showed, and refuses a number that they cannot have given."""
        if not self.lowest <= called <= self.highest:
            raise Refusal(
                "{dice} ({purpose:purpose}) cannot give {total}: type {lowest} to {highest}.",
                dice=self.notation,
                purpose=self.purpose,
                total=called,
                lowest=self.lowest,
                highest=self.highest,
            )
        return called - self.included


def calls_totals(options: Options, attacker: Creature) -> bool:
    """Returns whether this attacker's rolls are called as totals. The master's own dice are always bare."""
    return options.calls == "totals" and attacker.in_party


def roll_to_hit(
    tables: Tables, options: Options, attacker: Creature, strike: attacks.Strike, target: Creature, modifier: int = 0
) -> CalledRoll:
    strike = attacks.aimed(tables, attacker, strike, target)
    bonus = attacks.bonus_to_hit(attacker, strike)
    known = bonus - _secret_bonuses(tables, attacker, strike.weapon).to_hit
    return CalledRoll("attack", D20, bonus + modifier, known if calls_totals(options, attacker) else 0)


def roll_for_damage(
    tables: Tables, options: Options, attacker: Creature, strike: attacks.Strike, target: Creature
) -> CalledRoll | None:
    """Returns the roll for damage before a backstab doubles it, or None unless the damage is one throw of like dice."""
    formula = strike.attack.damage
    if formula is None or [times for times, _dice in formula.terms] != [1]:
        return None
    strike = attacks.aimed(tables, attacker, strike, target)
    bonus = formula.constant + attacks.bonus_to_damage(attacker, strike)
    known = bonus - _secret_bonuses(tables, attacker, strike.weapon).to_damage
    return CalledRoll("damage", formula.terms[0][1], bonus, known if calls_totals(options, attacker) else 0)


def _secret_bonuses(tables: Tables, attacker: Creature, weapon: Weapon | None) -> Bonuses:
    """Returns the bonuses that the player knows nothing of: those of secret effects, weapons and arrows."""
    effects = bonuses(attacker.replace(timers=tuple(timer for timer in attacker.timers if timer.secret)))
    if not weapon:
        return effects
    pack = attacker.pack
    wielded = next((i for i in pack.items if i.known_as and items.name_in(tables, pack, i) == weapon.name), None)
    of_weapon = wielded.bonus - wielded.as_known.bonus if wielded else 0
    of_arrow = weapon.spends.bonus - weapon.spends.as_known.bonus if weapon.ammo and weapon.spends else 0
    return Bonuses(
        to_hit=effects.to_hit + of_weapon + of_arrow,
        to_damage=effects.to_damage + (0 if weapon.missile else of_weapon) + of_arrow,
    )
