"""With no argument, every table. Otherwise one of them, and then only the rows whose names hold a given word."""

import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.bench import command_line, growth, keys

PARTS = {"growth": growth, "keys": keys, "cli": command_line}

for part in sys.argv[1:2] or PARTS:
    # Beside the checkout, since a temporary folder may be in memory and make saving look free.
    with TemporaryDirectory(dir=Path.cwd(), prefix=".bench-") as folder:
        os.environ |= {"GM_CONSOLE_HOME": folder, "LANGUAGE": "en"}
        os.environ |= {"GM_CONSOLE_HOST": "127.0.0.1", "GM_CONSOLE_PORT": "0"}
        # Users run compiled bytecode, whatever this shell says.
        os.environ |= {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": folder}
        PARTS[part].run(Path(folder), sys.argv[2:])
        print()
