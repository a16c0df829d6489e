"""Blows, falls, wounds and deaths."""

from gm_console.events.base import Happening, Wording, event
from gm_console.model.refusal import N_
from gm_console.model.words import Ability, Cause, Track


@event(
    "hurt.hp",
    N_("{who} takes {amount:#damage|damage} ({hp}/{max})"),
    public=True,
    gist=N_("{who} takes {amount:#damage|damage}"),
    if_secret="words",
)
class HurtHp(Happening, frozen=True):
    amount: int
    hp: int
    max: int | None


@event(
    "hurt.track",
    N_("{who} suffers {amount} {track:track} (now {total})"),
    public=True,
    gist=N_("{who} takes {amount:#damage|damage}"),
    if_secret="words",
)
class HurtTrack(Happening, frozen=True):
    amount: int
    track: Track
    total: int


@event("drained.hp", N_("{who} loses {amount} hp ({hp}/{max})"), public=True, if_secret="words")
class DrainedHp(Happening, frozen=True):
    amount: int
    hp: int
    max: int | None


@event("drained.track", N_("{who} suffers {amount} {track:track} (now {total})"), public=True, if_secret="words")
class DrainedTrack(Happening, frozen=True):
    amount: int
    track: Track
    total: int


@event(
    "warning.track",
    N_("{who} reaches the {track:track} limit: {total}/{limit}"),
    "warn",
    public=True,
    sequel="track_limit",
    if_secret="words",
)
class TrackAtLimit(Happening, frozen=True):
    track: Track
    total: int
    limit: int


@event("down", N_("{who} is down: stay or rise?"), "danger", public=True, sequel="stay_or_rise", if_secret="words")
class Down(Happening, frozen=True):
    pass


@event("stays", N_("{who} stays down"), public=True)
class Stays(Happening, frozen=True):
    pass


@event(
    "collapses",
    N_("{who} falls unconscious"),
    "warn",
    public=True,
    gist=N_("{who} falls unconscious"),
    if_secret="words",
)
class Collapses(Happening, frozen=True):
    pass


@event(
    "falls",
    N_("{who} is down, and gets up in {rounds:duration} unless finished off"),
    "warn",
    sequel="notice",
)
class FallsForAWhile(Happening, frozen=True):
    rounds: int


@event("wakes", N_("{who} comes round"), "good", public=True, gist=N_("{who} comes round"), if_secret="words")
class Wakes(Happening, frozen=True):
    pass


@event(
    "dies",
    N_("{who} dies {cause:death_by}{label:? (|)}"),
    "danger",
    public=True,
    gist=N_("{who} dies"),
    if_secret="gist",
)
class Dies(Happening, frozen=True):
    cause: Cause
    label: str


@event("revives", N_("{who} is alive again"), "good", public=True)
class Revives(Happening, frozen=True):
    pass


@event(
    "death_save",
    N_("{who}, save against death: {roll}, needs {target}: {success:=success|failure}"),
    public=N_("{who}, save against death: {roll}: {success:=success|failure}"),
)
class DeathSave(Happening, frozen=True):
    roll: int
    target: int
    success: bool


@event("wound", N_("{who} is wounded: {name:name}{where:? (|)}"), "danger", public=True)
class Wounded(Happening, frozen=True):
    total: int
    name: Wording
    where: str


class Suffers(Happening, frozen=True):
    rounds: int | None
    drain: int


@event("suffers.bleeding", N_("{who} is bleeding: {drain} a round"), "danger", public=True)
class Bleeds(Suffers, frozen=True):
    pass


@event("suffers.fatal", N_("{who} dies{rounds:duration? in |} unless healed"), "danger", public=True)
class FatallyWounded(Suffers, frozen=True):
    pass


@event("suffers.severed", N_("{who} dies{rounds:duration? in |} unless staunched or cauterised"), "danger", public=True)
class LimbSevered(Suffers, frozen=True):
    pass


@event("suffers.knocked_out", N_("{who} is out until healed"), "danger", public=True)
class KnockedOut(Suffers, frozen=True):
    pass


@event("suffers.coma", N_("{who} will be unconscious{rounds:duration? for |}"), "danger", public=True)
class InComa(Suffers, frozen=True):
    pass


@event("suffers.broken", N_("{who} has a broken limb"), "danger", public=True)
class LimbBroken(Suffers, frozen=True):
    pass


@event(
    "suffers.bone_save",
    N_("{who}: without magic{rounds:duration? within |}, a save, or a score is lowered for good"),
    "danger",
    public=True,
)
class BoneSaveComing(Suffers, frozen=True):
    pass


@event("suffers.concussion", N_("{who} is out until shortly after being healed"), "danger", public=True)
class Concussed(Suffers, frozen=True):
    pass


@event("bone_day", N_("{who}: the broken limb has gone a day without magic"), public=True)
class BoneDayEnds(Happening, frozen=True):
    pass


@event(
    "loss.open",
    N_("{who} must choose where to lose {points}: {among:ability}"),
    "warn",
    public=True,
    sequel="choose_loss",
)
class LossOpen(Happening, frozen=True):
    among: tuple[Ability, ...]
    points: int


@event("loss.taken", N_("{who} loses {points} {ability:ability} for good (now {score})"), "warn", public=True)
class LossTaken(Happening, frozen=True):
    ability: Ability
    points: int
    score: int


@event("gear.dented", N_("{who}: armour damaged by {points}"), "warn", public=True)
class ArmourDented(Happening, frozen=True):
    points: int


@event("gear.lost_armour", N_("{who}: armour destroyed"), "warn", public=True)
class ArmourLost(Happening, frozen=True):
    pass


@event("gear.lost_shield", N_("{who}: shield destroyed"), "warn", public=True)
class ShieldLost(Happening, frozen=True):
    pass


@event("gear.lost_helmet", N_("{who}: helmet destroyed"), "warn", public=True)
class HelmetLost(Happening, frozen=True):
    pass


@event("gear.spared", N_("{who}: the gear is spared"), public=True)
class GearSpared(Happening, frozen=True):
    pass


@event("endures", N_("{who} goes on, past the limit"), public=True)
class Endures(Happening, frozen=True):
    pass


@event("level.lost", N_("{who} is drained to level {level}: {amount} hp fewer, {xp} XP"), "danger", public=True)
class LevelLost(Happening, frozen=True):
    level: int
    amount: int
    xp: int


@event("rider", N_("{who} hits {other} with: {name:name}"), "warn", sequel="notice")
class RiderHits(Happening, frozen=True):
    """One that the rules leave to the master."""

    name: Wording
