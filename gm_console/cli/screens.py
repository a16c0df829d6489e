"""The subcommands that open a screen."""

import gc
import sys
from pathlib import Path

import click

from gm_console.cli.group import FILE, group, remember_language
from gm_console.model.refusal import N_, Refusal


def _prepare_for_a_screen() -> None:
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise Refusal("The screen needs a terminal. In a script, use “do” and “show”.")
    # Loading makes many objects and no garbage, and looking for some takes a tenth of the launch.
    gc.disable()


@group.command("open", hidden=True)
@click.argument("file", type=FILE, required=False)
def open_(file: Path | None = None, demo: bool = False) -> None:
    _prepare_for_a_screen()
    remember_language()
    from gm_console.ui.launch import run_console

    run_console(file, demo=demo)


@group.command(help=N_("The players' screen: read-only and live."))
@click.argument("file", type=FILE)
def players(file: Path) -> None:
    from gm_console.desk.watching import PlayersFeed

    watch = PlayersFeed(file)
    _prepare_for_a_screen()
    from gm_console.ui.launch import run_players

    run_players(watch)
