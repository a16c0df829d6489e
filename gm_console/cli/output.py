"""Writing to the standard streams, which may be closed, be a pipe that nobody reads, or lead to a full disk."""

import errno
import io
import os
import shutil
import sys
from contextlib import suppress
from typing import IO

import click

from gm_console.storage.atomic import cause
from gm_console.text.phrases import fill


def open_streams() -> None:
    """Sets the output streams to UTF-8, and opens the null device for any standard stream that is closed.

    Otherwise the next file to be opened would take the closed stream's descriptor.
    """
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, os.fdopen(os.open(os.devnull, os.O_RDWR), mode))
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")


def is_closed_pipe(error: OSError) -> bool:
    """Returns whether the error comes from writing to a closed pipe, which Windows reports as EINVAL."""
    return error.errno in (errno.EPIPE, errno.EINVAL) and error.filename is None


def drop_output() -> None:
    """Sends standard output to the null device, so that Python's flush at exit does not fail with a traceback."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def print_report(report: IO[bytes], *, saved: bool) -> None:
    """Copies the report to standard output, and raises no error if that fails.

    If the campaign was `saved`, a failure is reported on standard error as one of printing only, so that the user does
    not run the commands twice.
    """
    report.seek(0)
    try:
        shutil.copyfileobj(report, sys.stdout.buffer)
        sys.stdout.flush()
    except KeyboardInterrupt:
        drop_output()
    except OSError as error:
        drop_output()
        if saved and not is_closed_pipe(error):
            with suppress(OSError):
                click.echo(fill("Saved, but the report could not be written: {cause}.", cause=cause(error)), err=True)


def confirm(text: str) -> None:
    """Prints a message about something that is already saved."""
    print_report(io.BytesIO(text.encode(errors="replace")), saved=True)
