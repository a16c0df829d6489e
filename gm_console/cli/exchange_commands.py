"""The `import` and `export` subcommands."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from gm_console.cli.main_group import FILE, group
from gm_console.cli.output import confirm
from gm_console.model.refusal import N_
from gm_console.text.language import _
from gm_console.text.phrases import fill, phrase_text

if TYPE_CHECKING:
    from gm_console.exchange.exporting.any_export import Format, What


_FORMATS: "dict[str, Format]" = {".md": "md", ".html": "html", ".htm": "html", ".csv": "csv", ".json": "json"}


@group.command("import", help=N_("Import a party, monsters or an adventure."))
@click.argument("file", type=FILE)
@click.argument("source", type=FILE)
@click.option("--dry-run", is_flag=True, help=N_("Show what would be imported, and save nothing."))
@click.option(
    "--ac-from",
    type=click.IntRange(10, 11),
    metavar="N",
    help=N_("Where its monsters' ascending armour classes count from: 10, or 11 in Basic Fantasy."),
)
def import_(file: Path, source: Path, dry_run: bool, ac_from: int | None) -> None:
    from random import Random

    from gm_console.campaign.open_campaign import attempt
    from gm_console.cli.batch import run_step
    from gm_console.dice.rolls import Rolls
    from gm_console.exchange.importing.any_file import read_import
    from gm_console.storage.database import read_campaign
    from gm_console.text import journal_text

    campaign = read_campaign(file)
    lines, report = read_import(source, campaign.state, ac_from=ac_from)
    click.echo("\n".join(map(phrase_text, report)))
    if not lines:
        click.echo(_("The campaign has all of it already."))
    elif dry_run:
        click.echo("\n".join(map(journal_text.line, attempt(campaign, lines, Rolls(Random())).events)))
        click.echo(_("Nothing was saved."))
    else:
        run_step(file, lines)


@group.command(help=N_("Export the journal, the party or an evening's recap, without secrets."))
@click.argument("file", type=FILE)
@click.argument("what", type=click.Choice(["journal", "party", "recap"], case_sensitive=False))
@click.option(
    "--format",
    "chosen",
    type=click.Choice(["md", "html", "csv", "json"], case_sensitive=False),
    help=N_("The format; otherwise that of the output's name, or Markdown."),
)
@click.option("-o", "--output", type=FILE, help=N_("The file to write; otherwise standard output."))
@click.option("--secrets", is_flag=True, help=N_("Include what only the master may see."))
@click.option("--day", type=click.IntRange(min=1), metavar="N", help=N_("Only this day of the journal."))
@click.option("--evening", type=click.IntRange(min=0), metavar="N", help=N_("This evening of the journal or recap."))
def export(
    file: Path,
    what: "What",
    chosen: "Format | None",
    output: Path | None,
    secrets: bool,
    day: int | None,
    evening: int | None,
) -> None:
    from gm_console.campaign.export_file import write_export
    from gm_console.exchange.exporting import any_export
    from gm_console.storage.database import read_campaign

    if day and what != "journal":
        raise click.UsageError(_("--day is for the journal."))
    chosen = chosen or _FORMATS.get(output.suffix.lower() if output else "", "md")
    text = any_export.export(read_campaign(file), what, chosen, secrets=secrets, day=day, evening=evening)
    if output is None or output == Path("-"):
        # The text is written as bytes, because Windows would otherwise double the line ends of a CSV.
        sys.stdout.buffer.write(text.encode())
        sys.stdout.flush()
    else:
        write_export(file, output, text)
        confirm(fill("Exported to {file}.", file=output) + "\n")
