"""Waiting and resting, and what to point out before time is skipped."""

from gm_console.commands import values
from gm_console.commands.parse import Command, split
from gm_console.commands.verb import FORCE
from gm_console.commands.verbs.clock import HOW_LONG
from gm_console.commands.who import spell_out
from gm_console.engine.skip import DeadlySkipError
from gm_console.model import time
from gm_console.model.refusal import Refusal
from gm_console.rules.classic.care import treatable
from gm_console.text.language import _
from gm_console.text.phrases import fill, plain, say
from gm_console.text.quantities import duration, when
from gm_console.ui.flows.play import command, preview, submit
from gm_console.ui.lines import Span
from gm_console.ui.pages.menu import Menu, Option, numbered
from gm_console.ui.pages.page import Flow
from gm_console.ui.session import Session

_LONG_SKIP = 6 * time.HOUR


def wait(session: Session) -> Flow[object]:
    return _pass_time(session, "wait", _("Wait"), ["1h", "4h", _("until 6:00"), "1d", "1w"])


def rest(session: Session) -> Flow[object]:
    return _pass_time(session, "rest", _("The party rests"), ["8h", "1t", _("until 6:00"), "1d", "1w", "1mo"])


def _pass_time(session: Session, verb: str, title: str, usual: list[str]) -> Flow[object]:
    def option(text: str) -> Option[str]:
        try:
            rounds = HOW_LONG.kind.read(text, session.scene)
        except Refusal:
            return Option(text, [text, Span(_("like 3r, 2t, 10min, 8h, 2d, 1w, 4mo, 1y, until 6:00"), "dim")])
        label = text if text[0].isalpha() else duration(rounds)
        return Option(text, [label, Span(f"→ {when(session.state.world.moment + rounds)}", "dim")])

    menu = Menu(title, lambda typed: [option(text) for text in ([typed] if typed else usual)], prompt=_("How long"))
    return submit(session, menu, lambda text: [f"{command(verb)} {text}"])


def _forced(skip: Command) -> str:
    return f"{skip.text} {plain(FORCE.term)}"


def face_deaths(deadly: DeadlySkipError, skip: Command) -> Flow[str | None]:
    """The command to run instead of a skip that would kill, if any."""
    options = [Option("", [_("Cancel")]), Option(_forced(skip), [_("Go on regardless")])]
    if short := deadly.first - 1:
        stop = command("rest" if deadly.resting else "wait", duration=values.duration_text(short))
        options.insert(1, Option(stop, [fill("Stop one round short, after {rounds:duration}", rounds=short)]))
    warnings = [Span(f"! {say(death)}", "danger") for death in deadly.deaths]
    return (yield from Menu(_("Someone would die"), numbered(options), above=lambda: warnings).ask())


def mind_splints(session: Session, lines: tuple[str, ...]) -> Flow[tuple[str, ...]]:
    """A limb does not knit until it is splinted, so a long skip without one is time thrown away."""
    state = session.state
    limping = [c for c in state.creatures if c.side == "party" and treatable(session.tables, c, "splint")]
    if not limping or FORCE not in split(lines[-1]).verb.params:
        return lines
    outcome = preview(session, *lines[:-1], _forced(split(lines[-1])))
    if isinstance(outcome, Refusal) or outcome.campaign.state.world.clock - state.world.clock < _LONG_SKIP:
        return lines
    options = [
        Option((command("splint", who=spell_out(limping)), *lines), [_("Splint first, then go on")]),
        Option(lines, [_("Go on without a splint")]),
    ]
    warnings = [
        Span(fill("! {who} has a broken limb that will not knit unsplinted", who=c.name), "warn") for c in limping
    ]
    return (yield from Menu(_("Before time passes"), numbered(options), above=lambda: warnings).ask()) or ()
