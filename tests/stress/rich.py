"""A campaign that uses every field of the file. `python -m tests.stress.rich FOLDER` freezes it as a fixture."""

import json
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

from gm_console.campaign.open_campaign import OpenCampaign
from gm_console.commands.tokens import quote
from gm_console.model.campaign import Campaign
from gm_console.model.journal import PAGE, Journal
from gm_console.model.journal_entry import JournalEntry
from gm_console.storage.file_layout import FORMAT
from gm_console.storage.paths import backups_of
from gm_console.text.language import language, set_language
from tests.storage.support import encoded, party, play
from tests.table import AWKWARD, SCORES, Table

MAIMED = [{"do": "timer", "kind": "bleeding", "drain": 1}, {"do": "choose", "among": ["dex", "cha"], "points": 2}]
OVERRIDES = {"dungeon": {"torch": 8}, "wounds": {"maimed": {"effects": MAIMED}}}
ROUTINE = "2 claw 2d4kh1 + paralysis (1d2t; +2; not elves), bite 3dd + drain 2 + itching or breath 2d6"
SCRIPT = f"""
title La cripta di Vallombra
clock day=3 time=14:00
tables {quote(json.dumps(OVERRIDES))}
option dice=players failed_rise=spared simple_tie=tie glancing=one encumbered_speed=75 encumbered_checks=-2
option gold_xp=no calls=totals foes_health=hidden
evening The first descent
pc Brunilde class=fighter level=3 hp=24 {SCORES} armour=chain shield=yes helmet=yes gold=120 player=Anna xp_bonus=5
pc "{AWKWARD}" class=thief level=2 {SCORES} race=elf armour=leather ac_bonus=1 encumbered=no notes="Owes 30 gold 🎲"
pc Morgana dispari=2/3/3/5 magic=druid:4
pc Gorm class=dwarf level=2 {SCORES} absent=yes
pc Pia class=cleric {SCORES}
pc Ugo dispari=3/2/2/4 magic=seer:3
dispari Morgana pf_max=12 pp_max=10
profession Morgana herbalist 2
monster Wisp hd=2+1* ac=4 damage=1d3,1d3 save=F2 morale=8 xp=35 hp=10 dispari=1/2/3/4 notes="Shuns iron"
monster "2 Salt Jackals (AC 7; HD 2; hp 10, 7; D 1d6)"
monster Lurker hd=3d4 save=C2 undead=4 regenerate=1 hurt_only_by=silver immune=poison attacks="{ROUTINE}"
monster "Gloom Bat: AC 6; HD 2; MV 30', fly 180'; D 1d4; XP 20 + 2/hp"
foe Husk hp=3
remove Husk
pc Tano class=fighter level=3 hp=15 {SCORES} role=ally morale=8 share=1 regenerate=1 banked=40 gold=30.5 wage=5sp owed=1
price torch 8 cost=3sp
leveldown Tano
ally Mule
pc Iside class=magic-user level=3 {SCORES}
describe 1 name=Ossuary text="Foes: 2 Skeletons\\nTreasure: 250 sp" adventure=Vallombra area="Level 1" imported
table Omens dice=1d4 rows="1-3 silence\\n4 a bell" adventure=Vallombra area="Level 1" imported
room 1
encounter = 3 4
loot
repel Pia foes = 12 5
give Tano "longbow +1" cost=20
give Iside wand kind=pocket charges=3
give Tano torch 3 cost=1
give Brunilde longsword
give Brunilde "bone flail" 2 kind=weapon damage=1d6+1 packed
give Gorm rope
hand Gorm stash
hand Brunilde stash gold 20
damage Gorm 4
care Gorm hospital
damage Morgana 4 pp
care Morgana rest
wait 3h
foe Rat hd=1 = 3
damage Rat 9
endfight keep=Rat
set Pia status=dead
replace Pia Lia class=cleric {SCORES.replace("con=10", "con=16")} force
foe Goblin count=3 hd=1-1 ac=6 morale=7 = 6 5 7
foe Wisp hidden=yes
foe Wisp
dungeon on level=2
turn 3
rest 2r
effect g3 acid 5r damage=9
cast Morgana "roots" level=1 split=7/2 on=g2 against=des resist=2 state=bound lasts=3h drain=1 track=ps = 2 7 0
cast Morgana "thorn" level=1 split=7/2 on=g1 against=cor resist=1 damage=2 = 2 7 0
cast Morgana "balm" level=1 split=7/2 for=Gorm heals=1 = 2 7
cast Ugo "far sight" level=3 time=1t
turn
cast Morgana "call the rain" level=6 time=1h
rest 2r
light Brunilde torch
prepare Iside "shield, sleep, entangle:1"
spell Iside shield
rest 2r
effect Tano fury 1t to_hit=1 to_damage=2 to_ac=-1 to_save=1
save Tano death lasts=3w kills = 1
dispari Ugo ps_max=2
damage Ugo 2 ps
endure Ugo
alarm "the guard changes" 4h
effect Lia curse 3d secret
damage Lia 2
bandage Lia = 1
wound Lia 6 where="left arm"
wound Niccolò 4 = 18
wound Brunilde 8
attack Brunilde g1 = 15 1
damage Brunilde 25
loot "2 gems 50 gp, a ring (cursed)"
give Tano "silver longsword (it glows)"
give Tano "longsword +1 (it hums)"
set Tano rank=back
set Iside feminine=yes
ally Werewolf as=Hans
monster "Morgrim (MU 5): AC 9, hp 12; Spells: sleep, web"
monster Elf notes=Aloof
foe Troll hp=9
damage Troll 9
foe Newt hd=1 hp=3
effect Newt poisoned 1r kills secret
round
morale foes = 2
describe 2 name=Den text="Foes: 2 Wolves" adventure=Vallombra imported source=vallombra.md
table Echoes dice=1d2 rows="1 near\\n2 far" adventure=Vallombra imported source=vallombra.md
ascending 11 adventure=Vallombra
room 2
encounter = 5 6
foe Moth count=2 hd=1 hp=3
damage moth1 1
damage moth1-2 1
amend 2 remove moth1
note The duke lies secret
damage g1 1
rest 1r
amend 2 damage g1 2
set foes morale=9
damage g1-2 1d2 = 1
insert 2 gold Tano 1
foe Imp hd=1 = 4
damage Imp 1
amend force 2
note Struck out later
roll 3d6
amend 2
note Undone
gold Brunilde 5
amend 1 gold Brunilde 7
undo
undo
undo
"""


