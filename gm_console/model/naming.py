"""The parts of a creature's name: the number that tells it from others of its kind, and a remark in brackets."""

import re
from collections.abc import Iterable
from functools import lru_cache

from gm_console.model.spelling import fold

_REMARK = r"\(((?:[^()]|\([^()]*\))*)\)"
_NUMBERED_NAME = re.compile(r"(.*\S) ([0-9]{1,9})")


@lru_cache(maxsize=4096)
def split_number(name: str) -> tuple[str, int | None]:
    """Splits a name into its folded stem and its number: `Goblin 2` gives ("goblin", 2), and `Ada` ("ada", None)."""
    found = _NUMBERED_NAME.fullmatch(name)
    return (fold(found[1]), int(found[2])) if found else (fold(name), None)


def without_number(name: str) -> str:
    """Returns a name without the number that tells it from others of its kind: `Goblin` for `Goblin 2`."""
    found = _NUMBERED_NAME.fullmatch(name)
    return found[1] if found else name


def without_remark(name: str) -> tuple[str, str]:
    """Splits `Old Nan (a hag in disguise)` into the name, which players read, and the remark, which they must not."""
    remarks = re.findall(_REMARK, name)
    bare = " ".join(re.sub(_REMARK, " ", name).split())
    return (bare, "; ".join(filter(None, map(str.strip, remarks)))) if bare else (name, "")


def next_names(taken: Iterable[str], name: str, count: int) -> list[str]:
    """Returns names for `count` new creatures, numbered on from the highest in use.

    The first of its kind has no number if it comes alone, and counts as 1: `Goblin` is followed by `Goblin 2`.
    """
    highest = max((number or 1 for stem, number in map(split_number, taken) if stem == fold(name)), default=0)
    return [name] if count == 1 and not highest else [f"{name} {highest + n}" for n in range(1, count + 1)]
