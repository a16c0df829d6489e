"""Where each pane goes, from the window's size and what the panes have to show."""

from typing import NamedTuple

from textual.geometry import Region, Size

# From this size there are four panes. A dialog has the journal beside it only in a wider window still.
WIDE, TALL = 100, 28
_DIALOG_BESIDE = 116

_FRAME = 2
_LEAST_TOP = 5 + _FRAME
_LEAST_JOURNAL = 5 + _FRAME
_LEAST_SHEET = 9 + _FRAME
_GLIMPSE = 2 + _FRAME
_WIDEST_LEFT = 116


class PaneNeeds(NamedTuple):
    """Rows of content. `dialog` is None when none is open; a `whole` one takes every pane's place.

    A dialog gives way to the rows of the `dying`. Dispari's three `tracks` need a wider party pane.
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
    return window.width >= (_DIALOG_BESIDE if dialog else WIDE) and window.height >= TALL


def _left_width(window: Size, tracks: bool = False) -> int:
    return min(window.width * (58 if tracks or window.width >= WIDE else 52) // 100, _WIDEST_LEFT)


def dialog_width(window: Size, whole: bool) -> int:
    return (_left_width(window) if _is_large(window, dialog=True) and not whole else window.width) - _FRAME


def arrange(window: Size, body: Region, wants: PaneNeeds) -> PanePositions:
    """`body` is what the header and the footer leave of the window."""
    if wants.whole:
        return PanePositions(work=body)
    place = _large if _is_large(window, wants.dialog is not None) else _small
    return place(body, _left_width(window, wants.tracks), wants)


def _between(least: int, wanted: int, most: int) -> int:
    return max(min(max(wanted, least), most), 0)


def _least_top(body: Region, wants: PaneNeeds) -> int:
    return min(max(_LEAST_TOP, wants.dying + _FRAME), body.height // 2 + 1)


def _large(body: Region, left: int, wants: PaneNeeds) -> PanePositions:
    """Four panes. The top two keep a steady height until their rows outgrow it."""
    below = _between(body.height * 2 // 5, (wants.dialog or 0) + _FRAME, body.height - _least_top(body, wants))
    top = _between(body.height * 2 // 5, max(wants.party, wants.round) + _FRAME, body.height - below)
    return PanePositions(*body.split(left, top))


def _small(body: Region, left: int, wants: PaneNeeds) -> PanePositions:
    """The lower panes take turns, and the party and the round stay in sight."""
    least, needed = _least_top(body, wants), max(wants.party, wants.round) + _FRAME
    work = Region()
    if wants.dialog is not None:
        body, work = body.split_horizontal(body.height - _between(3, wants.dialog + _FRAME, body.height - least))
        # A glimpse of the journal shows what led to the dialog, if it does not squeeze the top panes.
        most = body.height - _GLIMPSE
        top = _between(least, needed, most) if most >= _between(least, needed, least + 2) else body.height
    elif wants.reading:
        top = least
    elif wants.party + _FRAME > body.height - _LEAST_JOURNAL > _LEAST_TOP:
        # A crowd gets the whole left side.
        party, right = body.split_vertical(left)
        round_, journal = right.split_horizontal(_between(least, wants.round + _FRAME, right.height - _LEAST_JOURNAL))
        return PanePositions(party, round_, journal=journal)
    else:
        top = _between(least, needed, max(body.height - _LEAST_JOURNAL, least))
        if (spare := body.height - top - _LEAST_JOURNAL) >= _LEAST_SHEET:
            # A narrow window that is tall enough has the sheet too.
            body, work = body.split_horizontal(body.height - max(spare * 3 // 4, _LEAST_SHEET))
    above, journal = body.split_horizontal(top)
    return PanePositions(*above.split_vertical(left), work, journal)
