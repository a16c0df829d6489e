"""Where a secret of a room's treasure starts and ends, and how the things then work."""

import pytest

from gm_console.public import projection
from gm_console.rules.classic import magic_items, weapons
from gm_console.rules.tables import tables_for
from tests.rules.party import ada, kinds
from tests.rules.test_spoils import stash


def looted(text, *lines):
    return ada(f'describe 1 text="Treasure: {text}"', "room 1", "loot", *lines)


def heard(table):
    return [entry.text for entry in projection.entries(table.events)]


SECRETS = [
    ("a scroll of warding, undead and magic", "scroll of warding (secret: undead and magic)", "scroll"),
    ("a scroll of sleep, shield, web and fly", "scroll of sleep (secret: shield, web and fly)", "scroll"),
    ("a wand of fear, command word Zap", "wand of fear (secret: command word Zap)", "wand"),
    ("a sword, +1", "longsword +1 (secret)", "longsword"),
    ("a sword +1, flame tongue", "longsword +1 (secret: flame tongue)", "longsword"),
    ("a ring of protection, 5' radius", "ring of protection (secret: 5' radius)", "ring"),
    ("a ring of flying, 3 uses a day", "ring of flying (secret: 3 uses a day)", "ring"),
    ("a wand of fear, 12 charges", "wand of fear (secret) (12 charges)", "wand (12 charges)"),
    ("a wand - 12 charges", "wand (12 charges)", "wand (12 charges)"),
    ("a mirror. It traps you, a save negates", "mirror (secret: It traps you, a save negates)", "mirror"),
    ("a key. It is rare, a sage wants 2 of them", "key (secret: It is rare, a sage wants 2 of them)", "key"),
    ("una chiave. Apre tutto, una lama scatta", "key (secret: Apre tutto, una lama scatta)", "key"),
    ("a spell scroll: sleep", "spell scroll (secret: sleep)", "spell scroll"),
    ("Potion: invisibility", "potion (secret: invisibility)", "potion"),
    ("a healing potion", "potion (secret: healing)", "potion"),
    ("a red flying potion", "red potion (secret: flying)", "red potion"),
    ("a potion (blue) of flying", "potion of flying (secret: blue)", "potion"),
    ("una pozione curativa", "potion (secret: curativa)", "potion"),
    ("una pergamena con dardo incantato", "scroll (secret: con dardo incantato)", "scroll"),
    ("a dagger [poisoned]", "dagger (secret: poisoned)", "dagger"),
    ("potion, healing", "potion (secret: healing)", "potion"),
    ("a magic mace, glows near orcs", "mace (secret: magic, glows near orcs)", "mace"),
    ("un pugnale avvelenato", "dagger (secret: avvelenato)", "dagger"),
    ("a key that opens it, and then breaks", "key (secret: that opens it, and then breaks)", "key"),
    ("una chiave che apre la cripta", "key (secret: che apre la cripta)", "key"),
    ("a mirror — the duke's", "mirror (secret: the duke's)", "mirror"),
    ("a mirror, actually a gate", "mirror (secret: actually a gate)", "mirror"),
    ("a gold ring", "gold ring", "gold ring"),
    ("a book of magic", "book of magic", "book of magic"),
]


@pytest.mark.parametrize(("text", "masters", "players"), SECRETS)
def test_a_secret_runs_up_to_the_next_thing(text, masters, players):
    assert stash(looted(text)) == (masters, players)
    for after, things in (("a rope", " · rope"), ("2 torches", " · torch ×2"), ("a silver comb", " · silver comb")):
        assert stash(looted(f"{text}, {after}")) == (masters + things, players + things)
    table = looted(f"{text}, 200 gp")
    assert (stash(table), table.view["haul"]) == ((masters, players), 200)


def test_a_count_after_a_full_stop_starts_the_next_thing():
    assert stash(looted("una chiave. Apre la cripta, una trappola scatta. 2 spade maledette")) == (
        "key (secret: Apre la cripta, una trappola scatta) · longsword (secret: maledette) ×2",
        "key · longsword ×2",
    )


def test_a_name_after_its_value_keeps_its_secret():
    assert heard(looted("a 500 gp potion of flying")) == ["Treasure: potion (500 gp). The haul is worth 500 gp"]


@pytest.mark.parametrize(
    "text",
    ["a gem that is worth 50 gp", "a gem that holds a demon (50 gp)", "a gem - 50 gp", "a gem 50 gp, actually glass"],
)
def test_a_value_is_never_part_of_a_remark(text):
    assert heard(looted(text)) == ["Treasure: gem (50 gp). The haul is worth 50 gp"]


