"""Adding a character, replacing a dead one, and editing or removing any creature."""

from collections.abc import Sequence

from msgspec.structs import replace as replaced

from gm_console.events.creature_events import Joins, JoinsPlain, Removed, Replaces
from gm_console.events.gear_events import LostWithOwner
from gm_console.model.creature import Creature
from gm_console.model.naming import without_remark
from gm_console.model.refusal import Refusal
from gm_console.model.vocabulary import Role
from gm_console.rules import changing_sides, sheet_changes
from gm_console.rules.classic import belongings, wages
from gm_console.rules.classic.armour_and_load import encumbered
from gm_console.rules.classic.levels import inheritance
from gm_console.rules.classic.packs import emit_load
from gm_console.rules.scene import Scene
from gm_console.rules.sheet_changes import SheetChanges
from gm_console.rules.spawning import check_new_name, make_room, reveal
from gm_console.rules.status_changes import kill, revive
from gm_console.rules.tags import free_letters, free_seat


def join(scene: Scene, name: str, changes: SheetChanges, player: str = "") -> Creature:
    """Adds a character, or an ally with a character's sheet, to the party."""
    make_room(scene, 1)
    check_new_name(name, scene.creatures.values())
    creature = Creature(scene.new_id(), name, player=player)
    scene.creatures[creature.id] = creature
    creature = _take_role(scene, sheet_changes.write(scene, creature, changes), changes.role or "character")
    if sheet := creature.classic:
        class_name = scene.tables.classes[sheet.class_key].gendered(creature.feminine)
        scene.emit(Joins(class_name, sheet.level, creature.hp, creature.max_hp), creature)
    else:
        scene.emit(JoinsPlain(), creature)
    creature = sheet_changes.write_money(scene, creature, changes)
    sheet_changes.warn(scene, creature, changes)
    if encumbered(scene.tables, creature):
        emit_load(scene, creature)
    return sheet_changes.settle(scene, creature)


def _take_role(scene: Scene, creature: Creature, role: Role) -> Creature:
    """Makes a member of the party a character or an ally, and gives it a tag of that sort: a digit or a letter."""
    if role == "character":
        if creature.stats:
            raise Refusal("{who} has a monster's numbers and no class, and so can only be an ally.", who=creature.name)
        creature = wages.end_employment(scene, creature)
        return scene.change(creature, role=role, seat=free_seat(scene.creatures.values()), letter=None)
    changing_sides.require_would_live_as_ally(creature)
    return scene.change(creature, role=role, seat=None, letter=next(free_letters(scene.creatures.values())))


def barred_to_heir(dead: Creature) -> tuple[str | None, str | None]:
    """Returns the class and the race that a dead character's heir may not have, or two Nones if it had no class."""
    return (dead.classic.class_key, dead.race or "human") if dead.classic else (None, None)


def replace(scene: Scene, dead: Creature, name: str, changes: SheetChanges, *, force: bool) -> None:
    """Adds the heir of a dead character, who takes over the player and part of the experience.

    The heir must have another class and another race, unless `force` is given.
    """
    assert dead.death, "only the dead are replaced"
    char_class = scene.tables.classes[changes.class_key] if changes.class_key else None
    race = (char_class and char_class.race) or changes.race or "human"
    old_class, old_race = barred_to_heir(dead)
    if old_class and old_race and not force and (changes.class_key in (None, old_class) or race == old_race):
        raise Refusal(
            "The new character needs a class other than {name} and a race other than {race}, or “force”.",
            name=scene.tables.classes[old_class].term,
            race=scene.tables.races[old_race].term,
        )
    xp = inheritance(scene.tables, dead)
    scene.change(dead, seat=None)
    heir = join(scene, name, replaced(changes, xp=xp), dead.player)
    scene.change(dead, death=dead.death.replace(heir=heir.id))
    scene.emit(Replaces(xp if heir.classic else None), heir, dead)


def correct(scene: Scene, before: Creature, changes: SheetChanges, together: Sequence[Creature] = ()) -> None:
    """Applies the changes of a `set` command to the creature `before`, which is one of those `together` that it names.

    Besides editing its sheet, they may rename, hide, reveal, revive or kill it, or move it to the other side.
    """
    if changing_sides.changes_side(before, changes.role):
        before = changing_sides.change_side(scene, before)
    creature = sheet_changes.write_money(scene, sheet_changes.write(scene, before, changes), changes)
    if changes.name:
        check_new_name(changes.name, (other for other in scene.creatures.values() if other.id != before.id))
        seen = creature.is_foe and creature.met_as and not (creature.hidden or changes.hidden)
        creature = scene.change(creature, name=changes.name, met_as=without_remark(changes.name)[0] if seen else None)
    if changes.hidden:
        creature = scene.change(creature, hidden=True)
    elif changes.hidden is False and creature.hidden:
        creature = reveal(scene, creature, together)
    sheet_changes.warn(scene, creature, changes)
    if encumbered(scene.tables, creature) != encumbered(scene.tables, before):
        emit_load(scene, creature)
    if changes.status == "up":
        creature = revive(scene, creature)
    if changes.role and changes.role != creature.role:
        creature = _take_role(scene, creature, changes.role)
    creature = sheet_changes.settle(scene, creature)
    if changes.status == "dead" and creature.alive:
        kill(scene, creature, "master")


def remove(scene: Scene, creature: Creature) -> None:
    """Takes a creature out of the campaign, and warns of the gear and gold that go with it."""
    del scene.creatures[creature.id]
    scene.emit(Removed(), creature)
    if lost := belongings.all_owned_by(scene.tables, creature):
        scene.emit(LostWithOwner(lost), creature)
    wages.warn_if_owed(scene, creature)


def check_replaceable(creature: Creature) -> None:
    if not creature.is_character or creature.alive:
        raise Refusal("{who} is not a dead player character.", who=creature.name)
    if not creature.awaits_heir:
        raise Refusal("{who} has been replaced already.", who=creature.name)
