"""A monster's attacks, specials and numbers as text, for reading or for filling a form."""

from collections.abc import Iterable, Iterator

from gm_console.model.monster_words import GAITS, RIDERS, WEAPON_QUALITIES, attack_term, rider_term
from gm_console.model.monsters import ONE, Attack, Band, Rider, Routine, Stats
from gm_console.model.plurals import plural
from gm_console.model.vocabulary import YES_NO
from gm_console.rules.classic import hit_dice
from gm_console.rules.tables import Tables
from gm_console.text.language import _
from gm_console.text.phrases import fill, to_text
from gm_console.text.quantities import metres


def rider_name(rider: Rider) -> str:
    name = to_text(rider_term(rider))
    return name if rider.levels == 1 else f"{name} {rider.levels}"


def rider_text(tables: Tables, rider: Rider) -> str:
    details = []
    if rider.lasts:
        details.append(str(rider.lasts))
    if rider.modifier:
        details.append(f"{rider.modifier:+}")
    details += [fill("not {race}", race=plural(tables.races[race].term)) for race in rider.spares]
    return rider_name(rider) + (f" ({'; '.join(details)})" if details else "")


def attack_text(tables: Tables, attack: Attack, *, is_first: bool) -> str:
    count = str(attack.count) if attack.count > 1 else ""
    dice = "" if attack.damage is None else str(attack.damage)
    body = " ".join(filter(None, (to_text(attack_term(attack.name, attack.count)), dice)))
    text = " + ".join(filter(None, (body, *(rider_text(tables, rider) for rider in attack.riders))))
    # An attack that is only a rider gets a leading "+" if it would otherwise be parsed as an attack's name, or as a
    # rider of the previous attack.
    is_ambiguous = not body and attack.riders and (attack.riders[0].kind == "other" or not (is_first or count))
    plus = "+" if is_ambiguous else ""
    return " ".join(filter(None, (count, "×" if count and not attack.name else "", plus, text)))


def routine_text(tables: Tables, routine: Iterable[Attack]) -> str:
    return ", ".join(attack_text(tables, attack, is_first=not place) for place, attack in enumerate(routine))


def routines_text(tables: Tables, routines: Iterable[Routine]) -> str:
    """Returns the routines joined by "or", in the form that `attacks=` reads back."""
    return _either(routine_text(tables, routine) for routine in routines) or "–"


def hurt_only_by(stats: Stats) -> str:
    """Returns a reminder such as "hurt only by silver or magic", or "" if any weapon hurts the monster."""
    banes = _either(to_text(WEAPON_QUALITIES[quality]) for quality in stats.hurt_only_by)
    return fill("hurt only by {banes}", banes=banes) if banes else ""


def specials(stats: Stats) -> Iterator[str]:
    if stats.hurt_only_by:
        yield hurt_only_by(stats)
    if stats.regenerate:
        yield fill("regenerates {points} a round", points=stats.regenerate)
    if stats.gets_up:
        yield fill("gets up {after} after it falls", after=stats.gets_up)
    if any(attack.does_hit_points for routine in stats.routines for attack in routine):
        yield _("its breath does its current hit points")
    if stats.undead:
        yield fill("undead{dice:? (turned as HD |)}", dice=stats.turned_as)
    if stats.immune:
        yield fill("immune to {riders}", riders=[RIDERS[kind] for kind in stats.immune])
    for gait, feet in stats.speed.items():
        yield f"{to_text(GAITS[gait])} {metres(feet)} m ({metres(feet // 3)} m)"


def saves_as(tables: Tables, stats: Stats) -> str:
    """Returns the class and level that the monster saves as, with level 0 written as "a normal man"."""
    return to_text(hit_dice.save_term(tables, stats)) if hit_dice.saves_like(tables, stats)[1] else _("a normal man")


def _either(texts: Iterable[str]) -> str:
    return f" {_('or')} ".join(texts)


def key_texts(tables: Tables, stats: Stats) -> dict[str, str]:
    """Returns a monster's stats as the texts of `foe`'s keys, such as {"hd": "2+1", "ac": "6"}. An unset key has ""."""
    return {
        "hd": str(stats.hd),
        "ac": str(stats.ac),
        "attacks": routines_text(tables, stats.routines),
        "save": to_text(hit_dice.save_term(tables, stats)) if stats.save else "",
        "morale": "" if stats.morale is None else str(stats.morale),
        "xp": "" if stats.xp is None else str(stats.xp),
        "regenerate": str(stats.regenerate or ""),
        "undead": str(stats.turned_as or to_text(YES_NO["yes" if stats.undead else "no"])),
        "hurt_only_by": to_text([WEAPON_QUALITIES[quality] for quality in stats.hurt_only_by]),
        "gets_up": str(stats.gets_up or ""),
        "immune": to_text([RIDERS[kind] for kind in stats.immune]),
    }


def bands_text(bands: Iterable[Band]) -> str:
    return ", ".join(band.monster.name if band.count == ONE else f"{band.monster.name} ×{band.count}" for band in bands)
