"""Every kind of secret carries a marked word. Whatever is played, the mark never reaches the players."""

import asyncio
import re
from contextlib import suppress
from random import Random

import pytest

from gm_console.campaign.evenings import begin_before
from gm_console.campaign.open_campaign import OpenCampaign
from gm_console.exchange.exporting.any_export import export
from gm_console.model.refusal import Refusal
from gm_console.public import projection
from gm_console.rules import secrecy
from gm_console.text.language import set_language
from gm_console.ui.web import pages
from tests.storage.support import play
from tests.table import SCORES, Table
from tests.web.serving import Viewer, fetch, serving

MARK = "zqx"
ROOM = (
    r"**Old Nan (zqx hag)**: AC 7, HD 3, hp 6, Dmg 1d4\nFoes: 2 Kobolds (zqx rafters)\n"
    "Treasure: 50 gp, a potion of zqxing, a wand of zqx (3 charges), a cursed longsword -1, "
    "a gem worth 90 gp (zqx glass), a key. It opens the zqx vault"
)
START = (
    f"pc Ada class=fighter level=3 {SCORES} hp=14 dispari=2/2/2/4 magic=witch:3 notes=zqx",
    f"pc Ugo class=thief {SCORES} hp=9",
    f"pc Sor class=cleric level=7 {SCORES} hp=30",
    'give ugo "potion (of zqx)" 3',
    'give ada "torch (zqx)" 3',
    "foe Orc hd=2 hp=9 morale=7 notes=zqx",
    'foe "Witch (zqx coven): AC 7, HD 3, hp 9" dispari=2/3/3/5 magic=zqx:4',
    "foe Zqxlurker hd=3 hp=8 hidden=yes dispari=2/2/2/2 magic=shade:2",
    'monster Zqxwolf hd=4 hp=9 attacks="zqxbite 2d4 + zqxrot" hurt_only_by=silver gets_up=2r',
    f'describe 1 name="Zqx den" text="{ROOM}"',
    'table "Zqx wandering monsters" dice=1d2 rows="1 Zqxwolf\\n2 A zqx scream"',
)
# `|` parts the choices for one word.
LINES = (
    *["effect ada|ugo|orc zqx 2|4 damage=3|6 secret"] * 2,
    "effect ada|ugo|orc zqx 2 kills secret",
    "effect ada|ugo poisoned 3 damage=9 secret",
    "effect party zqx to_save=-2 to_ac=1 to_hit=1 secret",
    "save ada|ugo death state=zqx lasts=2 kills secret",
    "save party breath damage=2d6 half secret",
    "clear ada|ugo zqx",
    "cast witch zqx level=1 split=9/0 on=ada against=ego drain=4 lasts=3",
    "cast zqxlurker zqx level=1 split=4/0 on=ada against=ego damage=1d6 lasts=3",
    "spell witch|zqxlurker holdperson|magicmissile|sleep ada|ugo scroll",
    "attack zqxlurker|orc|old|hans ada|ugo|orc",
    "attack ada|ugo orc|witch|old|zqxlurker longsword|1d8",
    "damage orc|witch|old|zqxlurker|hans|k1 9",
    *["round", "round 3 force"] * 2,
    "note zqx secret",
    "alarm zqx 2",
    "room 1",
    *["encounter", "loot"] * 2,
    "encounter wandering",
    "ally Zqxwolf as=Hans",
    'loot "a|2 ring (zqx lich), a pearl 50 gp. Zqx watches through it"',
    'give ada|ugo|orc|old|zqxlurker|stash "dagger (+1, zqx)"|"potion (of zqx)"|"torch (zqx)"',
    "gold orc|old|zqxlurker 7",
    *["hand stash|orc|old|ada|ugo ada|ugo|stash"] * 2,
    "hand stash|ada ada|ugo potion|wand|key|dagger",
    "use|drop ada|ugo potion|wand|torch|key",
    "light ada|ugo torch",
    "endfight",
    "endfight beaten=foes keep=witch",
    "divide",
    "set ada|ugo status=up hp=9",
    "spell sor neutralizepoison ada|ugo scroll",
    "remove hans|zqxlurker",
    "evening",
    "undo",
    "amend force 2|4",
)
WHAT = [(what, form) for what in ("journal", "party", "recap") for form in ("md", "html", "csv")] + [
    ("journal", "json")
]


def random_line(random):
    words = re.findall(r'(?:"[^"]*"|[^\s"])+', random.choice(LINES))
    line = " ".join(random.choice(re.findall(r'(?:"[^"]*"|[^|"])+', word)) for word in words)
    return line.replace("a|2", random.choice("a2"))


def everything_for_players(table):
    view = projection.view(table.campaign)
    exports = (export(table.campaign, what, form) for what, form in WHAT)
    web = (pages.game(view, None, member.name) for member in view.party)
    return "\n".join([repr(view._replace(journal=list(view.journal))), *exports, *web])


