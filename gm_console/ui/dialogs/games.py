"""Which keys, verbs and tables belong to one game only, so that the help and the footer can leave out the other's."""

from collections.abc import Collection, Mapping
from typing import Literal

from gm_console.model.state import State
from gm_console.rules.bestiary import plays_classic

Game = Literal["classic", "dispari"]
NamesByGame = Mapping[Game, Collection[str]]

KEYS: NamesByGame = {"classic": ("F", "A", "b", "M", "t", "D", "W")}
VERBS: NamesByGame = {
    "classic": (
        "stay", "rise", "wound", "choose", "bandage", "splint", "push", "turn", "dungeon", "prepare", "spell", "check",
        "save", "skill", "search", "listen", "door", "attack", "repel", "morale", "reaction", "replace", "xp",
        "levelup", "leveldown", "repair", "surprise",
    ),
    "dispari": ("endure", "cast", "resolve", "deny", "odds", "dispari", "profession", "test"),
}  # fmt: skip
ARGUMENTS: NamesByGame = {
    "classic": (
        "class", "level", "xp", "str", "dex", "con", "int", "wis", "cha", "hp", "max_hp", "hd", "ac", "armour",
        "shield", "helmet", "ac_bonus", "armour_damage", "xp_bonus", "encumbered", "rank", "morale", "attacks", "save",
        "undead", "hurt_only_by", "to_hit", "to_damage", "to_ac", "to_save", "failed_rise", "encumbered_speed",
        "encumbered_checks", "gold_xp",
    ),
    "dispari": ("track", "dispari", "magic", "pf_limit", "simple_tie", "glancing"),
}  # fmt: skip
# The rules' tables that are not listed here are all classic.
DISPARI_TABLES = ("spell_levels", "magic", "tracks")


def games_played(state: State) -> set[Game]:
    """Returns the games whose sheets the campaign has, or both if it has none yet."""
    played: dict[Game, bool] = {
        "classic": plays_classic(state),
        "dispari": any(creature.dispari for creature in state.creatures),
    }
    return {game for game, plays in played.items() if plays} or set(played)


def unused(names: NamesByGame, state: State) -> set[str]:
    """Returns those of the names that belong to a game which the campaign does not play."""
    played = games_played(state)
    return {name for game, own in names.items() if game not in played for name in own}
