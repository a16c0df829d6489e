import json

import pytest

from gm_console.exchange.exporting.any_export import export
from gm_console.model.refusal import Refusal
from tests.table import SCORES, Table, run_cli

PLAY = (
    f"pc Ada class=cleric level=2 hp=12 {SCORES}",
    f"pc Bruno class=thief hp=4 {SCORES}",
    "note Before it all",
    "evening The ford",
    "note We cross",
    "wait 1d",
    'evening "The crypt"',
    "prepare ada bless",
    "foe Goblin count=2 hp=3",
    "foe Lurker hd=2 hidden=yes",
    "spell ada bless",
    "damage goblin1 5",
    "damage bruno 20",
    "damage ada 3",
    "endfight",
    'loot "100 gp, a key"',
    "divide",
    "turn 6",
    'note "The duke lies" secret',
    "note Bruno is buried",
)


@pytest.fixture(scope="module")
def campaign():
    return Table(*PLAY).campaign


def test_the_last_evening_in_a_page(campaign):
    assert export(campaign, "recap", "md").split("\n\n")[1:] == [
        "*Evening 2: The crypt*",
        *("## Time", "- **Day 2** an hour"),
        *("## Battles", "- **Day 2, 08:00** Goblin ×2. Slain: Goblin ×1"),
        *("## Wounds and deaths", "- **Day 2, 08:00** Bruno dies of injuries"),
        *("## Spells", "- **Ada** Bless"),
        *("## Treasure", "- **Day 2, 08:00** 100 gp, key\n- **Day 2, 08:00** The party divides 100 gp"),
        *("## Experience", "- **Ada** +105 XP"),
        *("## Notes", "- **Day 2, 09:00** Bruno is buried"),
        *("## Still hurt", "- **Ada** 9/12 hp\n"),
    ]
    assert "The duke lies" in export(campaign, "recap", "html", secrets=True)


@pytest.mark.parametrize("what", ["recap", "journal"])
def test_another_evening(campaign, what):
    notes = ("Before it all", "We cross", "Bruno is buried")
    for number, note in enumerate(notes):
        assert [each for each in notes if each in export(campaign, what, "csv", evening=number)] == [note]
    assert "Still hurt" not in export(campaign, what, "md", evening=1)
    with pytest.raises(Refusal, match="no evening"):
        export(campaign, what, "md", evening=3)


def test_a_campaign_with_no_evening_is_told_whole():
    assert "We cross" in export(Table("note We cross").campaign, "recap", "md")


def test_a_script_gets_the_whole_journal(tmp_path):
    run_cli("new", file := tmp_path / "c.json")
    run_cli("do", file, stdin="\n".join(["pc Ada", 'note "The duke lies" secret', "evening", *["round"] * 450]))
    whole = json.loads(run_cli("export", file, "journal", "--format", "json", "--secrets").stdout)
    assert len(whole) == 453 and (whole[1]["facts"], whole[1]["secret"]) == ({"text": "The duke lies"}, True)
    run_cli("export", file, "journal", "--evening", "0", "-o", out := tmp_path / "out.json")
    assert [(entry["kind"], entry["who"]) for entry in json.loads(out.read_bytes())] == [("joins.plain", ["Ada"])]
    assert run_cli("export", file, "recap", "--format", "json").returncode == 1


def test_setting_the_clock_passes_no_time():
    campaign = Table("evening", "turn", "clock day=9", "wait 2d", "evening", "round").campaign
    assert "**Days 9 to 11** 2 days" in export(campaign, "recap", "md", evening=1)


def test_a_number_skips_the_evenings_that_were_never_marked():
    table = Table("note We meet", "turn", "evening number=2", "foe Orc count=2", "damage foes 20")
    assert "We meet" in export(table.campaign, "recap", "md", evening=1)
    assert export(table.campaign, "recap", "md").endswith("Orc ×2: none was left alive\n")
    assert "3 or more" in table.refused("evening number=2")


@pytest.mark.parametrize(
    "commands",
    [
        ("effect ugo poisoned 2r kills secret", "round 3 deaths"),
        ("save ugo death kills secret = 1",),
        ("effect ugo Curse 9r damage=20 secret", "round 9 deaths"),
        ("save ugo death kills secret = 1", "remove ugo"),
    ],
)
def test_a_death_with_a_secret_cause_is_listed_without_the_cause(commands):
    recap = export(Table("pc Ugo class=thief hp=5", *commands).campaign, "recap", "md")
    assert recap.endswith("## Wounds and deaths\n\n- **Day 1, 08:00** Ugo dies\n")
    assert "Battles" not in recap


def test_a_foe_met_on_an_earlier_evening_is_not_among_the_party_s_dead():
    table = Table("pc Ugo class=thief hp=5", "foe Goblin hp=3", "evening", "damage goblin 5", "endfight")
    recap = export(table.campaign, "recap", "md")
    assert "Goblin: none was left alive" in recap and "Wounds and deaths" not in recap
