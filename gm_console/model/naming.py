"""What a creature may be called, and how several of a kind are numbered."""

import re
from collections.abc import Iterable
from functools import lru_cache

from gm_console.model.creature import Creature
from gm_console.model.refusal import Refusal
from gm_console.model.spelling import fold
from gm_console.model.vocabulary import SIDES, STASH

_REMARK = r"\(((?:[^()]|\([^()]*\))*)\)"
_NUMBERED_NAME = re.compile(r"(.*\S) ([0-9]{1,9})")


@lru_cache(maxsize=4096)
def split_number(name: str) -> tuple[str, int | None]:
    """`Goblin 2` is a folded stem and a number."""
    found = _NUMBERED_NAME.fullmatch(name)
    return (fold(found[1]), int(found[2])) if found else (fold(name), None)


def without_remark(name: str) -> tuple[str, str]:
    """`Old Nan (a hag in disguise)` is a name, which players read, and a remark, which they must not."""
    remarks = re.findall(_REMARK, name)
    bare = " ".join(re.sub(_REMARK, " ", name).split())
    return (bare, "; ".join(filter(None, map(str.strip, remarks)))) if bare else (name, "")


def next_names(taken: Iterable[str], name: str, count: int) -> list[str]:
    """A lone one has no number and counts as 1; more go on from the highest."""
    highest = max((number or 1 for stem, number in map(split_number, taken) if stem == fold(name)), default=0)
    return [name] if count == 1 and not highest else [f"{name} {highest + n}" for n in range(1, count + 1)]


def check_new_name(name: str, creatures: Iterable[Creature]) -> None:
    if SIDES.find(name) or STASH.find(name) or not fold(name):
        raise Refusal("“{name}” already means something in commands. Pick another name.", name=name)
    for creature in creatures:
        if fold(creature.name) == fold(name):
            raise Refusal("There is already a creature called {who}. Pick another name.", who=creature.name)
