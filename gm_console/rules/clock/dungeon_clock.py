"""The dungeon clock, which rolls for wandering monsters and says when the party must rest. Players see none of it."""

from gm_console.events.clock_events import DungeonOff, DungeonOn, MonsterComes, MoreMonsters, NoMonster, RestDue
from gm_console.model.state import Dungeon
from gm_console.model.time import TURN
from gm_console.rules.classic.checks import D6
from gm_console.rules.scene import Scene
from gm_console.rules.tables import Tables


def enter(scene: Scene, level: int | None) -> None:
    """Starts the dungeon clock. If it is already running, its counts are kept and only the level changes.

    With no level, wandering monsters come from the adventure's own table.
    """
    scene.change_world(dungeon=(scene.world.dungeon or Dungeon()).replace(level=level))
    scene.emit(DungeonOn(level))


def leave(scene: Scene) -> None:
    scene.change_world(dungeon=None)
    scene.emit(DungeonOff())


def until_wandering(tables: Tables, dungeon: Dungeon) -> int:
    return max(tables.dungeon.wander_every * TURN - dungeon.unchecked, 1)


def until_rest(tables: Tables, dungeon: Dungeon) -> int:
    """Returns the rounds until the party needs a turn of rest, or 0 if that rest is already due."""
    return max(tables.dungeon.rest_after * TURN - dungeon.marched, 0)


class DungeonClock:
    """Advances the dungeon's counts, and makes its rolls, during one passage of time."""

    def __init__(self, scene: Scene, resting: bool) -> None:
        self._scene = scene
        self._resting = resting
        self._quiet_rolls = 0
        self._monsters_met = 0

    def next_due(self) -> int | None:
        """Returns the rounds until the next wandering-monster roll or call to rest, or None outside a dungeon."""
        dungeon = self._scene.world.dungeon
        if not dungeon:
            return None
        wandering = until_wandering(self._scene.tables, dungeon)
        rest = until_rest(self._scene.tables, dungeon)
        return min(wandering, rest) if rest and not self._resting else wandering

    def pass_time(self, rounds: int) -> bool:
        """Advances by `rounds`, which must not exceed `next_due`. Returns whether a wandering monster comes."""
        scene, tables = self._scene, self._scene.tables
        dungeon = scene.world.dungeon
        if not dungeon:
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
        if comes and not self._monsters_met:
            scene.emit(MonsterComes())
        scene.take_rolls()
        if comes:
            self._monsters_met += 1
        else:
            self._quiet_rolls += 1
        return comes

    def report(self) -> None:
        """Reports how many wandering-monster rolls brought nothing, and how many monsters came after the first.

        The first monster was announced when it came. Only a forced skip of time goes on to meet more.
        """
        if self._quiet_rolls:
            self._scene.emit(NoMonster(count=self._quiet_rolls))
        if self._monsters_met > 1:
            self._scene.emit(MoreMonsters(count=self._monsters_met - 1))
