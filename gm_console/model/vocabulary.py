"""The games' fixed vocabulary. Classes, races, armour and gear are in the tables instead."""

from typing import Literal

from gm_console.dice.rolls import DiceMode
from gm_console.model.lexicon import Lexicon

Side = Literal["party", "foes"]
Rank = Literal["front", "back"]
Role = Literal["character", "ally", "foe"]
Outcome = Literal["success", "tie", "failure"]
Cause = Literal[
    "damage",
    "bleeding",
    "effect",
    "fatal",
    "severed",
    "instant",
    "rise",
    "finish",
    "master",
    "save",
    "poison",
    "drain",
    "turning",
    "unknown",
]
Share = Literal["0", "1/2", "1"]
Ability = Literal["str", "dex", "con", "int", "wis", "cha"]
Characteristic = Literal["cor", "des", "ego", "men"]
Track = Literal["pf", "pp", "ps"]
Save = Literal["breath", "death", "petrify", "wands", "spells"]
Skill = Literal["locks", "traps", "pockets", "stealth", "climb", "hide"]
Care = Literal["rest", "hospital", "asylum", "none"]
Cure = Literal["light", "serious", "critical"]
Condition = Literal[
    "bound", "unconscious", "paralysed", "petrified", "webbed", "asleep", "fleeing", "poisoned", "charmed"
]
Light = Literal["torch", "lantern"]
ItemKind = Literal["small-weapon", "ammo", "large-weapon", "weapon", "bulky", "small", "pocket"]
TimerKind = Literal[
    "bleeding", "fatal", "severed", "knocked_out", "coma", "broken", "bone_save", "concussion",
    "effect", "ritual", "light", "alarm",
]  # fmt: skip


# The words that stand for several creatures in a command.
GROUPS = Lexicon({"party": "party|gruppo|compagnia", "foes": "foes|nemici", "front": "front|avanti"})
RANKS = Lexicon[Rank]({"front": "front|avanti|davanti", "back": "back|dietro"})
ROLES = Lexicon[Role]({"character": "character|personaggio|pc|pg", "ally": "ally|alleato|alleata", "foe": "foe|nemico"})
SHARES = Lexicon[Share]({"0": "0|0|none|nessuna", "1/2": "1/2|1/2|0.5|1⁄2|half|metà|mezza", "1": "1|1|full|intera"})
STASH = Lexicon({"stash": "stash|deposito"})
HAUL = Lexicon({"haul": "haul|bottino"})
GOLD = Lexicon({"gold": "gold|oro|gp|mo"})
YES_NO = Lexicon({"yes": "yes|sì|y|s|true|vero|x|1", "no": "no|no|n|false|falso|0"})

ABILITIES = Lexicon[Ability](
    {
        "str": "STR|FOR|strength|forza",
        "dex": "DEX|DES|dexterity|destrezza",
        "con": "CON|COS|constitution|costituzione",
        "int": "INT|INT|intelligence|intelligenza",
        "wis": "WIS|SAG|wisdom|saggezza",
        "cha": "CHA|CAR|charisma|carisma",
    }
)
CHARACTERISTICS = Lexicon[Characteristic]({"cor": "COR|COR", "des": "DES|DES", "ego": "EGO|EGO", "men": "MEN|MEN"})
TRACKS = Lexicon[Track]({"pf": "PF|PF|hp", "pp": "PP|PP", "ps": "PS|PS"})
SAVES = Lexicon[Save](
    {
        "breath": "breath|soffio",
        "death": "death|morte|poison|veleno",
        "petrify": "petrify|paralisi|paralyse|paralysis|pietrificazione",
        "wands": "wands|bacchette",
        "spells": "spells|incantesimi|spell|incantesimo",
    }
)
SKILLS = Lexicon[Skill](
    {
        "locks": "locks|scassinare",
        "traps": "traps|trappole",
        "pockets": "pockets|borseggiare",
        "stealth": "stealth|silenzio",
        "climb": "climb|scalare",
        "hide": "hide|nascondersi",
    }
)
SEARCHES = Lexicon({"doors": "doors|porte", "traps": "traps|trappole"})
CARES = Lexicon[Care](
    {
        "rest": "rest|riposo",
        "hospital": "hospital|ospedale|ospedalizzato",
        "asylum": "asylum|cure psichiatriche|manicomio|psychiatric care|psychiatric|psichiatriche|psichiatria",
        "none": "none|nessuna",
    }
)
CURES = Lexicon[Cure]({"light": "light|leggere", "serious": "serious|gravi", "critical": "critical|critiche"})
CONDITIONS = Lexicon[Condition](
    {
        "bound": "bound|legato|legata|legati",
        "unconscious": "unconscious|svenuto|svenuta|svenuti|senza sensi",
        "paralysed": "paralysed|paralizzato|paralyzed|paralizzata|paralizzati",
        "petrified": "petrified|pietrificato|pietrificata|pietrificati",
        "webbed": "webbed|invischiato|invischiata|invischiati",
        "asleep": "asleep|addormentato|addormentata|addormentati",
        "fleeing": "fleeing|in fuga",
        "poisoned": "poisoned|avvelenato|avvelenata|avvelenati",
        "charmed": "charmed|affascinato|affascinata|affascinati",
    }
)
FEMININE_CONDITIONS: dict[Condition, str] = {
    "bound": "legata",
    "unconscious": "svenuta",
    "paralysed": "paralizzata",
    "petrified": "pietrificata",
    "webbed": "invischiata",
    "asleep": "addormentata",
    "poisoned": "avvelenata",
    "charmed": "affascinata",
}
LIGHTS = Lexicon[Light]({"torch": "torch|torcia", "lantern": "lantern|lanterna"})
ITEM_KINDS = Lexicon[ItemKind](
    {
        "small-weapon": "small weapon|arma piccola",
        "ammo": "ammo|munizioni",
        "large-weapon": "large weapon|arma grande",
        "weapon": "weapon|arma",
        "bulky": "bulky|ingombrante",
        "small": "small|piccolo",
        "pocket": "pocket|tasca",
    }
)
TIMER_KINDS = Lexicon[TimerKind](
    {
        "bleeding": "bleeding|emorragia|sanguina|sanguinamento",
        "fatal": "fatal wound|ferita fatale|fatale",
        "severed": "severed limb|arto amputato|amputato",
        "knocked_out": "knocked out|colpo alla testa",
        "coma": "coma|coma",
        "broken": "broken limb|arto rotto|ossa rotte|frattura",
        "bone_save": "bone save|TS per le ossa",
        "concussion": "concussion|concussione",
        "effect": "effect|effetto",
        "ritual": "ritual|rituale",
        "light": "light|luce",
        "alarm": "alarm|avviso",
    }
)
ROLLERS = Lexicon[DiceMode]({"console": "console|console", "players": "players|giocatori", "table": "table|tavolo"})
REACTIONS = Lexicon(
    {
        "friendly": "friendly|amichevole",
        "indifferent": "indifferent|indifferente",
        "neutral": "neutral|neutrale",
        "unfriendly": "unfriendly|scontrosa",
        "hostile": "hostile|ostile",
    }
)
