"""Events about healing, care and recovery."""

from gm_console.events.declaration import Event, Wording, declare_event
from gm_console.model.refusal import N_
from gm_console.model.vocabulary import Care, Characteristic, Track


@declare_event("healed.hp", N_("{who} regains {amount} hp ({hp}/{max})"), "good", public=True, if_secret="words")
class HealedHp(Event, frozen=True):
    amount: int
    hp: int
    max: int | None


@declare_event(
    "healed.track",
    N_("{who} heals {amount} {track:track} (harm left: {total})"),
    "good",
    public=True,
    if_secret="words",
)
class HealedTrack(Event, frozen=True):
    amount: int
    track: Track
    total: int


@declare_event("recovered.hp", N_("{who} regains {amount} hp {care:recovering} ({hp}/{max})"), "good", public=True)
class RecoveredHp(Event, frozen=True):
    amount: int
    hp: int
    max: int | None
    care: Care = "none"


@declare_event(
    "recovered.track",
    N_("{who} recovers {amount} {track:track} {care:recovering} (harm left: {total})"),
    "good",
    public=True,
)
class RecoveredTrack(Event, frozen=True):
    amount: int
    track: Track
    total: int
    care: Care = "none"


@declare_event(
    "recovered.stages",
    N_("{who} recovers {amount} {track:track} {care:recovering}, in {times} stages: {parts:sum} (harm left: {total})"),
    "good",
    public=True,
)
class RecoveredInStages(RecoveredTrack, frozen=True, kw_only=True):
    """A track healed several `times` in one skip of time. `parts` are the amounts of the first few times."""

    times: int
    parts: tuple[int | str, ...]


@declare_event(
    "cannot_heal",
    N_("{who} has no {characteristic:characteristic}, so {track:track} does not heal"),
    "warn",
    public=True,
)
class CannotHeal(Event, frozen=True):
    track: Track
    characteristic: Characteristic


@declare_event(
    "bandaged", N_("{who} is bandaged{left:? (| left today)}{left:=|, for the last time today}"), public=True
)
class Bandaged(Event, frozen=True):
    left: int


@declare_event("treated", N_("{who}: {name:name} treated"), "good", public=True)
class Treated(Event, frozen=True):
    """A wound that has a name of its own was treated. Each kind of wound otherwise has its own event."""

    name: Wording


@declare_event("mending", N_("{who}: {name:name} will be over in {rounds:duration}"), "good", public=True)
class Mending(Event, frozen=True):
    name: Wording
    rounds: int


@declare_event("mending.broken", N_("{who}'s limb will heal in {rounds:duration}"), "good", public=True)
class LimbMending(Mending, frozen=True):
    pass


@declare_event(
    "mending.concussion", N_("{who} will recover from the concussion in {rounds:duration}"), "good", public=True
)
class ConcussionMending(Mending, frozen=True):
    pass


@declare_event("staunched.bleeding", N_("{who}'s bleeding is staunched"), "good", public=True)
class BleedingStaunched(Event, frozen=True):
    pass


@declare_event("staunched.severed", N_("{who}'s stump is staunched"), "good", public=True)
class StumpStaunched(Event, frozen=True):
    pass


@declare_event("cauterised", N_("{who}'s wound is cauterised ({name:name})"), "good", public=True)
class Cauterised(Treated, frozen=True):
    pass


@declare_event("over.bleeding", N_("{who} stops bleeding"), "good", public=True)
class BleedingStops(Event, frozen=True):
    pass


@declare_event("over.fatal", N_("{who}'s fatal wound closes"), "good", public=True)
class FatalWoundCloses(Event, frozen=True):
    pass


@declare_event("over.severed", N_("{who}'s stump heals over"), "good", public=True)
class StumpHeals(Event, frozen=True):
    pass


@declare_event("over.knocked_out", N_("{who} recovers from the blow to the head"), "good", public=True)
class HeadClears(Event, frozen=True):
    pass


@declare_event("over.coma", N_("{who} comes out of the coma"), "good", public=True)
class ComaEnds(Event, frozen=True):
    pass


@declare_event("over.concussion", N_("{who} recovers from the concussion"), "good", public=True)
class ConcussionEnds(Event, frozen=True):
    pass


@declare_event("over.bone_save", N_("{who}'s bones will take no lasting harm"), "good", public=True)
class BonesSafe(Event, frozen=True):
    pass


@declare_event("knit", N_("{who}'s broken limb has knit"), "good", public=True)
class Knit(Event, frozen=True):
    pass


@declare_event("care.begins", N_("{who} is now {care:care}"), public=True)
class CareBegins(Event, frozen=True):
    care: Care


@declare_event("care.ends", N_("{who} leaves care"), public=True)
class CareEnds(Event, frozen=True):
    pass


@declare_event("regenerated", N_("{who} regenerates {amount} hp ({hp}/{max})"), "good", public=True)
class Regenerated(Event, frozen=True):
    amount: int
    hp: int
    max: int | None


@declare_event("recovered.spells", N_("{who} has all spells ready again"), "good", public=True)
class SpellsReady(Event, frozen=True):
    pass
