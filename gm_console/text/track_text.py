"""Dispari's tracks in words. A track counts harm, so it is never written `2/9`, as hit points left are."""

from gm_console.model.refusal import N_
from gm_console.model.vocabulary import TRACKS, Track
from gm_console.text.language import _
from gm_console.text.phrases import fill, to_text

NO_HARM = "–"

_MEANINGS: dict[Track, str] = {"pf": N_("wounds"), "pp": N_("madness"), "ps": N_("stun")}
_UNHARMED: dict[Track, str] = {"pf": N_("no wounds"), "pp": N_("no madness"), "ps": N_("no stun")}


def meaning(track: Track) -> str:
    return _(_MEANINGS[track])


def title(track: Track) -> str:
    """Returns a track's heading, which has its meaning and its letters: `Wounds PF`."""
    return f"{meaning(track).capitalize()} {to_text(TRACKS[track])}"


def points(track: Track, harm: int) -> str:
    """Returns the harm at its shortest: `2 PF`, or a dash for none."""
    return f"{harm} {to_text(TRACKS[track])}" if harm else NO_HARM


def harm_text(track: Track, harm: int) -> str:
    """Returns the harm with its meaning: `wounds 2 PF`, or `no wounds`."""
    return f"{meaning(track)} {points(track, harm)}" if harm else _(_UNHARMED[track])


def limit_note(limit: int | None) -> str:
    """Returns ` (limit 9)`, to follow the harm, or "" for a track with no limit."""
    return fill("{limit:? (limit |)}", limit=limit)
