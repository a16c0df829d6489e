"""A creature's tag picks it in every list, and after an amount of damage or healing."""

import pytest

from gm_console.model.refusal import Refusal
from gm_console.reading.amount_line import read_amount_line
from tests.table import SCORES, Table
from tests.ui.driver import cell_texts, console

TABLE = (
    "pc Ada class=fighter hp=12 str=13 dex=10 con=16 int=10 wis=10 cha=10",
    f"pc Odo class=cleric level=3 hp=14 {SCORES}",
    f"pc Mira class=magic-user level=3 hp=8 {SCORES}",
    f"pc Morgana class=druid hp=9 {SCORES} dispari=2/3/3/5 magic=druid:4",
    "ally Mule hp=9",
    "foe Goblin count=3 hd=1 hp=6 ac=6 morale=7",
    "foe skeleton",
    "foe Spy hd=1 hp=4 hidden=yes",
    'foe Wyrm hd=7 hp=15 attacks="bite 2d8 or breath"',
    "prepare Mira sleep, magic missile",
    "prepare Odo cure light wounds",
    "loot 600 gp",
)
CROWD = (*TABLE, "foe Rat count=25 hd=1 hp=2")


def keys_shown(gm):
    """Returns the key of each creature that the open list has, by name."""
    names = {creature["name"] for creature in gm.saved["creatures"]}
    rows = ((cell_texts(option)[0].removesuffix(" (hidden)"), option.key) for option in gm.page.options)
    return {name: key for name, key in rows if name in names}


def hit_points(gm):
    return {creature["name"]: creature["hp"] for creature in gm.saved["creatures"]}


async def open_spell(gm, caster, spell):
    await gm.select(caster)
    await gm.press("c")
    await gm.choose(spell)


async def close_all(gm):
    while gm.page:
        await gm.press("escape")


# Each list is opened with a creature selected, by keys and then by the labels of rows.
LISTS = (
    ("Ada", ["c"], []),
    ("Ada", ["E"], []),
    ("Ada", ["s"], []),
    ("Ada", ["M"], []),
    ("Ada", ["g", "+", "5", "enter", "h"], []),
    ("Ada", ["L", "tab"], []),
    ("Odo", ["c"], ["Cure Light Wounds"]),
    ("Odo", ["k"], ["undead"]),
    ("Mira", ["c"], ["Sleep"]),
    ("Mira", ["c"], ["Magic Missile"]),
    ("Morgana", ["c", *"fire", "enter"], []),
    ("Morgana", ["k"], ["Dispari"]),
    ("Wyrm", ["a", "right", "enter"], []),
)


@pytest.mark.parametrize("lines", [TABLE, (*TABLE, 'damage "Goblin 1" 20'), CROWD], ids=["whole", "a death", "crowd"])
async def test_every_list_gives_each_creature_its_tag(path, lines):
    async with console(path, *lines, "wound Mira 9") as gm:
        tags = {creature["name"]: creature["tag"] or "" for creature in gm.saved["creatures"]}
        for selected, keys, labels in LISTS:
            await gm.select(selected)
            await gm.press(*keys)
            await gm.choose(*labels)
            shown = keys_shown(gm)
            assert shown, gm.text
            assert shown == {name: tags[name] for name in shown}, gm.text
            others = [option.key for option in gm.page.options if option.key not in shown.values()]
            assert set(others) <= {"", "0", "-", "*"}, gm.text
            await close_all(gm)


async def test_no_tag_moves_when_a_foe_dies(path):
    async with console(path, *TABLE) as gm:
        await open_spell(gm, "Mira", "Sleep")
        before = keys_shown(gm)
        await close_all(gm)
        await gm.press("-", *"9 b", "enter")
        await open_spell(gm, "Mira", "Sleep")
        assert before.pop("Goblin 1") == "b"
        assert keys_shown(gm) == before


async def test_the_cleric_has_one_tag_in_the_party_and_in_each_spell(path):
    async with console(path, *TABLE) as gm:
        await gm.press("2")
        assert gm.app.session.selected.name == "Odo"
        for spell in ("Sleep", "Magic Missile"):
            await open_spell(gm, "Mira", spell)
            await gm.press("2", "c")
            assert [creature.name for creature in gm.page.chosen] == ["Odo", "Goblin 2"]
            await close_all(gm)


@pytest.mark.parametrize("leaving", [["escape"], ["backspace"] * 4])
async def test_slash_searches_by_name_until_it_is_left(path, leaving):
    async with console(path, *TABLE) as gm:
        await open_spell(gm, "Mira", "Sleep")
        everyone = keys_shown(gm)
        await gm.press(*"/ada")
        assert (keys_shown(gm), gm.page.ticked) == ({"Ada": "1"}, [])
        await gm.press(*leaving)
        assert (keys_shown(gm), gm.page.searching) == (everyone, False)
        await gm.press(*"/zzz", "escape", "b")
        assert [creature.name for creature in gm.page.ticked] == ["Goblin 1"]


