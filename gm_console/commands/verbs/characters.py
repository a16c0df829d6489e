"""New player characters, and those who take a dead one's place."""

from gm_console.commands import kinds
from gm_console.commands import sheet_keys as keys
from gm_console.commands import sheet_writing as writing
from gm_console.commands.verb import FORCE, Args, arg, verb
from gm_console.commands.verbs.gear import tell_load
from gm_console.commands.who import check_new_name
from gm_console.events.creatures import Joins, JoinsPlain, Replaces
from gm_console.model.creature import Creature
from gm_console.model.refusal import N_, Refusal
from gm_console.rules.classic.levels import inheritance
from gm_console.rules.classic.load import encumbered
from gm_console.rules.scene import Scene

NAME = arg("name|nome", kinds.NAME, N_("Name"))
DEAD = arg("dead|caduto", kinds.WHO, N_("In place of"))

NEEDS_CLASS = N_("{who} needs a class for: {keys}.")
# Gear and a race make sense with no classic sheet; its numbers do not.
CLASS_ONLY = [p for p in keys.OF_CLASSIC if p not in (keys.RACE, keys.ARMOUR, keys.SHIELD, keys.HELMET)]

_SEATS = range(1, 10)


def free_seat(scene: Scene) -> int | None:
    """The digit that selects a character. The dead keep theirs until replaced, or until no other is free."""
    seated = {creature.seat: creature for creature in scene.creatures.values() if creature.seat}
    if seat := next((seat for seat in _SEATS if seat not in seated), None):
        return seat
    for seat, creature in seated.items():
        if not creature.alive:
            scene.change(creature, seat=None)
            return seat
    return None


def _create(scene: Scene, args: Args, seat: int | None, player: str = "", xp: int | None = None) -> Creature:
    writing.make_room(scene, 1)
    check_new_name(args[NAME], scene.creatures.values())
    creature = Creature(scene.new_id(), args[NAME], seat=seat or free_seat(scene), player=player)
    scene.creatures[creature.id] = creature
    creature = writing.write_plain(scene, creature, args)
    if keys.CLASS in args:
        creature = writing.write_hit_points(scene, writing.write_classic(scene, creature, args, xp), args)
    else:
        writing.forbid(args, CLASS_ONLY, NEEDS_CLASS, creature.name)
    if sheet := creature.classic:
        name = scene.tables.classes[sheet.class_key].term
        scene.tell(Joins(name=name, level=sheet.level, hp=creature.hp, max=creature.max_hp), creature)
    else:
        scene.tell(JoinsPlain(), creature)
    writing.warn(scene, creature, args)
    if encumbered(scene.tables, creature):
        tell_load(scene, creature)
    return writing.settle(scene, creature)


@verb("pc|pg", N_("Add a player character; what is not given is rolled"), NAME, *keys.OF_CHARACTER)
def pc(scene: Scene, args: Args) -> None:
    _create(scene, args, None)


def replaceable(creature: Creature) -> None:
    if not creature.is_character or not creature.death:
        raise Refusal("{who} is not a dead player character.", who=creature.name)
    if creature.death.heir is not None:
        raise Refusal("{who} has been replaced already.", who=creature.name)


def _check_differs(scene: Scene, dead: Creature, args: Args) -> None:
    if not dead.classic or FORCE in args:
        return
    char_class = args.get(keys.CLASS)
    race = (scene.tables.classes[char_class].race if char_class else None) or args.value(keys.RACE, "human")
    if char_class in (None, dead.classic.class_key) or race == dead.race:
        raise Refusal(
            "The new character needs a class other than {name} and a race other than {race}, or “force”.",
            name=scene.tables.classes[dead.classic.class_key].term,
            race=scene.tables.races[dead.race or "human"].term,
        )


@verb(
    "replace|sostituisci",
    N_("Replace a dead character: another race and class, 75% of the experience"),
    *(DEAD, NAME, *(param for param in keys.OF_CHARACTER if param not in (keys.LEVEL, keys.XP)), FORCE),
)
def replace(scene: Scene, args: Args) -> None:
    dead = args[DEAD].one(replaceable)
    assert dead.death, "only the dead are replaceable"
    _check_differs(scene, dead, args)
    xp = inheritance(scene.tables, dead)
    heir = _create(scene, args, dead.seat, dead.player, xp)
    scene.change(dead, seat=None, death=dead.death.but(heir=heir.id))
    scene.tell(Replaces(xp=xp if heir.classic else None), heir, dead)
