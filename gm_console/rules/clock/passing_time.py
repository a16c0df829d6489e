"""The passing of time. It jumps from one due event to the next, so a year costs what happens in it.

Between its own due events a creature is left behind the clock, and caught up in one multiplication.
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
from gm_console.rules.clock import round_losses
from gm_console.rules.clock.dungeon_clock import DungeonClock
from gm_console.rules.clock.recovery import recover, recovery_waits, rest_spells, spell_wait, ways_of_resting
from gm_console.rules.clock.round_losses import RunningTotals
from gm_console.rules.scene import Scene
from gm_console.rules.status import timers_stopping_time
from gm_console.rules.timer_kinds import TIMERS, timer_name
from gm_console.rules.timers import run_out


def _restless(creature: Creature) -> bool:
    """Whether time may change anything about it. Every round asks this of every creature."""
    healing = creature.hp != creature.max_hp and (creature.in_party or harm.regeneration(creature))
    return bool(creature.timers or creature.tracks or healing or creature.memorised.spells) and creature.alive


class TimePassage:
    """One stretch of time, during which the party is `resting` or not."""

    def __init__(self, scene: Scene, *, resting: bool = False, force: bool = False) -> None:
        self.scene = scene
        self.resting = resting
        self.force = force
        self.deaths: list[tuple[Creature, int]] = []
        self._start = scene.world.clock
        self._interrupted = False
        self._times_got_up = 0
        self._tally = RunningTotals(scene)
        self._dungeon = DungeonClock(scene, resting)
        self._caught_up = {c.id: self._start for c in scene.creatures.values() if _restless(c)}
        self._due: list[tuple[int, int]] = []

    def run(self, rounds: int) -> int:
        """Returns the rounds that passed: fewer than asked if something called for the master."""
        scene, end, day = self.scene, self._start + rounds, day_of(self.scene.world.moment)
        for key in self._caught_up if rounds > 1 else ():
            self._schedule(scene.creatures[key])
        while scene.world.clock < end and (self.force or not self._interrupted):
            before, now = scene.world.clock, self._next_stop(end)
            due = []
            while self._due and self._due[0][0] == now:
                due.append(heapq.heappop(self._due)[1])
            scene.change_world(clock=now)
            self._tick(list(self._caught_up) if now == end else due)
            self._interrupted |= self._dungeon.pass_time(now - before)
            for key in due:
                self._schedule(scene.creatures[key])
        if behind := [key for key, clock in self._caught_up.items() if clock < scene.world.clock]:
            self._tick(behind)
        for key in self._caught_up:
            self._tally.report(scene.creatures[key])
        self._dungeon.report()
        if day_of(scene.world.moment) != day:
            for creature in [c for c in scene.creatures.values() if c.bandaged]:
                scene.change(creature, bandaged=0)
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
        """Notes the next tick on which anything about a creature changes other than by multiplying."""
        tables, clock, stone = self.scene.tables, self.scene.world.clock, timers_stopping_time(creature)
        running = [(timer, timer.ends - clock) for timer in stone or creature.timers if timer.ends]
        due: list[int | None] = [left for _, left in running]
        due += [left - TURN for timer, left in running if TIMERS[timer.kind].flickers and left > TURN]
        if creature.alive and not stone:
            due += [self._until_threshold(creature, *loss) for loss in round_losses.net_losses(creature).items()]
        if ways_of_resting(creature, self.resting):
            due += [*(wait.rounds for wait in recovery_waits(tables, creature)), spell_wait(tables, creature)]
        if soonest := min(filter(None, due), default=None):
            heapq.heappush(self._due, (clock + soonest, creature.id))

    def _until_threshold(self, creature: Creature, track: Track, each: int) -> int:
        """At `each` a round, which only the end of a timer changes."""
        return -(-self._to_threshold(creature, track, each) // abs(each))

    def _to_threshold(self, creature: Creature, track: Track, each: int) -> int:
        """The points that a track or the body must lose, or regain, before something is to be told."""
        if track != "pf" or creature.hp is None:
            return max((creature.track_limit(track) or 0) - creature.track(track), 0)
        if each < 0:
            return harm.missing_hp(creature) if creature.hp > 0 else 1 - creature.hp
        return creature.hp - (0 if creature.hp > 0 else harm.dead_at(self.scene.tables, creature))

    def _tick(self, keys: list[int]) -> None:
        """Losses, then the timers that end, oldest first, then recovery, in roster order."""
        scene, now = self.scene, self.scene.world.clock
        creatures = [scene.creatures[key] for key in keys if scene.creatures[key].alive]
        rounds = {creature.id: now - self._caught_up[creature.id] for creature in creatures}
        at_rest = [
            (creature, ways, recovery_waits(scene.tables, creature))
            for creature in creatures
            if (ways := ways_of_resting(creature, self.resting))
        ]
        self._caught_up.update(dict.fromkeys(keys, now))
        timers: list[tuple[Timer, Creature | None]] = [(timer, None) for timer in scene.world.timers]
        for creature in creatures:
            if stone := timers_stopping_time(creature):
                self._hold_timers(creature, stone, rounds[creature.id])
            else:
                self._lose(creature, rounds[creature.id])
            timers += [(timer, creature) for timer in stone or creature.timers]
        ending = [(timer, owner) for timer, owner in timers if timer.ends in (now, now + TURN)]
        for timer, owner in sorted(ending, key=lambda pair: pair[0].id):
            self._ring(timer, owner and scene.current(owner))
        for creature, ways, pending in at_rest:
            for wait in pending if scene.current(creature).alive else ():
                recover(scene, self._tally, scene.current(creature), ways, wait, rounds[creature.id])
            if scene.current(creature).alive:
                rest_spells(scene, scene.current(creature), rounds[creature.id])
        self.deaths += [(scene.current(c), now - self._start) for c in creatures if not scene.current(c).alive]

    def _hold_timers(self, creature: Creature, running: list[Timer], rounds: int) -> None:
        held = (t.replace(ends=t.ends + rounds) if t.ends and t not in running else t for t in creature.timers)
        self.scene.change(creature, timers=tuple(held))

    def _lose(self, creature: Creature, rounds: int) -> None:
        for track, each in round_losses.net_losses(creature).items():
            amount, margin = abs(each) * rounds, self._to_threshold(creature, track, each)
            if track == "pf" and creature.hp is not None:
                (self._bleed if each > 0 else self._regenerate)(creature, creature.hp, amount, margin)
                continue
            self._tally.add(creature, "drained", track, amount)
            total = min(creature.track(track) + amount, limits.NUMBER)
            if amount >= margin > 0:
                self._tally.report(creature.replace(tracks=creature.tracks | {track: total}))
            creature = harm.set_track(self.scene, creature, track, total)

    def _bleed(self, creature: Creature, hp: int, amount: int, margin: int) -> None:
        self._tally.add(creature, "drained", "pf", amount)
        hp = max(hp - amount, harm.lowest_hp(creature))
        if amount >= margin:
            self._tally.report(creature.replace(hp=hp))
        round_losses.lose_hit_points(self.scene, creature, hp)

    def _regenerate(self, creature: Creature, hp: int, amount: int, margin: int) -> None:
        if amount := min(amount, harm.missing_hp(creature)):
            self._tally.add(creature, "regenerated", "pf", amount)
            if amount >= margin:
                self._tally.report(creature.replace(hp=hp + amount))
            harm.raise_hp(self.scene, creature, hp + amount)

    def _ring(self, timer: Timer, owner: Creature | None) -> None:
        """A timer that ends now, or a turn from now. One that a fall or a death just took is gone."""
        scene, rule = self.scene, TIMERS[timer.kind]
        if owner and timer not in owner.timers:
            return
        if timer.ends == scene.world.clock:
            if owner:
                self._tally.report(owner)
            run_out(scene, owner, timer)
            self._interrupted |= rule.stops_a_skip
            self._times_got_up += timer.gets_up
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
    """`first` is the round of the first death, so that the screen can offer to stop short of it."""

    def __init__(self, deaths: list[Phrase], first: int, resting: bool) -> None:
        super().__init__("{deaths:semicolons}. Treat them first, or add “deaths” to go on.", deaths=deaths)
        self.deaths = deaths
        self.first = first
        self.resting = resting


def skip(scene: Scene, rounds: int, *, resting: bool = False, force: bool = False, deaths: bool = False) -> None:
    """With `deaths` it goes through the deaths on its way. With `force` it does not stop for anything else either."""
    if rounds > limits.SKIP:
        raise Refusal("The limit is a skip of {limit:duration}.", limit=limits.SKIP)
    first_event, began = len(scene.events), scene.world.moment
    passage = TimePassage(scene, resting=resting, force=force)
    passed = passage.run(rounds)
    lost = [(creature, after) for creature, after in passage.deaths if creature.in_party]
    if lost and rounds > 1 and not (force or deaths):
        warnings = [
            Phrase("{who} would die in {after:duration} ({death:death})", who=c.name, after=after, death=c.death)
            for c, after in lost
        ]
        raise DeadlySkipError(warnings, lost[0][1], resting)
    # The heading comes before what happened under it, though only now is its length known.
    scene.emit((Rested if resting else RoundPasses if passed == 1 else Waited)(passed))
    heading = scene.events.pop()
    scene.events.insert(first_event, heading if passed == 1 else heading.replace(at=began))
    if passed < rounds:
        scene.emit(StoppedEarly(rounds=rounds - passed))
    if passed >= TURN:
        _tell_who_cannot_heal(scene, resting)


def _tell_who_cannot_heal(scene: Scene, resting: bool) -> None:
    for creature in scene.creatures.values():
        for wait in (
            recovery_waits(scene.tables, creature) if creature.tracks and ways_of_resting(creature, resting) else ()
        ):
            if wait.track and wait.rounds is None:
                lacking = scene.tables.tracks[wait.track].heals_with
                scene.emit(CannotHeal(track=wait.track, characteristic=lacking), creature)


def relabel(scene: Scene, moment: int) -> None:
    """Gives the present another name. No time passes."""
    scene.change_world(epoch=moment - scene.world.clock)
    scene.emit(ClockSet(moment))
