"""Events about damage, falls, wounds and deaths."""

from gm_console.events.declaration import Event, Wording, declare_event
from gm_console.model.refusal import N_
from gm_console.model.vocabulary import Ability, Cause, Track


@declare_event(
    "hurt.hp",
    N_("{who} takes {amount:#damage|damage} ({hp}/{max})"),
    public=True,
    redacted=N_("{who} takes {amount:#damage|damage}"),
    if_secret="words",
)
class HurtHp(Event, frozen=True):
    amount: int
    hp: int
    max: int | None


@declare_event(
    "hurt.track",
    N_("{who} suffers {amount} {track:track} (total {total})"),
    public=True,
    redacted=N_("{who} takes {amount:#damage|damage}"),
    if_secret="words",
)
class HurtTrack(Event, frozen=True):
    amount: int
    track: Track
    total: int


@declare_event("drained.hp", N_("{who} loses {amount} hp ({hp}/{max})"), public=True, if_secret="words")
class LostHp(Event, frozen=True):
    amount: int
    hp: int
    max: int | None


@declare_event(
    "drained.track", N_("{who} suffers {amount} {track:track} (total {total})"), public=True, if_secret="words"
)
class TrackRose(Event, frozen=True):
    amount: int
    track: Track
    total: int


@declare_event(
    "warning.track",
    N_("{who} is at the limit: {total} {track:track} (limit {limit})"),
    "warn",
    public=True,
    follow_up="track_limit",
    if_secret="words",
)
class TrackAtLimit(Event, frozen=True):
    track: Track
    total: int
    limit: int


@declare_event(
    "down", N_("{who} is down: stay or rise?"), "danger", public=True, follow_up="stay_or_rise", if_secret="words"
)
class WentDown(Event, frozen=True):
    pass


@declare_event("stays", N_("{who} stays down"), public=True)
class Stays(Event, frozen=True):
    pass


@declare_event(
    "collapses",
    N_("{who} falls unconscious"),
    "warn",
    public=True,
    redacted=N_("{who} falls unconscious"),
    if_secret="words",
)
class Collapses(Event, frozen=True):
    pass


@declare_event(
    "falls",
    N_("{who} is down, and gets up in {rounds:duration} unless finished off"),
    "warn",
    follow_up="notice",
)
class FallsForAWhile(Event, frozen=True):
    rounds: int


@declare_event(
    "wakes", N_("{who} comes round"), "good", public=True, redacted=N_("{who} comes round"), if_secret="words"
)
class Wakes(Event, frozen=True):
    pass


@declare_event(
    "dies",
    N_("{who} dies {cause:death_by}{label:? (|)}"),
    "danger",
    public=True,
    redacted=N_("{who} dies"),
    if_secret="gist",
)
class Dies(Event, frozen=True):
    cause: Cause
    label: str


@declare_event("revives", N_("{who} is alive again"), "good", public=True)
class Revives(Event, frozen=True):
    pass


@declare_event(
    "death_save",
    N_("{who}, save against death: {roll}, needs {target}: {success:=success|failure}"),
    public=N_("{who}, save against death: {roll}: {success:=success|failure}"),
)
class DeathSave(Event, frozen=True):
    roll: int
    target: int
    success: bool


@declare_event("wound", N_("{who} is wounded: {name:name}{where:? (|)}"), "danger", public=True)
class Wounded(Event, frozen=True):
    total: int
    name: Wording
    where: str


class Suffers(Event, frozen=True):
    rounds: int | None
    drain: int


@declare_event("suffers.bleeding", N_("{who} is bleeding: {drain} a round"), "danger", public=True)
class Bleeds(Suffers, frozen=True):
    pass


@declare_event("suffers.fatal", N_("{who} dies{rounds:duration? in |} unless healed"), "danger", public=True)
class FatallyWounded(Suffers, frozen=True):
    pass


@declare_event(
    "suffers.severed", N_("{who} dies{rounds:duration? in |} unless staunched or cauterised"), "danger", public=True
)
class LimbSevered(Suffers, frozen=True):
    pass


@declare_event("suffers.knocked_out", N_("{who} is out until healed"), "danger", public=True)
class KnockedOut(Suffers, frozen=True):
    pass


@declare_event("suffers.coma", N_("{who} will be unconscious{rounds:duration? for |}"), "danger", public=True)
class InComa(Suffers, frozen=True):
    pass


@declare_event("suffers.broken", N_("{who} has a broken limb"), "danger", public=True)
class LimbBroken(Suffers, frozen=True):
    pass


@declare_event(
    "suffers.bone_save",
    N_("{who}: without a serious or critical cure{rounds:duration? within |}, a save, or a score is lowered for good"),
    "danger",
    public=True,
)
class BoneSaveComing(Suffers, frozen=True):
    pass


@declare_event("suffers.concussion", N_("{who} is out until shortly after being healed"), "danger", public=True)
class Concussed(Suffers, frozen=True):
    pass


@declare_event("bone_day", N_("{who}: after a day, no magic has mended the broken limb"), public=True)
class BoneDayEnds(Event, frozen=True):
    pass


@declare_event(
    "loss.open",
    N_("{who} must choose where to lose {points}: {among:ability}"),
    "warn",
    public=True,
    follow_up="choose_loss",
)
class LossOpen(Event, frozen=True):
    among: tuple[Ability, ...]
    points: int


@declare_event("loss.taken", N_("{who} loses {points} {ability:ability} for good (now {score})"), "warn", public=True)
class LossTaken(Event, frozen=True):
    ability: Ability
    points: int
    score: int


@declare_event("gear.dented", N_("{who}: armour damaged by {points}"), "warn", public=True)
class ArmourDented(Event, frozen=True):
    points: int


@declare_event("gear.lost_armour", N_("{who}: armour destroyed"), "warn", public=True)
class ArmourLost(Event, frozen=True):
    pass


@declare_event("gear.lost_shield", N_("{who}: shield destroyed"), "warn", public=True)
class ShieldLost(Event, frozen=True):
    pass


@declare_event("gear.lost_helmet", N_("{who}: helmet destroyed"), "warn", public=True)
class HelmetLost(Event, frozen=True):
    pass


@declare_event("gear.spared", N_("{who}: the gear is spared"), public=True)
class GearSpared(Event, frozen=True):
    pass


@declare_event("endures", N_("{who} goes on, past the limit"), public=True)
class Endures(Event, frozen=True):
    pass


@declare_event("level.lost", N_("{who} is drained to level {level}: {amount} hp fewer, {xp} XP"), "danger", public=True)
class LevelLost(Event, frozen=True):
    level: int
    amount: int
    xp: int


@declare_event("rider", N_("{who} hits {other} with: {name:name}"), "warn", follow_up="notice")
class RiderHits(Event, frozen=True):
    """A hit had an extra effect (a rider) that the rules cannot apply, so the master is told to apply it."""

    name: Wording
