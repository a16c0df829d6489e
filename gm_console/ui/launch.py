"""Starting the console, or the players' screen."""

import gc
import os
import select
import sys
from pathlib import Path
from threading import Thread

from gm_console.desk.desk import Desk
from gm_console.model.campaign import Campaign
from gm_console.model.refusal import Refusal
from gm_console.storage import preferences
from gm_console.ui.base_app import BaseApp
from gm_console.ui.opening import demo_desk, open_desk


def run_console(file: Path | None, *, demo: bool) -> None:
    from gm_console.ui.app import ConsoleApp

    last = preferences.load().campaign
    path = file or (Path(last) if last and Path(last).exists() else None)
    desk: Desk | None = None
    trouble: Refusal | None = None
    try:
        desk = demo_desk() if demo else open_desk(path) if path and path.exists() else None
    except Refusal as why:
        trouble = why
    _run(ConsoleApp(desk, throwaway=demo, path=path, trouble=trouble))


def run_players(file: Path, campaign: Campaign) -> None:
    from gm_console.ui.players import PlayersApp

    _run(PlayersApp(file, campaign))


def _run(app: BaseApp) -> None:
    # What is loaded by now lives until the end, and walking it at each collection would cost a frame.
    gc.freeze()
    if hasattr(select, "poll"):
        Thread(target=_end_with_the_terminal, daemon=True).start()
    app.run()
    sys.exit(app.return_code)


def _end_with_the_terminal() -> None:
    """A closed terminal does not always kill us, and Textual would then spin on it for ever, holding the lock."""
    watch = select.poll()
    watch.register(0, select.POLLHUP)
    if any(events & select.POLLHUP for _file, events in watch.poll()):
        os._exit(1)
