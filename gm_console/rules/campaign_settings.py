"""The settings of a whole campaign: its name, its options, and its overrides of the rule tables."""

from typing import Any

from gm_console.events.campaign_events import TablesChanged, TablesShipped, Titled
from gm_console.model.refusal import Refusal
from gm_console.rules import consistency
from gm_console.rules.scene import Scene
from gm_console.rules.tables import tables_for


def rename(scene: Scene, name: str) -> None:
    scene.change_world(name=name)
    scene.emit(Titled(name))


def change_options(scene: Scene, **changes: Any) -> None:
    scene.change_world(options=scene.options.replace(**changes))


def override_tables(scene: Scene, overrides: str) -> None:
    """Stores overrides of the rule tables, as JSON. An empty string restores the shipped tables.

    The change is refused if the campaign would not fit the new tables, as when a class in use would be removed.
    """
    scene.tables = tables_for(overrides)
    scene.change_world(overrides=overrides)
    try:
        consistency.check(scene.state)
    except Refusal as why:
        raise Refusal("The campaign does not fit these tables. {why}", why=why) from None
    scene.emit(TablesChanged() if overrides else TablesShipped())
