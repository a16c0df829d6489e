"""Completes an imported or pasted monster with the specials of the shipped monster that has its name."""

from typing import Literal

from gm_console.model.lexicon import Lexicon
from gm_console.model.monsters import Rider, Stats

# What a monster can take from the shipped one. The last four stand for the terms of that rider.
Special = Literal[
    "undead", "turned_as", "regenerate", "gets_up", "hurt_only_by", "immune", "breath", "gaze",
    "paralysis", "poison", "petrification", "drain",
]  # fmt: skip
# A term of a rider whose usual value a text may state outright: it is not deadly, spares nobody, or drains one level.
RiderTerm = Literal["deadly", "spares", "levels"]
# The specials and terms that a monster's own text speaks of, be it only to deny them.
Said = frozenset[Special | RiderTerm]

SPECIALS = Lexicon[Special](
    {
        "undead": "being undead|natura di non morto",
        "turned_as": "how hard it is to turn|difficoltà a scacciarlo",
        "regenerate": "regeneration|rigenerazione",
        "gets_up": "getting up|capacità di rialzarsi",
        "hurt_only_by": "which weapons hurt it|armi che lo feriscono",
        "immune": "immunities|immunità",
        "breath": "breath|soffio",
        "gaze": "gaze|sguardo",
        "paralysis": "the terms of its paralysis|dettagli della paralisi",
        "poison": "the terms of its poison|dettagli del veleno",
        "petrification": "the terms of its petrification|dettagli della pietrificazione",
        "drain": "the terms of its drain|dettagli del risucchio",
    }
)
# The specials that are attributes of `Stats`. The others are parts of its routines.
ATTRIBUTES: tuple[Special, ...] = ("undead", "turned_as", "regenerate", "gets_up", "hurt_only_by", "immune")
_NO_ROLL_TO_HIT: tuple[Literal["breath", "gaze"], ...] = ("breath", "gaze")


def completed(own: Stats, shipped: Stats, said: Said) -> tuple[Stats, tuple[Special, ...]]:
    """Returns `own` with each special of `shipped` that it lacks and that is not `said`, and the specials taken."""
    taken: list[Special] = []
    for name in ATTRIBUTES:
        is_barred = name in said or (name == "gets_up" and own.trained_as) or (name == "turned_as" and not own.undead)
        if getattr(shipped, name) and not getattr(own, name) and not is_barred:
            own = own.replace(**{name: getattr(shipped, name)})
            taken.append(name)
    for kind in _NO_ROLL_TO_HIT:
        model = next((routine[0] for routine in shipped.routines if routine[0].kind == kind), None)
        if model and kind not in said:
            before, own = own, own.with_breath_or_gaze(model)
            if own != before:
                taken.append(kind)

    def with_terms(rider: Rider) -> Rider:
        filled = _with_terms(rider, shipped, said)
        if filled != rider and (special := _special_of(rider)):
            taken.append(special)
        return filled

    routines = tuple(
        tuple(attack.replace(riders=tuple(map(with_terms, attack.riders))) for attack in routine)
        for routine in own.routines
    )
    return own.replace(routines=routines), tuple(dict.fromkeys(taken))


def _with_terms(rider: Rider, shipped: Stats, said: Said) -> Rider:
    """Fills in the terms that a rider leaves out, from the shipped monster's rider of the same sort."""
    others = (other for routine in shipped.routines for attack in routine for other in attack.riders)
    model = next((other for other in others if _special_of(other) == _special_of(rider)), None)
    if not model or rider.kind == "other":
        return rider
    if model.kind != rider.kind:
        # A poison with a duration of its own is another poison, and so is one that is said not to kill.
        if rider.kind == "deadly_poison" or rider.lasts or "deadly" in said:
            return rider
        rider = rider.replace(kind=model.kind)
    return rider.replace(
        lasts=rider.lasts or model.lasts,
        modifier=rider.modifier or model.modifier,
        spares=rider.spares if rider.spares or "spares" in said else model.spares,
        levels=rider.levels if rider.levels > 1 or "levels" in said else model.levels,
    )


def _special_of(rider: Rider) -> Special | None:
    if rider.kind == "other":
        return None
    return "poison" if rider.kind == "deadly_poison" else rider.kind
