"""Creating a new campaign, either empty or the demo."""

import atexit
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from gm_console.campaign.open_campaign import OpenCampaign, attempt
from gm_console.commands import kinds
from gm_console.commands.apply import scratch_scene
from gm_console.dice.rolls import DiceMode, Rolls
from gm_console.model.campaign import Campaign
from gm_console.model.journal import Journal
from gm_console.model.lexicon import Language
from gm_console.model.spelling import clean
from gm_console.model.state import Options, State, World
from gm_console.text.language import language

_ADVENTURES = {"en": "adventure.md", "it": "avventura.md"}


def new_campaign(name: str, dice: DiceMode = "console") -> Campaign:
    name = kinds.NAME.read(clean(name).strip(), scratch_scene(State(World("?"))))
    return Campaign(State(World(name, options=Options(dice))), Journal())


def _examples() -> Path:
    """Returns the folder of example adventures: inside the package in a wheel, and beside it in the source tree."""
    package = Path(__file__).parents[1]
    return package / "data" if (package / "data").is_dir() else package.parent / "data"


def demo(language: Language) -> Campaign:
    """Returns a campaign in the middle of a fight, played from a script so that its journal and undo steps are real."""
    from gm_console.exchange.importing.any_file import read_import  # Slow to load, and a new campaign needs none of it.

    title, *script = Path(__file__).with_name(f"demo-{language}.gm").read_text("utf-8").splitlines()
    campaign, random = new_campaign(title.removeprefix("#")), Random(1)
    adventure = read_import(_examples() / _ADVENTURES[language], campaign.state).lines
    for step in (adventure, *([line] for line in script)):
        campaign = attempt(campaign, step, Rolls(random)).campaign
    return campaign


def open_demo() -> OpenCampaign:
    """Opens the demo in a temporary folder, which is deleted at exit."""
    folder = TemporaryDirectory(prefix="gm-console-", ignore_cleanup_errors=True)
    atexit.register(folder.cleanup)
    return OpenCampaign.create(Path(folder.name, "demo.json"), demo(language()))
