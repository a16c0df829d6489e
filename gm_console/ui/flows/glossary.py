"""The Dispari terms in plain words, for the dialogs that ask for them."""

from gm_console.model.refusal import N_
from gm_console.model.words import Characteristic, Track
from gm_console.text.language import _
from gm_console.text.phrases import fill

TRACK_MEANINGS: dict[Track, str] = {"pf": N_("wounds to the body"), "pp": N_("madness"), "ps": N_("stun and fatigue")}
CHARACTERISTIC_MEANINGS: dict[Characteristic, str] = {
    "cor": N_("body"),
    "des": N_("dexterity"),
    "ego": N_("will"),
    "men": N_("mind"),
}


def track_meaning(track: Track) -> str:
    return fill("{track:track} count {meaning}, from 0 up.", track=track, meaning=_(TRACK_MEANINGS[track]))


def dd_meaning() -> str:
    return _("DD are Dadi Dispari: roll that many dice, and count the odd faces.")


def da_meaning(men: int, profession: str, rating: int) -> str:
    return fill(
        "DA are the dice for a spell: MEN {men} + {profession} {rating}.", men=men, profession=profession, rating=rating
    )
