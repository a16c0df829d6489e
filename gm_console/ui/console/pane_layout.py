"""Decides where each pane goes, from the window's size and from what the panes have to show."""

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


class PaneNeeds(NamedTuple):
    """The space that the panes ask for. `party`, `round` and `dialog` are numbers of rows.

    `dialog` is None when no dialog is open, and `whole` is True if the dialog replaces every pane. `reading` is True
    while the journal has the focus. `dying` counts the rows of the round pane that a dialog must leave in sight.
    `tracks` is True if the party pane must be wider, to show Dispari's three tracks.
    """

    party: int
    round: int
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
    return min(window.width * (58 if tracks or window.width >= WIDE else 52) // 100, _WIDEST_LEFT)


def dialog_width(window: Size, whole: bool) -> int:
    return (_left_width(window) if _is_large(window, dialog=True) and not whole else window.width) - _FRAME


def arrange(window: Size, body: Region, wants: PaneNeeds) -> PanePositions:
    """Returns each pane's region within `body`, which is the window without the header and the footer."""
    if wants.whole:
        return PanePositions(work=body)
    place = _large if _is_large(window, wants.dialog is not None) else _small
    return place(body, _left_width(window, wants.tracks), wants)


def _clamp(least: int, wanted: int, most: int) -> int:
    """Returns `wanted`, kept within its bounds and never below 0. If the bounds conflict, `most` wins."""
    return max(min(max(wanted, least), most), 0)


def _least_top(body: Region, wants: PaneNeeds) -> int:
    return min(max(_LEAST_TOP, wants.dying + _FRAME), body.height // 2 + 1)


def _large(body: Region, left: int, wants: PaneNeeds) -> PanePositions:
    """Arranges all four panes. The top two keep a steady height until their rows outgrow it."""
    below = _clamp(body.height * 2 // 5, (wants.dialog or 0) + _FRAME, body.height - _least_top(body, wants))
    top = _clamp(body.height * 2 // 5, max(wants.party, wants.round) + _FRAME, body.height - below)
    return PanePositions(*body.split(left, top))


def _small(body: Region, left: int, wants: PaneNeeds) -> PanePositions:
    """Arranges a small window, where the party and the round stay in sight and the other panes share what is left."""
    least, needed = _least_top(body, wants), max(wants.party, wants.round) + _FRAME
    work = Region()
    if wants.dialog is not None:
        body, work = body.split_horizontal(body.height - _clamp(3, wants.dialog + _FRAME, body.height - least))
        # Two rows of the journal show what led to the dialog, unless the top panes need the room.
        most = body.height - _SHORT_JOURNAL
        top = _clamp(least, needed, most) if most >= _clamp(least, needed, least + 2) else body.height
    elif wants.reading:
        top = least
    elif wants.party + _FRAME > body.height - _LEAST_JOURNAL > _LEAST_TOP:
        # A long list of creatures gets the whole left side.
        party, right = body.split_vertical(left)
        round_, journal = right.split_horizontal(_clamp(least, wants.round + _FRAME, right.height - _LEAST_JOURNAL))
        return PanePositions(party, round_, journal=journal)
    else:
        top = _clamp(least, needed, max(body.height - _LEAST_JOURNAL, least))
        spare = body.height - top - _LEAST_JOURNAL
        if spare >= _LEAST_SHEET:
            # A narrow window that is tall enough has the sheet too.
            body, work = body.split_horizontal(body.height - max(spare * 3 // 4, _LEAST_SHEET))
    above, journal = body.split_horizontal(top)
    return PanePositions(*above.split_vertical(left), work, journal)