def test_a_table_of_things_and_values_is_a_list():
    table = looted(r"\n\n| Item | Value |\n|---|---|\n| Dagger +1 | - |\n| Gold cup | 50 gp |")
    assert (stash(table), table.view["haul"]) == (("dagger +1 (secret)", "dagger"), 50)


@pytest.mark.parametrize(("text", "worth"), [("~~a ruby 100 gp~~, 45 gp", 45), ("`dice: 3d1|nodice` gp", 3)])
def test_what_is_struck_out_is_left_and_obsidian_s_dice_are_dice(text, worth):
    assert looted(text).view["haul"] == worth


def test_each_bullet_is_a_thing_with_no_added_full_stop():
    table = looted(r"\n* a key. It opens it\n* **Potion of Flying**\n* odd thing")
    assert stash(table)[0] == "key (secret: It opens it) · Potion of Flying (secret) · odd thing"


def test_an_unclosed_bracket_is_secret_to_the_end_of_its_line():
    table = looted(r"100 gp, an idol (trapped, see room 4\nThe door is shut.")
    assert (stash(table), table.view["haul"]) == (("idol (secret: trapped, see room 4)", "idol"), 100)


@pytest.mark.parametrize("text", ["a healing potion", "una pozione curativa", "potion, healing"])
def test_a_secret_potion_of_healing_heals(text):
    assert magic_items.cure_of(looted(text).state.world.stash.items[0]) == "light"


@pytest.mark.parametrize("text", ["a spell scroll: magic missile", "una pergamena con dardo incantato"])
def test_a_secret_scroll_holds_its_spell(text):
    spell = magic_items.spell_of(tables_for(), looted(text).state.world.stash.items[0])
    assert spell is not None
    assert spell == magic_items.spell_on(tables_for(), "scroll of magic missile")


@pytest.mark.parametrize("weapon", ["swords", "spade", '"flaming sword"'])
def test_weapons_in_the_plural_or_with_an_adjective_are_weapons(weapon):
    table = looted("2 swords +1, a flaming sword +1", "hand stash ada", "foe Wight hp=20 hurt_only_by=magic")
    table.do(f"attack ada wight {weapon} = 19 3")
    assert table["Wight"]["hp"] == 16


@pytest.mark.parametrize("name", ["an elven longbow +1", "un arco lungo elfico +1"])
def test_a_bow_with_a_name_of_its_own_is_a_missile_weapon(name):
    table = looted(name, "hand stash ada", "set ada str=18 dex=13")
    bow = weapons.chosen(tables_for(), next(iter(table.state.creatures)), None)
    assert (bow.damage, bow.to_hit, bow.to_damage, bow.ammo) == ("1d8", 2, 0, "arrows")


def test_several_spade_are_swords_and_one_spade_is_a_shovel():
    assert stash(looted("2 spade +1, 3 spade, a spade"))[0] == "longsword +1 (secret) ×2 · longsword ×3 · shovel"


def test_potions_of_one_sort_make_one_pile_however_they_are_counted():
    table = looted("a potion of healing x2, 2 potions of healing, a potion of healing (really poison)")
    assert stash(table) == ("potion of healing (secret) ×4 · potion of healing (secret: really poison)", "potion ×5")
    table.do("hand stash ada", "set ada hp=1", 'use ada "potion of healing (secret: really poison)"')
    assert table["Ada"]["hp"] == 1
    table.do("undo", 'use ada "potion of healing" = 2')
    assert (table["Ada"]["hp"], [item.count for item in table.state.creatures[0].pack.items]) == (4, [3, 1])


def test_players_cannot_tell_which_wands_or_rings_are_alike():
    table = looted("2 wands of light, a wand of cold, a Wand of Fear, 2 rings of warmth, a ring of fire")
    assert stash(table)[1] == "wand ×4 · ring ×3"
    assert heard(table) == ["Treasure: wand ×4, ring ×3"]


RINGS = "a ring of invisibility worth 2000 gp, a ring worth 2000 gp"


def test_a_division_warns_only_the_master_of_the_secrets_that_it_sells():
    table = looted(RINGS, "divide")
    assert "Sold with a secret that players do not know: ring of invisibility (secret)" in table.told
    assert not any("Sold" in text for text in heard(table))


def test_identify_refuses_a_name_that_fits_a_plain_thing_too():
    table = looted(RINGS)
    assert "ring of invisibility (secret), ring (plain)" in table.refused("identify haul ring")
    assert "has no secret" in table.refused('identify haul "ring (plain)"')
    table.do('identify haul "ring of invisibility (secret)"', "divide")
    assert "warning.sold_secret" not in kinds(table)
