"""Playing commands with no screen. Nothing is printed as done until it is on disk."""

import io
import shutil
import sys
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from tempfile import SpooledTemporaryFile

import click
import msgspec

from gm_console.desk.desk import Desk, attempt
from gm_console.desk.history import Outcome
from gm_console.model import limits
from gm_console.model.event import Event
from gm_console.model.refusal import Refusal
from gm_console.model.spelling import printable
from gm_console.text import journal
from gm_console.text.language import _, language
from gm_console.text.phrases import fill, say
from gm_console.views.plain import event_view, view

_HELD_IN_MEMORY = 8 * 2**20
_ECHOED = 80


def script_lines() -> Iterator[tuple[int, str]]:
    """The commands on standard input, with their line numbers."""
    script = io.TextIOWrapper(sys.stdin.buffer, "utf-8-sig", "surrogateescape")
    for number, line in enumerate(iter(lambda: script.readline(limits.COMMAND + 2), ""), 1):
        if len(line) > limits.COMMAND + 1:
            raise Refusal("The limit is {limit} characters in a command.", limit=limits.COMMAND)
        if line.strip() and not line.lstrip().startswith("#"):
            yield number, line.strip()


def run_batch(desk: Desk, lines: Iterable[tuple[int, str]], *, keep_going: bool, as_json: bool) -> bool:
    """Each line is a step, and all are saved together. Returns whether every one was accepted."""
    campaign, accepted = desk.campaign, True
    with SpooledTemporaryFile(_HELD_IN_MEMORY) as report:
        for number, line in lines:
            events: Sequence[Event] = ()
            error = None
            try:
                campaign, events = attempt(campaign, [line], desk.rolls())
            except Refusal as refusal:
                error, accepted = say(refusal), False
                told = fill("Line {number}: {command}", number=number, command=printable(line[:_ECHOED]))
                click.echo(f"{told}\n  {error}", err=True)
            if as_json:
                result = {
                    "command": printable(line),
                    "ok": error is None,
                    "error": error,
                    "events": [event_view(event, journal.line(event)) for event in events],
                    "view": view(campaign.state, language()),
                }
                report.write(msgspec.json.encode(result) + b"\n")
            else:
                report.write(_told(events).encode())
            if error and not keep_going:
                click.echo(_("Nothing was saved."), err=True)
                break
        else:
            save(desk, Outcome(campaign, ()))
        if accepted or keep_going or as_json:
            report.seek(0)
            shutil.copyfileobj(report, sys.stdout.buffer)
            sys.stdout.flush()
    return accepted


def run_step(file: Path, lines: Sequence[str]) -> None:
    """All the lines as one undo step."""
    with Desk.open(file) as desk:
        outcome = desk.attempt(lines)
        save(desk, outcome)
    click.echo(_told(outcome.events), nl=False)


def save(desk: Desk, outcome: Outcome) -> None:
    desk.accept(outcome)
    if desk.fault:
        raise Refusal("Not saved. {why}", why=desk.fault)


def _told(events: Iterable[Event]) -> str:
    return "".join(f"{journal.odds_table(e) if e.kind == 'odds' else journal.line(e)}\n" for e in events)
