"""The command line's entry point. Each subcommand imports what it needs, so that only the screens load Textual."""

import atexit
import errno
import gc
import sys

from gm_console.cli import campaign_commands, exchange_commands  # noqa: F401 - each adds its subcommands
from gm_console.cli.main_group import group
from gm_console.cli.output import drop_output, is_closed_pipe, open_streams
from gm_console.model.refusal import Phrase, Refusal
from gm_console.storage import errorlog, preferences
from gm_console.storage.atomic import cause
from gm_console.text.language import set_language, share_with_libraries, system_language
from gm_console.text.phrases import phrase_text

_YOUNG_OBJECTS = 50_000


def main() -> None:
    # A command makes many objects and little garbage, so collection runs seldom, and not at all at exit.
    gc.set_threshold(_YOUNG_OBJECTS)
    atexit.register(gc.freeze)
    open_streams()
    set_language(preferences.load().language or system_language())
    share_with_libraries()
    try:
        # On Windows, Click would expand `%`, `$`, `~` and `[1]` in commands and file names, quoted or not.
        group(prog_name="gm-console", windows_expand_args=False)
    except Refusal as refusal:
        sys.exit(_explained(refusal))
    except Exception as error:
        if isinstance(error, OSError) and is_closed_pipe(error):
            drop_output()
            sys.exit(1)
        if isinstance(error, OSError) and error.errno == errno.ENOSPC:
            drop_output()
            sys.exit(phrase_text(Phrase("The output cannot be written: {cause}.", cause=cause(error))))
        sys.exit(phrase_text(errorlog.record(error)))


def _explained(refusal: Refusal) -> str:
    """Returns a refusal's text. For a damaged campaign, it adds how to list the backups."""
    from gm_console.commands.tokens import word
    from gm_console.storage.tinydb_storage import DamagedFileError

    if not isinstance(refusal, DamagedFileError):
        return phrase_text(refusal)
    hint = Phrase("To see its backups: gm-console restore {file}", file=word(str(refusal.path)))
    return f"{phrase_text(refusal)}\n{phrase_text(hint)}"
