"""One newt, and a few others, written as bestiaries and other programs write them."""

BOOK = """Newt, Giant*
Armor Class: 14 (m)
Hit Dice: 2+1*
No. of Attacks: 2 claws
Damage: 1d4 claw
No. Appearing: 1d4, Wild 2d4, Lair 2d4
Save As: Fighter: 2

Newts lurk in fens. The young have AC 9 and 2 hp, and fight as 1 HD monsters.

@@

Wisp
Armor Class: 20
Hit Dice: special
Morale: 12

Toad
Armor Class: 12
Hit Dice: 1
Damage: 1d3
"""

PAGE = """# Newt

Cold things, kin to [toads](/Toad_(Giant) "Toad").

---

| Armour Class | 6 [13] |
| --- | --- |
| Hit Dice | 2+1 (10hp) |
| Attacks | 2 × claw (1d4) |
| Morale | 7 (9 with queen) |

---

- **Queen:** A 4HD (20hp) queen and 1d6 2HD (2d6hp) guards live in the lair.
"""

OBSIDIAN = """---
statblock: inline
---

```statblock
name: Newt
layout: Fen
ac: 6 [13]
hit_dice: 2+1
hp: 10
stats: ["2+1", "10"]
attack: "2 claws"
damage: "1d4 + paralysis"
moral: "7"
nbr: "1d4, Lair 2d4"
traits:
  - name: Chill
    desc: "Whoever is hit must save or be paralyzed for 2d8 turns. Elves are immune."
```

A newt out of water has AC 9.
"""


def _item(name, kind, **system):
    return {"name": name, "type": kind, "system": system}


ACTOR = {
    "name": "Newt",
    "type": "monster",
    "system": {
        "hp": {"hd": "2d8+1", "value": 4, "max": 10},
        "ac": {"value": 6},
        "thac0": {"value": 17},
        "details": {"morale": "7", "xp": 35, "appearing": {"d": 0, "w": "2d4"}},
    },
    "items": [
        _item("Paralysis", "ability", save="paralysis", description="<p>For 2d8 turns. Elves are unaffected.</p>"),
        _item("Claw", "weapon", damage="1d4", save="paralysis", pattern="green", counter={"max": 2}),
        _item("Tail", "weapon", damage="1d8", pattern="red"),
    ],
}

CHARACTER = {
    "name": "Agnese",
    "type": "character",
    "system": {
        "retainer": {"enabled": True, "loyalty": 8},
        "hp": {"value": 7, "max": 9},
        "ac": {"value": 0, "mod": 0},
        "thac0": {"value": 19},
        "details": {"class": "Cleric", "level": 2, "xp": {"value": 1700, "share": 50}},
        "scores": {key: {"value": 15 if key == "wis" else 10} for key in ("str", "dex", "con", "int", "wis", "cha")},
    },
    "items": [
        _item("Hauberk of Saint Odo", "armor", type="heavy", ac={"value": 5}, equipped=True),
        _item("Shield", "armor", type="shield", ac={"value": 1}, equipped=True),
        _item("GP", "item", quantity={"value": 31}),
        _item("Torch", "item", quantity={"value": 6}),
        _item("Bell hammer", "weapon", damage="1d6", quantity={"value": 0}),
        _item("Cure Light Wounds", "spell", lvl=1, memorized=1),
        _item("Light", "spell", lvl=1, memorized=0),
    ],
}
