"""The tables of the campaign file, and what each document holds."""

from collections.abc import Mapping

import msgspec

from gm_console.model.base import Fact
from gm_console.model.campaign import Campaign, Step, Swap
from gm_console.model.creature import Creature
from gm_console.model.event import Event
from gm_console.model.monsters import Monster
from gm_console.model.state import World

FORMAT = 1

# Values stay as JSON text, so that saving copies an unchanged document instead of encoding it again.
Fields = dict[str, msgspec.Raw]
Tables = dict[str, dict[str, Fields]]


class Header(Fact, frozen=True):
    format: int
    world: World


class OpenPage(Fact, frozen=True):
    entries: tuple[Event, ...]


SHAPES: dict[str, type[Fact]] = {
    "campaign": Header,
    "creatures": Creature,
    "bestiary": Monster,
    "history": Step,
    "redo": Swap,
    "journal": OpenPage,
}


def contents(campaign: Campaign) -> dict[str, Mapping[int, object]]:
    """What belongs in each table, by document id. Ids are ours, because TinyDB reuses its own."""
    state, journal = campaign.state, campaign.journal
    return {
        "campaign": {1: Header(FORMAT, state.world)},
        "creatures": {creature.id: creature for creature in state.creatures},
        "bestiary": {monster.id: monster for monster in state.bestiary},
        "history": {step.id: step for step in campaign.steps},
        "redo": dict(enumerate(campaign.undone, 1)),
        "journal": dict(enumerate((*journal.closed, OpenPage(journal.recent)), 1)),
    }
