"""The server of the players' web page, as the console starts and stops it.

The server is a process of its own, so that no number of viewers can slow a key. It ends when its standard input closes,
which also happens if the console is killed.
"""

import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from threading import Thread

import msgspec

from gm_console.text.language import _, language
from gm_console.ui.web.status import ServerStatus


class WebProcess:
    """Starts the server for the campaign file that `path` returns, and keeps its latest report.

    `status` is None until the server is listening. If it ends by itself, `trouble` says why. `changed` is called, from
    another thread, after each change to those two.
    """

    def __init__(self, path: Callable[[], Path], changed: Callable[[], None]) -> None:
        self._path, self._changed = path, changed
        self._killed_process: subprocess.Popen[str] | None = None
        self._start()

    def stop(self) -> None:
        """Kills the server, which has nothing to save, and waits until its port is free."""
        self._killed_process = self._process
        self._process.kill()
        self._process.wait()

    def follow_language(self) -> None:
        """Starts the server again if the console's language has changed. Open pages come back by themselves."""
        if language() != self._language:
            self.stop()
            self._start()

    def _start(self) -> None:
        self.status: ServerStatus | None = None
        self.trouble = ""
        self._language = language()
        # With -P, Python imports nothing from the folder that the master happens to be in.
        program = [sys.executable, "-P", "-m", "gm_console", "--lang", self._language]
        self._process: subprocess.Popen[str] = subprocess.Popen(
            [*program, "players", str(self._path()), "--web", "--for-console"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        )
        Thread(target=self._read_reports, args=[self._process], daemon=True).start()

    def _read_reports(self, process: "subprocess.Popen[str]") -> None:
        """Reads the server's output until it ends. A line is a status in JSON, or else the reason for a failure."""
        reason = ""
        with process:
            for line in process.stdout or ():
                try:
                    self.status = msgspec.json.decode(line, type=ServerStatus)
                    self._changed()
                except msgspec.DecodeError:
                    reason = line.strip()
        if process is self._process and process is not self._killed_process:
            self.status, self.trouble = None, reason or _("The server has stopped.")
            self._changed()
