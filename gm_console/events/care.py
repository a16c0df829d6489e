"""Healing, care and recovery."""

from gm_console.events.base import Happening, Wording, event
from gm_console.model.refusal import N_
from gm_console.model.words import Care, Characteristic, Track


@event("healed.hp", N_("{who} regains {amount} hp ({hp}/{max})"), "good", public=True, if_secret="words")
class HealedHp(Happening, frozen=True):
    amount: int
    hp: int
    max: int | None


@event("healed.track", N_("{who} heals {amount} {track:track} (now {total})"), "good", public=True, if_secret="words")
class HealedTrack(Happening, frozen=True):
    amount: int
    track: Track
    total: int


@event("recovered.hp", N_("{who} regains {amount} hp {care:recovering} ({hp}/{max})"), "good", public=True)
class RecoveredHp(Happening, frozen=True):
    amount: int
    hp: int
    max: int | None
    care: Care = "none"


@event(
    "recovered.track", N_("{who} recovers {amount} {track:track} {care:recovering} (now {total})"), "good", public=True
)
class RecoveredTrack(Happening, frozen=True):
    amount: int
    track: Track
    total: int
    care: Care = "none"


@event(
    "recovered.stages",
    N_("{who} recovers {amount} {track:track} {care:recovering}, in {times} stages: {parts:sum} (now {total})"),
    "good",
    public=True,
)
class RecoveredInStages(RecoveredTrack, frozen=True, kw_only=True):
    """A track that healed more than once in one skip of time. `parts` are the first few amounts."""

    times: int
    parts: tuple[int | str, ...]


@event(
    "cannot_heal",
    N_("{who} has no {characteristic:characteristic}, so {track:track} does not heal"),
    "warn",
    public=True,
)
class CannotHeal(Happening, frozen=True):
    track: Track
    characteristic: Characteristic


@event("bandaged", N_("{who} is bandaged ({left} left today)"), public=True)
class Bandaged(Happening, frozen=True):
    left: int


@event("treated", N_("{who}: {name:name} treated"), "good", public=True)
class Treated(Happening, frozen=True):
    name: Wording


@event("mending", N_("{who}: {name:name} will be over in {rounds:duration}"), "good", public=True)
class Mending(Happening, frozen=True):
    name: Wording
    rounds: int


@event("knit", N_("{who}: the broken limb has knit"), "good", public=True)
class Knit(Happening, frozen=True):
    pass


@event("care.begins", N_("{who} is now {care:care}"), public=True)
class CareBegins(Happening, frozen=True):
    care: Care


@event("care.ends", N_("{who} leaves care"), public=True)
class CareEnds(Happening, frozen=True):
    pass


@event("regenerated", N_("{who} regenerates {amount} hp ({hp}/{max})"), "good", public=True)
class Regenerated(Happening, frozen=True):
    amount: int
    hp: int
    max: int | None


@event("recovered.spells", N_("{who} has all spells ready again"), "good", public=True)
class SpellsReady(Happening, frozen=True):
    pass
