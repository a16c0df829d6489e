"""New campaigns: an empty one, and the demo."""

from pathlib import Path
from random import Random

from gm_console.commands import kinds
from gm_console.commands.apply import scratch_scene
from gm_console.desk.desk import attempt
from gm_console.dice.rolls import Asking, Rolls
from gm_console.model.campaign import Campaign
from gm_console.model.journal import Journal
from gm_console.model.lexicon import Language
from gm_console.model.spelling import clean
from gm_console.model.state import Options, State, World


def founded(name: str, dice: Asking = "console") -> Campaign:
    name = kinds.NAME.read(clean(name).strip(), scratch_scene(State(World("?"))))
    return Campaign(State(World(name, options=Options(dice))), Journal())


def demo(language: Language) -> Campaign:
    """A fight under way, played from a script so that its journal and its undo steps are real."""
    title, *script = Path(__file__).with_name(f"demo-{language}.gm").read_text("utf-8").splitlines()
    campaign, random = founded(title.removeprefix("#")), Random(1)
    for line in script:
        campaign = attempt(campaign, [line], Rolls(random)).campaign
    return campaign
