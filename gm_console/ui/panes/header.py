"""The top line: the campaign, the time, and whether all is saved."""

from gm_console.model.time import TURN
from gm_console.model.words import ROLLERS
from gm_console.text import roster
from gm_console.text.language import _
from gm_console.text.phrases import fill
from gm_console.ui.canvas import Canvas
from gm_console.ui.lines import Span, apart, clipped, line, width_of
from gm_console.ui.session import Session

_LEAST_NAME = 16


class Header(Canvas):
    def draw(self, session: Session) -> None:
        world, width = session.state.world, self.room.width
        clock = [Span(f"  {roster.now(world)}", "strong")]
        fighting = any(c.side == "foes" and c.alive for c in session.state.creatures)
        if fighting and world.fight_began is not None and (count := world.clock - world.fight_began) < TURN:
            clock.append(Span(fill(" · round {number}", number=count + 1), "strong"))
        if session.desk.fault:
            saved = Span(f" {_('NOT SAVED')} ", "alarm", "ctrl+s")
        else:
            saved = Span(_("demo"), "warn", "ctrl+s") if session.throwaway else Span(_("saved"), "good")
        right = [Span(fill("dice: {who} · ", who=ROLLERS[world.options.dice]), "dim", "d"), saved, Span(" ")]
        if width - width_of([*clock, *right]) < _LEAST_NAME:
            del right[0]
        name = clipped([Span(f" {world.name}", "accent")], width - width_of([*clock, *right]) - 1)
        self.paint([line(*apart([*name, *clock], right, width))])
