"""The keys for a monster's numbers, shared by `foe`, `ally`, `monster` and `set`."""

import re
from typing import Any

from gm_console.commands import kinds
from gm_console.commands.sheet_keys import AC, MORALE, REGENERATE, XP
from gm_console.commands.verb import Args, Param, key
from gm_console.model.lexicon import K, Lexicon
from gm_console.model.monster_words import RIDERS, WEAPON_QUALITIES
from gm_console.model.monsters import Stats
from gm_console.model.refusal import N_, Refusal
from gm_console.model.vocabulary import YES_NO
from gm_console.reading import lexer, routines, values
from gm_console.rules.classic import hit_dice
from gm_console.rules.scene import Scene

NEEDS_HIT_DICE = N_("{who} needs hit dice or hit points for: {keys}.")


def _undead(text: str, scene: Scene) -> tuple[bool, int | None]:
    """Reads the value of `undead=`, which is yes, no or a number of hit dice.

    Returns whether the monster is undead, and the hit dice that it counts as when a cleric turns it, if given.
    """
    if values.is_number(text):
        return (dice := values.number(text, 0, 999)) > 0, dice or None
    return kinds.YES.read(text, scene), None


def _list_of(lexicon: Lexicon[K]) -> kinds.ArgumentKind[tuple[K, ...]]:
    """Returns the kind of argument that is a list of the lexicon's words, or `none`."""

    def read(text: str, scene: Scene) -> tuple[K, ...]:
        if re.fullmatch(lexer.NONE, text.lower()):
            return ()
        parts = re.split(rf"{lexer.OR}|{lexer.AND}", text.lower())
        return tuple(dict.fromkeys(kinds.choice(lexicon).read(part.strip(), scene) for part in parts))

    return kinds.ArgumentKind(read, choices=lambda _: lexicon.terms(), free=True)


HD = key("hd|dv", kinds.ArgumentKind(lambda text, _: hit_dice.read_hit_dice(text), kinds.DICE.span), N_("Hit dice"))
ATTACKS = key(
    "attacks|attacchi",
    kinds.ArgumentKind(lambda text, scene: routines.read(text, scene.tables), kinds.DICE.span, free=True),
    N_("Attacks"),
)
DAMAGE = key(
    "damage|danni|danno",
    kinds.ArgumentKind(lambda text, scene: routines.read(text, scene.tables, shared_riders=True), kinds.DICE.span),
    N_("Damage"),
)
SAVE = key("save|ts", kinds.ArgumentKind(lambda text, scene: hit_dice.read_save(scene.tables, text)), N_("Saves as"))
UNDEAD = key(
    "undead|nonmorto|nonmorta|nonmorti", kinds.ArgumentKind(_undead, choices=lambda _: YES_NO.terms()), N_("Undead")
)
HURT_ONLY_BY = key("hurt_only_by|ferito_solo_da|ferita_solo_da", _list_of(WEAPON_QUALITIES), N_("Hurt only by"))
IMMUNE = key("immune|immune", _list_of(RIDERS), N_("Immune to"))

GETS_UP = key("gets_up|si_rialza", kinds.either(kinds.NONE.then(lambda _: None), kinds.SPAN), N_("Gets up after"))

OF_STATS: tuple[Param[Any], ...] = (
    HD, AC, ATTACKS, DAMAGE, SAVE, MORALE, XP, REGENERATE, UNDEAD, HURT_ONLY_BY, IMMUNE, GETS_UP,
)  # fmt: skip


def stats_from(args: Args, stats: Stats) -> Stats:
    """Returns `stats` with the values of the given keys in place of its own."""
    if ATTACKS in args and DAMAGE in args:
        raise Refusal('Give the attacks with their dice, as in attacks="2 claw 1d3, bite 1d6", or the damage alone.')
    stats = stats.replace(**args.given(HD, AC, SAVE, MORALE, XP, REGENERATE, HURT_ONLY_BY, IMMUNE, GETS_UP))
    if HD in args:
        stats = stats.replace(trained_as=None)
    if stats.gets_up and stats.trained_as:
        raise Refusal("Only a monster with no class gets up again.")
    undead, turned_as = args.value(UNDEAD, (stats.undead, stats.turned_as))
    return stats.replace(
        routines=args.value(ATTACKS, args.value(DAMAGE, stats.routines)),
        undead=undead,
        turned_as=turned_as,
        xp_per_hp=0 if XP in args else stats.xp_per_hp,
    )
