"""Random play: lines for every verb, fitted to the campaign as it stands, with extreme numbers now and then."""

from contextlib import suppress
from random import Random

from gm_console.commands.tokens import quote
from gm_console.commands.verb_table import VERBS
from gm_console.model.refusal import Refusal
from tests.table import AWKWARD, Table

CAST = (
    "pc Ada class=fighter level=3 str=15 dex=13 con=16 int=9 wis=9 cha=9 armour=chain shield=yes helmet=yes",
    "pc Ugo class=thief armour=leather dispari=2/3/3/2",
    "pc Morgana class=druid level=2 dispari=2/3/3/5 magic=druido:4",
    "pc Livia dispari=3/3/2/4 magic=strega:3",
    "foe Goblin count=2 hd=1-1 ac=6 morale=7",
    "foe Ombra hd=3* hidden=yes dispari=2/2/2/4 magic=ombra:3",
    'foe Gaunt count=2 hd=2 hp=30 undead=yes regenerate=2 attacks="2 claw 1d3 + paralysis (1d6r) or breath 1d6"',
    "pc Sor class=cleric level=5 role=ally morale=8",
    'describe 1 text="Foes: 1d3 Orcs"',
    "room 1",
    "give ada longsword",
    "give ugo shortbow",
)
NAMES = ("Ada", "Bruno", "Rea", "Zeno", "Gorm", "Nix", "Lia", "Goblin", "Orco", "D'Artù", 'a "b" \\n', AWKWARD)

