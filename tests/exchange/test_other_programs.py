"""What Foundry, Obsidian and spreadsheets write in ways of their own."""

import io
import json

import pytest
from odf.opendocument import load
from odf.table import TableRow

from gm_console.exchange.importing import workbook
from gm_console.reading import markup
from gm_console.reading.prose import room_text, traps
from gm_console.text.phrases import phrase_text
from tests.exchange.files import imported
from tests.exchange.test_import import ods, xlsx


def item(name, kind, **system):
    return {"name": name, "type": kind, "system": system}


def actor(kind, *items, **system):
    usual = {"thac0": {"value": 19}, "hp": {"hd": "2d8", "value": 9, "max": 9}, "ac": {"value": 6}}
    scores = {key: {"value": 10} for key in ("str", "dex", "con", "int", "wis", "cha")}
    usual |= {"details": {"class": "Fighter", "level": 2}, "scores": scores}
    return json.dumps({"name": "Orla", "type": kind, "system": usual | system, "items": items})


def monster(path):
    return imported(path)[0].state.bestiary[0]


def test_foundry_abilities_are_played(saved):
    stats = monster(
        saved(
            actor(
                "monster",
                item("Fang", "weapon", damage="1d6", save="death"),
                item("Wail", "ability", save="death", description="It is loud"),
                item("Poison", "ability", save="death", description="<p>Kills in [[/r 1d4]] turns</p>"),
                item("Frost Breath", "ability", save="breath", roll="2d6", description="A cone."),
                item("Undead", "ability"),
                item("Hide", "ability", description="Only @UUID[Item.a]{silver} can harm it."),
            )
        )
    ).stats
    (fang,), (breath,) = stats.routines
    assert [(rider.kind, str(rider.lasts)) for rider in fang.riders] == [("deadly_poison", "1d4t")]
    assert (breath.kind, str(breath.damage), stats.undead, stats.hurt_only_by) == ("breath", "2d6", True, ("silver",))


def test_a_foundry_weapon_s_description_gives_its_rider(saved):
    bite = item("Bite", "weapon", damage="1d6", description="<p>Save vs. poison or die.</p>")
    ((attack,),) = monster(saved(actor("monster", bite))).stats.routines
    assert [rider.kind for rider in attack.riders] == ["deadly_poison"]


def test_foundry_s_armour_class_for_what_any_blow_hits_and_its_half_die(saved):
    stats = monster(saved(actor("monster", ac={"value": 99}, hp={"hd": "1d8 / 2"}))).stats
    assert (stats.ac, stats.hd.dice, stats.hd.sides) == (9, 1, 4)


@pytest.mark.parametrize(
    ("suit", "suit_ac", "shield", "shield_ac", "ac"),
    [
        ("Plate Mail +1", 2, "Shield", 1, 1),
        ("Plate Mail +1", 3, "Shield +2", 1, -1),
        ("+2 Chainmail", 9, "Aegis", 2, 1),
        ("Dragon scales", 0, "Shield", 9, -1),
        ("Leather", 7, "Shield (-1)", 0, 7),
    ],
)
def test_a_foundry_character_keeps_the_armour_class_of_magic_armour(saved, suit, suit_ac, shield, shield_ac, ac):
    worn = [
        item(suit, "armor", type="heavy", ac={"value": suit_ac}, equipped=True),
        item(shield, "armor", type="shield", ac={"value": shield_ac}, equipped=True),
    ]
    assert imported(saved(actor("character", *worn)))[0]["Orla"]["ac"] == ac


def test_a_foundry_character_s_coins_and_gear(saved):
    counts = {"[01.00] Gold (gp)": 20, "Silver pieces": 15, "CP": 3, "Rope (50')": 100, "Torches (6)": 4}
    gear = [item(name, "item", quantity={"value": count}) for name, count in counts.items()]
    pack = imported(saved(actor("character", *gear, item("Sword", "weapon", bonus=1))))[0].state.creatures[0].pack
    assert pack.copper == 2153
    assert [(it.name, it.count, it.bonus) for it in pack.items] == [
        ("rope", 2, 0),
        ("torch", 4, 0),
        ("longsword", 1, 1),
    ]


def fenced(*lines):
    return "\n".join(["```statblock", *lines, "```", ""])


