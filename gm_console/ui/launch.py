"""Starting the console, or the players' screen."""

import asyncio
import gc
import os
import select
import signal
import sys
from collections.abc import Callable
from pathlib import Path
from threading import Thread, get_ident
from typing import TYPE_CHECKING

from gm_console.campaign.open_campaign import OpenCampaign, open_for_console
from gm_console.model.refusal import Refusal
from gm_console.storage import preferences
from gm_console.ui.toolkit.base_app import BaseApp

if TYPE_CHECKING:
    from gm_console.campaign.players_feed import PlayersFeed


# An alarm ends the process if the disk hangs, or if the terminal takes no more output.
_DISK_SECONDS = 20
_TERMINAL_SECONDS = 2


def run_console(file: Path | None, *, demo: bool) -> None:
    from gm_console.ui.app import ConsoleApp

    last = preferences.load().campaign
    path = file or (Path(last) if last and Path(last).exists() else None)
    open_campaign: OpenCampaign | None = None
    trouble: Refusal | None = None
    try:
        open_campaign = None
        if demo:
            from gm_console.campaign.create import open_demo  # It plays commands, which no other launch waits for.

            open_campaign = open_demo()
        elif path and path.exists():
            open_campaign = open_for_console(path)
    except Refusal as why:
        trouble = why
    app = ConsoleApp(open_campaign, throwaway=demo, path=path, trouble=trouble)
    _run(app, lambda: app.session.open_campaign.close() if app.session else None)


def run_players(watch: "PlayersFeed") -> None:
    from gm_console.ui.players.players_app import PlayersApp

    _run(PlayersApp(watch))


def _run(app: BaseApp, put_away: Callable[[], None] = lambda: None) -> None:
    # What is loaded by now lives until the end, and walking it at each collection would cost a frame.
    gc.freeze()
    gc.enable()
    if sys.platform == "win32":
        from gm_console.ui.toolkit.input.windows import before_the_window_closes

        before_the_window_closes(lambda: _put_away_from_another_thread(app, put_away))
    else:
        signal.signal(signal.SIGTERM, lambda *_: _quit(app, put_away))
        signal.signal(signal.SIGHUP, lambda *_: _end_at_once(put_away))
        Thread(target=_watch_the_terminal, args=(get_ident(),), daemon=True).start()
    app.run()
    sys.exit(app.return_code)


def _put_away_from_another_thread(app: BaseApp, put_away: Callable[[], None]) -> None:
    """The application's own thread does it, between two keys, so that it never meets a save that is half done."""
    if app.is_running:
        app.call_from_thread(put_away)
    else:
        put_away()


def _quit(app: BaseApp, put_away: Callable[[], None]) -> None:
    """Between two keys, and giving the terminal back in order."""

    def leave() -> None:
        put_away()
        signal.alarm(_TERMINAL_SECONDS)
        app.exit(return_code=128 + signal.SIGTERM)

    if not app.is_running:
        _end_at_once(put_away)
    signal.alarm(_DISK_SECONDS)
    asyncio.get_running_loop().call_soon_threadsafe(leave)


def _end_at_once(put_away: Callable[[], None]) -> None:
    """The terminal is gone, and Textual would spin on it for ever, holding the lock."""
    signal.signal(signal.SIGHUP, signal.SIG_IGN)
    signal.alarm(_DISK_SECONDS)
    try:
        put_away()
    finally:
        os._exit(1)


def _watch_the_terminal(main_thread: int) -> None:
    """A closed terminal does not always send its signal."""
    watch = select.poll()
    watch.register(0, select.POLLHUP)
    if any(events & select.POLLHUP for _file, events in watch.poll()):
        signal.pthread_kill(main_thread, signal.SIGHUP)
