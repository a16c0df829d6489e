"""Standard output, which may be a closed pipe or a full disk."""

import os
import sys


def drop_output() -> None:
    """Otherwise Python tries again to flush it at exit, and prints that failure raw."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
