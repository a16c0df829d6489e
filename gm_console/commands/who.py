"""The WHO argument, which picks creatures by name, start of a name, list, range (`goblin1-3`), side or rank."""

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
from gm_console.model.vocabulary import GROUPS
from gm_console.rules.classic.ranks import front

Requirement = Callable[[Creature], object]

_NUMBERS = re.compile(r"([^0-9].*?)([0-9]{1,9})(?:[-–]([0-9]{1,9}))?")
_CANDIDATES_SHOWN = 8


@dataclass
class Who:
    """A WHO argument, with the creatures that it stands for.

    `targets` has one item for each part of the `text`: a creature's id, a side, or the ids in a range. With `hidden`, a
    side or a range includes hidden foes. `all` stores in `reached` the ids of the creatures that the verb could act on.
    When a correction replays the command, `earlier` is what `reached` was the first time.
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
        """Returns a requirement that applies only to creatures picked by a side or a range, and not to named ones."""
        named = self.named
        return lambda creature: creature.id in named or requirement(creature)

    @property
    def named(self) -> frozenset[int]:
        """The ids of the creatures named one by one. The others came with a side or a range, and may be skipped."""
        return frozenset(target for target in self.targets if isinstance(target, int))

    def all(self, *requirements: Requirement, in_a_replay: Requirement | None = None) -> list[Creature]:
        """Returns the creatures that meet every requirement. A requirement rejects a creature by raising a Refusal.

        A rejected creature that came with a side or a range is skipped. A rejected creature that was named makes the
        whole command fail, except in a replay, where it is skipped if it was one of several.

        `in_a_replay` is checked only in a replay. It suits a payment, which at first all make or nobody does.
        """
        if in_a_replay and self.earlier is not None:
            requirements = (*requirements, in_a_replay)
        must_fit = self.named if self.earlier is None or self.names_one else frozenset()
        fit: list[Creature] = []
        passed_over: Refusal | None = None
        for creature in self.creatures:
            try:
                for requirement in requirements:
                    requirement(creature)
                fit.append(creature)
            except Refusal as refusal:
                if creature.id in must_fit:
                    raise
                passed_over = passed_over or refusal
        self.reached = tuple(creature.id for creature in fit)
        if fit:
            return fit
        if passed_over:
            raise Refusal("It applies to nobody in “{text}”. {why}", text=self.text, why=passed_over)
        if self.targets == ("front",):
            raise Refusal("Nobody is in front: all who are present are helpless.")
        if self.hidden or self.targets == ("party",):
            raise Refusal("Nobody in “{text}” is living and present.", text=self.text)
        raise Refusal("Nobody in “{text}” is living and present. A hidden foe counts only if named.", text=self.text)

    def one(self, *requirements: Requirement) -> Creature:
        fit = self.all(*requirements)
        if len(fit) > 1:
            raise Refusal("This takes one creature, and “{text}” is {count}.", text=self.text, count=len(fit))
        return fit[0]


def who_text(creatures: Iterable[Creature]) -> str:
    """Returns the text of a WHO that means exactly these creatures."""
    return ",".join(creature.name.replace(",", "") for creature in creatures)


def resolve(text: str, creatures: Collection[Creature], *, hidden: bool = False) -> Who:
    by_name = {fold(creature.name): creature for creature in creatures}
    one_name = fold(text) in by_name and "," in by_name[fold(text)].name
    targets: list[Target] = []
    for part in [text] if one_name else filter(str.strip, text.split(",")):
        whole = by_name.get(fold(part))
        targets.append(
            whole.id if whole else GROUPS.find(part) or _range(part, creatures) or _single(part, creatures).id
        )
    return gather(text, targets, creatures, hidden=hidden)


def gather(text: str, targets: Sequence[Target], creatures: Collection[Creature], *, hidden: bool) -> Who:
    """Builds a Who by looking up `targets` (ids, sides and ranges) among `creatures`. Unknown ids are left out.

    A side or a range gives only its living and present members, and hidden foes only with `hidden`.
    """
    by_id = {creature.id: creature for creature in creatures}
    found: list[Creature] = []
    for target in targets:
        if isinstance(target, int):
            if target in by_id:
                found.append(by_id[target])
            continue
        if target == "front":
            members = front(creatures)
        elif isinstance(target, str):
            members = [creature for creature in creatures if creature.side == target]
        else:
            members = [by_id[member] for member in target if member in by_id]
        found += (c for c in members if c.alive and not c.absent and (hidden or not c.hidden))
    return Who(text, tuple({creature.id: creature for creature in found}.values()), tuple(targets), hidden)


def as_now_called(who: Who, creatures: Mapping[int, Creature]) -> str:
    """Returns the text to write for `who` in a replayed command, where its creatures may have new names.

    The original text is kept if it still means the same creatures.
    """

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


def continues_name(start: str, word: str, creatures: Iterable[Creature]) -> bool:
    """Returns whether `word` could continue a name that was typed without quotes: `goblin 2`, `van helsing`."""
    stem = fold(start)
    if found := _NUMBERS.fullmatch(f"#{word}"):
        low, high = sorted((int(found[2]), int(found[3] or found[2])))
        numbers = {n for name, n in (split_number(creature.name) for creature in creatures) if name.startswith(stem)}
        # If others of its kind have numbers, a creature with no number counts as number 1.
        if found[1] == "#" and numbers != {None} and any(low <= (n or 1) <= high for n in numbers):
            return True
    key = stem + fold(word)
    names = (creature.name for creature in creatures if fold(creature.name).startswith(key))
    return key != stem and any({stem, key} <= set(accumulate(map(fold, name.split()))) for name in names)


def _range(text: str, creatures: Collection[Creature]) -> tuple[int, ...]:
    found = _NUMBERS.fullmatch(fold(text))
    if not found or not found[3]:
        return ()
    low, high = sorted((int(found[2]), int(found[3])))
    return tuple(creature.id for creature in _by_number(text, found[1], range(low, high + 1), creatures))


def _by_number(text: str, start: str, numbers: range, creatures: Collection[Creature]) -> list[Creature]:
    """Returns the creatures that a name with a number or a range picks, such as `gob2` or `gob1-3`.

    `start` is the name's prefix, and `text` the whole, for a refusal. `Goblin` counts as number 1 unless there is a
    `Goblin 1`. If the prefix fits several names, an exact one wins, then a numbered one, and otherwise it is refused.
    """
    firsts = {stem for stem, number in (split_number(creature.name) for creature in creatures) if number == 1}
    kinds: dict[str, list[Creature]] = {}
    for creature in creatures:
        stem, number = split_number(creature.name)
        counted = number if number is not None or stem in firsts else 1
        if stem.startswith(start) and counted is not None and counted in numbers:
            kinds.setdefault(stem, []).append(creature)
    numbered = [kind for kind in kinds.values() if any(split_number(c.name)[1] is not None for c in kind)]
    matches = [kinds[start]] if start in kinds else numbered or list(kinds.values())
    if len(matches) > 1:
        raise _unclear(text, [kind[0] for kind in matches])
    return matches[0] if matches else []


def _single(text: str, creatures: Collection[Creature]) -> Creature:
    key = fold(text)
    matches = []
    found = _NUMBERS.fullmatch(key)
    if found and not found[3]:
        matches = _by_number(text, found[1], range(int(found[2]), int(found[2]) + 1), creatures)
    if key and not matches:
        # A prefix may not end in the middle of a number: `goblin1` does not match `Goblin 10`.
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
