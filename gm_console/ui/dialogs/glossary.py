"""The Dispari terms in plain words, for the dialogs that ask for them."""

from gm_console.model.refusal import N_
from gm_console.model.sheets import Profession
from gm_console.model.vocabulary import TRACKS, Characteristic, Track
from gm_console.text.language import _
from gm_console.text.phrases import fill, to_text

TRACK_MEANINGS: dict[Track, str] = {"pf": N_("wounds to the body"), "pp": N_("madness"), "ps": N_("stun and fatigue")}
CHARACTERISTIC_MEANINGS: dict[Characteristic, str] = {
    "cor": N_("body"),
    "des": N_("dexterity"),
    "ego": N_("will"),
    "men": N_("mind"),
}


def track_meaning(track: Track) -> str:
    return fill("{track:track} count {meaning}, from 0 up.", track=track, meaning=_(TRACK_MEANINGS[track]))


def _tracks_meaning() -> str:
    return " · ".join(f"{to_text(TRACKS[track])} {_(meaning)}" for track, meaning in TRACK_MEANINGS.items())


def explained(key: str) -> str:
    """Returns the hint for the field with this key, or "" if the field does not ask for a Dispari term."""
    for name, meaning in CHARACTERISTIC_MEANINGS.items():
        if key == name:
            return fill("{name:characteristic}, {meaning}: the dice rolled in a test", name=name, meaning=_(meaning))
    for track in TRACKS:
        if key == f"{track}_max":
            at_the_limit = _("At the limit, you say whether it dies, falls unconscious or carries on.")
            return f"{track_meaning(track)} {at_the_limit}"
    return _tracks_meaning() if key == "track" else ""


def dd_meaning() -> str:
    return _("DD are Dadi Dispari: roll that many dice, and count the odd faces.")


def da_meaning(dice: int, profession: Profession) -> str:
    return fill(
        "{dice} DA, the dice to cast with: MEN {men} + {profession} {rating}",
        dice=dice,
        men=dice - profession.rating,
        profession=profession.name,
        rating=profession.rating,
    )
