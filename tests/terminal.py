"""A program in a real pseudo-terminal. POSIX only."""

import fcntl
import os
import pty
import re
import select
import signal
import struct
import subprocess
import sys
import termios
import time

import pyte

CONSOLE = (sys.executable, "-m", "gm_console")

_ESCAPES = re.compile(rb"\x1b\[[0-9;?<>=$ ]*[A-Za-z]")


class Terminal:
    def __init__(self, *command, size=(120, 40), **environment):
        self.screen = pyte.Screen(*size)
        self._stream = pyte.ByteStream(self.screen)
        self._unfed = b""
        self.output = bytearray()
        self._master, slave = pty.openpty()
        fcntl.ioctl(slave, termios.TIOCSWINSZ, struct.pack("HHHH", size[1], size[0], 0, 0))
        settings = {"TERM": "xterm-256color", "COLORTERM": "truecolor", "COLUMNS": "", "LINES": "", **environment}
        self.started = time.perf_counter()
        self.process = subprocess.Popen(
            [*map(str, command)],
            stdin=slave,
            stdout=slave,
            stderr=slave,
            env=os.environ | settings,
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
        )
        os.close(slave)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()
        self.hang_up()

    def send(self, keys):
        """Text goes as UTF-8, and bytes as they are. Returns when they were sent."""
        self.sent = time.perf_counter()
        os.write(self._master, keys if isinstance(keys, bytes) else keys.encode())
        return self.sent

    def _read(self, seconds):
        if not select.select([self._master], [], [], seconds)[0]:
            return b""
        data = os.read(self._master, 1 << 20)
        self._unfed += data
        self.output += data
        return data

    def written(self, text, timeout=60):
        """Waits for the text to be written, and returns when. It emulates nothing, to stay out of the timing."""
        seen, deadline = b"", time.perf_counter() + timeout
        while text.encode() not in _ESCAPES.sub(b"", seen):
            assert time.perf_counter() < deadline, f"{text!r} never came:\n{self.text}"
            seen += self._read(0.5)
        return time.perf_counter()

    def settle(self, quiet=0.1):
        while self._read(quiet):
            pass

    def shows(self, text, timeout=60):
        """Waits for the text to be on the screen."""
        deadline = time.perf_counter() + timeout
        while text not in self.text:
            assert time.perf_counter() < deadline, f"{text!r} never came:\n{self.text}"
            self._read(0.05)

    @property
    def text(self):
        self._stream.feed(self._unfed)
        self._unfed = b""
        return "\n".join(self.screen.display)

    def kill(self):
        self.process.send_signal(signal.SIGKILL)
        self.process.wait()

    def hang_up(self):
        """As closing the terminal's window does."""
        if self._master is not None:
            os.close(self._master)
            self._master = None
