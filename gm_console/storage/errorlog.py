"""The error log, which takes the details of a bug so that they never reach a screen that players may see."""

import traceback
from datetime import datetime

from gm_console.model.refusal import Phrase
from gm_console.storage.preferences import home


def record(error: BaseException) -> Phrase:
    """Logs the traceback, and returns a message for the master that names the log and nothing from the campaign."""
    log = home() / "errors.log"
    try:
        home().mkdir(parents=True, exist_ok=True)
        log.touch(mode=0o600)
        with log.open("a", encoding="utf-8", errors="backslashreplace") as file:
            file.write(f"--- {datetime.now():%Y-%m-%d %H:%M:%S}\n{''.join(traceback.format_exception(error))}")
    except OSError:
        return Phrase("gm-console met a bug. The campaign file is safe. {log} could not be written.", log=log)
    return Phrase("gm-console met a bug. The campaign file is safe. The details are in {log}.", log=log)
