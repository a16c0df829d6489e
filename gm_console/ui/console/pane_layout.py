"""Decides where each pane goes, from the window's size and from what the panes have to show."""

from collections.abc import Callable
from typing import NamedTuple

from textual.geometry import Region, Size

# A window of at least this size shows four panes. The journal stays beside a dialog only if the window is wider still.
WIDE, TALL = 100, 28
_WIDE_WITH_DIALOG = 116

_FRAME = 2
_LEAST_TOP = 5 + _FRAME
_LEAST_JOURNAL = 5 + _FRAME
_LEAST_SHEET = 9 + _FRAME
_SHORT_JOURNAL = 2 + _FRAME
_WIDEST_LEFT = 116
# In a fight, these panes keep these heights whatever they hold, so that they stay put from round to round.
_TOP_IN_A_FIGHT = 13 + _FRAME
_SHEET_IN_A_FIGHT = 9 + _FRAME


class PartyNeeds(NamedTuple):
    """The party pane asks for `rows`. In a given width it can do with `folded(width)`, by folding alike foes."""

    rows: int
    folded: Callable[[int], int]


class RoundNeeds(NamedTuple):
    """The round pane asks for `rows`, and for more room while a `fight` is on."""

    rows: int
    fight: bool


class PaneNeeds(NamedTuple):
    """The space that the panes ask for. `dialog` is a number of rows.

    `dialog` is None when no dialog is open, and `whole` is True if the dialog replaces every pane. `reading` is True
    while the journal has the focus. `dying` counts the rows of the round pane that a dialog must leave in sight.
    `tracks` is True if the party pane must be wider, to show Dispari's three tracks.
    """

    party: PartyNeeds
    round: RoundNeeds
    dialog: int | None = None
    whole: bool = False
    reading: bool = False
    dying: int = 0
    tracks: bool = False


class PanePositions(NamedTuple):
    party: Region = Region()
    round: Region = Region()
    work: Region = Region()
    journal: Region = Region()


def _is_large(window: Size, dialog: bool) -> bool:
    return window.width >= (_WIDE_WITH_DIALOG if dialog else WIDE) and window.height >= TALL


def _left_width(window: Size, tracks: bool = False) -> int:
    return min(window.width * (58 if tracks or window.width >= WIDE else 54) // 100, _WIDEST_LEFT)


def dialog_width(window: Size, whole: bool) -> int:
    return (_left_width(window) if _is_large(window, dialog=True) and not whole else window.width) - _FRAME


def arrange(window: Size, body: Region, wants: PaneNeeds) -> PanePositions:
    """Returns each pane's region within `body`, which is the window without the header and the footer."""
    if wants.whole:
        return PanePositions(work=body)
    place = _small
    if _is_large(window, wants.dialog is not None):
        place = _large_in_a_fight if wants.round.fight else _large
    return place(body, _left_width(window, wants.tracks), wants)


def _clamp(least: int, wanted: int, most: int) -> int:
    """Returns `wanted`, kept within its bounds and never below 0. If the bounds conflict, `most` wins."""
    return max(min(max(wanted, least), most), 0)


def _least_top(body: Region, wants: PaneNeeds) -> int:
    return min(max(_LEAST_TOP, wants.dying + _FRAME), body.height // 2 + 1)


def _large(body: Region, left: int, wants: PaneNeeds) -> PanePositions:
    """Arranges all four panes. The top two keep a steady height until their rows outgrow it."""
    below = _clamp(body.height * 2 // 5, (wants.dialog or 0) + _FRAME, body.height - _least_top(body, wants))
    top = _clamp(body.height * 2 // 5, max(wants.party.rows, wants.round.rows) + _FRAME, body.height - below)
    return PanePositions(*body.split(left, top))


def _large_in_a_fight(body: Region, left: int, wants: PaneNeeds) -> PanePositions:
    """Arranges the party over a short sheet, and a tall round pane over the journal. Only a dialog moves an edge."""
    left_side, right_side = body.split_vertical(left)
    below = min(_SHEET_IN_A_FIGHT, body.height // 3)
    if wants.dialog is not None:
        # A dialog has the room that it has outside a fight, however long the round pane's list is.
        below = _large(body, left, wants._replace(round=RoundNeeds(0, fight=False))).work.height
    party, work = left_side.split_horizontal(body.height - below)
    round_, journal = right_side.split_horizontal(body.height * 3 // 5)
    return PanePositions(party, round_, work, journal)


def _small(body: Region, left: int, wants: PaneNeeds) -> PanePositions:
    """Arranges a small window, where the party and the round stay in sight and the other panes share what is left."""
    least, needed = _least_top(body, wants), max(wants.party.rows, wants.round.rows) + _FRAME
    steady = _TOP_IN_A_FIGHT if wants.round.fight else 0
    work = Region()
    if wants.dialog is not None:
        body, work = body.split_horizontal(body.height - _clamp(3, wants.dialog + _FRAME, body.height - least))
        # Two rows of the journal show what led to the dialog, unless the top panes need the room.
        most = body.height - _SHORT_JOURNAL
        top = _clamp(least, needed, most) if most >= _clamp(least, needed, least + 2) else body.height
    elif wants.reading:
        top = least
    elif wants.party.folded(left - _FRAME) + _FRAME > body.height - _LEAST_JOURNAL > _LEAST_TOP:
        # A long list of creatures gets the whole left side.
        party, right = body.split_vertical(left)
        tall = _clamp(least, max(wants.round.rows + _FRAME, steady), right.height - _LEAST_JOURNAL)
        round_, journal = right.split_horizontal(tall)
        return PanePositions(party, round_, journal=journal)
    else:
        top = _clamp(least, max(needed, steady), max(body.height - _LEAST_JOURNAL, least))
        spare = body.height - top - _LEAST_JOURNAL
        if spare >= _LEAST_SHEET:
            # A narrow window that is tall enough has the sheet too.
            body, work = body.split_horizontal(body.height - max(spare * 3 // 4, _LEAST_SHEET))
    above, journal = body.split_horizontal(top)
    return PanePositions(*above.split_vertical(left), work, journal)
