"""Preparing and casting class spells by keys."""

from tests.table import AWKWARD, SCORES
from tests.ui.driver import console

PARTY = (
    f'pc "{AWKWARD}" class=fighter hp=20 {SCORES}',
    f"pc Sor class=cleric level=7 hp=14 {SCORES}",
    f"pc Zeno class=magic-user level=3 hp=9 {SCORES}",
)
READY = (*PARTY, 'prepare sor "cure light wounds x2, bless, cure serious wounds"', 'prepare zeno "sleep, shield, web"')


async def test_preparing_starts_from_yesterdays_list(path):
    async with console(path, *READY, "spell zeno shield") as gm:
        await gm.select("Zeno")
        await gm.press("M", *"shi", "left", *"magic mi", "enter", *"sle", "right")
        assert "3/2 !" in gm.text
        await gm.press("left", "enter")
        assert gm["Zeno"]["spells"] == ["magic missile", "sleep", "web"]


async def test_a_spell_of_ones_own_is_typed_with_its_level(path):
    async with console(path, f"pc Fronda class=druid {SCORES}") as gm:
        await gm.press("M", "+", *"quagmire", "enter")
        assert "takes its level" in gm.text
        await gm.press(*":1", "enter", "right", "enter")
        assert gm["Fronda"]["spells"] == ["quagmire", "quagmire"]
        await gm.press("c")
        await gm.choose("quagmire")
        assert gm["Fronda"]["spells"] == ["quagmire"]


async def test_with_a_fighter_selected_it_asks_who_prepares(path):
    async with console(path, *PARTY) as gm:
        await gm.press("M")
        await gm.choose("Sor")
        await gm.move_to("Cure Light Wounds")
        await gm.press("right", "enter")
        assert gm["Sor"]["spells"] == ["cure light wounds"]


async def test_a_cleric_cures_someone_in_four_keys(path):
    async with console(path, *READY, "damage nic 9", "bleed nic") as gm:
        gm.dice(4)
        # 2 selects Sor, 1 picks Cure Light Wounds, and Enter takes the wounded fighter.
        await gm.press("2", "c", "1", "enter")
        assert (gm[AWKWARD]["hp"], gm.timers(AWKWARD)) == (16, [])
        assert gm["Sor"]["spells"] == ["bless", "cure light wounds", "cure serious wounds"]
        assert "11 → 16" in gm.text


async def test_sleep_on_all_the_foes_in_sight(path):
    async with console(path, *READY, "foe Topo count=2 hd=1 hp=3", "foe Spia hd=1 hp=3 hidden=yes") as gm:
        await gm.select("Zeno")
        await gm.press("c")
        await gm.choose("Sleep")
        await gm.press("*", "enter")
        assert [gm[name]["states"] for name in ("Topo 1", "Topo 2", "Spia", "Sor")] == [["asleep"], ["asleep"], [], []]


async def test_a_spent_spell_keeps_its_digit_and_escape_goes_back(path):
    async with console(path, *READY, "foe Topo hd=1 hp=3", "spell zeno sleep topo") as gm:
        await gm.select("Zeno")
        # The digits are 1 for Sleep, which is spent, 2 for Shield and 3 for Web.
        await gm.press("c", "1")
        assert "has no “Sleep” ready" in gm.text
        await gm.press("3", "escape", "2")
        assert (gm["Zeno"]["spells"], gm["Zeno"]["ac"]) == (["web"], 4)


async def test_a_scroll_from_the_stash_is_offered_and_used_up_in_one_step(path):
    async with console(path, *READY, "foe Topo hd=1 hp=3", 'loot "a scroll of fireball"') as gm:
        await gm.select("Zeno")
        await gm.press("c")
        await gm.choose("scroll of fireball", "Topo")
        assert (gm["Topo"]["hp"] < 3, gm.open_campaign.state.world.stash.items, gm["Zeno"]["items"]) == (True, (), [])
        await gm.press("u")
        assert (gm["Topo"]["hp"], len(gm.open_campaign.state.world.stash.items)) == (3, 1)


async def test_the_fallen_are_offered_a_companions_potion(path):
    async with console(path, *PARTY, 'give zeno "pozione di guarigione" 2 kind=small', "damage nic 21") as gm:
        gm.dice(4)
        await gm.select(AWKWARD)
        await gm.press("enter")
        await gm.click("pozione di guarigione · Zeno")
        assert (gm[AWKWARD]["hp"], gm[AWKWARD]["items"], gm["Zeno"]["items"][0]["count"]) == (4, [], 1)


async def test_a_spell_for_many_says_when_it_would_go_on_one(path):
    async with console(path, *READY) as gm:
        await gm.select("Sor")
        await gm.press("c")
        await gm.choose("Bless")
        assert "On Sor alone" in gm.text
        await gm.press("*")
        assert "On Sor alone" not in gm.text


async def test_a_scroll_spends_nothing(path):
    async with console(path, *READY) as gm:
        await gm.select("Sor")
        await gm.press("c")
        await gm.choose("From a scroll…")
        await gm.press(*"bless", "enter", "*", "enter")
        assert (gm.timers("Zeno"), "bless" in gm["Sor"]["spells"]) == ([("effect", 360)], True)


async def test_free_form_magic_costs_no_more_keys_beside_memorised_spells(path):
    both = (f"pc Rea class=cleric {SCORES} dispari=2/3/3/5 magic=druid:4", "prepare rea light")
    async with console(path, *both) as gm:
        await gm.press("c", *"thorns", "enter", "enter", "enter")
        assert ("Rea casts “thorns”" in gm.text, gm["Rea"]["spells"]) == (True, ["light"])


async def test_a_wound_offers_the_ready_cures_that_treat_it(path):
    async with console(path, *READY, "damage nic 5", "wound nic 4") as gm:
        await gm.go_to_pane("round")
        await gm.press("enter")
        assert ("Cure Serious Wounds · Sor" in gm.text, "Cure Light Wounds · Sor" in gm.text) == (True, False)
        await gm.click("Cure Serious Wounds · Sor")
        assert (gm.timers(AWKWARD), "cure serious wounds" in gm["Sor"]["spells"]) == ([], False)
