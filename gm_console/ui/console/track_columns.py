"""The party pane's columns for Dispari's three tracks: the bars' lengths, the heading, and each row's cells."""

from collections.abc import Sequence

from gm_console.model.creature import Creature
from gm_console.model.vocabulary import TRACKS, Track
from gm_console.text import track_text
from gm_console.text.phrases import to_text
from gm_console.ui import gauges
from gm_console.ui.toolkit.lines import Span, cut, width_of

_SHORTEST_BAR, _USUAL_BAR, _LONGEST_BAR = 3, 9, 24
# A meaning that is cut shorter than this cannot be read, so the track's letters head the column instead.
_SHORTEST_MEANING = 6


def _extent(creature: Creature, track: Track) -> int:
    """Returns the cells that a track's bar takes when it is not scaled."""
    return min(max(creature.track(track), creature.track_limit(track) or 0), _LONGEST_BAR)


class TrackColumns:
    """The columns shared by `creatures`, who have no hit points. Unless `headed`, each cell names its track."""

    def __init__(self, creatures: Sequence[Creature], gap: str, *, headed: bool) -> None:
        self._gap = gap
        self._labels = {track: "" if headed else f"{to_text(TRACKS[track])} " for track in TRACKS}
        self._digits = {track: len(str(max((c.track(track) for c in creatures), default=0))) for track in TRACKS}
        self._needed = {
            track: max((_extent(c, track) for c in creatures if c.track(track)), default=0) for track in TRACKS
        }
        # Bars start as long as their limits, so that in a wide pane a blow moves no column.
        self._bars = {track: max([_USUAL_BAR, *(_extent(c, track) for c in creatures)]) for track in TRACKS}

    def _size(self, track: Track) -> int:
        return len(self._labels[track]) + self._bars[track] + 1 + self._digits[track]

    @property
    def width(self) -> int:
        return sum(len(self._gap) + self._size(track) for track in TRACKS)

    @property
    def width_without_bars(self) -> int:
        return self.width - sum(self._bars.values())

    def shrink(self, room: int, for_states: int) -> None:
        """Shortens the bars until they fit in `room` and leave `for_states` cells. They are scaled only at the last.

        A row drops its last track to show a state if that track has no harm, so its column may then use those cells.
        """
        if not self._needed["ps"]:
            for_states -= len(self._gap) + len(self._labels["ps"]) + 1 + self._digits["ps"]
        # The last heading runs on over the states, so only the first two need a bar as long as they are.
        under_titles = {track: len(track_text.title(track)) - 1 - self._digits[track] for track in TRACKS} | {"ps": 0}
        roomy = {track: max(self._needed[track], under_titles[track]) for track in TRACKS}
        for least in (roomy, self._needed, dict.fromkeys(TRACKS, _SHORTEST_BAR)):
            self._shorten(least, room - for_states)
        if self.width > room:
            self._bars = dict.fromkeys(TRACKS, 0)

    def _shorten(self, least: dict[Track, int], room: int) -> None:
        for _cell in range(self.width - room):
            if spare := [track for track in TRACKS if self._bars[track] > least[track]]:
                self._bars[max(spare, key=lambda track: self._bars[track])] -= 1

    def heading(self, room: int) -> str:
        """Returns the columns' titles, each as full as fits. The last may take all that is left of `room`."""
        heading = ""
        for track in TRACKS:
            heading += self._gap
            size, title = room - len(heading) if track == "ps" else self._size(track), track_text.title(track)
            if size < _SHORTEST_MEANING:
                title = to_text(TRACKS[track])
            elif size < len(title):
                title = cut(track_text.meaning(track).capitalize(), size)
            heading += title.ljust(size)
        return heading

    def cells(self, creature: Creature) -> tuple[list[Span], list[list[Span]]]:
        """Returns two parts of a row: the tracks up to the last harmed one, and the rest, which may be dropped."""
        parts = [self._cell(creature, track) for track in TRACKS]
        kept = max((index + 1 for index, track in enumerate(TRACKS) if creature.track(track)), default=1)
        return [span for part in parts[:kept] for span in part], parts[kept:] if creature.dispari else []

    def _cell(self, creature: Creature, track: Track) -> list[Span]:
        gauge = gauges.track_gauge(creature.track(track), creature.track_limit(track), self._bars[track])
        cell = [Span(self._labels[track], "dim"), *gauge]
        return [Span(self._gap), *cell, Span(" " * (self._size(track) - width_of(cell)))]
