"""Finding treasure, and dividing it."""

from collections.abc import Sequence

from gm_console.events.base import Event, Wording, declare_event
from gm_console.model.refusal import N_


@declare_event("treasure.found", N_("Treasure: {things:things}{haul:name?. The haul is worth |}"), "good", public=True)
class Looted(Event, frozen=True):
    """`copper` is the worth that it added. Players never see its dice, which tell how the adventure has it written."""

    things: Sequence[tuple[Wording, int]]
    copper: int
    haul: Wording


@declare_event(
    "treasure.divided", N_("The party divides {gold} gp{left:name?; | left in the haul}"), "good", public=True
)
class Divided(Event, frozen=True):
    gold: int
    left: Wording


@declare_event("treasure.too_little", N_("{left:name} is too little to divide, and stays in the haul"), public=True)
class NothingToDivide(Event, frozen=True):
    left: Wording


@declare_event("treasure.share", N_("{who}: a share of {gold} gp{banked:?, | of them banked}"), public=True)
class ShareTaken(Event, frozen=True):
    gold: int
    banked: int
