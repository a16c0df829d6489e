"""The passing of time. It jumps from one due event to the next, so a year costs what happens in it.

Between its own due events a creature is left behind the clock, and caught up in one multiplication.
"""

import heapq

from gm_console.dice.notation import pool
from gm_console.engine import drain
from gm_console.engine.dungeon_clock import DungeonClock
from gm_console.engine.recovery import Wait, repose, waits
from gm_console.engine.tally import Tally
from gm_console.events.care import Knit
from gm_console.events.clock import AlarmRings, Ended, LightLow, LightOut
from gm_console.events.magic import RitualReady
from gm_console.model import limits
from gm_console.model.creature import Creature
from gm_console.model.time import TURN, day_of
from gm_console.model.timer import Timer
from gm_console.model.words import TRACKS, Track
from gm_console.rules import harm
from gm_console.rules.classic.care import treat, treatable
from gm_console.rules.classic.wounds import bone_day_ends
from gm_console.rules.scene import Scene
from gm_console.rules.status import kill, stop, timer_name


class Passage:
    """One stretch of time, during which the party is `resting` or not."""

    def __init__(self, scene: Scene, *, resting: bool = False, force: bool = False) -> None:
        self.scene = scene
        self.resting = resting
        self.force = force
        self.deaths: list[tuple[Creature, int]] = []
        self._start = scene.world.clock
        self._interrupted = False
        self._tally = Tally(scene)
        self._dungeon = DungeonClock(scene, resting)
        self._caught_up = {
            c.id: self._start for c in scene.creatures.values() if c.timers or (c.alive and waits(scene.tables, c))
        }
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
        self._tick([key for key, clock in self._caught_up.items() if clock < scene.world.clock])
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
        clock = self.scene.world.clock
        due: list[int | None] = [timer.ends - clock for timer in creature.timers if timer.ends]
        due += [t.ends - clock - TURN for t in creature.timers_of("light") if t.ends and t.ends - clock > TURN]
        for track in TRACKS:
            if (timers := drain.draining(creature, track)) and (amount := self._to_threshold(creature, track)):
                due.append(drain.rounds_to_lose(timers, amount, clock))
        if repose(creature, self.resting):
            due += [wait.rounds for wait in waits(self.scene.tables, creature)]
        if soonest := min(filter(None, due), default=None):
            heapq.heappush(self._due, (clock + soonest, creature.id))

    def _to_threshold(self, creature: Creature, track: Track) -> int:
        if track == "pf" and creature.hp is not None:
            return creature.hp - (0 if creature.hp > 0 else harm.dead_at(self.scene.tables, creature))
        return max((creature.track_limit(track) or 0) - creature.track(track), 0)

    def _tick(self, keys: list[int]) -> None:
        """Losses, then the timers that end, oldest first, then recovery, in roster order."""
        scene, now = self.scene, self.scene.world.clock
        creatures = [scene.creatures[key] for key in keys if scene.creatures[key].alive]
        rounds = {creature.id: now - self._caught_up[creature.id] for creature in creatures}
        at_rest = [
            (creature, ways, waits(scene.tables, creature))
            for creature in creatures
            if (ways := repose(creature, self.resting))
        ]
        self._caught_up.update(dict.fromkeys(keys, now))
        for creature in creatures:
            self._lose(creature, rounds[creature.id])
        timers: list[tuple[Timer, Creature | None]] = [(timer, None) for timer in scene.world.timers]
        timers += [(timer, creature) for creature in creatures for timer in creature.timers]
        ending = [(timer, owner) for timer, owner in timers if timer.ends in (now, now + TURN)]
        for timer, owner in sorted(ending, key=lambda pair: pair[0].id):
            self._ring(timer, owner and scene.now(owner))
        for creature, ways, pending in at_rest:
            for wait in pending if scene.now(creature).alive else ():
                self._recover(scene.now(creature), ways, wait, rounds[creature.id])
        self.deaths += [(scene.now(c), now - self._start) for c in creatures if not scene.now(c).alive]

    def _lose(self, creature: Creature, rounds: int) -> None:
        # The body comes last, since it may die.
        for track in ("ps", "pp", "pf"):
            if not (timers := drain.draining(creature, track)):
                continue
            amount, margin = drain.rate(timers) * rounds, self._to_threshold(creature, track)
            self._tally.add(creature, "drained", track, amount)
            if track == "pf" and creature.hp is not None:
                hp = max(creature.hp - amount, -limits.NUMBER)
                if amount >= margin:
                    self._tally.report(creature.but(hp=hp))
                harm.lower_hp(self.scene, creature, hp, *drain.blame(timers))
            else:
                total = min(creature.track(track) + amount, limits.NUMBER)
                if amount >= margin > 0:
                    self._tally.report(creature.but(tracks=creature.tracks | {track: total}))
                creature = harm.set_track(self.scene, creature, track, total)

    def _ring(self, timer: Timer, owner: Creature | None) -> None:
        """A timer that ends now, or a turn from now. One that a fall or a death just took is gone."""
        scene = self.scene
        if owner and timer not in owner.timers:
            return
        if timer.ends != scene.world.clock:
            if owner and timer.kind == "light":
                scene.tell(LightLow(name=timer_name(timer)), owner)
            return
        if not owner:
            scene.change_world(timers=tuple(t for t in scene.world.timers if t is not timer))
            scene.tell(AlarmRings(name=timer.label), secret=True)
            self._interrupted = True
            return
        self._tally.report(owner)
        match timer.kind:
            case "fatal" | "severed":
                kill(scene, owner, timer.kind)
                return
            case "bone_save":
                bone_day_ends(scene, owner, timer)
            case "ritual":
                scene.change(owner, ready_ritual=timer.spell)
                scene.tell(RitualReady(name=timer.label), owner)
                self._interrupted = True
            case "broken":
                scene.tell(Knit(), owner)
            case "light":
                scene.tell(LightOut(name=timer_name(timer)), owner)
            case _:
                scene.tell(Ended(name=timer_name(timer)), owner, secret=timer.secret)
        stop(scene, owner, [timer])

    def _recover(self, creature: Creature, ways: frozenset[str], wait: Wait, rounds: int) -> None:
        scene, track = self.scene, wait.track
        if wait.rounds is None:
            return
        if track is None:
            if rounds < wait.rounds:
                scene.change(creature, rested=creature.rested + rounds)
            else:
                self._regain_hp(scene.change(creature, rested=0))
            return
        waited = creature.waited.get(track, 0) + rounds if rounds < wait.rounds else 0
        creature = scene.change(creature, waited=harm.with_count(creature.waited, track, waited))
        if not waited:
            row = scene.tables.tracks[track]
            rating = creature.characteristic(row.heals_with) or 0
            healed = rating if row.best in ways else scene.roll(pool(rating), f"recover_{track}", creature)
            healed = min(healed, creature.track(track))
            self._tally.add(creature, "recovered", track, healed)
            creature = harm.set_track(scene, creature, track, creature.track(track) - healed)
            if not creature.track(track):
                self._tally.report(creature)

    def _regain_hp(self, creature: Creature) -> None:
        scene = self.scene
        assert creature.hp is not None, "only a classic sheet waits for hit points"
        amount = min(max(scene.total(scene.tables.body.rest_heals, "rest", creature), 0), harm.missing_hp(creature))
        hp = creature.hp + amount
        self._tally.add(creature, "recovered", "pf", amount)
        if creature.hp <= 0 < hp or hp == creature.max_hp or treatable(scene.tables, creature, "rest"):
            self._tally.report(creature.but(hp=hp))
        harm.raise_hp(scene, creature, hp)
        if amount:
            treat(scene, creature, "rest")
