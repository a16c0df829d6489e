"""The text of the help's first page: the keys that run a fight, and the signs that the panes draw."""

from typing import NamedTuple

from gm_console.model.refusal import N_
from gm_console.ui.dialogs.game_words import Game
from gm_console.ui.toolkit.lines import Style


class Explained(NamedTuple):
    """A key or a sign, with its meaning in a few words. With a `game`, it is only for the tables that play that."""

    name: str
    meaning: str
    game: Game | None = None
    style: Style = "accent"


FIGHT_KEYS = (
    Explained("n", N_("Next round")),
    Explained("F", N_("The party attacks"), "classic"),
    Explained("A", N_("The foes attack"), "classic"),
    Explained("1-9", N_("Select a character")),
    Explained("a", N_("The selected one attacks")),
    Explained("c", N_("Cast a spell")),
    Explained("k", N_("Saves, checks, morale"), "classic"),
    Explained("k", N_("A Dispari test"), "dispari"),
    Explained("-", N_("Damage")),
    Explained("+", N_("Heal")),
    Explained("s", N_("Staunch")),
    Explained("enter", N_("All that this row can do")),
    Explained("u", N_("Undo")),
    Explained("f", N_("New foes")),
    Explained("E", N_("End the fight")),
    Explained(".", N_("Find anything else")),
)

SIGNS = (
    Explained("1 b", N_("Picks them in a list")),
    Explained("▸", N_("Selected")),
    Explained("●", N_("Marked with Space")),
    Explained("✓", N_("Has acted this round"), style="good"),
    Explained("✗", N_("Cannot act"), style="danger"),
    Explained("!", N_("Is dying"), style="danger"),
    Explained("●●○", N_("Rounds left to live"), style="danger"),
    Explained("†", N_("Dead, or the time to death"), style="danger"),
    Explained("?", N_("A choice is waiting"), style="warn"),
    Explained("━━┄", N_("Hit points left"), "classic", "good"),
    Explained("▮▮··", N_("Harm taken; dots to the limit"), "dispari", "warn"),
    Explained("✦2/3", N_("Spells ready, out of all"), "classic"),
    Explained("b 4", N_("Foe b has 4 hit points"), "classic", "plain"),
    Explained("[2][s]", N_("Press 2, then s")),
    Explained("◆", N_("Treasure to divide"), "classic", "good"),
    Explained("◐", N_("No light"), "classic", "warn"),
)
