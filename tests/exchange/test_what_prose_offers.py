"""Names and counts are never guessed, and what a room's prose mentions is only offered."""

import pytest

from gm_console.model.adventure import Room
from gm_console.model.refusal import Refusal
from gm_console.reading.prose import room_foes, room_offers, unnamed_foes
from gm_console.rules import rooms
from gm_console.rules.tables import tables_for
from tests.table import Table

NUMBERS = "HD 2, AC 7, D 1d6, ML 8"


def bands(text):
    return room_foes.BandFinder(Table().state, tables_for()).of_room(Room(0, "1", "Wharf", text)).bands


def in_a_room(text, *lines):
    return Table(f'describe 1 name=Wharf text="{text}"', "room 1", *lines)


@pytest.mark.parametrize(
    "text",
    [
        "Opening the **jar** frees a **mist cat**, which chases whoever holds the jar ({}).",
        "Five eel folk gut fish here, and ask no questions. {}.",
        "Five eel folk gut fish ({}).",
        "Thieves camp here. Cowards. {}",
        "Thieves camp here. Cowards ({}).",
        "They rob travellers, and a torch drives\nthem back. {}",
        "They rob travellers, and a torch drives\nthem back: {}",
        "They rob travellers, but are\ncowards\n{}",
        "Thieves camp here.\nCowards. {}",
        "A troll sleeps ({}).",
        "Here coils a 20 foot python ({}).",
        "Qui dorme un cane a 3 teste ({}).",
        "It crawls out of a pit ({}).",
        "The sentries doze on 3 mats ({}).",
        "It serves the cult of Orcus ({}).",
        "Goblins attack ({}).",
        "**Description**\n\nSomething stirs.\n\n{}",
        "Tre briganti dormono ({}).",
        "Qualcosa striscia fuori dal pozzo. {}",
    ],
)
def test_a_name_that_is_not_plainly_written_is_not_guessed(text):
    assert [band.unnamed for band in bands(text.format(NUMBERS))] == [True]


@pytest.mark.parametrize(
    ("text", "count", "name"),
    [
        ("Here sleep four gnawers ({}).", "4", "Gnawers"),
        ("The door is guarded by 2 clay men ({}).", "2", "Clay men"),
        ("Opening it frees a **mist cat** ({}).", "1", "Mist cat"),
        ("Here lives Old Meg ({}).", "1", "Old Meg"),
        ("It is dark. Eel folk: {}", "1", "Eel folk"),
        ("It is dark. Ghast: thin and grey, {}", "1", "Ghast"),
        ("3 Knights of the Rose: {}", "3", "Knights of the Rose"),
        ("4 men at arms: {}", "4", "Men at arms"),
        ("Qui dormono tre ratti giganti ({}).", "3", "Ratti giganti"),
        ("It is dark.\n\n**Mist Cat**\n\n{}", "1", "Mist Cat"),
        ("{}", "1", "Wharf"),
    ],
)
def test_a_plain_name_is_taken_with_its_count(text, count, name):
    assert [(str(band.count), band.monster.name) for band in bands(text.format(NUMBERS))] == [(count, name)]


def test_the_prose_suggests_a_name_and_a_count():
    (band,) = bands(f"Five eel folk gut fish here. {NUMBERS}")
    assert (band.lead, *unnamed_foes.suggestions(band)) == ("Five eel folk gut fish here.", ["Eel folk", "Eel"], ["5"])


def test_an_unnamed_band_comes_hidden_with_a_warning():
    table = in_a_room(f"Five eel folk gut fish here. {NUMBERS}", "encounter")
    assert [(foe.name, foe.hidden) for foe in table.state.creatures] == [("Creature", True)]


def test_unnamed_bands_are_named_and_counted_in_order():
    text = rf"Some gut fish. {NUMBERS}\n\nImp: {NUMBERS}\n\nAnother swims below. {NUMBERS}"
    table = in_a_room(text, 'encounter as="Eel man; Pike" count=2;1')
    assert [(foe.name, foe.hidden) for foe in table.state.creatures] == [
        (name, False) for name in ("Eel man 1", "Eel man 2", "Imp", "Pike")
    ]


@pytest.mark.parametrize("keys", ["as=Bob", "count=3"])
def test_a_name_or_count_that_no_band_needs_is_refused(keys):
    with pytest.raises(Refusal):
        in_a_room("Foes: 2 Orcs").do(f"encounter {keys}")


@pytest.mark.parametrize(
    ("lead", "count", "name"),
    [
        ("Here hang two dozen cave bats", "24", "Cave bats"),
        ("Qui vivono una dozzina di anguille", "12", "Anguille"),
        ("Here pray 4 mad aco-\nlytes", "4", "Mad acolytes"),
    ],
)
def test_a_count_in_several_words_and_a_name_broken_by_the_line(lead, count, name):
    assert [(str(band.count), band.monster.name) for band in bands(f"{lead} ({NUMBERS}).")] == [(count, name)]


