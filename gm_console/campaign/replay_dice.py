"""Matching the creatures and dice of the original commands to those of their replay after a correction."""

from collections import deque
from collections.abc import Iterable, Mapping, Sequence

from gm_console.commands.apply import spawned_since
from gm_console.dice.rolls import Roll, RollRequest, roll_from_faces, roll_from_total
from gm_console.model.campaign import CommandRecord, Commands, RecordedRolls, RollResult, Spawned, Target
from gm_console.model.naming import split_number
from gm_console.rules.scene import Scene

# This exceeds any creature's id, so `correction * _IDS + id` is different for every correction and creature.
_IDS = 2**32


class IdMap:
    """Maps creatures' ids from before a replay to their ids after it, and back.

    Ids come from a counter, so striking out a command that added a creature changes the ids of later ones. Ids up to
    `serial`, the counter's value where the replay starts, never change. `correction` is the id of the correction's
    step, and makes unique the negative ids given to creatures that no longer exist.
    """

    def __init__(self, serial: int, correction: int) -> None:
        self._serial = serial
        self._correction = correction
        self._new: dict[int, int] = {}
        self._old: dict[int, int] = {}

    def join(self, old_by_new: Mapping[int, int]) -> None:
        self._old |= old_by_new
        self._new |= {old: new for new, old in old_by_new.items()}

    def new(self, old: int) -> int:
        """Returns a creature's new id. One that the replay has not created gets a negative id that no other has had."""
        return self._new.get(old) or (old if old <= self._serial else -(self._correction * _IDS + old))

    def old(self, new: int) -> int | None:
        """Returns a creature's old id, or None if it exists only in the replay."""
        return new if new <= self._serial else self._old.get(new)

    def all(self, old: Iterable[int]) -> tuple[int, ...]:
        return tuple(map(self.new, old))

    def targets(self, old: Iterable[Target]) -> tuple[Target, ...]:
        return tuple(map(self._target, old))

    def _target(self, old: Target) -> Target:
        if isinstance(old, str):
            return old
        return self.new(old) if isinstance(old, int) else self.all(old)

    def record(self, old: CommandRecord) -> CommandRecord:
        return CommandRecord(
            tuple(
                resolved.replace(targets=self.targets(resolved.targets), reached=self.all(resolved.reached))
                for resolved in old.resolved
            ),
            tuple(
                recorded.replace(creature=recorded.creature and self.new(recorded.creature)) for recorded in old.rolls
            ),
            tuple(spawned.replace(id=self.new(spawned.id)) for spawned in old.spawned),
            self.all(old.passed_over),
        )

    def commands(self, old: Commands) -> Commands:
        return old.replace(records=tuple(map(self.record, old.records)))


class ReplayDice:
    """Supplies the recorded rolls of one command while it is replayed, so that each creature rolls as it did before.

    A creature that the replay creates gets the rolls of the next one of the same name that the original command
    created. With `renaming`, as when `foe orc` is rewritten as `foe goblin`, the names need not match.
    """

    def __init__(self, old: CommandRecord, ids: IdMap, scene: Scene, *, renaming: bool = False) -> None:
        self._ids = ids
        self._scene = scene
        self._newest = scene.world.serial
        self._old_names = {split_number(spawned.name)[0] for spawned in old.spawned}
        self._unmatched = list(old.spawned)
        self._renaming = renaming
        self._old_ids: dict[int, int] = {}
        self._dice: dict[tuple[str, int | None, str], deque[RollResult]] = {}
        for recorded in old.rolls:
            self._dice.setdefault((recorded.purpose, recorded.creature, recorded.dice), deque()).extend(
                recorded.results
            )
        self._possible_givers: dict[int, deque[int]] = {}
        self._givers: dict[int, int] = {}

    def hand_over(self, removed: Iterable[int], added: Iterable[int]) -> None:
        """Lets the creatures `added` to a rewritten command reuse the rolls of those `removed` from it. Both are ids.

        Each added creature, when it first needs a roll, takes over all the rolls of the next removed one.
        """
        rollers = {creature for _purpose, creature, _dice in self._dice}
        givers = deque(old for new in removed if (old := self._ids.old(new)) is not None and old in rollers)
        if givers:
            self._possible_givers |= dict.fromkeys(added, givers)

    def take(self, request: RollRequest) -> Roll | None:
        """Returns the recorded roll that answers the request, or None if the dice must be rolled anew."""
        if request.creature is None:
            return self._next_roll(request, None)
        # A new creature may roll its hit points before it is added to the scene.
        self._match_spawned([*spawned_since(self._scene, self._newest), Spawned(request.creature, request.who)])
        old = self._old_ids.get(request.creature) or self._ids.old(request.creature)
        if old is not None and (roll := self._next_roll(request, old)):
            return roll
        if request.creature not in self._givers and (givers := self._possible_givers.get(request.creature)):
            self._givers[request.creature] = givers.popleft()
        return self._next_roll(request, self._givers[request.creature]) if request.creature in self._givers else None

    def close(self, made: CommandRecord) -> CommandRecord:
        """Ends the replay of a command, and returns the record to store for it.

        That is `made`, the record of the replay, plus the original rolls and spawned creatures that went unused, which
        a later correction may need.
        """
        self._match_spawned(made.spawned)
        self._ids.join(self._old_ids)
        taken = set(self._givers.values())
        unused = (RecordedRolls(*key, tuple(rest)) for key, rest in self._dice.items() if rest and key[1] not in taken)
        spare = self._ids.record(CommandRecord((), tuple(unused), tuple(self._unmatched)))
        recorded = {(t.purpose, t.creature, t.dice): t.results for t in made.rolls}
        for more in spare.rolls:
            key = (more.purpose, more.creature, more.dice)
            recorded[key] = recorded.get(key, ()) + more.results
        return CommandRecord(
            made.resolved,
            tuple(RecordedRolls(*key, rolled) for key, rolled in recorded.items()),
            made.spawned + spare.spawned,
        )

    def _next_roll(self, request: RollRequest, creature: int | None) -> Roll | None:
        if not (results := self._dice.get((request.purpose, creature, str(request.dice)))):
            return None
        result = results.popleft()
        if isinstance(result, int):
            return roll_from_total(request, result)
        return roll_from_faces(request, result) if len(result) == request.dice.count else None

    def _match_spawned(self, all_spawned: Sequence[Spawned]) -> None:
        """Matches each creature that the replay has just created to one that the original command created."""
        for spawned in all_spawned:
            if spawned.id <= self._newest:
                continue
            self._newest, stem = spawned.id, split_number(spawned.name)[0]
            renamed = self._renaming and stem not in self._old_names
            same = (old for old in self._unmatched if (old.id > 0 if renamed else split_number(old.name)[0] == stem))
            if old := next(same, None):
                self._unmatched.remove(old)
                self._old_ids[spawned.id] = old.id
