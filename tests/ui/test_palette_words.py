"""The palette finds what a master would type."""

import pytest

from gm_console.commands.verb_table import VERBS
from gm_console.text.language import _, set_language
from gm_console.ui.dialogs import game_words
from gm_console.ui.dialogs.palette_words import SYNONYMS
from gm_console.ui.dialogs.registry import ACTIONS
from tests.ui.driver import FIGHT, cell_texts, console

HELP = {action.keys[0] if action.keys else action.help: action.help for action in ACTIONS}
HELP |= {name: verb.help for name, verb in VERBS.items()}
# Each row has the English word, the Italian word, and the palette's row that both must find first.
WANTED = (
    ("new campaign", "nuova campagna", "New campaign"),
    ("open", "apri", "Open another campaign"),
    ("load", "carica", "Open another campaign"),
    ("sell", "vendi", "sell"),
    ("stash", "deposito", "g"),
    ("buy", "compra", "g"),
    ("inventory", "inventario", "g"),
    ("treasure", "tesoro", "L"),
    ("money", "soldi", "gold"),
    ("hospital", "osped", "care"),
    ("torch", "torcia", "light"),
    ("sleep", "dormi", "r"),
    ("potion", "pozione", "+"),
    ("monsters", "mostri", "f"),
    ("npc", "png", "P"),
    ("level up", "livello", "levelup"),
    ("experience", "esperienza", "xp"),
    ("trap", "trappola", "search"),
    ("lock", "serratura", "skill"),
    ("door", "porta", "door"),
    ("language", "lingua", "o"),
    ("exit", "esci", "ctrl+q"),
    ("backup", "salva", "ctrl+s"),
    ("players", "giocatori", "Open the players' screen"),
    ("dice", "dadi", "roll"),
    ("delete", "rimuovi", "remove"),
    ("map", "mappa", "R"),
    ("reminder", "promemoria", "alarm"),
    ("initiative", "iniziativa", None),
    ("weather", "meteo", None),
)


def test_every_name_in_the_word_lists_is_a_row():
    assert {*SYNONYMS, *game_words.ACTIONS["classic"]} <= HELP.keys()


@pytest.mark.parametrize("language", ["en", "it"])
async def test_the_first_row_is_the_one_meant_or_there_is_none(path, language):
    async with console(path, *FIGHT) as gm:
        set_language(language)
        await gm.press(".")
        found, wanted = {}, {}
        for english, italian, name in WANTED:
            typed = english if language == "en" else italian
            gm.page.retype(typed)
            found[typed] = [cell_texts(option)[1] for option in gm.page.options[:1]]
            wanted[typed] = [_(HELP[name])] if name else []
        assert found == wanted


async def test_new_campaign_opens_its_form(path):
    async with console(path, *FIGHT) as gm:
        await gm.palette("new campaign")
        assert list(gm.page.fields) == ["name", "dice", "file"]