def test_mentioned_foes_belong_to_the_room():
    table = in_a_room("3 stirges doze here.", 'encounter here foes="3 stirges"', "damage stirge1 99", "endfight")
    assert len(rooms.current_room(table.state).waiting) == 2
    table.do("encounter", "damage foes 99")
    assert rooms.is_cleared(table.state, rooms.current_room(table.state))


def test_mentioned_foes_leave_the_listed_ones_to_come():
    table = in_a_room(r"A wolf.\n\nFoes: Orc", "encounter here foes=wolf", "encounter")
    assert len(rooms.current_room(table.state).brought) == 2


@pytest.mark.parametrize(
    ("text", "offered"),
    [
        ("Three wolves lie on wolf pelts, by an ogre.", [("3", "Wolf"), ("1", "Ogre")]),
        ("Orcs live here. By day, 1d6 orcs are awake.", [("1d6", "Orc")]),
        ("Goblins hate the level 2 orcs.", [("None", "Goblin"), ("None", "Orc")]),
        ("Qui dormono due ratti giganti.", [("2", "Ratto gigante")]),
        ("Half a dozen orcs drive twenty-five goblins.", [("6", "Orc"), ("25", "Goblin")]),
        ("In the niches: 3x Skeleton, and Ghoul x2.", [("3", "Skeleton"), ("2", "Ghoul")]),
        ("Wolf tracks lead to a nest of mole-rats.", []),
        (f"Orc Warden: {NUMBERS}", []),
        ("The orcs are drunk.\n\nFoes: 2 Orcs", []),
        ("Dust lies here. " * 1500 + "So do 2 ghouls.", [("2", "Ghoul")]),
    ],
    ids=lambda value: str(value)[:30],
)
def test_the_monsters_that_are_offered(text, offered):
    found = room_offers.monsters(Table().state, tables_for(), Room(0, "1", text=text), bands(text))
    assert [(str(mention.how_many), mention.name) for mention in found] == offered


@pytest.mark.parametrize(
    ("text", "offered"),
    [
        ("In the ashes: a pot of 300 sp and a jade pin worth 25 gp.", ["300 sp", "a jade pin 25 gp"]),
        ("Flags and 4 gilt lances (20 gp each) hang here.", ["4 gilt lances 20 gp each"]),
        ("She hoards the 6 opals that she stole (50gp each).", ["6 opals 50gp each"]),
        ("A box carved with vines (80 gp) holds a 100 gp gem.", ["A box 80 gp", "a gem 100 gp"]),
        ("Nel baule ci sono 120 mo e una coppa d'oro del valore di 50 mo.", ["120 mo", "una coppa d'oro 50 mo"]),
        ("He wears a cursed ring worth 50 gp.", ["a ring (cursed) 50 gp"]),
        ("On the wall hangs a sword +1.", ["a sword (+1)"]),
        ("An oak chair, dwarven work, 90 gp.", ["90 gp"]),
        ("It holds 3 silver daggers, and gives +1 to saves.", []),
        ("Treasure: 50 gp", []),
    ],
)
def test_the_treasure_that_is_offered(text, offered):
    assert [mention.entry for mention in room_offers.treasure(tables_for(), Room(0, "1", text=text))] == offered


@pytest.mark.parametrize(
    ("row", "brought"),
    [
        ("1d8 giant rats look for food.", [("1d8", "Giant Rat")]),
        ("1d8 [giant rats (p. 4)](#rats) look for food.", [("1d8", "Giant Rat")]),
        ("2 orcs (p. 12)", [("2", "Orc")]),
        ("[Old Ben (p. 3)](#ben) trails the party.", [("1", "Old Ben")]),
        ("A ravenous Old Ben eats a door.", [("1", "Old Ben")]),
        ("A door slams. An ogre stumbles in.", [("1", "Ogre")]),
        ("Three hungry wolves circle, and 2 orcs", [("3", "Wolf"), ("2", "Orc")]),
        ("Un lupo annusa l'aria.", [("1", "Lupo")]),
        ("1d4 goblin cercano cibo.", [("1d4", "Goblin")]),
        ("A distant scream", []),
        ("Wolf tracks", []),
        ("Wolf tracks lead north.", []),
        ("2 wolf pelts", []),
        ("Goblin drums in the deep", []),
        ("A goblin shaman", []),
        ("An orc's boot", []),
        ("A dead orc", []),
    ],
)
def test_a_row_brings_the_monster_that_it_starts_with(row, brought):
    found = room_foes.BandFinder(Table('monster "Old Ben" hd=5').state, tables_for()).of_row(row).bands
    assert [(str(band.count), band.monster.name) for band in found] == brought
    assert not any(band.hidden or band.monster.notes.startswith("p.") for band in found)
