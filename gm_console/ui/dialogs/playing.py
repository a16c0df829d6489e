"""Playing commands from the screen: asking for real dice, and warning before a skip.

A plain round needs none of those pages, so each is loaded when it is first called for.
"""

from collections.abc import Callable, Sequence
from random import Random
from typing import TypeVar

from gm_console.campaign.evenings import begin_before
from gm_console.campaign.history import CommandResult
from gm_console.commands.parser import split
from gm_console.commands.verb import FORCE, Param
from gm_console.commands.verb_table import VERBS
from gm_console.commands.verbs.clock_verbs import DEATHS
from gm_console.commands.who import who_text
from gm_console.dice.rolls import DiceMode, Roll, RollNeededError, Rolls
from gm_console.events.campaign_events import Redone, Undone
from gm_console.events.registry import event_of
from gm_console.model.creature import Creature
from gm_console.model.duration import Duration
from gm_console.model.journal_entry import JournalEntry
from gm_console.model.refusal import Refusal
from gm_console.model.time import HOUR
from gm_console.rules.classic.care import treatable
from gm_console.rules.clock.passing_time import DeadlySkipError
from gm_console.text import journal_text
from gm_console.text.language import _, language
from gm_console.text.phrases import fill, phrase_text, to_text
from gm_console.ui.session import Notice, Session
from gm_console.ui.toolkit.lines import Span
from gm_console.ui.toolkit.pages.menu import Menu
from gm_console.ui.toolkit.pages.options import Option, numbered
from gm_console.ui.toolkit.pages.page import Dialog, Page

T = TypeVar("T")

# A skip this long without a splint is time thrown away for a broken limb.
_LONG_SKIP = 6 * HOUR
# A skip of more than this may hold several nights, and so many rolls each.
_ONE_NIGHT = 12 * HOUR


def command(verb: str, /, **texts: object) -> str:
    """In the master's language, since undo and amend show it."""
    return VERBS[verb].write(language(), **texts)


def dry_run(session: Session, *lines: str) -> CommandResult:
    """What the lines would do, with dice that are thrown away."""
    return session.open_campaign.attempt(lines, Rolls(Random(0)))


def preview(session: Session, *lines: str) -> CommandResult | Refusal:
    """A rehearsal whose refusal is something to show."""
    try:
        return dry_run(session, *lines)
    except Refusal as why:
        return why


def rolled(
    session: Session,
    work: Callable[[Rolls], T],
    kept: Sequence[Roll] = (),
    asking: DiceMode | None = None,
    lines: Sequence[str] = (),
) -> Dialog[T | None]:
    """Runs `work` again with each roll that the table is asked for. None if the master gives up.

    If the work is to play `lines`, the question can say what the roll needs.
    """
    asking = asking or session.state.world.options.dice
    while True:
        rolls = session.open_campaign.rolls(kept, asking)
        try:
            return work(rolls)
        except RollNeededError as error:
            from gm_console.ui.dialogs.real_dice import ask_roll

            if not (answer := (yield from ask_roll(session, error.need, rolls, lines))):
                return None
            kept, asking = [*rolls.fresh, answer.roll], "console" if answer.and_the_rest else asking


def attempt(
    session: Session, lines: Sequence[str], kept: Sequence[Roll] = (), asking: DiceMode | None = None
) -> Dialog[CommandResult | None]:
    """What the lines would do, once the dice are in and any death on the way has been faced."""
    made: list[Roll] = []
    if session.open_campaign.evening_due:
        begin_before(session.open_campaign, lines)

    def work(rolls: Rolls) -> CommandResult:
        nonlocal made
        made = rolls.made
        return session.open_campaign.attempt(lines, rolls)

    try:
        return (yield from rolled(session, work, kept, asking, lines))
    except DeadlySkipError as deadly:
        if not (going_on := _with_flag(lines[-1], DEATHS)):
            raise

        short = command("rest" if deadly.resting else "wait", duration=Duration.fixed(max(deadly.first - 1, 1)))
        instead = yield from face_deaths(deadly, short, going_on)
        return (yield from attempt(session, [*lines[:-1], instead], made, asking)) if instead else None


