"""The two things that differ on Windows: installing the key parser, and noticing that the window is closing."""

import ctypes
import sys
from collections.abc import Callable

from gm_console.ui.toolkit.input.key_parser import WindowsKeyParser

# These are ctrl+break, closing the window, logging off and shutting down. Python handles ctrl+c, which is 0.
_ENDING_EVENTS = (1, 2, 5, 6)

# Windows keeps only a handler's address, so Python must not be allowed to free it.
_handlers: list[object] = []


def use_our_key_parser() -> None:
    """Textual's Windows driver takes no parser as an argument, but looks this name up when it starts."""
    if sys.platform == "win32":
        from textual.drivers import win32

        vars(win32)["XTermParser"] = WindowsKeyParser


def before_the_window_closes(last_act: Callable[[], None]) -> None:
    """Windows calls `last_act` on a new thread, and ends the process when it returns or after five seconds."""

    def handle(event: int) -> bool:
        if event in _ENDING_EVENTS:
            last_act()
        # False passes the event on to the system's own handler, which ends the process.
        return False

    if sys.platform == "win32":
        handler = ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_ulong)(handle)
        _handlers.append(handler)
        ctypes.windll.kernel32.SetConsoleCtrlHandler(handler, True)
