"""What a correction carries from the old version of the past to the new: who is who, and whose dice are whose."""

from collections import deque
from collections.abc import Iterable, Mapping, Sequence

from gm_console.commands.apply import born_since
from gm_console.dice.rolls import Roll, RollRequest, roll_from_faces, roll_from_total
from gm_console.model.campaign import CommandRecord, Commands, RecordedRolls, RollResult, Spawned, Target
from gm_console.model.naming import split_number
from gm_console.rules.scene import Scene

# More ids than a campaign can give out.
_IDS = 2**32


class IdMap:
    """Ids come from a counter, so a change to the past shifts all those after `serial`."""

    def __init__(self, serial: int, correction: int) -> None:
        self._serial = serial
        self._correction = correction
        self._new: dict[int, int] = {}
        self._old: dict[int, int] = {}

    def join(self, old_by_new: Mapping[int, int]) -> None:
        self._old |= old_by_new
        self._new |= {old: new for new, old in old_by_new.items()}

    def new(self, old: int) -> int:
        """A creature that has not come into play again gets a negative id that no other has had."""
        return self._new.get(old) or (old if old <= self._serial else -(self._correction * _IDS + old))

    def old(self, new: int) -> int | None:
        return new if new <= self._serial else self._old.get(new)

    def all(self, old: Iterable[int]) -> tuple[int, ...]:
        return tuple(map(self.new, old))

    def targets(self, old: Iterable[Target]) -> tuple[Target, ...]:
        return tuple(
            part if isinstance(part, str) else self.new(part) if isinstance(part, int) else tuple(map(self.new, part))
            for part in old
        )

    def record(self, old: CommandRecord) -> CommandRecord:
        return CommandRecord(
            tuple(aim.replace(targets=self.targets(aim.targets), reached=self.all(aim.reached)) for aim in old.aims),
            tuple(throws.replace(creature=throws.creature and self.new(throws.creature)) for throws in old.throws),
            tuple(birth.replace(id=self.new(birth.id)) for birth in old.born),
            self.all(old.passed_over),
        )

    def play(self, old: Commands) -> Commands:
        return old.replace(records=tuple(map(self.record, old.records)))


class ReplayDice:
    """The dice and the newcomers of one command as it was, given back as it is played again.

    A newcomer is the next of its name that the command brought before. If the command is `renaming`
    those that it brought, it is the next of any name.
    """

    def __init__(self, old: CommandRecord, ids: IdMap, scene: Scene, *, renaming: bool = False) -> None:
        self._ids = ids
        self._scene = scene
        self._newest = scene.world.serial
        self._stems = {split_number(birth.name)[0] for birth in old.born}
        self._unborn = list(old.born)
        self._renaming = renaming
        self._reborn: dict[int, int] = {}
        self._dice: dict[tuple[str, int | None, str], deque[RollResult]] = {}
        for throws in old.throws:
            self._dice.setdefault((throws.purpose, throws.creature, throws.dice), deque()).extend(throws.results)
        self._left: dict[int, deque[int]] = {}
        self._givers: dict[int, int] = {}

    def hand_over(self, left: Iterable[int], come: Iterable[int]) -> None:
        """Each of those who have `come`, on first needing a roll, takes the dice of the next who was `left`."""
        rollers = {creature for _purpose, creature, _dice in self._dice}
        givers = deque(old for new in left if (old := self._ids.old(new)) is not None and old in rollers)
        self._left |= dict.fromkeys(come, givers) if givers else {}

    def take(self, need: RollRequest) -> Roll | None:
        if need.creature is None:
            return self._next(need, None)
        # A creature may roll its hit points before it stands in the scene.
        self._meet([*born_since(self._scene, self._newest), Spawned(need.creature, need.who)])
        old = self._reborn.get(need.creature) or self._ids.old(need.creature)
        if old is not None and (roll := self._next(need, old)):
            return roll
        if need.creature not in self._givers and (left := self._left.get(need.creature)):
            self._givers[need.creature] = left.popleft()
        return self._next(need, self._givers[need.creature]) if need.creature in self._givers else None

    def close(self, made: CommandRecord) -> CommandRecord:
        """The command's new record, with what it had no use for this time."""
        self._meet(made.born)
        self._ids.join(self._reborn)
        taken = set(self._givers.values())
        unused = (RecordedRolls(*key, tuple(rest)) for key, rest in self._dice.items() if rest and key[1] not in taken)
        spare = self._ids.record(CommandRecord((), tuple(unused), tuple(self._unborn)))
        throws = {(t.purpose, t.creature, t.dice): t.results for t in made.throws}
        for more in spare.throws:
            key = (more.purpose, more.creature, more.dice)
            throws[key] = throws.get(key, ()) + more.results
        return CommandRecord(
            made.aims, tuple(RecordedRolls(*key, rolled) for key, rolled in throws.items()), made.born + spare.born
        )

    def _next(self, need: RollRequest, creature: int | None) -> Roll | None:
        if not (results := self._dice.get((need.purpose, creature, str(need.dice)))):
            return None
        result = results.popleft()
        if isinstance(result, int):
            return roll_from_total(need, result)
        return roll_from_faces(need, result) if len(result) == need.dice.count else None

    def _meet(self, births: Sequence[Spawned]) -> None:
        for birth in births:
            if birth.id <= self._newest:
                continue
            self._newest, stem = birth.id, split_number(birth.name)[0]
            renamed = self._renaming and stem not in self._stems
            same = (old for old in self._unborn if (old.id > 0 if renamed else split_number(old.name)[0] == stem))
            if old := next(same, None):
                self._unborn.remove(old)
                self._reborn[birth.id] = old.id