def commit(session: Session, outcome: CommandResult) -> None:
    """Saves, and only then lets the screen show it."""
    session.open_campaign.accept(outcome)
    session.selection.marked.clear()
    session.reading = None
    session.notice = _notice(outcome.events)
    session.news += outcome.events


def play(session: Session, *lines: str) -> Dialog[CommandResult | None]:
    """The lines are one undo step. None if the master gave up; a Refusal goes to the caller."""
    if not lines or not (plan := (yield from _before_a_skip(session, lines))):
        return None
    if outcome := (yield from attempt(session, plan[0], asking=plan[1])):
        commit(session, outcome)
    return outcome


def submit(session: Session, page: Page[T], lines_of: Callable[[T], Sequence[str]]) -> Dialog[CommandResult | None]:
    """Asks until what the page says is accepted. A refusal shows on the page, with what was typed intact."""
    return page.until(lambda answer: play(session, *lines_of(answer)))


def _notice(events: Sequence[JournalEntry]) -> Notice | None:
    """What must not be lost among the journal's lines."""
    if events and isinstance(event_of(events[0]), Undone | Redone):
        return Notice(journal_text.sentence(events[0]), "accent")
    urgent = [journal_text.sentence(event) for event in events if event_of(event).follow_up == "notice"]
    return Notice(f"! {' · '.join(urgent)}", "warn") if urgent else None


def _with_flag(line: str, flag: Param[bool]) -> str:
    """The same skip of time with this flag. Empty if the line is no skip."""
    skip = split(line)
    if DEATHS not in skip.verb.params:
        return ""
    is_there = any(token.bare and skip.verb.flags.find(token.text) == flag.key for token in skip.tokens)
    return skip.text if is_there else f"{skip.text} {to_text(flag.term)}"


def _before_a_skip(session: Session, lines: Sequence[str]) -> Dialog[tuple[Sequence[str], DiceMode] | None]:
    """The lines to play and whose dice to ask for, once a long skip has been thought over."""
    state, asking = session.state, session.state.world.options.dice
    limping = [c for c in state.creatures if c.timers and c.in_party and treatable(session.tables, c, "splint")]
    if not (limping or asking != "console") or not (forced := _with_flag(lines[-1], FORCE)):
        return lines, asking
    if isinstance(trial := preview(session, *lines[:-1], forced), Refusal):
        return lines, asking
    passed = trial.campaign.state.world.clock - state.world.clock
    if passed < _LONG_SKIP:
        return lines, asking

    if limping:
        if (first := (yield from splint_first(limping))) is None:
            return None
        lines = [command("splint", who=who_text(limping))] * first + [*lines]
    if asking != "console" and passed > _ONE_NIGHT and any(event.rolls for event in trial.events):
        chosen = yield from who_rolls_many(passed, asking)
        return (lines, chosen) if chosen else None
    return lines, asking


def face_deaths(deadly: DeadlySkipError, short: str, going_on: str) -> Dialog[str | None]:
    """The command to run instead of a skip that would kill, if any."""
    options = [Option("", [_("Cancel")]), Option(going_on, [Span(_("Go on regardless"), "danger")])]
    if rounds := deadly.first - 1:
        options.insert(1, Option(short, [fill("Stop one round short, after {rounds:duration}", rounds=rounds)]))
    warnings = [Span(f"! {phrase_text(death)}", "danger") for death in deadly.deaths]
    return Menu(_("Someone would die"), options, above=lambda: warnings).unasked().ask()


def splint_first(limping: Sequence[Creature]) -> Dialog[bool | None]:
    options = [Option(True, [_("Splint first, then go on")]), Option(False, [_("Go on without a splint")])]
    warnings = [
        Span(fill("! {who} has a broken limb that will not knit unsplinted", who=c.name), "warn") for c in limping
    ]
    return Menu(_("Before time passes"), numbered(options), above=lambda: warnings).ask()


def who_rolls_many(rounds: int, asking: DiceMode) -> Dialog[DiceMode | None]:
    options = [
        Option[DiceMode]("console", [_("Let the console roll them all")]),
        Option(asking, [_("Ask for each roll")]),
    ]
    many = fill("Recovering for {rounds:duration} takes many rolls.", rounds=rounds)
    return Menu(_("Before time passes"), numbered(options), above=lambda: [many]).ask()
