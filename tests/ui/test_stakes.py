"""Colour and size follow what is at stake for the party, on the cards and on the players' screen."""

import pytest

from gm_console.public.projection import view
from gm_console.ui.players.character_card import CardShape, card
from gm_console.ui.players.party_wording import figure_of
from tests.table import SCORES, Table
from tests.ui.driver import console

TABLE = (
    f"pc Ada class=fighter hp=12 {SCORES}",
    f"pc Odo class=thief hp=8 {SCORES}",
    "give ada,odo dagger",
    "ally Mule hd=1 hp=3",
    "foe Ogre hd=4 hp=20 ac=6 morale=7 damage=1d6",
)


@pytest.mark.parametrize(
    ("before", "command", "faces", "style"),
    [
        (["damage ada 13"], "rise ada", (20, 5, 5), "warn"),
        (["damage ada 13"], "rise ada", (20, 2, 2), "danger"),
        ([], "save ada breath", (20,), "good"),
        ([], "save ada breath damage=6 half", (20,), "warn"),
        ([], "save ogre spells", (20,), "danger"),
        ([], "save ogre spells", (1,), "good"),
        ([], "morale ogre", (6, 6), "good"),
        ([], "attack ogre ada", (1,), "good"),
        ([], "attack ogre ada", (20, 1), "danger"),
        ([], "attack ada ogre", (1,), "warn"),
        ([], "attack ada ogre", (20,), "good"),
    ],
)
async def test_a_verdict_has_the_colour_that_it_has_for_the_party(path, before, command, faces, style):
    async with console(path, *TABLE, *before) as gm:
        gm.dice(*faces)
        await gm.enter(f":{command}")
        assert gm.page.card.verdict.style == style


@pytest.mark.parametrize(
    ("before", "keys", "words"),
    [
        ([], [*":damage ada 30", "enter"], "† ADA DIES"),
        ([], [*":damage mule 30", "enter"], "† MULE DIES"),
        ([], [*":damage ada,odo 30", "enter"], "† ADA, ODO DIE"),
        (["damage ada 22"], [*":attack ogre ada 20", "enter"], "† ADA DIES"),
        (["damage ada 22", "bleed ada"], ["n"], "† ADA DIES"),
        ([], [*":save ada poison -20 kills", "enter"], "† ADA DIES"),
        (["bleed ada"], [*":turn deaths", "enter"], "† ADA DIES"),
    ],
)
async def test_a_death_in_the_party_gets_a_card_that_swallows_no_key(path, before, keys, words):
    async with console(path, *TABLE, *before) as gm:
        gm.dice(10)
        await gm.press(*keys)
        assert gm.page.card.verdict[:2] == (words, "alarm")
        clock = gm.open_campaign.state.world.clock
        await gm.press("n")
        assert (gm.open_campaign.state.world.clock, gm.page) == (clock + 1, None)


async def test_a_foes_death_gets_no_card_of_its_own(path):
    async with console(path, *TABLE) as gm:
        await gm.enter(":damage ogre 30")
        assert gm.page is None


async def test_a_door_and_a_backstab_are_named_on_their_cards(path):
    async with console(path, *TABLE) as gm:
        gm.dice(1)
        await gm.enter(":door ada")
        assert (gm.page.title, gm.page.card.verdict.text) == ("Force a door", "✔ IT OPENS")
        await gm.enter(":attack odo ogre backstab")
        assert gm.page.card.verdict.text.startswith("BACKSTAB")


def drawn(member, first):
    return ["".join(span.text for span in row) for row in card(member, first, 20, CardShape(1, 2, 1, 20))]


@pytest.mark.parametrize(
    ("lasts", "text", "words"),
    [("1r", "1", "ROUND TO LIVE"), ("5r", "5", "ROUNDS TO LIVE"), ("3t", "3", "TURNS TO LIVE")],
)
def test_the_large_figure_of_the_dying_is_their_countdown(lasts, text, words):
    ada = view(Table(*TABLE, "damage ada 13", f"effect ada venom {lasts} kills").campaign).party[0]
    assert figure_of(ada)[:2] == (text, words)


def test_a_secret_countdown_is_not_the_large_figure():
    ada = view(Table(*TABLE, "effect ada venom 5r kills secret").campaign).party[0]
    assert figure_of(ada).text == "12"


def test_the_first_to_die_and_the_unconscious_stand_out_without_colour():
    table = Table(*TABLE, "damage ada 13", "bleed ada", "effect odo venom 2r kills")
    ada, odo = (drawn(member, first=2) for member in view(table.campaign).party[:2])
    assert (ada[1][0], odo[1][0]) == ("╎", "┃")
    assert ("UNCONSCIOUS" in "".join(ada), "UNCONSCIOUS" in "".join(odo)) == (True, False)
