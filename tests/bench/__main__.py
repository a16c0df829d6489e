import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.bench import against_stock, command_line, keys

PARTS = {"stock": against_stock, "keys": keys, "cli": command_line}

for part in sys.argv[1:] or PARTS:
    # Beside the checkout, since a temporary folder may be in memory and make saving look free.
    with TemporaryDirectory(dir=Path.cwd(), prefix=".bench-") as folder:
        os.environ |= {"GM_CONSOLE_HOME": folder, "LANGUAGE": "en"}
        # Users run compiled bytecode, whatever this shell says.
        os.environ |= {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": folder}
        PARTS[part].run(Path(folder))
        print()
