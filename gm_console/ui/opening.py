"""Opening a campaign for the console, which remembers it for next time."""

import atexit
from pathlib import Path
from tempfile import TemporaryDirectory

from gm_console.desk.desk import Desk
from gm_console.storage import preferences
from gm_console.text.language import language


def remembered(desk: Desk) -> Desk:
    desk.sit_down()
    preferences.remember(campaign=str(desk.file.path))
    return desk


def open_desk(path: Path) -> Desk:
    return remembered(Desk.open(path))


def demo_desk() -> Desk:
    from gm_console.desk.founding import demo  # It plays commands, which no other launch waits for.

    folder = TemporaryDirectory(prefix="gm-console-", ignore_cleanup_errors=True)
    atexit.register(folder.cleanup)
    return Desk.create(Path(folder.name, "demo.json"), demo(language()))
