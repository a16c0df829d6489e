"""The keys and palette entries of this folder."""

from gm_console.model.refusal import N_
from gm_console.ui.flows.action import Action, Hint, any_classic, any_dispari, any_foe, anyone, opens, plays
from gm_console.ui.session import Session


def _any_bleeding(session: Session) -> bool:
    return any(creature.alive and creature.timers_of("bleeding", "severed") for creature in session.state.creatures)


def _classic_fight(session: Session) -> bool:
    return any_foe(session) and not session.dispari_only


ACTIONS: tuple[Action, ...] = (
    Action(("-",), N_("Damage"), opens("fight.harm", "damage"), anyone, Hint(N_("damage"), 20)),
    Action(("+",), N_("Heal"), opens("fight.harm", "heal"), anyone, Hint(N_("heal"), 30)),
    Action(("s",), N_("Staunch"), plays("staunch", on_selection=True), anyone, Hint(N_("staunch"), 15, _any_bleeding)),
    Action(("b",), N_("Bandage"), plays("bandage", on_selection=True), any_classic),
    Action(("e",), N_("Timed effect"), opens("fight.harm", "effect"), anyone, Hint(N_("effect"), 80)),
    Action(("a",), N_("Attack"), opens("fight.attacks", "attack"), anyone, Hint(N_("attack"), 32, _classic_fight)),
    Action(
        ("k",),
        N_("Check, save, skill or test"),
        opens("fight.attacks", "checks"),
        anyone,
        Hint(N_("test"), 36, any_dispari),
    ),
    Action(("E",), N_("End the fight"), opens("fight.attacks", "end_fight"), any_foe, Hint(N_("end fight"), 85)),
)
