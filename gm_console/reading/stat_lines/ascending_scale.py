"""Where a text's ascending armour classes count from, which is the armour class of someone with no armour."""

import re

USUAL, BASIC_FANTASY = STARTS = 10, 11

_GAMES = {
    USUAL: r"old[- ]school essentials|swords (?:&|and) wizardry|white ?box",
    BASIC_FANTASY: r"basic fantasy|bfrpg",
}


def of_named_game(text: str) -> int | None:
    """Returns where the armour classes of the game that the text names count from, unless it names none, or several."""
    lower = text.lower()
    named = [start for start, names in _GAMES.items() if re.search(names, lower)]
    return named[0] if len(named) == 1 else None