# A word in capitals is filled in by the Player's method of that name, and `a|b` is one or the other.
# One that ends in `?` is left out half the time, and in `??` most of the time.
LINES = (
    "pc NAME class=CLASS level=N? race=RACE?? armour=ARMOUR? shield=YES? helmet=YES? hp=N?? max_hp=N?? ac=N?? gold=N??",
    "pc NAME dispari=2/0/3/4? magic=mago:3?",
    "foe NAME count=2|3? hd=HD? hp=N? ac=N?? damage=DICE?? morale=N? xp=N?? save=F2|M9|0?? hidden=YES??",
    "foe NAME dispari=3/2/2/1",
    "foe|ally NAME hd=HD attacks=ROUTINE regenerate=N? undead=yes|4??",
    "foe|ally Troll|Wight|Medusa|Mule",
    "foe 1d4 ghouls",
    "set WHO role=ally|character share=0|1/2|1?",
    "set party|foes role=ally|foe",
    "set party rank=front|back",
    "door WHO SIGNED?",
    "attack foes front",
    "attack party foes 1d6 backstab",
    "set WHO regenerate=N",
    *["effect WHO STATE DURATION? to_ac=SIGNED?? to_save=SIGNED?? kills?? secret??"] * 3,
    "save WHO death|breath damage=DICE? half?? state=STATE? lasts=DURATION? kills??",
    "attack foes party breath|gaze|claw??",
    "leveldown WHO 2??",
    "repel sor foes",
    "dispari party pf_max=1 pp_max=1",
    "endure party",
    "monster NAME hd=HD hp=N? damage=DICE?",
    "forget NAME",
    "dispari WHO cor=N? des=N? ego=N? men=N? pf_max=N? pp_max=N? ps_max=N?",
    "profession WHO druido|fabbro 0|4|30|none magic?",
    "set WHO hp=SIGNED max_hp=N?? status=up|dead??",
    "set WHO status=up|dead",
    *["set DEAD status=up"] * 2,
    "set WHO max_hp=N",
    "set WHO class=CLASS? level=N?? xp=N?? con=3|18|19?? hp=SIGNED?? ac=SIGNED?? race=RACE?? xp_bonus=SIGNED??",
    "set WHO armour=ARMOUR? shield=YES? helmet=YES? encumbered=yes|no|auto?? absent=YES?? gold=N?? name=NAME??",
    "set WHO hd=HD?? hidden=YES? hp=SIGNED?? xp=N?? damage=DICE??",
    "remove ONE",
    *["damage WHO DICE pp|ps??"] * 5,
    "damage WHO N pp|ps",
    "heal WHO DICE pp|ps??",
    "heal WHO light|serious|critical",
    *["stay|rise|rise party"] * 4,
    *["wound WHO 2|3|4|5|5|6|7|8|9|11? where=LABEL??"] * 3,
    "choose party str|dex|wis",
    "bleed WHO",
    *["staunch|cauterise party|foes"] * 2,
    "bandage|splint|push party",
    "splint|push party",
    "finish WHO",
    *["effect WHO LABEL DURATION? damage=N? track=pp|ps?? secret??"] * 2,
    "clear party|foes LABEL|STATE|effect|coma|ritual|broken|concussion",
    "clear alarm",
    *["round N? force??"] * 2,
    "turn N? force?",
    *["wait|rest DURATION force?"] * 3,
    "rest force?",
    "wait until 6:00",
    "clock day=N? time=0:00|23:59?",
    "care WHO rest|hospital|asylum|none",
    "light WHO torch|lantern",
    "alarm LABEL DURATION",
    "dungeon on|off|off level=1|9?",
    "cast CASTING level=N damage=N? lasts=DURATION? on=WHO against=cor|ego resist=N for=ONE??",
    "cast CASTING level=1|2 heals=N|serious? for=WHO? state=bound|unconscious?? drain=N?? track=pp|ps??",
    "cast CASTING level=N time=DURATION for=WHO? lasts=DURATION?",
    "resolve party",
    "deny ONE LABEL LABEL?",
    "odds N level=N time=DURATION? resist=3,2?",
    "test WHO cor|men difficulty=N? secret??",
    "test ONE des on=ONE against=des resist=2 damage=N? track=ps??",
    "check WHO str|con SIGNED? secret??",
    "save WHO death|spells SIGNED? secret??",
    "skill WHO locks|climb SIGNED? secret??",
    "search WHO doors|traps secret??",
    "listen WHO secret??",
    *["attack WHO ONE dagger|1d8?? SIGNED??"] * 2,
    "morale foes",
    "reaction ONE?",
    "endfight beaten=foes? keep=foes?",
    "roll DICE LABEL? secret?",
    "give WHO|stash torch|oil|arrows|mace|longbow N? packed??",
    "give WHO LABEL N? kind=bulky|weapon damage=DICE?",
    "drop party|stash torch|arrows|longsword|mace N??",
    "hand ONE|stash ONE|stash gold|torch?",
    "gold WHO|stash SIGNED",
    "loot LOOT",
    "divide",
    "prepare sor|morgana sleep|web,bless|entangle:2",
    *["spell sor|morgana sleep|web|bless|light|fireball|shield|holdperson|fly WHO? scroll?"] * 2,
    "describe 1|2 text=ROOM",
    "room 1|2",
    "encounter wandering?",
    "loot",
    "surprise",
    "evening",
    "bank party SIGNED",
    "give ONE potion charges=N? cost=N??",
    "use party potion|torch",
    "give WHO|stash THING",
    "identify party|stash|haul longsword|potion|key|ring",
    "venom party|foes kills|sleep lasts=DURATION?",
    "set WHO gets_up=2r|1d4r|no",
    "spell sor neutralizepoison WHO|DEAD scroll",
    "xp WHO SIGNED|5000|9000",
    *["repair|levelup party"] * 2,
    *["replace DEAD NAME class=CLASS? race=RACE? force?"] * 3,
    "note LABEL secret?",
    "title NAME",
    "option failed_rise=unconscious|spared|dead? simple_tie=pass|tie? glancing=half|one|none? encumbered_speed=N??",
    "tables OVERRIDES",
    *["undo|redo"] * 4,
    "amend force? 1|2|3|7",
    "insert force?? 1|2|3|7 LINE",
    "amend 1|2|3|7 LINE",
)

# These work only just after something else, so they are tried until one does.
SEQUELS = (
    "choose party dex", "stay party", "rise party", "resolve party", "levelup party", "repair party", "splint party",
    "push party", "bandage party", "cauterise party", "use party potion", "encounter", "hand stash ada", "redo",
    "identify party key", "bank party 1", "venom party,foes sleep lasts=3",
)  # fmt: skip
SCRIPTED = {name for line in LINES for name in line.split()[0].split("|")}
# A verb with no line of its own is still tried, on anyone.
_ALL_LINES = (*LINES, *(f"{name} WHO? ONE?? N??" for name in VERBS if name not in SCRIPTED))


def _one_of(*words):
    return lambda player: player.random.choice(words)


