"""Opening a campaign for the console, which remembers it for next time."""

import atexit
from pathlib import Path
from tempfile import TemporaryDirectory

from gm_console.desk.desk import OpenCampaign
from gm_console.storage import preferences
from gm_console.text.language import language


def remember_as_last(open_campaign: OpenCampaign) -> OpenCampaign:
    open_campaign.open_for_play()
    preferences.remember(campaign=str(open_campaign.file.path))
    return open_campaign


def open_for_console(path: Path) -> OpenCampaign:
    return remember_as_last(OpenCampaign.open(path))


def open_demo() -> OpenCampaign:
    from gm_console.desk.founding import demo  # It plays commands, which no other launch waits for.

    folder = TemporaryDirectory(prefix="gm-console-", ignore_cleanup_errors=True)
    atexit.register(folder.cleanup)
    return OpenCampaign.create(Path(folder.name, "demo.json"), demo(language()))
