"""Playing commands from the screen, which may mean asking for real dice, or warning before time is skipped."""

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
from gm_console.ui.dialogs.real_dice import ask_roll
from gm_console.ui.session import Notice, Session
from gm_console.ui.toolkit.lines import Span
from gm_console.ui.toolkit.pages.menu import Menu
from gm_console.ui.toolkit.pages.options import Option, numbered
from gm_console.ui.toolkit.pages.page import Dialog, Page

T = TypeVar("T")

# Before a skip this long, the master is warned of broken limbs, which do not heal without a splint.
_LONG_SKIP = 6 * HOUR
# Before a longer skip than this, the console offers to roll the recovery dice, since there may be many.
_ONE_NIGHT = 12 * HOUR


def command(verb: str, /, **texts: object) -> str:
    """Returns the text of a command, with `texts` as its arguments: `command("staunch", who="Ada")` is "staunch Ada".

    The command is written in the master's language, since undo and corrections show it.
    """
    return VERBS[verb].write(language(), **texts)


def dry_run(session: Session, *lines: str) -> CommandResult:
    """Returns what the commands would do, with made-up dice and without saving. A refusal is raised as usual."""
    return session.open_campaign.attempt(lines, Rolls(Random(0)))


def preview(session: Session, *lines: str) -> CommandResult | Refusal:
    """Works as `dry_run`, but returns a Refusal instead of raising it."""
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
    """Calls `work` with the dice and returns its result, asking the master for each real roll. Returns None on Escape.

    `work` is run again from the start after each answer. `kept` holds rolls already made, which are used again.
    `asking` says whose dice are real, and defaults to the campaign's setting. If `work` plays commands, pass them as
    `lines`, so that the question can say what the roll must reach.
    """
    asking = asking or session.state.world.options.dice
    while True:
        rolls = session.open_campaign.rolls(kept, asking)
        try:
            return work(rolls)
        except RollNeededError as error:
            answer = yield from ask_roll(session, error.need, rolls, lines)
            if not answer:
                return None
            kept = [*rolls.fresh, answer.roll]
            if answer.console_rolls_the_rest:
                asking = "console"


def attempt(
    session: Session, lines: Sequence[str], kept: Sequence[Roll] = (), asking: DiceMode | None = None
) -> Dialog[CommandResult | None]:
    """Returns what the commands would do, without saving it, or None if the master cancels.

    The master is asked for any real dice, and what to do if the time that the commands skip would kill someone. `kept`
    and `asking` are as in `rolled`.
    """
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
        going_on = _with_flag(lines[-1], DEATHS)
        if not going_on:
            raise

        short = command("rest" if deadly.resting else "wait", duration=Duration.fixed(max(deadly.first - 1, 1)))
        instead = yield from _ask_about_deaths(deadly, short, going_on)
        return (yield from attempt(session, [*lines[:-1], instead], made, asking)) if instead else None


def commit(session: Session, outcome: CommandResult) -> None:
    """Saves the outcome, and then updates what the screen shows."""
    session.open_campaign.accept(outcome)
    session.selection.marked.clear()
    session.reading = None
    session.notice = _notice(outcome.events)
    session.news += outcome.events


def play(session: Session, *lines: str) -> Dialog[CommandResult | None]:
    """Plays and saves the commands as one undo step. Returns None if the master cancels, and raises any Refusal."""
    if not lines:
        return None
    plan = yield from _before_a_skip(session, lines)
    if not plan:
        return None
    to_play, asking = plan
    if outcome := (yield from attempt(session, to_play, asking=asking)):
        commit(session, outcome)
    return outcome


def submit(session: Session, page: Page[T], lines_of: Callable[[T], Sequence[str]]) -> Dialog[CommandResult | None]:
    """Shows the page, and plays the commands that `lines_of` makes from its answer. Returns None if the master cancels.

    If the commands are refused, the page is shown again with the reason, and keeps what was typed.
    """
    return page.until(lambda answer: play(session, *lines_of(answer)))


