"""A state that was edited by hand is refused, or else it can be played."""

import pytest
from msgspec import structs

from gm_console.model import limits
from gm_console.model.adventure import AdventureProgress, RollTable, Room
from gm_console.model.gear import Item, Pack
from gm_console.model.monsters import ClassLevel
from gm_console.model.patch import Patch, patch_between, patched
from gm_console.model.refusal import Refusal
from gm_console.rules import consistency
from gm_console.text.phrases import phrase_text
from gm_console.text.state_changes import changes
from tests.table import SCORES, Table

STATE = Table(f"pc Ada class=cleric level=3 hp=20 {SCORES}", "monster Imp hd=1", "foe Bruto hd=2", "bleed ada").state
ADA, BRUTO = STATE.creatures
IMP = STATE.bestiary[0]
PILOT = IMP.replace(stats=IMP.stats.replace(save=ClassLevel("pilot", 1)))

EDITS = {
    "a room's id": ({"rooms": (Room(99, "1"),)}, "id"),
    "a table's id": ({"roll_tables": (RollTable(99, "Rumours", "1d6", ()),)}, "id"),
    "a table's dice": ({"roll_tables": (RollTable(1, "Rumours", "many", ()),)}, "dice"),
    "a monster's id": ({"bestiary": (IMP.replace(id=99),)}, "id"),
    "a monster's class": ({"bestiary": (PILOT,)}, "stats"),
    "the evenings": ({"world": STATE.world.replace(progress=AdventureProgress(evening=limits.NUMBER))}, "evening"),
    "a creature's id": ({"creatures": (ADA, BRUTO.replace(id=99))}, "id"),
}


@pytest.mark.parametrize(("edit", "field"), EDITS.values(), ids=EDITS)
@pytest.mark.parametrize("sound", [None, STATE], ids=["at opening", "after a patch"])
def test_an_impossible_value_is_refused_by_name(edit, field, sound):
    with pytest.raises(Refusal) as refusal:
        consistency.check(STATE.replace(**edit), sound)
    assert f"“{field}”" in phrase_text(refusal.value)


def test_many_patches_at_once_come_to_the_same_as_one_by_one():
    table, states = Table(), []
    for line in ("foe 3 Orcs", "damage orc1 1", "remove orc1", "set orc2 name=Ugo", "monster Imp hd=1", "endfight"):
        states.append(table.state)
        table.do(line)
    back = [step.back for step in reversed(table.campaign.steps)]
    assert [patched(table.state, back[:count]) for count in range(len(back), 0, -1)] == states


def test_an_entry_that_is_removed_and_brought_back_keeps_nothing_of_the_old_one():
    hidden = STATE.replace(creatures=(ADA, BRUTO.replace(hidden=True)))
    gone = Patch(collections={"creatures": {BRUTO.id: None}})
    assert patched(hidden, [gone, patch_between(patched(hidden, [gone]), STATE)]) == STATE


def test_a_corrections_preview_names_the_room_by_its_key():
    table = Table('describe 12b text="Dust."')
    before = table.state
    table.do("room 12b")
    assert "in room 12b" in changes(before, table.state, {})[0][1]


def test_a_counter_of_ids_at_its_limit_gives_no_id_that_the_file_could_not_hold():
    campaign = structs.replace(Table().campaign, state=STATE.replace(world=STATE.world.replace(serial=limits.NUMBER)))
    assert "Numbers go up to" in Table(campaign=campaign).refused("bleed ada")


@pytest.mark.parametrize(("line", "left"), [("gold ada 1", 6), ("drop ada torch 1", 5), ("drop ada torch 4", 2)])
def test_a_pile_that_is_listed_twice_counts_twice(line, left):
    ada = ADA.replace(pack=Pack((Item("torch", "small", 3),) * 2))
    table = Table(line, campaign=structs.replace(Table().campaign, state=STATE.replace(creatures=(ada, BRUTO))))
    assert sum(item["count"] for item in table["Ada"]["items"]) == left
