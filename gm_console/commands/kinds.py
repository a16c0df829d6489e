"""The kinds of argument: how many words each takes, how it is read, and what could be typed for it."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any, Generic, NamedTuple, TypeVar

from gm_console.commands import who
from gm_console.commands.tokens import Token
from gm_console.model import duration, limits
from gm_console.model.formula import parse_dice
from gm_console.model.lexicon import K, Lexicon, Term
from gm_console.model.money import Amount
from gm_console.model.refusal import Refusal
from gm_console.model.spelling import fold
from gm_console.model.vocabulary import GROUPS, YES_NO
from gm_console.reading import amounts, values
from gm_console.rules.scene import Scene

T = TypeVar("T", covariant=True)
U = TypeVar("U")
Tokens = Sequence[Token]
Choices = Sequence[str | Term]

_SIGNS = ("+", "-", "−")
_OPERATORS = (*_SIGNS, "*", "×")
_NUMERIC = re.compile(r"[+−-]?\d|\(*\d*[dD][\d%]")
_MOST_WORDS_IN_A_CHOICE = 4
_MOST_WORDS_IN_A_SUM = 16
_CHOICES_LISTED = 14


class WordCounts(NamedTuple):
    """The possible lengths, in words, of an unquoted argument. The parser tries the `counts` in order.

    Normally the first that fits wins. With `rivals`, the line is refused as ambiguous if more than one fits.
    """

    counts: Sequence[int]
    rivals: bool = False


@dataclass(frozen=True)
class ArgumentKind(Generic[T]):
    """A type of argument. `read` converts its text, and `choices` lists values to offer in completion and forms.

    `span` returns how many of the next words the argument takes; 0 means that it is absent.

    A `closed` kind accepts only its choices. A `free` kind is free text, which a form writes in quotes. An `unsigned`
    kind is a number with no sign, so a `+1` before it belongs to the preceding text, as in `sword +1 2`.
    """

    read: Callable[[str, Scene], T]
    span: Callable[[Tokens, Scene], int | WordCounts] = lambda words, scene: 1
    choices: Callable[[Scene], Choices] = lambda scene: ()
    closed: bool = False
    free: bool = False
    unsigned: bool = False

    @property
    def switch(self) -> bool:
        """Whether this kind of argument takes only `yes` or `no`."""
        return self is YES

    @property
    def of_creatures(self) -> bool:
        return self.span is _who_span

    def takes(self, text: str, scene: Scene) -> bool:
        """Returns whether the text is a valid value of this kind."""
        try:
            self.read(text, scene)
        except Refusal:
            return False
        return True

    def offering(self, choices: Callable[[Scene], Choices]) -> "ArgumentKind[T]":
        return replace(self, choices=choices)

    def then(self, convert: Callable[[T], U]) -> "ArgumentKind[U]":
        """Returns a kind that reads the same text, and then passes the value through `convert`."""
        read = self.read
        converted: ArgumentKind[Any] = self
        return replace(converted, read=lambda text, scene: convert(read(text, scene)))


def spellings(choices: Choices) -> list[str]:
    return [name for choice in choices for name in ([choice] if isinstance(choice, str) else choice)]


def _joined_words(words: Tokens, joins: Callable[[str, str], bool]) -> int:
    """Returns how many leading words form one value. A word continues it while `joins(previous, word)` is true.

    A quoted word is always a value by itself.
    """
    count = 1
    while not words[0].quoted and count < len(words):
        if words[count].quoted or not joins(words[count - 1].text, words[count].text):
            break
        count += 1
    return count


def _refuse_a_plus(text: str) -> None:
    # `gold=+5` looks like "add 5", so it must not be read as "set to 5".
    if text.startswith("+"):
        raise Refusal("This takes the number itself, not what to add: leave out the plus sign.")


def number(lowest: int = -limits.NUMBER, highest: int = limits.NUMBER) -> ArgumentKind[int]:
    def read(text: str, _: Scene) -> int:
        value = values.number(text, lowest, highest)
        if lowest >= 0:
            _refuse_a_plus(text)
        return value

    return ArgumentKind(
        read, lambda words, _: _joined_words(words, lambda sign, _digits: sign in _SIGNS), unsigned=lowest >= 0
    )


def numbers(lowest: int, highest: int = limits.NUMBER, *, separator: str = ",") -> ArgumentKind[tuple[int, ...]]:
    return ArgumentKind(lambda text, _: tuple(values.number(part, lowest, highest) for part in text.split(separator)))


def text(longest: int, *, empty: bool = False, whole: bool = False) -> ArgumentKind[str]:
    """Returns the kind of argument that is free text of up to `longest` characters. `empty` allows `""`.

    Unquoted text ends before the next number, or with `whole` runs to the end of the line.
    """

    def read(text: str, _: Scene) -> str:
        limits.check_length(text, longest)
        if not text and not empty:
            raise Refusal("It cannot be empty.")
        return text

    def span(words: Tokens, _: Scene) -> int:
        return (
            len(words)
            if whole and not words[0].quoted
            else _joined_words(words, lambda _, word: not _NUMERIC.match(word))
        )

    return ArgumentKind(read, span, free=True)


def choice(lexicon: Lexicon[K] | Callable[[Scene], Lexicon[K]]) -> ArgumentKind[K]:
    def of(scene: Scene) -> Lexicon[K]:
        return lexicon if isinstance(lexicon, Lexicon) else lexicon(scene)

    def read(text: str, scene: Scene) -> K:
        if (key := of(scene).find(text)) is not None:
            return key
        known = of(scene).terms()
        if len(known) > _CHOICES_LISTED and (guess := of(scene).nearest(text)):
            known = [guess]
        raise Refusal("“{text}” is not known here. Try: {known}.", text=text, known=known[: _CHOICES_LISTED * 2])

    def span(words: Tokens, scene: Scene) -> int:
        for count in range(min(_joined_words(words, lambda *_: True), _MOST_WORDS_IN_A_CHOICE), 1, -1):
            if of(scene).find(" ".join(word.text for word in words[:count])):
                return count
        return 1

    return ArgumentKind(read, span, lambda scene: of(scene).terms(), closed=True)


def row_of(section: str) -> ArgumentKind[str]:
    """Returns a kind for a row of a rule table, given by its name in either language."""
    return choice(lambda scene: scene.tables.words[section])


def either(words: ArgumentKind[T], other: ArgumentKind[U]) -> ArgumentKind[T | U]:
    """Returns a kind that accepts one of the choices of `words`, or else a value of the kind `other`."""

    def read(text: str, scene: Scene) -> T | U:
        if words.takes(text, scene):
            return words.read(text, scene)
        try:
            return other.read(text, scene)
        except Refusal as why:
            raise Refusal("{why} Words also work: {known}.", why=why, known=words.choices(scene)) from None

    def span(ahead: Tokens, scene: Scene) -> int | WordCounts:
        count = words.span(ahead, scene)
        known = isinstance(count, int) and words.takes(" ".join(word.text for word in ahead[:count]), scene)
        return count if known else other.span(ahead, scene)

    return ArgumentKind(read, span, lambda scene: [*words.choices(scene), *other.choices(scene)])


def _continues_dice(last: str, word: str) -> bool:
    return (
        last.endswith((*_OPERATORS, "x", "X", "("))
        or (word.startswith((*_OPERATORS, ")")) and not word.startswith("--"))
        or bool(re.fullmatch(r"[xX](\d.*|\(.*)?", word))
    )


def _with_or_without_modifier(words: Tokens, count: int) -> int | WordCounts:
    """Returns the possible lengths of a value that seems to be `count` words long.

    If its last word is a signed number, as in `3d6 -2`, that may be a separate modifier, so `count - 1` is possible
    too.
    """
    if count > 1 and words[count - 1].text.startswith(_SIGNS) and values.is_number(words[count - 1].text):
        return WordCounts((count, count - 1), rivals=True)
    return count


def _dice_span(words: Tokens, _: Scene) -> int | WordCounts:
    return _with_or_without_modifier(words, _joined_words(words, _continues_dice))


def _duration_span(words: Tokens, _: Scene) -> int | WordCounts:
    def continues(last: str, word: str) -> bool:
        if re.search(r"[\d)%]$", last) or fold(last) in duration.COUNTS:
            return fold(word) in duration.TIME_UNITS or _continues_dice(last, word)
        return word[:1].isdigit() or last.endswith("(") or fold(last) in duration.LEADS

    return _with_or_without_modifier(words, _joined_words(words, continues))


def _money_span(words: Tokens, scene: Scene) -> int | WordCounts:
    """Returns how many of the next words are a sum of money, which may run over several: `1 gp 5 sp`."""
    unquoted = min(_joined_words(words, lambda *_: True), _MOST_WORDS_IN_A_SUM)
    for count in range(unquoted, 1, -1):
        if amounts.names_a_coin(" ".join(word.text for word in words[:count])):
            return count
    return _joined_words(words, lambda last, word: last in _SIGNS or _continues_dice(last, word))


def _unsigned_money(text: str, _: Scene) -> Amount:
    amount = amounts.read(text)
    if amount.negative:
        raise limits.too_low(0, text)
    _refuse_a_plus(text)
    return amount


def _names(scene: Scene) -> Choices:
    living_first = sorted(scene.creatures.values(), key=lambda creature: not creature.alive)
    return [*(creature.name for creature in living_first), *GROUPS.terms()]


def _who_span(words: Tokens, scene: Scene) -> int | WordCounts:
    """Returns how many of the next words could make up a WHO argument.

    A list continues across commas, and an unquoted name across spaces. So `goblin 2` may be one name, or `goblin` and
    then a number. The longer reading is tried first, and if the two mean different creatures and both fit, the line is
    ambiguous.
    """
    creatures = scene.creatures.values()
    counts, name = [1], words[0].text.rpartition(",")[2]
    for count, (last, word) in enumerate(pairwise(words), 2):
        if (last.text.endswith(",") and not last.quoted) or (word.bare and word.text.startswith(",")):
            counts, name = [count], ""
        elif word.bare and not last.quoted and who.continues_name(name, word.text.partition(",")[0], creatures):
            counts.insert(0, count)
        else:
            break
        name = f"{name} {word.text}".rpartition(",")[2]
    if len(counts) == 1:
        return counts[0]
    texts = [" ".join(word.text for word in words[:count]) for count in counts]
    meant = {who.resolve(text, creatures).targets for text in texts if WHO.takes(text, scene)}
    return WordCounts(counts, rivals=len(meant) > 1)


WHO: ArgumentKind[who.Who] = ArgumentKind(
    lambda text, scene: who.resolve(text, scene.creatures.values()), _who_span, _names
)
# Like WHO, but a side or a range also includes hidden foes.
ANYONE = replace(WHO, read=lambda text, scene: who.resolve(text, scene.creatures.values(), hidden=True))
NAME = text(limits.NAME).then(lambda name: " ".join(name.split()))
PROSE = text(limits.NOTE)
YES = choice(YES_NO).then(lambda answer: answer == "yes")
DICE = ArgumentKind(lambda text, _: parse_dice(text), _dice_span)
AMOUNT = ArgumentKind(lambda text, _: values.amount(text), _dice_span)
MONEY = ArgumentKind(_unsigned_money, _money_span, unsigned=True)
SIGNED_MONEY = ArgumentKind(lambda text, _: amounts.read(text), _money_span)
SPAN = ArgumentKind(lambda text, _: duration.parse_duration(text), _duration_span)
TIME_OF_DAY = ArgumentKind(lambda text, _: values.time_of_day(text))
NONE = choice(Lexicon({"none": "none|nessuno|nessuna|no"})).then(lambda _: 0)


def unless_numeric(kind: ArgumentKind[T]) -> ArgumentKind[T]:
    """Returns a copy of an optional text kind that counts as absent when the next word is an unquoted number.

    The number is then left for the following argument.
    """
    return replace(
        kind,
        span=lambda words, scene: 0 if words[0].bare and values.is_number(words[0].text) else kind.span(words, scene),
    )


def after_a_count(kind: ArgumentKind[T]) -> ArgumentKind[T]:
    """Wraps a text kind so that quoted text may have a count before the quotes: `3 "Black Widow"`."""

    def is_counted(words: Tokens) -> bool:
        return len(words) > 1 and words[0].bare and words[1].quoted and bool(_NUMERIC.match(words[0].text))

    def read(text: str, scene: Scene) -> T:
        found = re.fullmatch(r'(\S+) +["“](.*)["”]', text)
        counted = found and _NUMERIC.match(found[1])
        return kind.read(found[1] + " " + found[2].replace('""', '"') if found and counted else text, scene)

    return replace(kind, read=read, span=lambda words, scene: 2 if is_counted(words) else kind.span(words, scene))
