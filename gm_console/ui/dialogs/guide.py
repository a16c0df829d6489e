"""The text of the help's "How to" tab: a title and a few sentences for each task. Keys are between backticks."""

from gm_console.model.refusal import N_
from gm_console.ui.dialogs.game_words import Game

# Sentences that have a game beside them are only for the tables that play it.
GUIDE: dict[str, list[tuple[Game | None, str]]] = {
    N_("Getting about"): [
        (
            None,
            N_(
                "Keys act on the highlighted row, or on those marked with `Space`. `Enter` lists what can be done to "
                "a row, and `.` finds anything else. In a list of creatures, press the digit or letter beside the "
                "name, or `/` to search. In other lists, type a digit or the start of a name. A click does what the "
                "key beside it does, and the wheel scrolls. All is saved at once, and `u` undoes it."
            ),
        ),
    ],
    N_("The dying"): [
        (
            None,
            N_(
                "`n` passes a round: bleeding and every countdown move on. The round pane says who dies and how soon, "
                "and the key that helps: `s` staunches, `+` heals, `Enter` answers an open question."
            ),
        ),
    ],
    N_("A fight"): [
        (
            None,
            N_("`f` brings foes, `a` attacks, `-` deals damage and `E` ends the fight. There is no initiative order."),
        ),
        (
            "classic",
            N_(
                "For a foe, type a few letters of a monster, or paste its stat line. `F` takes the party's attacks, "
                "in any order. `A` plays every foe's at once, with poison, paralysis and the like. `k` has saves, "
                "morale and turning."
            ),
        ),
    ],
    N_("Spells"): [
        (None, N_("`c` offers what the selected character can cast.")),
        ("classic", N_("`M` prepares memorised spells, which come back after a night's rest.")),
        ("dispari", N_("Free-form magic goes step by step, with the odds shown before the dice are split.")),
    ],
    N_("A Dispari table"): [
        (
            "dispari",
            N_(
                "Every odd face of a die is a success. `k` makes a test, simple or opposed, and `-` adds to a track. "
                "When a track reaches its limit, the console asks what becomes of the creature."
            ),
        ),
    ],
    N_("Allies, gear and treasure"): [
        (None, N_("`P` adds a hireling or a mule. `g` buys, sells, hands over and uses gear.")),
        (
            "classic",
            N_("`L` adds treasure to the haul, as the module prints it, and divides it into gold and experience."),
        ),
    ],
    N_("The adventure"): [
        (
            None,
            N_(
                "Import your own Markdown or text from the palette. `R` finds a room and shows its text, with its "
                "foes, trap and treasure a key away. `T` rolls on a table. Players see none of it."
            ),
        ),
        (
            "classic",
            N_(
                "`D` enters the dungeon, where `t` passes a turn, lights burn down and monsters wander. `W` brings a "
                "wandering monster."
            ),
        ),
    ],
    N_("Notes and the recap"): [
        (
            None,
            N_(
                "`N` writes a note, public or secret, and `/` searches the journal. The palette has last evening's "
                "recap, and exports it for the players."
            ),
        ),
    ],
    N_("Mistakes"): [
        (
            None,
            N_(
                "`u` undoes and `U` redoes. `m` rewrites or strikes out an earlier command, or puts in a forgotten "
                "one, and first shows what would change."
            ),
        ),
    ],
    N_("Real dice"): [
        (None, N_("`d` chooses who rolls. With real dice, the console asks for each roll that it needs.")),
    ],
}
