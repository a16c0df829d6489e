"""Starts the console or the players' screen, and closes the campaign if the process is told to end."""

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
    """Opens the demo, or `file`, or else the campaign that was used last, and runs the console until it quits."""
    from gm_console.ui.app import ConsoleApp

    last = preferences.load().campaign
    path = file or (Path(last) if last and Path(last).exists() else None)
    open_campaign: OpenCampaign | None = None
    trouble: Refusal | None = None
    try:
        if demo:
            # The demo needs the verbs, which are slow to import and which no other launch waits for.
            from gm_console.campaign.create import open_demo

            open_campaign = open_demo()
        elif path and path.exists():
            open_campaign = open_for_console(path)
    except Refusal as why:
        trouble = why
    app = ConsoleApp(open_campaign, throwaway=demo, path=path, trouble=trouble)
    _run(app, lambda: app.session.close() if app.session else None)


def run_players(feed: "PlayersFeed") -> None:
    from gm_console.ui.players.players_app import PlayersApp

    _run(PlayersApp(feed))


def _run(app: BaseApp, clean_up: Callable[[], None] = lambda: None) -> None:
    """Runs the application. `clean_up` is called if a signal or a closed terminal ends the process."""
    # The objects loaded so far live until the end, and scanning them at each garbage collection would delay a frame.
    gc.freeze()
    gc.enable()
    if sys.platform == "win32":
        from gm_console.ui.toolkit.input.windows import before_the_window_closes

        before_the_window_closes(lambda: _clean_up_from_another_thread(app, clean_up))
    else:
        signal.signal(signal.SIGTERM, lambda *_: _quit(app, clean_up))
        signal.signal(signal.SIGHUP, lambda *_: _end_at_once(clean_up))
        Thread(target=_watch_the_terminal, args=(get_ident(),), daemon=True).start()
    app.run()
    sys.exit(app.return_code)


def _clean_up_from_another_thread(app: BaseApp, clean_up: Callable[[], None]) -> None:
    """Has the application's own thread clean up between two keys, so that no save is half done at the time."""
    if app.is_running:
        app.call_from_thread(clean_up)
    else:
        clean_up()


def _quit(app: BaseApp, clean_up: Callable[[], None]) -> None:
    """Handles SIGTERM: cleans up between two keys, and then exits with the terminal restored."""

    def leave() -> None:
        clean_up()
        signal.alarm(_TERMINAL_SECONDS)
        app.exit(return_code=128 + signal.SIGTERM)

    if not app.is_running:
        _end_at_once(clean_up)
    signal.alarm(_DISK_SECONDS)
    asyncio.get_running_loop().call_soon_threadsafe(leave)


def _end_at_once(clean_up: Callable[[], None]) -> None:
    """Cleans up and exits without Textual, which would loop for ever on a closed terminal and keep the file locked."""
    signal.signal(signal.SIGHUP, signal.SIG_IGN)
    signal.alarm(_DISK_SECONDS)
    try:
        clean_up()
    finally:
        os._exit(1)


def _watch_the_terminal(main_thread: int) -> None:
    """Sends SIGHUP to the main thread when the terminal closes, because a terminal does not always send it."""
    watch = select.poll()
    watch.register(0, select.POLLHUP)
    if any(events & select.POLLHUP for _file, events in watch.poll()):
        signal.pthread_kill(main_thread, signal.SIGHUP)
