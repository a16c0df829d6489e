"""Events about rolls: checks, saves, attacks, morale, Dispari tests, reactions and turning the undead."""

from collections.abc import Sequence

from gm_console.events.declaration import Event, FollowUp, Tone, Wording, declare_event
from gm_console.model.refusal import N_
from gm_console.model.vocabulary import Ability, Characteristic, Outcome, Save, Skill


class Checked(Event, frozen=True):
    roll: int
    target: int
    success: bool
    epic: bool


@declare_event(
    "check.ability",
    N_("{who}, {name:ability} check: {roll}, at most {target}: {success:=success|failure}{epic:=, EPIC FAILURE|}"),
    public=True,
    in_json=True,
)
class AbilityChecked(Checked, frozen=True):
    name: Ability

    @property
    def tone(self) -> Tone:
        return "danger" if self.epic else "plain"

    @property
    def follow_up(self) -> FollowUp | None:
        return "epic_failure" if self.epic else None


@declare_event(
    "check.save",
    N_("{who}, save against {name:save}: {roll}, needs {target}: {success:=success|failure}"),
    public=N_("{who}, save against {name:save}: {roll}: {success:=success|failure}"),
    in_json=True,
)
class Saved(Checked, frozen=True):
    """A creature made a saving throw. Players do not read the number needed, since a secret may have changed it."""

    name: Save


@declare_event(
    "check.skill",
    N_("{who}, {name:skill}: {roll}, at most {target}: {success:=success|failure}"),
    public=True,
    in_json=True,
)
class SkillTried(Checked, frozen=True):
    name: Skill


@declare_event(
    "check.search",
    N_("{who} searches for {name:sought}: {roll}, at most {target}: {success:=success|failure}"),
    public=True,
    in_json=True,
)
class Searched(Checked, frozen=True):
    name: str


@declare_event(
    "check.listen", N_("{who} listens: {roll}, at most {target}: {success:=success|failure}"), public=True, in_json=True
)
class Listened(Checked, frozen=True):
    pass


@declare_event(
    "check.door",
    N_("{who} forces a door: {roll}, at most {target}: {success:=it opens|it holds}"),
    public=True,
    in_json=True,
)
class DoorForced(Checked, frozen=True):
    pass


@declare_event(
    "check.push",
    N_("{who} pushes the broken limb: {roll}, needs {target}: {success:=it serves for a round|it gives way}"),
    public=N_("{who} pushes the broken limb: {roll}: {success:=it serves for a round|it gives way}"),
    in_json=True,
)
class Pushed(Checked, frozen=True):
    pass


@declare_event(
    "check.attack",
    N_("{who} attacks {other}{weapon:name? (|)}: {roll}, needs {target}: {success:=hit|miss}"),
    redacted=N_("{who} attacks {other}: {success:=hit|miss}"),
    in_json=True,
)
class Attacked(Checked, frozen=True):
    weapon: Wording = ""


@declare_event(
    "check.backstab",
    N_("{who} backstabs {other}{weapon:name? (|)}: {roll}, needs {target}: {success:=hit|miss}"),
    redacted=N_("{who} backstabs {other}: {success:=hit|miss}"),
    in_json=True,
)
class Backstabbed(Attacked, frozen=True):
    pass


@declare_event(
    "check.morale",
    N_("{who}, morale: {roll}, at most {target}: {success:=holds|flees or yields}"),
    public=True,
    redacted=N_("{who} {success:=holds|flees or yields}"),
    in_json=True,
)
class MoraleChecked(Checked, frozen=True):
    pass


class Tested(Event, frozen=True, kw_only=True):
    name: Characteristic
    roll: int
    epic: bool = False


@declare_event("check.open", N_("{who}, open {name:characteristic} test: {roll}"), public=True, in_json=True)
class OpenTest(Tested, frozen=True, kw_only=True):
    target: None = None
    success: None = None


@declare_event(
    "check.simple",
    N_("{who}, {name:characteristic} test: {roll}, needs {target}: {outcome:outcome}"),
    public=True,
    in_json=True,
)
class SimpleTest(Tested, frozen=True, kw_only=True):
    target: int
    success: bool
    outcome: Outcome


@declare_event(
    "check.contest",
    N_("{who}, {name:characteristic} against {other}: {roll} to {opposed}: {outcome:outcome}"),
    public=True,
    redacted=N_("{who} against {other}: {outcome:outcome}"),
    in_json=True,
)
class Contest(Tested, frozen=True, kw_only=True):
    target: int
    opposed: int
    success: bool
    outcome: Outcome


@declare_event("reaction", N_("Reaction {total}: {reaction:reaction}"))
class Reacted(Event, frozen=True):
    total: int
    reaction: str


@declare_event("roll", N_("{label:?|: }{dice} gives {total}"), public=True)
class Rolled(Event, frozen=True):
    dice: str
    total: int
    label: str = ""


@declare_event(
    "unleashed", N_("{who} attacks: {name:name}"), "warn", public=True, redacted=N_("{who} attacks: {name:name}")
)
class Unleashed(Event, frozen=True):
    """A creature used an attack that needs no roll to hit, such as a breath or a gaze."""

    name: Wording


@declare_event("turning.tried", N_("{who} turns the undead{roll:?, rolling |}"), public=True)
class TurningTried(Event, frozen=True):
    roll: int | None


@declare_event("turning.reach", N_("{who}: the turning reaches {dice:#hit die|hit dice}"), public=True)
class TurningReach(Event, frozen=True):
    dice: int


@declare_event("turning.turned", N_("{who} is turned, and flees"), "good", redacted=N_("{who} is turned, and flees"))
class Turned(Event, frozen=True):
    pass


@declare_event("turning.unmoved", N_("{who} is not turned"), redacted=N_("{who} is not turned"))
class NotTurned(Event, frozen=True):
    pass


@declare_event(
    "held",
    N_("{who} holds {count:#blow|blows}: {other} has dropped"),
    "warn",
    bookkeeping=True,
)
class Held(Event, frozen=True):
    count: int


@declare_event("unharmed", N_("{who} is unharmed"), "warn", public=True, redacted=N_("{who} is unharmed"))
class Unharmed(Event, frozen=True):
    """A hit did nothing, because the weapon cannot hurt this creature."""


@declare_event("fight.retreats", N_("{who} goes back to room {title}{ended:names?, and is no longer |}"))
class GoesBack(Event, frozen=True):
    """`ended` has the states that the foe loses on the way, such as asleep."""

    title: str
    ended: Sequence[Wording] = ()
