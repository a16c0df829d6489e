"""The dungeon's own clock: wandering monsters and the call to rest. All of it is secret."""

from gm_console.events.clock_events import DungeonOff, DungeonOn, MonsterComes, MoreMonsters, NoMonster, RestDue
from gm_console.model.state import Dungeon
from gm_console.model.time import TURN
from gm_console.rules.classic.checks import D6
from gm_console.rules.scene import Scene
from gm_console.rules.tables import Tables


def enter(scene: Scene, level: int | None) -> None:
    """The counts go on if the party is there already. With no level, wandering monsters are the adventure's."""
    scene.change_world(dungeon=(scene.world.dungeon or Dungeon()).replace(level=level))
    scene.emit(DungeonOn(level))


def leave(scene: Scene) -> None:
    scene.change_world(dungeon=None)
    scene.emit(DungeonOff())


def until_wandering(tables: Tables, dungeon: Dungeon) -> int:
    return max(tables.dungeon.wander_every * TURN - dungeon.unchecked, 1)


def until_rest(tables: Tables, dungeon: Dungeon) -> int:
    """0 once a turn of rest is due."""
    return max(tables.dungeon.rest_after * TURN - dungeon.marched, 0)


class DungeonClock:
    """Follows the dungeon through one passage of time."""

    def __init__(self, scene: Scene, resting: bool) -> None:
        self._scene = scene
        self._resting = resting
        self._quiet = 0
        self._met = 0

    def next_due(self) -> int | None:
        if not (dungeon := self._scene.world.dungeon):
            return None
        wandering, rest = (
            until_wandering(self._scene.tables, dungeon),
            until_rest(self._scene.tables, dungeon),
        )
        return min(wandering, rest) if rest and not self._resting else wandering

    def pass_time(self, rounds: int) -> bool:
        """Whether a monster comes. `rounds` never goes past `next_due`."""
        scene, tables = self._scene, self._scene.tables
        if not (dungeon := scene.world.dungeon):
            return False
        if self._resting:
            halted = min(dungeon.halted + rounds, TURN)
            marched = 0 if halted >= TURN else dungeon.marched
        else:
            halted, marched = 0, min(dungeon.marched + rounds, tables.dungeon.rest_after * TURN)
            if rounds == until_rest(tables, dungeon):
                scene.emit(RestDue())
        checking = rounds == until_wandering(tables, dungeon)
        scene.change_world(
            dungeon=dungeon.replace(
                unchecked=0 if checking else dungeon.unchecked + rounds, marched=marched, halted=halted
            )
        )
        if not checking:
            return False
        comes = scene.roll(D6, "wandering", by="secret") <= tables.dungeon.wander_on
        if comes and not self._met:
            scene.emit(MonsterComes())
        scene.take_rolls()
        self._met += comes
        self._quiet += not comes
        return comes

    def report(self) -> None:
        """A forced skip meets many monsters: the first was told, and the rest are counted."""
        if self._quiet:
            self._scene.emit(NoMonster(count=self._quiet))
        if self._met > 1:
            self._scene.emit(MoreMonsters(count=self._met - 1))
