"""The passing of time.

The clock jumps from one due event to the next, so the cost of a skip depends on its events and not on its length.
A creature is updated only when something is due for it. Its losses per round are then multiplied by the rounds that
have passed since its last update.
"""

import heapq

from gm_console.events.care_events import CannotHeal
from gm_console.events.clock_events import ClockSet, LightLow, Rested, RoundPasses, StoppedEarly, Waited
from gm_console.model import limits
from gm_console.model.creature import Creature
from gm_console.model.refusal import Phrase, Refusal
from gm_console.model.time import TURN, day_of
from gm_console.model.timer import Timer
from gm_console.model.vocabulary import Track
from gm_console.rules import harm
from gm_console.rules.classic import wages
from gm_console.rules.clock import round_losses
from gm_console.rules.clock.dungeon_clock import DungeonClock
from gm_console.rules.clock.recovery import recover, recovery_waits, rest_spells, spell_wait, ways_of_resting
from gm_console.rules.clock.round_losses import RunningTotals
from gm_console.rules.fights import round_of_the_fight
from gm_console.rules.scene import Scene
from gm_console.rules.status import timers_stopping_time
from gm_console.rules.timer_kinds import TIMERS, timer_name
from gm_console.rules.timers import run_out


def _changes_with_time(creature: Creature) -> bool:
    """Returns whether time can change anything about the creature. It must be cheap: every round calls it for all."""
    healing = creature.hp != creature.max_hp and (creature.in_party or harm.regeneration(creature))
    return bool(creature.timers or creature.tracks or healing or creature.memorised.spells) and creature.alive