def played(seed, steps=70):
    """The table after each step that was accepted."""
    random, table = Random(seed), Table(*START, seed=seed)
    for _ in range(steps):
        with suppress(Refusal):
            table.do(random_line(random))
            yield table


@pytest.mark.parametrize("seed", range(24))
def test_no_marked_word_reaches_the_players(seed):
    set_language("it" if seed % 3 == 0 else "en")
    for table in played(seed):
        view = projection.view(table.campaign)
        assert MARK not in repr(view._replace(journal=())).lower(), table.campaign.steps[-1].commands.lines
    seen = everything_for_players(table).lower()
    assert MARK not in seen, re.findall(f".{{0,80}}{MARK}.{{0,40}}", seen)[:3]
    assert MARK in export(table.campaign, "journal", "md", secrets=True).lower()


@pytest.mark.parametrize("seed", range(3))
async def test_no_marked_word_is_in_any_byte_that_the_web_server_sends(seed, tmp_path):
    set_language("it" if seed == 0 else "en")
    sheets, sent = ("", "Ada", "Ugo", "Hans"), []
    with OpenCampaign.create(tmp_path / "zqx.json", Table(*START).campaign) as open_campaign:
        async with serving(open_campaign.file.path) as server:
            viewers = [await Viewer.join(server.address, sheet) for sheet in sheets]
            for step, table in enumerate(played(seed)):
                if step % 4 == 0:
                    open_campaign.campaign = table.campaign
                    # The server is known to have read this step once the note reaches the viewers.
                    play(open_campaign, f'note "bell {step}."')
                    await asyncio.gather(*(viewer.sees(f"bell {step}.") for viewer in viewers))
                    sent += [(await fetch(server.address + path)).raw for path in ("", "recap")]
            paths = ("players.css", "live.js", "icon.svg", "nothing")
            for path in (*paths, *(f"?sheet={sheet}" for sheet in (*sheets, "Orc", "Witch"))):
                sent.append((await fetch(server.address + path)).raw)
            for viewer in viewers:
                sent.append(viewer.raw)
                viewer.leave()
    seen = "".join(sent).lower()
    assert "ugo" in seen
    assert MARK not in seen, re.findall(f".{{0,80}}{MARK}.{{0,40}}", seen)[:3]


def test_the_random_play_does_hurt_kill_loot_and_hand_over_with_its_secrets():
    reached = set()
    for seed in range(24):
        *_, table = played(seed)
        reached |= {event.kind for event in table.campaign.journal if MARK in repr(event.facts).lower()}
    assert reached >= {"effect", "ended", "dies", "treasure.found", "item.handed", "item.used", "item.dropped", "rider"}


def told(table, line):
    return [f"{entry.text} {entry.dice}".strip() for entry in projection.entries(table.do(line))]


def ada(*lines):
    return Table(f"pc Ada class=fighter hp=5 {SCORES}", f"pc Ugo class=fighter hp=20 {SCORES}", *lines)


def test_the_light_of_a_foes_spell_burns_low_unheard():
    table = ada("foe Imp hd=1", "spell imp light ada scroll")
    assert told(table, "turn 11") == ["Time passes: 1 hour 50 minutes"]


def test_a_foes_ritual_is_as_secret_as_its_other_spells():
    table = ada("foe Hag dispari=2/2/2/4 magic=hag:4", "cast hag zqx level=1 time=1t for=ada lasts=9t", "turn")
    table.do("resolve hag split=8/0 = 8")
    assert len(table.state.creatures[0].timers) == 1
    assert MARK not in everything_for_players(table)


def test_a_secret_timer_ends_unheard():
    assert told(ada("effect ada hex 1 secret"), "round") == ["A round passes"]


@pytest.mark.parametrize("effect", ["hex 1 kills", "poisoned 1 kills", "hex damage=20", "poisoned damage=20"])
def test_players_learn_of_a_death_by_a_secret_timer_and_not_of_its_cause(effect):
    table = ada(f"effect ada {effect} secret")
    assert told(table, "round")[-1] == "Ada dies"
    assert table.told[-1] != "Ada dies"
    assert dict(projection.view(table.campaign).party[0].sheet)["Died"].endswith("cause unknown")


def test_a_secret_save_shows_its_damage_without_its_dice_and_its_death_without_its_cause():
    assert told(ada(), "save ugo breath damage=2d6 secret = 7 1") == ["Ugo takes 7 damage (13/20)"]
    assert told(ada(), "save ugo death kills secret = 1") == ["Ugo dies"]


@pytest.mark.parametrize(
    "line",
    [
        "save party spells = 5 19",
        "attack ada ugo 1d6 = 2",
        "attack ugo ada 1d6 = 19 3",
        "rise ada = 19 9",
        "push ada = 2",
    ],
)
def test_a_secret_bonus_changes_no_line_that_players_read(line):
    start = {"rise": ["damage ada 6"], "push": ["wound ada 6"]}.get(line.split()[0], [])
    hexed = ada(*start, "effect ada hex to_save=-1 to_hit=-1 to_ac=-1 secret")
    assert told(hexed, line) == told(ada(*start), line) != []