async def test_an_empty_search_adds_nobody_to_those_ticked(path):
    async with console(path, *TABLE) as gm:
        await open_spell(gm, "Mira", "Sleep")
        await gm.press("b", "down", "/")
        assert [creature.name for creature in gm.page.chosen] == ["Goblin 1"]


async def test_a_key_that_is_no_tag_does_not_send_enter_to_another_row(path):
    async with console(path, *TABLE) as gm:
        before = gm.saved
        await open_spell(gm, "Mira", "Magic Missile")
        await gm.press("z", "enter")
        assert (gm.saved, "No row has the key “z”" in gm.page.error) == (before, True)
        await gm.press("c", "enter")
        assert gm["Goblin 2"]["hp"] < 6


@pytest.mark.parametrize("typed", ["listen", "/listen"])
async def test_other_lists_are_searched_with_or_without_the_slash(path, typed):
    async with console(path, *TABLE) as gm:
        await gm.press("k", *typed)
        assert cell_texts(gm.page.options[0])[0] == "Listen…"


async def test_five_keys_deal_damage_to_any_foe(path):
    async with console(path, *TABLE) as gm:
        before = hit_points(gm)
        await gm.press("-", "5", " ", "c")
        assert (gm.page.title, "→ c Goblin 2" in gm.text) == ("Damage · Goblin 2 6/6", True)
        await gm.press("enter")
        assert hit_points(gm) == before | {"Goblin 2": 1}


async def test_several_tags_take_damage_and_healing(path):
    async with console(path, *TABLE) as gm:
        before = hit_points(gm)
        await gm.press("-", *"1d6 + 1 2 d =4", "enter")
        await gm.press("+", *"2 d 2", "enter")
        assert hit_points(gm) == before | {"Odo": 11, "Goblin 3": 3}


async def test_a_typed_track_is_the_only_row(path):
    async with console(path, *TABLE) as gm:
        await gm.press("-", *"3 4 pp")
        assert [option.value for option in gm.page.options] == ["damage Morgana 3 PP"]


async def test_an_unclear_line_names_nobody_and_hurts_nobody(path):
    async with console(path, *TABLE) as gm:
        before = gm.saved
        await gm.press("-", *"5 bc", "enter")
        assert (gm.page.title, "is not a tag" in gm.page.error, gm.saved) == ("Damage", True, before)


@pytest.mark.parametrize(
    ("typed", "amount", "tags", "track"),
    [
        ("13", "13", "", None),
        ("5 1 3", "5", "13", None),
        ("5 d", "5", "d", None),
        ("5 C", "5", "c", None),
        ("5 pf", "5", "", "pf"),
        ("5 p f", "5", "pf", None),
        ("5 pp c", "5", "c", "pp"),
        ("2d6 + 1 1", "2d6 + 1", "1", None),
        ("1d6 x 10", "1d6 x 10", "", None),
        ("5 2 x", "5", "2x", None),
        ("light 2", "light", "2", None),
    ],
)
def test_an_amount_is_told_from_its_tags(typed, amount, tags, track):
    line = read_amount_line(Table(*CROWD).campaign.state, typed)
    assert (line.amount, "".join(creature.tag for creature in line.tagged), line.track) == (amount, tags, track)


@pytest.mark.parametrize("typed", ["5 13", "2 d6", "5 cd", "5 x 2", "5 c c", "5 9", "5 b", "5 pp ps"])
def test_what_is_unclear_is_refused(typed):
    state = Table(*CROWD, 'damage "Goblin 1" 20').campaign.state
    with pytest.raises(Refusal):
        read_amount_line(state, typed)


async def test_staunching_someone_unhurt_lists_the_bleeding_even_if_there_is_one(path):
    async with console(path, *TABLE, "wound Mira 9") as gm:
        await gm.press("1", "s")
        assert (keys_shown(gm), gm["Mira"]["timers"] != []) == ({"Mira": "3"}, True)
        await gm.press("3")
        assert "bleeding" not in dict(gm.timers("Mira"))
        await gm.press("s")
        assert (gm.page, "nothing to staunch" in gm.text) == (None, True)


async def test_the_footer_does_not_offer_to_staunch_someone_who_cannot_be_treated(path):
    async with console(path, *TABLE, "wound Mira 9") as gm:
        assert "s staunch" in "".join(gm.rows[-2:])
        await gm.enter(":effect Mira petrified")
        await gm.select("Ada")
        assert "s staunch" not in "".join(gm.rows[-2:])


async def test_bandaging_lists_only_those_who_can_be_bandaged(path):
    async with console(path, *TABLE, "damage Ada,Odo 5") as gm:
        await gm.press("3", "b")
        assert keys_shown(gm) == {"Ada": "1"}
        await gm.press("1")
        assert gm["Ada"]["hp"] > 7


async def test_the_end_of_a_fight_goes_by_tags_and_leaves_out_a_new_ally(path):
    async with console(path, *TABLE, 'set "Goblin 1" role=ally') as gm:
        await gm.press("E")
        assert "Goblin 1" not in keys_shown(gm)
        await gm.press("d", "right", "right", "enter")
        assert [name for name in hit_points(gm) if "Goblin" in name] == ["Goblin 1", "Goblin 3"]
