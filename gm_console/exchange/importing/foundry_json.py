"""Reading the JSON that Foundry exports, in which any value may be missing or of the wrong type."""

import html
import json
import re
from collections.abc import Iterator

from gm_console.model import limits
from gm_console.model.refusal import Refusal
from gm_console.model.spelling import printable

# A link, `@UUID[…]{Troll}`, keeps its label. A roll, `[[/r 2d4]]`, keeps its dice.
_LINK = r"@\w+\[[^\[\]]*\](?:\{([^{}]*)\})?"
_ROLL = r"\[\[(?:/\w+ )?([^\[\]#]*)(?:#[^\[\]]*)?\]\](?:\{[^{}]*\})?"


class Node:
    """A JSON value that can be indexed, iterated or printed safely: a missing or mistyped value acts as empty."""

    def __init__(self, value: object) -> None:
        self._value = value

    def __getitem__(self, key: str) -> "Node":
        return Node(self._value.get(key) if isinstance(self._value, dict) else None)

    def __iter__(self) -> Iterator["Node"]:
        return map(Node, self._value[: limits.PILES] if isinstance(self._value, list) else ())

    def __bool__(self) -> bool:
        return bool(self._value) and self._value != "0"

    def __str__(self) -> str:
        if isinstance(self._value, bool) or not isinstance(self._value, str | int | float):
            return ""
        text = re.sub(r"<[^<>]*>", " ", str(self._value)[: limits.NOTE].removesuffix(".0"))
        text = re.sub(_ROLL, r"\1", re.sub(_LINK, r"\1", text))
        return printable(" ".join(html.unescape(text).split()))

    def number(self, default: int = 0) -> int:
        """Returns the value as a whole number, or `default` if it is none."""
        return int(str(self)) if re.fullmatch(r"[+-]?[0-9]{1,9}", str(self)) else default

    @property
    def system(self) -> "Node":
        """The game data of an actor or an item, which older exports call `data`."""
        return self["system"] or self["data"]

    def items(self, *kinds: str) -> list["Node"]:
        return [item for item in self["items"] if str(item["type"]) in kinds]


def actors(text: str) -> Iterator[tuple[int, Node]]:
    """Yields each actor with the number of the line that it starts on."""
    decoder, between = json.JSONDecoder(), re.compile(r"[\s,\[\]]*")
    position = counted = 0
    number = 1
    while gap := between.match(text, position):
        position = gap.end()
        if position == len(text):
            return
        number += text.count("\n", counted, position)
        counted = position
        try:
            value, position = decoder.raw_decode(text, position)
        except (ValueError, RecursionError) as error:
            number = error.lineno if isinstance(error, json.JSONDecodeError) else number
            raise Refusal("It is JSON that is damaged, or cut short, from line {number}.", number=number) from None
        yield number, Node(value)