class TimePassage:
    """One stretch of time, during which the party is `resting` or not."""

    def __init__(self, scene: Scene, *, resting: bool = False, force: bool = False) -> None:
        self.scene = scene
        self.resting = resting
        self.force = force
        # Each creature that died, with the rounds from the start to its death.
        self.deaths: list[tuple[Creature, int]] = []
        self._start = scene.world.clock
        self._interrupted = False
        self._times_got_up = 0
        self._totals = RunningTotals(scene)
        self._dungeon = DungeonClock(scene, resting)
        # The clock at each creature's last update, by id.
        self._updated_at = {c.id: self._start for c in scene.creatures.values() if _changes_with_time(c)}
        # A heap of (clock, creature id): when each creature must next be updated.
        self._due: list[tuple[int, int]] = []

    def run(self, rounds: int) -> int:
        """Passes time, and returns the rounds that passed: fewer than asked if an event needs the master."""
        scene, end, day = self.scene, self._start + rounds, day_of(self.scene.world.moment)
        if rounds > 1:
            for creature_id in self._updated_at:
                self._schedule(scene.creatures[creature_id])
        while scene.world.clock < end and (self.force or not self._interrupted):
            before, now = scene.world.clock, self._next_stop(end)
            due = []
            while self._due and self._due[0][0] == now:
                due.append(heapq.heappop(self._due)[1])
            scene.change_world(clock=now)
            self._tick(list(self._updated_at) if now == end else due)
            self._interrupted |= self._dungeon.pass_time(now - before)
            for creature_id in due:
                self._schedule(scene.creatures[creature_id])
        if behind := [creature_id for creature_id, clock in self._updated_at.items() if clock < scene.world.clock]:
            self._tick(behind)
        for creature_id in self._updated_at:
            self._totals.report(scene.creatures[creature_id])
        self._dungeon.report()
        if day_of(scene.world.moment) != day:
            for creature in [c for c in scene.creatures.values() if c.bandaged]:
                scene.change(creature, bandaged=0)
            wages.fall_due(scene, day)
        return scene.world.clock - self._start

    def _next_stop(self, end: int) -> int:
        world = self.scene.world
        stops = [end, *(timer.ends for timer in world.timers if timer.ends)]
        if self._due:
            stops.append(self._due[0][0])
        if rounds := self._dungeon.next_due():
            stops.append(world.clock + rounds)
        return min(stops)

    def _schedule(self, creature: Creature) -> None:
        """Queues the creature's next update, for the first round in which something is due for it.

        That may be a timer's end, a light's warning, a recovery, or damage or regeneration reaching a threshold.
        """
        tables, clock, stopping = self.scene.tables, self.scene.world.clock, timers_stopping_time(creature)
        running = [(timer, timer.ends - clock) for timer in stopping or creature.timers if timer.ends]
        due: list[int | None] = [left for _, left in running]
        due += [left - TURN for timer, left in running if TIMERS[timer.kind].flickers and left > TURN]
        if creature.alive and not stopping:
            due += [self._rounds_to_threshold(creature, *loss) for loss in round_losses.net_losses(creature).items()]
        if ways_of_resting(creature, self.resting):
            due += [*(wait.rounds for wait in recovery_waits(tables, creature)), spell_wait(tables, creature)]
        if soonest := min(filter(None, due), default=None):
            heapq.heappush(self._due, (clock + soonest, creature.id))

    def _rounds_to_threshold(self, creature: Creature, track: Track, each: int) -> int:
        """Returns the rounds needed to cover `_points_to_threshold` at `each` points a round, rounded up."""
        return -(-self._points_to_threshold(creature, track, each) // abs(each))

    def _points_to_threshold(self, creature: Creature, track: Track, each: int) -> int:
        """Returns how many points the creature must lose, or regain if `each` is negative, to reach its next threshold.

        A Dispari track's threshold is its limit. Falling hit points reach 0 and then death; rising ones reach 1 and
        then the maximum.
        """
        if track != "pf" or creature.hp is None:
            return max((creature.track_limit(track) or 0) - creature.track(track), 0)
        if each < 0:
            return harm.missing_hp(creature) if creature.hp > 0 else 1 - creature.hp
        return creature.hp - (0 if creature.hp > 0 else harm.dead_at(self.scene.tables, creature))

    def _tick(self, creature_ids: list[int]) -> None:
        """Brings these creatures up to the present.

        Losses per round come first, then the timers that end, oldest first, then recovery, in roster order.
        """
        scene, now = self.scene, self.scene.world.clock
        creatures = [scene.creatures[creature_id] for creature_id in creature_ids if scene.creatures[creature_id].alive]
        rounds = {creature.id: now - self._updated_at[creature.id] for creature in creatures}
        at_rest = [
            (creature, ways, recovery_waits(scene.tables, creature))
            for creature in creatures
            if (ways := ways_of_resting(creature, self.resting))
        ]
        self._updated_at.update(dict.fromkeys(creature_ids, now))
        timers: list[tuple[Timer, Creature | None]] = [(timer, None) for timer in scene.world.timers]
        for creature in creatures:
            if stopping := timers_stopping_time(creature):
                self._pause_timers(creature, stopping, rounds[creature.id])
            else:
                self._apply_round_losses(creature, rounds[creature.id])
            timers += [(timer, creature) for timer in stopping or creature.timers]
        ending = [(timer, owner) for timer, owner in timers if timer.ends in (now, now + TURN)]
        for timer, owner in sorted(ending, key=lambda pair: pair[0].id):
            self._end_or_warn(timer, owner and scene.current(owner))
        for creature, ways, pending in at_rest:
            for wait in pending if scene.current(creature).alive else ():
                recover(scene, self._totals, scene.current(creature), ways, wait, rounds[creature.id])
            if scene.current(creature).alive:
                rest_spells(scene, scene.current(creature), rounds[creature.id])
        self.deaths += [(scene.current(c), now - self._start) for c in creatures if not scene.current(c).alive]

    def _pause_timers(self, creature: Creature, running: list[Timer], rounds: int) -> None:
        """Postpones by `rounds` the end of each of the creature's timers, except those in `running`."""
        held = (t.replace(ends=t.ends + rounds) if t.ends and t not in running else t for t in creature.timers)
        self.scene.change(creature, timers=tuple(held))

    def _apply_round_losses(self, creature: Creature, rounds: int) -> None:
        for track, each in round_losses.net_losses(creature).items():
            amount, margin = abs(each) * rounds, self._points_to_threshold(creature, track, each)
            if track == "pf" and creature.hp is not None:
                change_hp = self._bleed if each > 0 else self._regenerate
                change_hp(creature, creature.hp, amount, margin)
                continue
            self._totals.add(creature, "drained", track, amount)
            total = min(creature.track(track) + amount, limits.NUMBER)
            if amount >= margin > 0:
                self._totals.report(creature.replace(tracks=creature.tracks | {track: total}))
            creature = harm.set_track(self.scene, creature, track, total)

    def _bleed(self, creature: Creature, hp: int, amount: int, margin: int) -> None:
        self._totals.add(creature, "drained", "pf", amount)
        hp = max(hp - amount, harm.lowest_hp(creature))
        if amount >= margin:
            self._totals.report(creature.replace(hp=hp))
        round_losses.lose_hit_points(self.scene, creature, hp)

    def _regenerate(self, creature: Creature, hp: int, amount: int, margin: int) -> None:
        if amount := min(amount, harm.missing_hp(creature)):
            self._totals.add(creature, "regenerated", "pf", amount)
            if amount >= margin:
                self._totals.report(creature.replace(hp=hp + amount))
            harm.raise_hp(self.scene, creature, hp + amount)

    def _end_or_warn(self, timer: Timer, owner: Creature | None) -> None:
        """Ends a timer that is due now, or warns of a light that goes out in a turn.

        A timer that its owner has just lost, by falling or dying in this same round, is skipped.
        """
        scene, rule = self.scene, TIMERS[timer.kind]
        if owner and timer not in owner.timers:
            return
        if timer.ends == scene.world.clock:
            if owner:
                self._totals.report(owner)
            run_out(scene, owner, timer)
            self._interrupted |= rule.stops_a_skip
            if timer.gets_up:
                self._times_got_up += 1
            if self._times_got_up > limits.TIMES_GETTING_UP and owner:
                raise Refusal(
                    "{who} would fall and get up more than {limit} times. End what drains it first.",
                    who=owner.name,
                    limit=limits.TIMES_GETTING_UP,
                )
        elif owner and rule.flickers:
            with scene.caused_by(timer):
                scene.emit(LightLow(timer_name(timer)), owner)


class DeadlySkipError(Refusal):
    """Refuses a skip of time in which one of the party would die.

    `first` is the number of rounds until the first death, so that the screen can offer to stop short of it.
    """

    def __init__(self, deaths: list[Phrase], first: int, resting: bool) -> None:
        super().__init__("{deaths:semicolons}. Treat them first, or add “deaths” to go on.", deaths=deaths)
        self.deaths = deaths
        self.first = first
        self.resting = resting


def skip(scene: Scene, rounds: int, *, resting: bool = False, force: bool = False, deaths: bool = False) -> None:
    """Passes `rounds` of time, stopping early at an event that needs the master's attention.

    A skip of several rounds that would kill one of the party is refused, unless `deaths` or `force` is set. With
    `force` the skip never stops early.
    """
    if rounds > limits.SKIP:
        raise Refusal("The limit is a skip of {limit:duration}.", limit=limits.SKIP)
    first_event, began = len(scene.events), scene.world.moment
    # The number is worked out beforehand, since the last foe may die in this very round.
    number = round_of_the_fight(scene.state, after=1)
    passage = TimePassage(scene, resting=resting, force=force)
    passed = passage.run(rounds)
    lost = [(creature, after) for creature, after in passage.deaths if creature.in_party]
    if lost and rounds > 1 and not (force or deaths):
        warnings = [
            Phrase("{who} would die in {after:duration} ({death:death})", who=c.name, after=after, death=c.death)
            for c, after in lost
        ]
        raise DeadlySkipError(warnings, lost[0][1], resting)
    if resting:
        scene.emit(Rested(passed))
    else:
        scene.emit(RoundPasses(passed, number) if passed == 1 else Waited(passed))
    # The entry just emitted belongs before the skip's other events. It had to wait until the skip's length was known.
    heading = scene.events.pop()
    scene.events.insert(first_event, heading if passed == 1 else heading.replace(at=began))
    if passed < rounds:
        scene.emit(StoppedEarly(rounds - passed, resting))
    if passed >= TURN:
        _tell_who_cannot_heal(scene, resting)


def _tell_who_cannot_heal(scene: Scene, resting: bool) -> None:
    for creature in scene.creatures.values():
        if not (creature.tracks and ways_of_resting(creature, resting)):
            continue
        for wait in recovery_waits(scene.tables, creature):
            if wait.track and wait.rounds is None:
                lacking = scene.tables.tracks[wait.track].heals_with
                scene.emit(CannotHeal(track=wait.track, characteristic=lacking), creature)


def relabel(scene: Scene, moment: int) -> None:
    """Sets the calendar's day and time. No time passes, and every timer has as long left as before."""
    scene.change_world(epoch=moment - scene.world.clock)
    scene.emit(ClockSet(moment))
