"""The subcommands that create, play, show and restore a campaign, print its rules, and start the two screens."""

import gc
import sys
from pathlib import Path
from random import Random

import click
import msgspec
from click.core import ParameterSource

from gm_console.cli.main_group import FILE, group, remember_language
from gm_console.cli.output import confirm
from gm_console.model.refusal import N_, Refusal
from gm_console.storage.paths import real
from gm_console.text.language import _, language
from gm_console.text.phrases import fill, phrase_text

# The port is always the same, so that an address which players bookmarked works the next week.
_WEB_PORT = 8620


@group.command(help=N_("Create an empty campaign. It never overwrites."))
@click.argument("file", type=FILE)
@click.option("--name", help=N_("The campaign's name; otherwise the file's."))
def new(file: Path, name: str | None) -> None:
    from gm_console.campaign.create import new_campaign
    from gm_console.campaign.open_campaign import OpenCampaign

    OpenCampaign.create(file, new_campaign(name or file.stem)).close()
    remember_language()
    confirm(fill("Created {file}.", file=real(file)) + "\n")


@group.command(help=N_("Run commands, given here, or one a line in a script or on standard input."))
@click.argument("file", type=FILE)
@click.argument("commands", nargs=-1)
@click.option("--script", type=FILE, help=N_("A text file of commands, one a line."))
@click.option("--keep-going", is_flag=True, help=N_("Save the other commands even if some are refused."))
@click.option("--json", "as_json", is_flag=True, help=N_("Print a line of JSON for each command."))
@click.option("--seed", type=int, metavar="N", help=N_("Make the console's rolls repeatable."))
def do(
    file: Path, commands: tuple[str, ...], script: Path | None, keep_going: bool, as_json: bool, seed: int | None
) -> None:
    from gm_console.cli.batch import opened, run_batch, script_lines

    if commands and script:
        raise click.UsageError(_("Give the commands or --script, not both."))
    lines = enumerate(commands, 1) if commands else script_lines(script)
    with opened(file, Random(seed)) as open_campaign:
        if not run_batch(open_campaign, lines, keep_going=keep_going, as_json=as_json):
            sys.exit(1)


@group.command(help=N_("Print the party and the timers."))
@click.argument("file", type=FILE)
@click.option("--json", "as_json", is_flag=True, help=N_("Print JSON."))
def show(file: Path, as_json: bool) -> None:
    from gm_console.storage.database import read_campaign
    from gm_console.text.json_view import view
    from gm_console.text.roster_text import overview

    state = read_campaign(file).state
    click.echo(msgspec.json.encode(view(state, language())).decode() if as_json else overview(state))


@group.command(help=N_("Print the tables in force, or store overrides."))
@click.argument("file", type=FILE, required=False)
@click.option("--load", "source", type=FILE, help=N_("A TOML file of overrides, in place of any stored before."))
def rules(file: Path | None, source: Path | None) -> None:
    from gm_console.cli.batch import run_step
    from gm_console.exchange.importing.source_file import overrides_command
    from gm_console.rules.tables import tables_for
    from gm_console.storage.database import read_campaign
    from gm_console.text.reference import reference

    if source is None:
        tables = tables_for(read_campaign(file).state.world.overrides if file else "")
        click.echo("\n\n".join(map(str, reference(tables))))
    elif file is None:
        raise click.UsageError(_("--load needs the campaign FILE to store the overrides in."))
    else:
        run_step(file, [overrides_command(source)])


@group.command(help=N_("List the backups, and restore one."))
@click.argument("file", type=FILE)
@click.argument("number", type=click.IntRange(min=1), required=False)
def restore(file: Path, number: int | None) -> None:
    from gm_console.campaign.versions import describe_backup, what_is_missing
    from gm_console.commands.tokens import word
    from gm_console.storage import backups
    from gm_console.storage.campaign_file import CampaignFile
    from gm_console.storage.database import read_campaign

    found = backups.listed(real(file))
    if not found:
        raise Refusal("{file} has no backups.", file=file)
    if number is None:
        for index, backup in enumerate(found, 1):
            click.echo(f"{index:3}  {describe_backup(backup)}")
        if not sys.stdin.isatty():
            click.echo(fill("To restore one: gm-console restore {file} NUMBER", file=word(str(file))))
            return
        number = click.prompt(_("Restore which (0 for none)"), 0, type=click.IntRange(0, len(found)))
    if number and number > len(found):
        raise Refusal("There is no backup {number}: there are {count}.", number=number, count=len(found))
    if number:
        kept = CampaignFile.restore(file, found[number - 1].path)
        confirm(fill("Restored.{kept:? What was there is kept in |.}", kept=kept) + "\n")
        if missing := what_is_missing(read_campaign(file).journal):
            confirm(phrase_text(missing) + "\n")


def _prepare_for_a_screen() -> None:
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise Refusal("The screen needs a terminal. In a script, use “do” and “show”.")
    # Importing the screen makes many objects and no garbage, and collecting would take a tenth of the launch.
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
@click.option("--web", is_flag=True, help=N_("Serve it to phones and browsers on the local network."))
@click.option("--host", metavar="H", envvar="GM_CONSOLE_HOST", help=N_("The address to listen on, with --web."))
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=_WEB_PORT,
    metavar="N",
    envvar="GM_CONSOLE_PORT",
    help=N_("The port to listen on, with --web; otherwise 8620."),
)
@click.option("--new-key", is_flag=True, help=N_("With --web, change the address, so that the old one stops working."))
@click.option("--for-console", is_flag=True, hidden=True)
def players(file: Path, web: bool, host: str | None, port: int, new_key: bool, for_console: bool) -> None:
    from gm_console.campaign.players_feed import PlayersFeed

    sources = map(click.get_current_context().get_parameter_source, ("host", "port", "new_key"))
    if not web and ParameterSource.COMMANDLINE in sources:
        raise click.UsageError(_("--host, --port and --new-key need --web."))
    feed = PlayersFeed(file)
    if web:
        from gm_console.cli.web_command import serve

        serve(feed, host, port, new_key=new_key, for_console=for_console)
        return
    _prepare_for_a_screen()
    from gm_console.ui.launch import run_players

    run_players(feed)