def rich(notes=410):
    """The notes come first, to fill closed pages and to use up the reach of undo."""
    table, lines = Table(*(f"note Entry {number}" for number in range(notes))), SCRIPT.strip().splitlines()
    table.do(*lines[:1])
    # A step remembers the language that it was played in.
    before = language()
    set_language("it")
    table.do("nota Un passo in italiano")
    set_language(before)
    table.do(*lines[1:])
    return table.campaign


def walk(campaign, verb, count):
    """The clock, the journal's length and everyone's hit points after each undo or redo."""
    table = Table(campaign=campaign)
    for _ in range(count):
        table.do(verb)
        hit_points = " ".join(f"{creature.id}:{creature.hp}" for creature in table.state.creatures)
        yield f"clock {table.state.world.clock}, {len(table.campaign.journal)} entries, {hit_points}"


def expected(campaign):
    return {
        "view": json.loads(msgspec.json.encode(Table(campaign=campaign).view)),
        "journal": [" | ".join([e.kind, str(e.at), e.to, *(name for _, name in e.who)]) for e in campaign.journal],
        "undo": list(walk(campaign, "undo", len(campaign.steps) - 5)),
        "redo": list(walk(campaign, "redo", len(campaign.undone))),
    }


def freeze_long(folder):
    """Writes a campaign that is long enough for its two backups to share their old pages."""
    notes = [JournalEntry("note", 0, facts={"text": f"Page {number // PAGE + 1}"}) for number in range(5220)]
    with TemporaryDirectory() as scratch:
        path = Path(scratch, f"format-{FORMAT}.json")
        path.write_bytes(encoded(Campaign(party().state, Journal().plus(notes))))
        with OpenCampaign.open(path) as open_campaign:
            open_campaign.open_for_play()
            play(open_campaign, "note Kept", "damage ada 3", "damage ada 4", "undo")
        shutil.copytree(backups_of(path), folder / f"format-{FORMAT}-backups")
        shutil.copy(path, folder)


if __name__ == "__main__":
    folder, campaign = Path(sys.argv[1]), rich()
    with (folder / f"format-{FORMAT}.json").open("xb") as file:
        file.write(encoded(campaign))
    (folder / f"format-{FORMAT}.expected.json").write_text(json.dumps(expected(campaign), indent=1) + "\n")
    freeze_long(folder / "long")
