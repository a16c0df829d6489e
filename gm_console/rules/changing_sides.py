"""A foe that comes over to the party, and an ally that goes over to the foes.

Either keeps its hit points, its timers and its tag.
"""

from gm_console.events.creature_events import ComesOver, GoesOver
from gm_console.model.creature import Creature
from gm_console.model.refusal import Refusal
from gm_console.model.vocabulary import Role
from gm_console.rules import needs
from gm_console.rules.classic import wages
from gm_console.rules.fights import start_counting_rounds
from gm_console.rules.scene import Scene


def changes_side(creature: Creature, role: Role | None) -> bool:
    """Returns whether taking this role would move the creature to the other side. None means no change of role."""
    return role is not None and creature.is_foe != (role == "foe")


def require_would_live_as_ally(creature: Creature) -> None:
    if creature.hp is not None and creature.hp <= 0:
        raise Refusal("{who} cannot become an ally at 0 hit points or less: an ally would be dead.", who=creature.name)


def require_can_come_over(foe: Creature) -> None:
    needs.foe(foe)
    needs.alive(foe)
    if foe.hidden:
        raise Refusal("{who} is hidden. Reveal it before it joins the party.", who=foe.name)
    require_would_live_as_ally(foe)


def require_can_go_over(ally: Creature) -> None:
    needs.alive(ally)
    if not ally.is_ally or ally.classic:
        raise Refusal("Only an ally with no class can become a foe, and {who} is not one.", who=ally.name)


def require_can_take_role(creature: Creature, role: Role | None) -> None:
    """Refuses a role on the other side that the creature cannot take. Any role on its own side passes."""
    if not changes_side(creature, role):
        return
    if role == "character":
        raise Refusal("{who} is a foe, and can join the party only as an ally.", who=creature.name)
    if role == "ally":
        require_can_come_over(creature)
    else:
        require_can_go_over(creature)


def change_side(scene: Scene, creature: Creature) -> Creature:
    """Makes a foe an ally, or an ally a foe. An ally loses its rank, its share, its wage and its care."""
    if creature.is_foe:
        creature = scene.change(creature, role="ally", faces=None)
        scene.emit(ComesOver(), creature)
        return creature
    start_counting_rounds(scene)
    creature = scene.change(
        creature, role="foe", met_as=creature.known_name, rank=None, share=None, care="none", faces=None
    )
    scene.emit(GoesOver(), creature)
    return wages.end_employment(scene, creature)