class Player:
    """`extremes` is how often a number is at or near a limit."""

    def __init__(self, seed, extremes=0.05):
        self.random = Random(seed)
        self.extremes = extremes
        self.table = Table(*CAST, seed=seed)

    def line(self):
        """A command that is likely, but not sure, to be accepted."""
        if self.random.random() < 0.1:
            for line in self.random.sample(SEQUELS, len(SEQUELS)):
                if Table(campaign=self.table.campaign).accepts(line):
                    return line
        words = []
        for word in self.random.choice(_ALL_LINES).split():
            if self.random.random() < (1, 0.5, 0.15)[word.count("?")]:
                key, equals, value = word.rstrip("?").rpartition("=")
                value = self.random.choice(value.split("|"))
                fill = getattr(self, f"_{value.lower()}", None) if value.isupper() else None
                words.append(f"{key}{equals}{fill() if fill else value}")
        return " ".join(words)

    def play(self, count):
        """Tries `count` lines, and returns the table."""
        for _ in range(count):
            with suppress(Refusal):
                self.table.do(self.line())
        return self.table

    def _extreme(self):
        return self.random.random() < self.extremes

    def _n(self):
        return self.random.choice((0, 30, 60, 1000, 10**9 - 1, 10**9) if self._extreme() else (1, 1, 2, 2, 3, 5, 8, 12))

    def _signed(self):
        return self.random.choice((1, 1, -1)) * self._n()

    def _dice(self):
        extreme = ("1000d1000x1000", "1d4-9", "0dd", "d%")
        return self.random.choice((self._n(), *(extreme if self._extreme() else ("1d6", "2D6 + 1", "3dd"))))

    def _duration(self):
        usual = ("1", "3r", "10r", "2t", "35min", "4h", "9h", "1d", "3d", "1w", "1d4", "2d4t")
        return self.random.choice(("4mo", "1000000000") if self._extreme() else usual)

    def _among(self, creatures):
        return quote(self.random.choice(creatures).name) if creatures else "nobody"

    def _one(self):
        return self._among(self.table.state.creatures)

    def _dead(self):
        return self._among([creature for creature in self.table.state.creatures if not creature.alive])

    def _who(self):
        return self.random.choice(("party", "foes", "g1-3")) if self.random.random() < 0.2 else self._one()

    def _casting(self):
        """A caster, an effect, and a split of the right dice."""
        casters = [
            (creature, (creature.characteristic("men") or 0) + known.rating, known.name)
            for creature in self.table.state.creatures
            for known in (creature.dispari.professions if creature.dispari else ())
            if known.magic
        ]
        if not casters:
            return "nobody"
        caster, dice, profession = self.random.choice(casters)
        madness = self.random.randint(0, dice // 2)
        return f"{quote(caster.name)} {self._label()} split={dice - madness}/{madness} as={profession}"

    def _name(self):
        return quote(self.random.choice(NAMES))

    def _class(self):
        return self.random.choice(("fighter", "thief", "magic-user", "dwarf", "halfling", "paladin", "ramingo"))

    def _overrides(self):
        changes = ('{"armour":{"leather":{"ac":7}}}', '{"body":{"dead_at":-3,"rest_hours":1,"rest_heals":"1d4-2"}}')
        return self.random.choice(("default", *map(quote, changes)))

    _line = line
    _label = _one_of("bound", "unconscious", "veleno", quote(AWKWARD))
    _state = _one_of("paralysed", "petrified", "petrified", "webbed", "asleep", "fleeing", "poisoned", "charmed")
    _routine = _one_of('"touch + drain"', '"sting 1d4 + deadly poison (1d4r)"', '"bite 1d6 or gaze + petrification"')
    _loot = _one_of('"1,250 cp, 2d6x10 gp"', '"2 gems 100 gp, a rusty key"', '"3 mo, a ring 5 gp (cursed)"')
    _room = _one_of('"Foes: 1d3 Orcs"', '"Treasure: 2d6 gp"')
    _thing = _one_of('"longsword (+1)"', '"silver arrows"', '"potion (of healing)"', '"key (opens the vault)"')
    _race = _one_of("human", "elf", "gnome")
    _armour = _one_of("none", "leather", "plate")
    _yes = _one_of("yes", "no")
    _hd = _one_of("1/2", "1-1", "2+1", "4**", "8+1", "999+9999")
