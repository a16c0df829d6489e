"""The keys and palette entries of this folder."""

from gm_console.model.refusal import N_
from gm_console.rules.status import ready_to_attack
from gm_console.ui.flows.action import Action, Hint, any_classic, any_dispari, any_foe, anyone, opens, plays
from gm_console.ui.session import Session
from gm_console.views.agenda import fighting


def _any_bleeding(session: Session) -> bool:
    return any(creature.alive and creature.timers_of("bleeding", "severed") for creature in session.state.creatures)


def _foe_in_sight(session: Session) -> bool:
    return fighting(session.state)


def _foes_can_attack(session: Session) -> bool:
    return any(c.is_foe and c.stats and not c.hidden and ready_to_attack(c) for c in session.state.creatures)


ACTIONS: tuple[Action, ...] = (
    Action(("-",), N_("Damage"), opens("gm_console.ui.flows.fight.harm", "damage"), anyone, Hint(N_("damage"), 20)),
    Action(("+",), N_("Heal"), opens("gm_console.ui.flows.fight.harm", "heal"), anyone, Hint(N_("heal"), 30)),
    Action(("s",), N_("Staunch"), plays("staunch", on_selection=True), anyone, Hint(N_("staunch"), 15, _any_bleeding)),
    Action(("b",), N_("Bandage"), plays("bandage", on_selection=True), any_classic),
    Action(
        ("e",), N_("Timed effect"), opens("gm_console.ui.flows.fight.effects", "effect"), anyone, Hint(N_("effect"), 80)
    ),
    Action(
        ("a",),
        N_("Attack"),
        opens("gm_console.ui.flows.fight.attacks", "attack"),
        anyone,
        Hint(N_("attack"), 32, _foe_in_sight),
    ),
    Action(
        ("A",),
        N_("Every foe attacks"),
        opens("gm_console.ui.flows.fight.foes_round", "foes_round"),
        _foes_can_attack,
        Hint(N_("foes attack"), 33),
    ),
    Action(
        ("k",),
        N_("Check, save, skill or test"),
        opens("gm_console.ui.flows.fight.checks", "checks"),
        anyone,
        Hint(N_("test"), 36, any_dispari),
    ),
    Action(
        (),
        N_("The party saves: a trap, a breath, a spell"),
        opens("gm_console.ui.flows.fight.saves", "save_dialog"),
        any_classic,
    ),
    Action(
        ("E",),
        N_("End the fight"),
        opens("gm_console.ui.flows.fight.ending", "end_fight"),
        any_foe,
        Hint(N_("end fight"), 35),
    ),
)