@pytest.mark.parametrize("secret", ["+1", "silver", "cursed"])
@pytest.mark.parametrize("known_as", ["arrows", "silver arrows"])
@pytest.mark.parametrize("count", [1, 3])
def test_arrows_with_a_secret_are_told_of_as_those_that_players_take_them_for(known_as, secret, count):
    def shot(arrows):
        return told(ada("give ada longbow", f'give ada "{arrows}" {count}', "foe ogre"), "attack ada ogre = 1")

    assert shot(f"{known_as} ({secret})") == shot(known_as)


def test_the_master_reads_that_a_secret_arrow_is_spent():
    table = ada("give ada longbow", 'give ada "arrows (+1)" 3', "foe ogre", "attack ada ogre = 1")
    assert table.told[-1] == "Ada uses arrows +1 (secret) (2 left)"


def test_players_see_a_disguised_troll_come_round_and_do_not_read_why():
    table = ada("ally Troll as=Hans", "damage hans 100", "round 2")
    assert told(table, "round") == ["A round passes", "Hans comes round"]


def test_the_dice_of_a_foes_breath_are_the_masters():
    table = ada('foe Hound hd=3 attacks="bite 1d6 or breath 3d6"')
    assert told(table, "attack hound ugo breath = 9 1")[-1] == "Ugo takes 9 damage (11/20)"


def test_a_hidden_casters_spell_tells_only_what_it_does():
    table = ada("foe Shade hd=3 hidden=yes", "ally Bones hd=1 undead=yes")
    assert told(table, "spell shade sleep bones scroll = 4") == []


def test_players_follow_the_odds_only_of_their_own_caster_against_what_they_see():
    caster, _ugo, orc, shade = ada("foe Orc hd=1", "foe Shade hd=1 hidden=yes").state.creatures
    assert secrecy.may_see_odds(caster, [orc])
    assert not secrecy.may_see_odds(caster, [orc, shade])
    assert not secrecy.may_see_odds(orc, [caster])


@pytest.mark.parametrize(("hidden", "own_name"), [("2 Wolves", "Wolf"), ("Wolf", "Wolf 2")])
def test_an_allys_number_gives_no_hidden_foe_away(hidden, own_name):
    table = ada(f"foe {hidden} hidden=yes")
    assert told(table, "ally Wolf hp=9") == ["Wolf joins the party as an ally, with 9 hp"]
    assert told(table, f'give "{own_name}" rope') == ["Wolf gets: rope"]
    assert projection.view(table.campaign).party[-1].name == "Wolf"


def test_foes_that_are_revealed_together_are_all_numbered_and_a_lone_one_is_not():
    table = ada("foe 3 Goblins hidden=yes", "foe 2 Wolves hidden=yes")
    assert told(table, "set g2-3,wolf2 hidden=no") == ["Goblin 1 appears", "Goblin 2 appears", "Wolf appears"]


def test_a_range_leaves_out_the_lone_ally_where_a_foe_has_the_number_1():
    table = ada("foe 2 Wolves hp=9", "ally Wolf hp=9", "damage wolf1-2 1")
    assert [creature.hp for creature in table.state.creatures[2:]] == [8, 8, 9]


def test_an_ally_under_another_name_keeps_its_specials_until_the_master_shows_them():
    table = ada("ally Werewolf as=Hans")
    assert not re.search("bite|silver", everything_for_players(table))
    table.do("set hans disguised=no")
    assert "hurt only by silver or magic" in everything_for_players(table)


def test_a_remark_in_any_foes_name_is_the_masters():
    table = ada()
    assert told(table, 'foe "Orc (the traitor)" hd=1') == ["Orc appears"]
    assert told(table, 'set orc name="Snag (a spy)"') + told(table, "damage snag 1")[:1] == ["Snag takes 1 damage"]


def test_two_secret_potions_are_one_pile_to_players_wherever_they_go():
    table = ada('loot "a potion (of flying), a potion (of poison)"')
    assert projection.view(table.campaign).stash == "potion ×2"
    assert told(table, "hand stash ada") == ["stash → Ada: potion ×2"]
    assert told(table, 'use ada "potion of poison"') == ["Ada uses potion"]


def test_an_evening_begins_only_with_what_players_can_see(tmp_path):
    with OpenCampaign.create(tmp_path / "c.json", ada().campaign) as open_campaign:
        open_campaign.evening_due = True
        for line in (
            "note plans secret",
            "foe Orc hidden=yes",
            "alarm flood 3t",
            "dungeon on",
            "effect ada hex secret",
        ):
            begin_before(open_campaign, [line])
        assert open_campaign.state.world.progress.evening == 0
        begin_before(open_campaign, ["foe Orc"])
        assert open_campaign.state.world.progress.evening == 1
