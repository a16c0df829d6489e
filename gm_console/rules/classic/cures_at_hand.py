"""Who can give a patient a spell or a potion, and which potions would do the patient good."""

from collections.abc import Iterable, Sequence

from gm_console.model.creature import Creature
from gm_console.model.gear import Item
from gm_console.model.refusal import allows
from gm_console.model.timer import Timer
from gm_console.model.vocabulary import Cure
from gm_console.rules import needs
from gm_console.rules.classic import care, magic_items
from gm_console.rules.status import can_attack
from gm_console.rules.tables import Tables


def able_to_help(creatures: Iterable[Creature], patient: Creature) -> list[Creature]:
    """Returns the creatures on the patient's side who are present and free to cast. The patient may be one."""
    return [c for c in creatures if c.side == patient.side and not c.absent and can_attack(c)]


def helpful_cure_in(tables: Tables, item: Item, patient: Creature, timers: Sequence[Timer] = ()) -> Cure | None:
    """Returns the cure in a healing potion, if the patient can drink it and it would help.

    The dead and the petrified cannot drink. If `timers` are given, the potion must treat one of them.
    """
    cure = magic_items.cure_of(item)
    if cure and allows(needs.healable, patient) and care.would_help(tables, cure, patient, timers):
        return cure
    return None
