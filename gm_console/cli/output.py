"""The standard streams, which may be closed, a pipe that nobody reads, or a full disk."""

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
    """One that was closed gets the null device. Otherwise the next file to be opened would take its place."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, os.fdopen(os.open(os.devnull, os.O_RDWR), mode))
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")


def is_closed_pipe(error: OSError) -> bool:
    """Windows calls it an invalid argument."""
    return error.errno in (errno.EPIPE, errno.EINVAL) and error.filename is None


def drop_output() -> None:
    """Otherwise Python tries again to flush it at exit, and prints that failure raw."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def print_report(report: IO[bytes], *, saved: bool) -> None:
    """A failure here must not pass for a failure to save, or the commands would be run twice."""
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
    """Tells of something that is on disk already."""
    print_report(io.BytesIO(text.encode(errors="replace")), saved=True)
