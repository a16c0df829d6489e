"""WHO: a name, the start of one, a list, a range of numbered foes, or a whole side."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import accumulate

from gm_console.model.campaign import Target
from gm_console.model.creature import Creature
from gm_console.model.naming import split_number
from gm_console.model.refusal import Refusal
from gm_console.model.spelling import fold, nearest
from gm_console.model.vocabulary import SIDES

Requirement = Callable[[Creature], object]

_NUMBERS = re.compile(r"([^0-9].*?)([0-9]{1,9})(?:[-–]([0-9]{1,9}))?")
_CANDIDATES_SHOWN = 8


@dataclass
class Who:
    """The creatures that `targets` come to. With `hidden`, a side or a range takes in hidden foes too.

    `reached` has the ids of those that the verb found fit. When a correction plays the command again, `earlier` has
    those that it reached the first time.
    """

    text: str
    creatures: tuple[Creature, ...]
    targets: tuple[Target, ...]
    hidden: bool = False
    earlier: tuple[int, ...] | None = None
    reached: tuple[int, ...] | None = field(default=None, compare=False)

    @property
    def names_one(self) -> bool:
        return len(self.targets) == 1 and isinstance(self.targets[0], int)

    def unless_named(self, requirement: Requirement) -> Requirement:
        """A requirement only for those who come with a side or a range."""
        named = self.named
        return lambda creature: creature.id in named or requirement(creature)

    @property
    def named(self) -> frozenset[int]:
        """Those asked for one by one. The others came with a side or a range, and may be passed over."""
        return frozenset(target for target in self.targets if isinstance(target, int))

    def all(self, *requirements: Requirement) -> list[Creature]:
        """Those the verb applies to. A requirement refuses a creature by raising.

        One that was named makes the whole command fail, unless it is one of several in a command that is played again.
        """
        insists = self.named if self.earlier is None or self.names_one else frozenset()
        fit: list[Creature] = []
        passed_over: Refusal | None = None
        for creature in self.creatures:
            try:
                for requirement in requirements:
                    requirement(creature)
                fit.append(creature)
            except Refusal as refusal:
                if creature.id in insists:
                    raise
                passed_over = passed_over or refusal
        self.reached = tuple(creature.id for creature in fit)
        if fit:
            return fit
        if passed_over:
            raise Refusal("It applies to nobody in “{text}”. {why}", text=self.text, why=passed_over)
        if self.hidden or self.targets == ("party",):
            raise Refusal("Nobody in “{text}” is living and present.", text=self.text)
        raise Refusal("Nobody in “{text}” is living and present. A hidden foe counts only if named.", text=self.text)

    def one(self, *requirements: Requirement) -> Creature:
        fit = self.all(*requirements)
        if len(fit) > 1:
            raise Refusal("This takes one creature, and “{text}” is {count}.", text=self.text, count=len(fit))
        return fit[0]


def who_text(creatures: Iterable[Creature]) -> str:
    """The WHO that means exactly these."""
    return ",".join(creature.name.replace(",", "") for creature in creatures)


def resolve(text: str, creatures: Collection[Creature], *, hidden: bool = False) -> Who:
    by_name = {fold(creature.name): creature for creature in creatures}
    one_name = fold(text) in by_name and "," in by_name[fold(text)].name
    targets: list[Target] = []
    for part in [text] if one_name else filter(str.strip, text.split(",")):
        whole = by_name.get(fold(part))
        targets.append(
            whole.id if whole else SIDES.find(part) or _range(part, creatures) or _single(part, creatures).id
        )
    return gather(text, targets, creatures, hidden=hidden)


def gather(text: str, targets: Sequence[Target], creatures: Collection[Creature], *, hidden: bool) -> Who:
    """Whoever is not among `creatures` is left out."""
    by_id = {creature.id: creature for creature in creatures}
    found: list[Creature] = []
    for target in targets:
        if isinstance(target, int):
            found += [by_id[target]] if target in by_id else []
            continue
        if isinstance(target, str):
            members = [creature for creature in creatures if creature.side == target]
        else:
            members = [by_id[member] for member in target if member in by_id]
        found += (c for c in members if c.alive and not c.absent and (hidden or not c.hidden))
    return Who(text, tuple({creature.id: creature for creature in found}.values()), tuple(targets), hidden)


def as_now_called(who: Who, creatures: Mapping[int, Creature]) -> str:
    """Its own text if that still means the same creatures, and otherwise a text that does."""

    def means(text: str, targets: Sequence[Target]) -> bool:
        with suppress(Refusal):
            return resolve(text, creatures.values()).targets == tuple(targets)
        return False

    def written(target: Target) -> str:
        if isinstance(target, str):
            return target
        members = [creatures[target]] if isinstance(target, int) else [creatures[member] for member in target]
        ranged = f"{who_text(members[:1])}-{split_number(members[-1].name)[1]}"
        return ranged if isinstance(target, tuple) and means(ranged, [target]) else who_text(members)

    if not who.named <= creatures.keys():
        return who.text
    if len(who.creatures) == 1 and fold(who.text) == fold(who.creatures[0].name) and who.named == set(who.targets):
        return who.text
    there = (tuple(filter(creatures.__contains__, part)) if isinstance(part, tuple) else part for part in who.targets)
    targets = [target for target in there if target != ()]
    return who.text if not targets or means(who.text, targets) else ",".join(map(written, targets))


def goes_on(start: str, word: str, creatures: Iterable[Creature]) -> bool:
    """Whether `word` could be the next of a name that was typed without quotes: `goblin 2`, `van helsing`."""
    stem = fold(start)
    if found := _NUMBERS.fullmatch(f"#{word}"):
        low, high = sorted((int(found[2]), int(found[3] or found[2])))
        numbers = {n for name, n in (split_number(creature.name) for creature in creatures) if name.startswith(stem)}
        # Among numbered ones, the one with no number counts as 1.
        if found[1] == "#" and numbers != {None} and any(low <= (n or 1) <= high for n in numbers):
            return True
    key = stem + fold(word)
    names = (creature.name for creature in creatures if fold(creature.name).startswith(key))
    return key != stem and any({stem, key} <= set(accumulate(map(fold, name.split()))) for name in names)


def _range(text: str, creatures: Collection[Creature]) -> tuple[int, ...]:
    if not (found := _NUMBERS.fullmatch(fold(text))) or not found[3]:
        return ()
    low, high = sorted((int(found[2]), int(found[3])))
    return tuple(creature.id for creature in _by_number(text, found[1], range(low, high + 1), creatures))


def _by_number(text: str, start: str, numbers: range, creatures: Collection[Creature]) -> list[Creature]:
    """A lone name counts as 1, but gives way to another of its kind with that number, and to a kind with numbers."""
    firsts = {stem for stem, number in (split_number(creature.name) for creature in creatures) if number == 1}
    kinds: dict[str, list[Creature]] = {}
    for creature in creatures:
        stem, number = split_number(creature.name)
        counted = number if number is not None or stem in firsts else 1
        if stem.startswith(start) and counted is not None and counted in numbers:
            kinds.setdefault(stem, []).append(creature)
    shown = [kind for kind in kinds.values() if any(split_number(c.name)[1] is not None for c in kind)]
    matches = [kinds[start]] if start in kinds else shown or list(kinds.values())
    if len(matches) > 1:
        raise _unclear(text, [kind[0] for kind in matches])
    return matches[0] if matches else []


def _single(text: str, creatures: Collection[Creature]) -> Creature:
    key = fold(text)
    matches = []
    if (found := _NUMBERS.fullmatch(key)) and not found[3]:
        matches = _by_number(text, found[1], range(int(found[2]), int(found[2]) + 1), creatures)
    if key and not matches:
        # `goblin1` is no start of `Goblin 10`.
        cuts_a_number = slice(len(key) - 1, len(key) + 1)
        matches = [c for c in creatures if fold(c.name).startswith(key) and not fold(c.name)[cuts_a_number].isdigit()]
    if len(matches) > 1:
        raise _unclear(text, matches)
    if matches:
        return matches[0]
    if guess := nearest(text, [creature.name for creature in creatures]):
        raise Refusal("Nobody is called “{text}”. Did you mean {guess}?", text=text, guess=guess)
    raise Refusal("Nobody is called “{text}”.", text=text)


def _unclear(text: str, candidates: list[Creature]) -> Refusal:
    names = [creature.name for creature in candidates[:_CANDIDATES_SHOWN]]
    more = ["…"] if len(candidates) > len(names) else []
    return Refusal("“{text}” could be {names}. Type more of the name.", text=text, names=names + more)
