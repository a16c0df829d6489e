"""What a tie does in Dispari, in words."""

from gm_console.model.refusal import N_
from gm_console.model.spells import Spell
from gm_console.model.state import Options
from gm_console.rules.dispari.spell_odds import SpellOdds
from gm_console.rules.dispari.tests import damage_of, simple_test
from gm_console.text.language import _
from gm_console.text.phrases import fill

_GLANCING = {"half": N_("half the damage"), "one": N_("1 damage"), "none": N_("no damage")}


def glancing_ruling(ruling: str) -> str:
    return fill("Ruling “Glancing damage”: a tie deals {damage}", damage=_(_GLANCING[ruling]))


def _glancing_damage(options: Options, spell: Spell) -> str:
    if isinstance(spell.damage, int):
        return fill("{amount:#damage|damage}", amount=damage_of(options, "tie", spell.damage))
    return _(_GLANCING[options.glancing])


def tie_forecast(spell: Spell, odds: SpellOdds, *, has_targets: bool) -> str:
    """Returns what a tie would do to a spell that has yet to be rolled."""
    passes = odds.simple and simple_test(odds.options, odds.level, odds.level) == "success"
    if passes and not odds.resists:
        return _("equalling the level is enough")
    text = _("a tie: no effect")
    if spell.damage and has_targets:
        text = fill("a tie: glancing, {damage}", damage=_glancing_damage(odds.options, spell))
    return fill("{tie}; on the willing, it works", tie=text) if passes else text
