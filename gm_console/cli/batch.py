"""Running commands without the screen. No result is printed until the campaign has been saved."""

import io
import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from random import Random
from tempfile import SpooledTemporaryFile
from typing import TextIO

import click
import msgspec

from gm_console.campaign.history import CommandResult
from gm_console.campaign.open_campaign import OpenCampaign, attempt
from gm_console.cli.output import confirm, print_report
from gm_console.events.dispari_spell_events import Odds
from gm_console.model import limits
from gm_console.model.journal_entry import JournalEntry
from gm_console.model.refusal import Refusal
from gm_console.model.spelling import printable
from gm_console.text import journal_text
from gm_console.text.json_view import event_view, view
from gm_console.text.language import _, language
from gm_console.text.phrases import fill, phrase_text

_HELD_IN_MEMORY = 8 * 2**20
_ECHOED_CHARACTERS = 80
# A script with at least this many commands is backed up as an evening of play.
_COMMANDS_IN_AN_EVENING = 10
# Python turns a byte that is not UTF-8 into one of these surrogates, in arguments and on standard input.
_STRAY_BYTE = re.compile("[\udc80-\udcff]")


def _script(file: Path | None) -> TextIO:
    if file is None or file == Path("-"):
        return io.TextIOWrapper(sys.stdin.buffer, "utf-8-sig", "surrogateescape")
    from gm_console.exchange.importing.source_file import read_text

    return io.StringIO(read_text(file), newline=None)


def script_lines(file: Path | None) -> Iterator[tuple[int, str]]:
    """Yields the commands in a file or on standard input, with their line numbers."""
    script = _script(file)
    pieces = iter(lambda: script.readline(limits.COMMAND + 1), "")
    for number, piece in enumerate(pieces, 1):
        line = piece.removesuffix("\n")
        overlong = len(line) > limits.COMMAND
        if (overlong or line.strip()) and not line.lstrip().startswith("#"):
            # Only the start of an overlong line is yielded. That is enough for the parser to refuse it, and the rest is
            # never held in memory.
            yield number, line if overlong else line.strip()
        while overlong and piece and not piece.endswith("\n"):
            piece = next(pieces, "")


def opened(file: Path, random: Random | None = None) -> OpenCampaign:
    """Opens the campaign, and prints any warning about its file on standard error."""
    open_campaign = OpenCampaign.open(file, random)
    if open_campaign.file.warning:
        click.echo(phrase_text(open_campaign.file.warning), err=True)
    return open_campaign


def run_batch(
    open_campaign: OpenCampaign, lines: Iterable[tuple[int, str]], *, keep_going: bool, as_json: bool
) -> bool:
    """Runs each line as its own undo step, and saves them together. Returns whether every line was accepted."""
    campaign, accepted, count = open_campaign.campaign, True, 0
    with SpooledTemporaryFile(_HELD_IN_MEMORY) as report:
        for number, line in lines:
            events: Sequence[JournalEntry] = ()
            error = None
            count += 1
            try:
                _check_encoding(line)
                campaign, events = attempt(campaign, [line], open_campaign.rolls())
            except Refusal as refusal:
                error, accepted = phrase_text(refusal), False
                heading = fill("Line {number}: {command}", number=number, command=printable(line[:_ECHOED_CHARACTERS]))
                click.echo(f"{heading}\n  {error}", err=True)
            if as_json:
                result = {
                    "command": printable(line),
                    "ok": error is None,
                    "error": error,
                    "events": [event_view(event, journal_text.line(event)) for event in events],
                    "view": view(campaign.state, language()),
                }
                report.write(msgspec.json.encode(result) + b"\n")
            else:
                report.write(_as_text(events).encode())
            if error and not keep_going:
                click.echo(_("Nothing was saved."), err=True)
                break
        else:
            open_campaign.file.evening = count >= _COMMANDS_IN_AN_EVENING
            save(open_campaign, CommandResult(campaign, ()))
        if accepted or keep_going or as_json:
            print_report(report, saved=accepted or keep_going)
    return accepted


def _check_encoding(line: str) -> None:
    if _STRAY_BYTE.search(line):
        raise Refusal("This line is not UTF-8 text. Save the script as UTF-8.")


def run_step(file: Path, lines: Sequence[str]) -> None:
    """Runs all the lines as one undo step, saves, and prints the result."""
    with opened(file) as open_campaign:
        outcome = open_campaign.attempt(lines)
        save(open_campaign, outcome)
    confirm(_as_text(outcome.events))


def save(open_campaign: OpenCampaign, outcome: CommandResult) -> None:
    """Saves the result, and raises a Refusal if that fails."""
    open_campaign.accept(outcome)
    if open_campaign.fault:
        raise Refusal("Not saved. {why}", why=open_campaign.fault)


def _as_text(events: Iterable[JournalEntry]) -> str:
    lines = (journal_text.odds_table(event) if Odds.of(event) else journal_text.line(event) for event in events)
    return "".join(f"{line}\n" for line in lines)
