"""Reads the text typed in the damage and healing dialogs: an amount, then the tags of the creatures that take it.

A tag is the one character that picks a creature, and each is a word of its own, as in `5 b c`. Tags therefore cannot be
mistaken for a track (`pf`), for dice (`d6`) or for a number (`13`).
"""

from collections.abc import Sequence
from typing import NamedTuple

from gm_console.dice.notation import is_notation
from gm_console.model.creature import Creature
from gm_console.model.refusal import Refusal
from gm_console.model.state import State
from gm_console.model.vocabulary import CURES, TRACKS, Track
from gm_console.rules import needs


class AmountLine(NamedTuple):
    """The parts of the text typed in the damage or healing dialog, such as `2d6 b c =7`.

    `tagged` holds the creatures whose tags were typed, if any. `rolls` is the result of real dice, typed after `=`.
    """

    amount: str
    tagged: Sequence[Creature] = ()
    track: Track | None = None
    rolls: str = ""


def read_amount_line(state: State, typed: str) -> AmountLine:
    """Reads the line, and refuses it if it is not clear who is meant. A bad amount is left for the verb to refuse."""
    text, _equals, rolls = typed.partition("=")
    words = text.split()
    ends = [end for end in range(1, len(words) + 1) if _is_amount(" ".join(words[:end]))]
    if not ends:
        return AmountLine(typed)
    by_tag = {creature.tag: creature for creature in state.creatures if creature.tag}
    amount, rest = " ".join(words[: ends[-1]]), words[ends[-1] :]
    # In `5 x 2`, the x may be a multiplication or a tag.
    if any(all(word.lower() in by_tag for word in words[end : ends[-1]]) for end in ends[:-1]):
        raise Refusal("“{text}” may be dice or tags. Type dice without spaces, or the tag x last.", text=amount)
    track_word = next((word for word in rest if TRACKS.find(word)), "")
    if track_word:
        rest.remove(track_word)
    return AmountLine(amount, _tagged(by_tag, rest), TRACKS.find(track_word), rolls.strip())


def _is_amount(text: str) -> bool:
    return is_notation(text) or bool(CURES.find(text))


def _tagged(by_tag: dict[str, Creature], words: Sequence[str]) -> list[Creature]:
    creatures: list[Creature] = []
    for word in words:
        if len(word) > 1:
            raise Refusal("“{text}” is not a tag. Put a space between tags, as in 5 b c.", text=word)
        creature = by_tag.get(word.lower())
        if not creature:
            raise Refusal("Nobody has the tag “{text}”.", text=word)
        if creature in creatures:
            raise Refusal("The tag “{text}” is there twice.", text=word)
        needs.alive(creature)
        creatures.append(creature)
    return creatures
