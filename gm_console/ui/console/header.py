"""The console's top line: the campaign's name, the time, the room, the viewers, and whether everything is saved."""

from gm_console.model.vocabulary import ROLLERS
from gm_console.rules.fights import round_of_the_fight
from gm_console.rules.timers import in_the_dark
from gm_console.text import roster_text
from gm_console.text.language import _
from gm_console.text.phrases import fill
from gm_console.ui.console.room_watch import RoomWatch
from gm_console.ui.session import Session
from gm_console.ui.toolkit.canvas import Canvas
from gm_console.ui.toolkit.lines import Span, apart, clipped, line, width_of

# With less room than this, the campaign's name is shown whole or not at all.
_LEAST_NAME = 24
_GAP = 3


class HeaderBar(Canvas):
    def __init__(self) -> None:
        super().__init__()
        self._watch = RoomWatch()

    def draw(self, session: Session, *, secrets: bool) -> None:
        """Paints the line. If it is too long, the dice setting goes first, then the campaign's name, then the room."""
        state, width = session.state, self.room.width
        number = round_of_the_fight(state)
        now = [Span(f" {roster_text.now(state.world, seconds=bool(number))}", "strong")]
        if number:
            now += [Span(" · ", "dim"), Span(fill("round {number}", number=number), "accent")]
        dark = [Span(f"  ◐ {_('no light')}", "warn")] if in_the_dark(state) else []
        place = self._watch.room(session.open_campaign.campaign)
        room = [Span(f" · {place.title}", "secret", "R")] if place and secrets else []
        right = [*_viewers(session), _saved(session), Span(" ")]
        name = [Span(f" {state.world.name} ", "accent")]
        dice = Span(fill("dice: {who} · ", who=ROLLERS[state.world.options.dice]), "dim", "d")

        free = width - width_of([*now, *dark, *right]) - _GAP
        room = clipped(room, free)
        free -= width_of(room)
        if free - width_of([dice]) >= min(width_of(name), _LEAST_NAME):
            right.insert(0, dice)
            free -= width_of([dice])
        name = clipped(name, free) if free >= min(width_of(name), _LEAST_NAME) else []
        self.paint([line(*apart([*name, *now, *room, *dark], right, width))])


def _viewers(session: Session) -> list[Span]:
    """Returns how many players follow on their phones, or nothing if the master has not asked for that."""
    server = session.web_server
    if server and server.trouble:
        return [Span(f"{_('phones stopped')} · ", "warn")]
    if server and server.status:
        return [Span(f"{fill('{count} watching', count=server.status.watching)} · ", "dim")]
    return []


def _saved(session: Session) -> Span:
    if session.open_campaign.fault:
        return Span(f" {_('NOT SAVED')} ", "alarm", "ctrl+s")
    return Span(_("demo"), "warn", "ctrl+s") if session.throwaway else Span(_("saved"), "good")
