"""Reading and writing a Dispari sheet."""

from gm_console.events.creature_events import MagicGained, ProfessionGained, ProfessionLost
from gm_console.events.harm_events import TrackAtLimit
from gm_console.model.creature import Creature
from gm_console.model.refusal import Refusal
from gm_console.model.sheets import Dispari, Profession
from gm_console.model.spelling import fold
from gm_console.model.vocabulary import Characteristic, Track
from gm_console.rules.scene import Scene


def find_profession(creature: Creature, text: str) -> Profession:
    """Returns the profession with this name, or the only one whose name starts with `text`. Otherwise it refuses."""
    known = creature.dispari.professions if creature.dispari else ()
    exact = [p for p in known if fold(p.name) == fold(text)]
    found = exact or [p for p in known if fold(p.name).startswith(fold(text))]
    if len(found) != 1:
        names = [p.name for p in known] or ["–"]
        raise Refusal("{who} has no profession “{text}”. Known: {names}.", who=creature.name, text=text, names=names)
    return found[0]


def rating_of(creature: Creature, name: Characteristic) -> int:
    if (rating := creature.characteristic(name)) is None:
        raise Refusal("{who} has no {name:characteristic}. “dispari” can give it.", who=creature.name, name=name)
    return rating


def with_profession(sheet: Dispari | None, profession: Profession) -> Dispari:
    """Returns the sheet with this profession added, in place of any profession of the same name."""
    sheet = sheet or Dispari()
    professions = {fold(known.name): known for known in (*sheet.professions, profession)}
    return sheet.replace(professions=tuple(professions.values()))


def rate(scene: Scene, creature: Creature, ratings: dict[Characteristic, int]) -> Creature:
    sheet = scene.current(creature).dispari or Dispari()
    return scene.change(creature, dispari=sheet.replace(characteristics=sheet.characteristics | ratings))


def ready_to_resist(scene: Scene, target: Creature, name: Characteristic, rating: int | None) -> Creature:
    """Makes sure that the target has the characteristic `name`, with which it will resist, and returns the target.

    If the target lacks it, `rating` is written on its sheet. If `rating` is None too, the command is refused.
    """
    if target.characteristic(name) is not None:
        return scene.current(target)
    if rating is None:
        raise Refusal("{who} has no {name:characteristic}. Give it with resist=.", who=target.name, name=name)
    return rate(scene, target, {name: rating})


def limit(scene: Scene, creature: Creature, limits: dict[Track, int]) -> None:
    """Sets the limits of tracks, and warns of a track that is already at its new limit. A limit of 0 removes it."""
    creature = scene.current(creature)
    sheet = creature.dispari or Dispari()
    kept = {track: most for track, most in (sheet.limits | limits).items() if most}
    endures = tuple(track for track in creature.endures if track not in limits)
    scene.change(creature, dispari=sheet.replace(limits=kept), endures=endures)
    for track, most in limits.items():
        if creature.track(track) >= most > 0:
            scene.emit(TrackAtLimit(track, creature.track(track), most), creature)


def learn(scene: Scene, creature: Creature, profession: Profession) -> None:
    scene.change(creature, dispari=with_profession(creature.dispari, profession))
    gained = MagicGained if profession.magic else ProfessionGained
    scene.emit(gained(profession.name, profession.rating), creature)


def give_up(scene: Scene, creature: Creature, profession: Profession) -> None:
    sheet = creature.dispari or Dispari()
    scene.change(creature, dispari=sheet.replace(professions=tuple(p for p in sheet.professions if p != profession)))
    scene.emit(ProfessionLost(profession.name), creature)
