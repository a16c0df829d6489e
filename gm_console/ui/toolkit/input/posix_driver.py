"""Textual's driver for the terminals of Linux and macOS, with another way of reading the keyboard."""

import codecs
import errno
import os
import select
import signal
import threading
import time

from textual.drivers import linux_driver
from textual.drivers.linux_driver import LinuxDriver

from gm_console.ui.toolkit.input.key_parser import KeyParser

_IDLE_SECONDS = 0.1
_READ_BYTES = 4096

_KITTY_FIRST_FLAG = linux_driver.KITTY_DISAMBIGUATE_ESCAPE_CODES
_KITTY_TEXTUAL_FLAGS = (
    _KITTY_FIRST_FLAG | linux_driver.KITTY_REPORT_ALL_KEYS | linux_driver.KITTY_REPORT_ASSOCIATED_TEXT
)
_TEXTUAL_REQUEST = f"\x1b[>{_KITTY_TEXTUAL_FLAGS}u"
_OUR_REQUEST = f"\x1b[>{_KITTY_FIRST_FLAG}u"

# The decoder turns each byte that is not UTF-8 into a surrogate. Such a byte most likely comes from a terminal that is
# set to Latin-1, whose letters are all in Windows-1252.
_STRAY_BYTES = {0xDC00 + byte: bytes([byte]).decode("cp1252", "replace") for byte in range(0x80, 0x100)}


class PosixDriver(LinuxDriver):
    def write(self, data: str) -> None:
        """Textual asks for every key as a code of the Kitty protocol, and some terminals then lose accented letters.

        With only the protocol's first flag, letters come as plain text, and Escape and Alt still come as codes.
        """
        super().write(_OUR_REQUEST if data == _TEXTUAL_REQUEST else data)

    def run_input_thread(self) -> None:
        """A bug here is logged like any other, where Textual would print its traceback."""
        try:
            self._read_keys()
        except Exception as error:
            self._app.call_later(self._app._handle_exception, error)

    def _read_keys(self) -> None:
        parser = KeyParser(self._debug)
        decoder = codecs.getincrementaldecoder("utf-8")("surrogateescape")
        while not self.exit_event.is_set():
            wait = _IDLE_SECONDS if parser.escape_due is None else max(parser.escape_due - time.monotonic(), 0)
            if not select.select([self.fileno], [], [], wait)[0]:
                # A Latin-1 letter can look like the start of a UTF-8 one, and only the silence after it tells.
                text = decoder.decode(b"", final=True)
            elif data := self._read():
                text = decoder.decode(data)
            else:
                _hang_up()
                return
            if text:
                for message in parser.feed(text.translate(_STRAY_BYTES)):
                    self.process_message(message)
            for message in parser.tick():
                self.process_message(message)

    def _read(self) -> bytes:
        """Returns nothing if the terminal has been closed."""
        try:
            return os.read(self.fileno, _READ_BYTES)
        except OSError as error:
            if error.errno != errno.EIO:
                raise
            return b""


def _hang_up() -> None:
    """Sends SIGHUP to the main thread, because a closed terminal does not always send it."""
    if main_thread := threading.main_thread().ident:
        signal.pthread_kill(main_thread, signal.SIGHUP)