def test_obsidian_actions_are_attacks(saved):
    text = fenced(
        "name: Eft",
        "ac: 6",
        "hit_dice: 2d8 + 2",
        "hp: 11 (2d8 + 2)",
        "traits:",
        "  - name: Slick",
        "    desc: [[Rules|Grappling]] it fails.",
        "actions:",
        "  - {name: Multiattack, desc: Three blows.}",
        "  - {name: Claw (x2), desc: 'D20 to hit, 2 (1d3) damage'}",
        "  - [Bite, 1d4 + paralysis]",
        "  - {name: Spear, desc: '+3 to hit. Hit: 4 (1d6 + 1) piercing damage.'}",
    )
    eft = monster(saved(text))
    routines = [[(a.count, a.name, str(a.damage), len(a.riders)) for a in routine] for routine in eft.stats.routines]
    assert routines == [[(2, "claw", "1d3", 0), (1, "bite", "1d4", 1)], [(1, "spear", "1d6+1", 0)]]
    assert (str(eft.stats.hd), eft.hp) == ("2+2", (11,)) and "Grappling it fails" in eft.notes


def test_an_obsidian_block_extends_a_shipped_monster(saved):
    old = monster(saved(fenced("name: Old Nan", "extends: Troll", "hp: 44", "ac: 2")))
    assert (old.name, old.hp, old.stats.ac, str(old.stats.hd), old.stats.regenerate) == ("Old Nan", (44,), 2, "6+3", 3)
    assert old.stats.gets_up and old.stats.damage == ("1d6", "1d6", "1d10")


def test_an_obsidian_block_calls_up_a_monster_in_a_room(saved):
    blocks = fenced("monster: Goblin") + fenced("monster: Ogre", "hp: 21") + fenced("name: Pip", "extends: Zib")
    table, report = imported(saved(f"## 1. Hall\n\n{blocks}\n## 2. Well\n\nDry."))
    table.do("room 1", "encounter")
    assert [creature.name for creature in table.state.creatures] == ["Goblin", "Ogre"]
    assert table["Ogre"]["hp"] == 21 and any("It extends “Zib”" in line for line in report)


def test_a_comment_holds_no_room(saved):
    table = imported(saved("## 1. Hall\n\nWet.\n\n%%\n## 2. Cut\n%%\n\n## 3. Well\n\nDry."))[0]
    assert [room.key for room in table.state.rooms] == ["1", "3"] and table.state.rooms[0].text == "Wet."


@pytest.mark.parametrize("text", ["Roll d%% or d%%.", "```mermaid\n%% a\n%% b\n```", "An open %% comment"])
def test_what_is_no_comment(text):
    assert markup.without_comments(text) == text


@pytest.mark.parametrize(
    "layout",
    [
        "> [!warning]- {label}\n> - {body}",
        "> [!note] {label}\n>\n> {body}",
        "#### {label}\n\n* {body}",
        "**{label}**\n- {body}",
        "- {label}\n  - {body}\n- Exits to the north",
    ],
)
@pytest.mark.parametrize("title", ["", ": The altar"])
def test_a_label_owns_what_is_laid_out_under_it(layout, title):
    parts = {"Trap": "2d6 damage to all", "Monsters": "3 Ghouls", "Treasure": "70gp, 20sp"}
    contents = room_text.read("\n\n".join(layout.format(label=label + title, body=parts[label]) for label in parts))
    assert [foes.text for foes in contents.named] == ["3 Ghouls"] and contents.treasure == "70gp, 20sp"
    assert [traps.read(trap) for trap in contents.traps] == [{"damage": "2d6"}]


def test_a_callout_s_type_may_be_its_label_and_a_title_may_be_treasure():
    assert room_text.read("> [!treasure]\n> 5 gp\n\nA draught.").treasure == "5 gp"
    assert room_text.read("> [!tip] Treasure - 9 gp\n> - a key").treasure == "9 gp, a key"


def test_rows_of_unticked_boxes_and_zeros_are_empty(saved):
    text = "Name,Class,HP,Shield,Gold\nOrla,fighter,8,FALSE,0\n,,,FALSE,\n,,0,FALSO,0.00\n"
    table, report = imported(saved(text))
    assert [creature.name for creature in table.state.creatures] == ["Orla"] and "left out" not in " ".join(report)


ROWS = [["Name", "Class"], ["Gone", "thief"], ["Orla", "fighter"]]


def hiding_xlsx():
    return xlsx(ROWS, lambda sheet: setattr(sheet.row_dimensions[2], "hidden", True))


def hiding_ods():
    book = load(io.BytesIO(ods(ROWS)))
    book.getElementsByType(TableRow)[1].setAttribute("visibility", "filter")
    book.getElementsByType(TableRow)[-1].setAttribute("visibility", "collapse")
    book.write(out := io.BytesIO())
    return out.getvalue()


@pytest.mark.parametrize("data", [hiding_xlsx, hiding_ods])
def test_hidden_rows_are_left_out(saved, data):
    assert "Hidden rows" in imported(saved(data()))[1][-1]
    book = workbook.read(data())
    assert [row.cells[0] for row in book.sheets["Party"]] == ["Name", "Orla"]
    assert list(map(phrase_text, book.report)) == ["Hidden rows of “Party” are left out: 2."]
