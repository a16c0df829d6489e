"""The keys, verbs, fields and tables that belong to one game only, so that a table sees only those of its own."""

from collections.abc import Collection, Mapping
from typing import Literal

from gm_console.model.state import State
from gm_console.model.vocabulary import ABILITIES, CHARACTERISTICS, TRACKS
from gm_console.rules.games import plays_classic, plays_dispari

Game = Literal["classic", "dispari"]
NamesByGame = Mapping[Game, Collection[str]]

# An action is named by its first key, or by its English help if it has no key.
ACTIONS: NamesByGame = {
    "classic": (
        "F", "A", "b", "M", "t", "D", "W", "The party saves: a trap, a breath, a spell", "Roll for surprise",
        "Cast a class spell from a scroll",
    ),
}  # fmt: skip
VERBS: NamesByGame = {
    "classic": (
        "stay", "rise", "wound", "choose", "venom", "bandage", "splint", "push", "turn", "dungeon", "prepare", "spell",
        "check", "save", "skill", "search", "listen", "door", "attack", "repel", "morale", "reaction", "xp", "levelup",
        "leveldown", "repair", "surprise", "ascending",
    ),
    "dispari": ("endure", "cast", "resolve", "deny", "odds", "dispari", "profession", "test"),
}  # fmt: skip
# The keys of verbs' arguments, and of the fields that only a form has.
FIELDS: NamesByGame = {
    "classic": (
        *ABILITIES, "class", "race", "level", "xp", "xp_bonus", "hp", "max_hp", "armour", "shield", "helmet", "ac",
        "ac_bonus", "armour_damage", "encumbered", "rank", "hd", "attacks", "save", "morale", "regenerate", "undead",
        "hurt_only_by", "immune", "gets_up", "to_hit", "to_damage", "to_ac", "to_save", "calls", "failed_rise",
        "encumbered_speed", "encumbered_checks", "gold_xp",
    ),
    "dispari": (
        *CHARACTERISTICS, *(f"{track}_max" for track in TRACKS), "trades", "magical", "dispari", "magic", "pf_limit",
        "track", "simple_tie", "glancing",
    ),
}  # fmt: skip
# The rules' tables that are not listed here are all classic.
DISPARI_TABLES = ("spell_levels", "magic", "tracks")


def games_played(state: State) -> set[Game]:
    played: dict[Game, bool] = {"classic": plays_classic(state), "dispari": plays_dispari(state)}
    return {game for game, plays in played.items() if plays}


def unused(names: NamesByGame, state: State) -> set[str]:
    """Returns those of the names that belong to a game which the campaign does not play."""
    played = games_played(state)
    return {name for game, own in names.items() if game not in played for name in own}
