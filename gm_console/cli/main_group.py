"""The `gm-console` command itself: the language, translated help, and a file in place of a subcommand."""

from functools import partial
from typing import Any

import click

from gm_console.model.lexicon import Language
from gm_console.model.refusal import N_
from gm_console.storage import preferences
from gm_console.storage.paths import typed_path
from gm_console.text.language import LANGUAGES, _, language, set_language, share_with_libraries

_LANGUAGE_GIVEN = "gm_console.language"


class _File(click.Path):
    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        return typed_path(str(value))


FILE = _File()


class Translated(click.Command):
    """A command whose help is translated when it is shown, since the language is not known at import."""

    def format_help(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for command in (self, *getattr(self, "commands", {}).values()):
            command.help = _(command.help or "")
        for option in self.get_params(ctx):
            if isinstance(option, click.Option):
                option.help = _(option.help or "")
        super().format_help(ctx, formatter)

    def collect_usage_pieces(self, ctx: click.Context) -> list[str]:
        return [_(piece) for piece in super().collect_usage_pieces(ctx)]


class MainGroup(Translated, click.Group):
    command_class = Translated

    def add_command(self, cmd: click.Command, name: str | None = None) -> None:
        """Adds a subcommand with its own hidden `--lang`, so that the option also works after the file."""
        super().add_command(_language_option(hidden=True)(cmd), name)

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        """Treats a lone word that is not a subcommand as a campaign file to open."""
        lone_file = args[0] not in self.commands and (len(args) == 1 or args[1].startswith("--lang"))
        return super().resolve_command(ctx, ["open", *args] if lone_file else args)


def _choose_language(context: click.Context, _option: click.Parameter, chosen: Language | None) -> None:
    if chosen:
        set_language(chosen)
        share_with_libraries()
        context.meta[_LANGUAGE_GIVEN] = True


_language_option = partial(
    click.option,
    "--lang",
    type=click.Choice(list(LANGUAGES), case_sensitive=False),
    is_eager=True,
    expose_value=False,
    callback=_choose_language,
    help=N_("The language; otherwise the last one chosen, or the system's."),
)


def remember_language() -> None:
    """Saves the language as a preference if `--lang` was given.

    Only `new` and the console call this. For any other subcommand, `--lang` applies to that run alone.
    """
    if click.get_current_context().meta.get(_LANGUAGE_GIVEN):
        preferences.remember(language=language())


@click.group(
    cls=MainGroup,
    invoke_without_command=True,
    subcommand_metavar=N_("[FILE | COMMAND ...]"),
    options_metavar=N_("[OPTIONS]"),
    context_settings={"help_option_names": ["-h", "--help"]},
    help=N_("A console for the game master. With a FILE it opens that campaign; with nothing, the last one."),
)
@_language_option()
@click.option("--demo", is_flag=True, help=N_("Open a throw-away campaign in the middle of a fight."))
@click.version_option(package_name="gm-console", help=N_("Show the version and exit."))
@click.pass_context
def group(context: click.Context, demo: bool) -> None:
    if context.invoked_subcommand is None:
        context.invoke(group.commands["open"], demo=demo)
    elif demo:
        raise click.UsageError(_("--demo takes no file and no command."))