def _notice(events: Sequence[JournalEntry]) -> Notice | None:
    """Returns the notice for an undo, a redo or a warning, which could be missed among the journal's lines."""
    if events and isinstance(event_of(events[0]), Undone | Redone):
        return Notice(journal_text.sentence(events[0]), "accent")
    urgent = [journal_text.sentence(event) for event in events if event_of(event).follow_up == "notice"]
    return Notice(f"! {' · '.join(urgent)}", "warn") if urgent else None


def _with_flag(line: str, flag: Param[bool]) -> str:
    """Returns the command with this flag added, or "" if it is not a command that skips time."""
    skip = split(line)
    if DEATHS not in skip.verb.params:
        return ""
    is_there = any(token.bare and skip.verb.flags.find(token.text) == flag.key for token in skip.tokens)
    return skip.text if is_there else f"{skip.text} {to_text(flag.term)}"


def _before_a_skip(session: Session, lines: Sequence[str]) -> Dialog[tuple[Sequence[str], DiceMode] | None]:
    """If the commands skip a long time, offers to splint broken limbs first and to let the console roll the dice.

    Returns the commands to play and whose dice to ask for, or None if the master cancels.
    """
    state, asking = session.state, session.state.world.options.dice
    unsplinted = [c for c in state.creatures if c.timers and c.in_party and treatable(session.tables, c, "splint")]
    if not unsplinted and asking == "console":
        return lines, asking
    forced = _with_flag(lines[-1], FORCE)
    if not forced:
        return lines, asking
    trial = preview(session, *lines[:-1], forced)
    if isinstance(trial, Refusal):
        return lines, asking
    passed = trial.campaign.state.world.clock - state.world.clock
    if passed < _LONG_SKIP:
        return lines, asking

    if unsplinted:
        splint_first = yield from _ask_to_splint(unsplinted)
        if splint_first is None:
            return None
        if splint_first:
            lines = [command("splint", who=who_text(unsplinted)), *lines]
    if asking != "console" and passed > _ONE_NIGHT and any(event.rolls for event in trial.events):
        chosen = yield from _ask_who_rolls(passed, asking)
        return (lines, chosen) if chosen else None
    return lines, asking


def _ask_about_deaths(deadly: DeadlySkipError, short: str, going_on: str) -> Dialog[str | None]:
    """Warns that someone would die in the time being skipped, and returns the command that the master picks.

    `short` stops a round before the first death, and `going_on` skips the whole time. Cancelling returns "" or None.
    """
    options = [Option("", [_("Cancel")]), Option(going_on, [Span(_("Go on regardless"), "danger")])]
    if rounds := deadly.first - 1:
        options.insert(1, Option(short, [fill("Stop one round short, after {rounds:duration}", rounds=rounds)]))
    warnings = [Span(f"! {phrase_text(death)}", "danger") for death in deadly.deaths]
    return Menu(_("Someone would die"), options, above=lambda: warnings).unasked().ask()


def _ask_to_splint(unsplinted: Sequence[Creature]) -> Dialog[bool | None]:
    options = [Option(True, [_("Splint first, then go on")]), Option(False, [_("Go on without a splint")])]
    warnings = [
        Span(fill("! {who} has a broken limb that will not knit unsplinted", who=c.name), "warn") for c in unsplinted
    ]
    return Menu(_("Before time passes"), numbered(options), above=lambda: warnings).ask()


def _ask_who_rolls(rounds: int, asking: DiceMode) -> Dialog[DiceMode | None]:
    options = [
        Option[DiceMode]("console", [_("Let the console roll them all")]),
        Option(asking, [_("Ask for each roll")]),
    ]
    many = fill("Recovering for {rounds:duration} takes many rolls.", rounds=rounds)
    return Menu(_("Before time passes"), numbered(options), above=lambda: [many]).ask()
