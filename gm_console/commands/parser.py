"""Parses a command line into its verb, its arguments, and the dice typed after `=`.

`split` finds the verb and the dice, and needs no state. `bind` then reads the arguments against a scene.
"""

import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise, takewhile
from typing import Any, NamedTuple

from gm_console.commands import unquoted_text
from gm_console.commands.kinds import Tokens, WordCounts, spellings
from gm_console.commands.tokens import Token, quote, tokenize
from gm_console.commands.verb import SECRET, Args, Argument, Param, Verb
from gm_console.commands.verb_table import VERB_WORDS, VERBS
from gm_console.commands.who import Who
from gm_console.model import limits
from gm_console.model.lexicon import Lexicon
from gm_console.model.refusal import Refusal
from gm_console.model.spelling import clean, fold
from gm_console.reading import values
from gm_console.rules.scene import Scene

Arguments = tuple[Argument, ...]

# The most words at the end of a text that are tried as the next argument.
_LONGEST_TAIL = 8
# A bonus that may belong to the text before it, as in `longsword +1`.
_BONUS = re.compile(r"[+−-]\d+")


class Command(NamedTuple):
    """A line that has been split. `text` is the line without its dice, and `tokens` are the words after the verb."""

    verb: Verb
    text: str
    tokens: Sequence[Token]
    dice: tuple[int, ...]


class ArgumentError(Refusal):
    """Refuses a value that cannot be read. Forms and imports use `param` to point at the field or the cell."""

    def __init__(self, param: Param[Any], why: Refusal) -> None:
        super().__init__("{name}: {why}", name=param.term, why=why)
        self.param = param
        self.why = why


# Cached because a correction splits every later line again, and many of those lines are identical.
@lru_cache(maxsize=256)
def split(line: str) -> Command:
    if len(line) > limits.COMMAND:
        raise Refusal("The limit is {limit} characters in a command.", limit=limits.COMMAND)
    line = clean(line).strip()
    tokens = tokenize(line)
    if not tokens:
        raise Refusal("The command is empty.")
    verb = find_verb(line[tokens[0].start : tokens[1].start if len(tokens) > 1 else None].strip())
    for index, token in enumerate(tokens):
        if token.bare and token.text.startswith("="):
            typed = line[token.start + 1 :].replace(",", " ").split()
            if not typed or not all(map(values.is_number, typed)):
                raise Refusal("After “=” go the table's dice, one whole number for each roll.")
            return Command(verb, line[: token.start].strip(), tokens[1:index], tuple(map(values.number, typed)))
    return Command(verb, line, tokens[1:], ())


def find_verb(name: str) -> Verb:
    if key := VERB_WORDS.find(name):
        return VERBS[key]
    if guess := VERB_WORDS.nearest(name):
        raise Refusal("There is no verb “{text}”. Did you mean “{guess}”?", text=name, guess=guess)
    raise Refusal("There is no verb “{text}”. The help lists them all.", text=name)


def bind(command: Command, scene: Scene, settled: Mapping[str, Argument] | None = None) -> Args:
    """Reads a command's arguments.

    When a command is replayed, `settled` holds its WHO arguments as already resolved, and those are not read again.
    """
    return _Binder(command, scene, settled).bind()


class _TwoReadingsError(Refusal):
    def __init__(self, first: str, second: str) -> None:
        super().__init__("That can be read in two ways. Type either {first} or {second}", first=first, second=second)


class _Binder:
    """Assigns words to a verb's parameters: first each `key=value`, then the other words in order.

    Where a value could end at more than one word, it backtracks, trying each end until the rest of the line reads.
    """

    def __init__(self, command: Command, scene: Scene, settled: Mapping[str, Argument] | None) -> None:
        self.verb = command.verb
        self.line = command.text
        self.scene = scene
        self.settled = settled
        # If the verb has no keys, a word such as `E=mc2` is plain text.
        self.tokens = [
            Token(self.line[token.start : token.end], token.start, token.end)
            if token.key and not any(self.verb.keys) and not self.verb.flags.find(token.key)
            else token
            for token in command.tokens
        ]

    def bind(self) -> Args:
        found = self._read_keys(self.tokens, ())
        keys = {given.param.key for given in found}
        for before, given in pairwise((None, *found)):
            if given and given.param.kind.free and self.settled is None:
                self._check_text(given, keys, before)
        texts = (given.text for given in found if given.param.kind.free)
        if SECRET in self.verb.params and SECRET.key not in keys and any(map(unquoted_text.marked_secret, texts)):
            found = (*found, Argument(SECRET, "", True, len(self.line), len(self.line)))
        return Args(given for given in found if given.param.form != "flag" or given.value)

    def _check_text(self, given: Argument, keys: Collection[str], before: Argument | None) -> None:
        """Refuses the unquoted text argument `given` if it seems to hold a flag, a key or another creature's name.

        `keys` names all the arguments in the command, and `before` is the preceding one. Text that is one of the
        parameter's known choices is always accepted.
        """
        text = [token for token in self.tokens if given.start <= token.value_start <= given.end]
        after = next((token for token in self.tokens if token.start > given.end), None)
        if unquoted_text.is_all_the_text(self.verb, given.param, text):
            return
        why = unquoted_text.misplaced_word(self.verb, text, after, keys, self.scene)
        if not why and before and isinstance(before.value, Who) and given.param.form == "position":
            why = unquoted_text.forgotten_comma(before.value, text, self.scene)
        if why and fold(given.text) not in self._known_choices(given.param):
            raise why

    def _known_choices(self, param: Param[Any]) -> set[str]:
        return {fold(name) for name in spellings(param.kind.choices(self.scene))}

    def _read_keys(self, words: Tokens, found: Arguments) -> Arguments:
        """Reads every `key=value` among the words, then the positional arguments, and returns them added to `found`."""
        at = next((index for index, word in enumerate(words) if word.key), None)
        if at is None:
            return self._read_positions(self.verb.positions, words, found)
        param = self._param_named(words[at].key or "")
        value = [words[at], *takewhile(lambda word: word.bare and not self._flag_key(word), words[at + 1 :])]

        def read_rest(count: int) -> Arguments:
            return self._read_keys([*words[:at], *words[at + count :]], self._read_value(param, value[:count], found))

        spans = self._word_counts(param, value)
        return self._first_reading(value, spans._replace(counts=[count or 1 for count in spans.counts]), read_rest)

    def _read_positions(self, params: Sequence[Param[Any]], words: Tokens, found: Arguments) -> Arguments:
        words, found = self._read_flags(params, words, found)
        if not params:
            return self._finish(words, found)
        param, later = params[0], params[1:]
        ahead = self._available_words(param, later, words)

        def read_rest(count: int) -> Arguments:
            return self._read_positions(
                later, words[count:], self._read_value(param, ahead[:count], found) if count else found
            )

        spans = self._word_counts(param, ahead) if ahead else WordCounts([0])
        if param.kind.free and len(spans.counts) == 1 and spans.counts[0]:
            spans = self._ends_of_text(param, later, words, len(ahead), spans.counts[0])
        return self._first_reading(ahead, spans, read_rest)

    def _finish(self, words: Tokens, found: Arguments) -> Arguments:
        """Ends a reading. It refuses if words are left over, or if a required argument is missing."""
        if words:
            raise unquoted_text.unexpected_word(self.verb, words[0])
        keys = {given.param.key for given in found}
        for param in self.verb.params:
            if param.required and param.key not in keys:
                raise self.verb.missing(param, param.kind.choices(self.scene) if param.kind.closed else ())
        return found

    def _first_reading(self, words: Tokens, spans: WordCounts, read_rest: Callable[[int], Arguments]) -> Arguments:
        """Tries each length in `spans` for the value that starts `words`, and returns the first successful parse.

        `read_rest(count)` parses the line with a value of `count` words. If `spans.rivals` is set and more than one
        length succeeds, the line is refused as ambiguous.
        """
        readings: dict[int, Arguments] = {}
        refusals = []
        for count in spans.counts:
            try:
                readings[count] = read_rest(count)
            except _TwoReadingsError:
                raise
            except Refusal as why:
                refusals.append(why)
            if readings and not spans.rivals:
                break
        if len(readings) > 1:
            first, second, *_ = (self._line_with_quotes(words[:count]) for count in readings)
            raise _TwoReadingsError(first, second)
        if not readings:
            raise refusals[0]
        return next(iter(readings.values()))

    def _line_with_quotes(self, words: Tokens) -> str:
        """Returns the line with these words in quotes, for a refusal that shows how to make an ambiguous line clear."""
        text = quote(" ".join(word.text for word in words))
        return self.line[: words[0].value_start] + text + self.line[words[-1].end :]

    def _word_counts(self, param: Param[Any], words: Tokens) -> WordCounts:
        if self.settled is not None and (given := self.settled.get(param.key)):
            return WordCounts([sum(word.start < given.end for word in words)])
        if self.settled is not None and param.kind.of_creatures and not param.required:
            return WordCounts([0])
        span = param.kind.span(words, self.scene)
        return span if isinstance(span, WordCounts) else WordCounts([span])

    def _available_words(self, param: Param[Any], later: Sequence[Param[Any]], words: Tokens) -> Tokens:
        """Returns the words that a positional argument may take.

        That excludes flags at the end of the line, words that later required arguments need, and words after a key.
        """
        end = len(words)
        while end > 1 and self._flag_key(words[end - 1]):
            end -= 1
        needed = sum(other.required for other in later)
        if not param.required or param.kind.free:
            end = max(end - needed, 1 if param.required else 0)
        taken = [given.start for other in later if (given := (self.settled or {}).get(other.key))]
        for index, word in enumerate(words[:end]):
            if word.start in taken or (index and self.line[words[index - 1].end : word.start].strip()):
                return words[:index]
        return words[:end]

    def _ends_of_text(
        self, param: Param[Any], later: Sequence[Param[Any]], words: Tokens, most: int, count: int
    ) -> WordCounts:
        """Returns the lengths, in words, to try for the unquoted text argument `param` at the start of `words`.

        `count` is its usual length, `most` the longest allowed, and `later` the parameters after it. The text may end
        early if its last words are flags or suit the next parameter: in `curse one day`, `one day` is the duration.
        """
        if words[0].quoted or not later:
            return WordCounts([count])

        def offered(ends: Iterable[int]) -> list[int]:
            known = self._known_choices(param)
            return [end for end in ends if fold("".join(word.text for word in words[:end])) in known]

        following = later[0].kind
        if count < most and words[count].bare and _BONUS.fullmatch(words[count].text):
            if following.unsigned:
                return WordCounts([count + 1])
            if offered([count + 1]):
                return WordCounts([count + 1, count], rivals=True)
        while count > 1 and self._flag_key(words[count - 1]):
            count -= 1
        ends = range(max(count - _LONGEST_TAIL, 1), count) if not following.free else ()
        early = [
            end for end in ends if self._can_start(later[0], self._available_words(later[0], later[1:], words[end:]))
        ]
        named = offered([count, *reversed(early)]) if early else []
        return WordCounts(list(dict.fromkeys([*named, *early, count])))

    def _can_start(self, param: Param[Any], words: Tokens) -> bool:
        """Returns whether the parameter can read a value from the start of these words."""
        counts = self._word_counts(param, words).counts if words else ()
        return any(count and param.kind.takes(self._text(param, words[:count]), self.scene) for count in counts)

    def _flag_key(self, word: Token) -> str | None:
        return self.verb.flags.find(word.text) if word.bare else None

    def _read_flags(self, params: Sequence[Param[Any]], words: Tokens, found: Arguments) -> tuple[Tokens, Arguments]:
        """Reads the flags at the start of `words`, and returns the remaining words with the arguments so far.

        A word is not taken as a flag if a required argument needs it, or if it could begin a text: `secret door`.
        """
        if not words or not self._flag_key(words[0]):
            return words, found
        flags = list(takewhile(self._flag_key, words))[: max(len(words) - sum(param.required for param in params), 0)]
        rest = words[len(flags) :]
        if params and params[0].kind.free and rest and not rest[0].quoted:
            return words, found
        for word in flags:
            found = self._append_once(
                found, Argument(self._param_named(word.text), word.text, True, word.start, word.end)
            )
        return rest, found

    def _param_named(self, name: str) -> Param[Any]:
        verb = self.verb
        if key := verb.flags.find(name) or verb.keys.find(name):
            return verb.by_key[key]
        named = Lexicon({param.key: param.names for param in verb.params if param.form != "position"})
        if guess := named.nearest(name):
            raise Refusal(
                "“{verb}” has no key “{text}”. Did you mean “{guess}”?", verb=verb.term, text=name, guess=guess
            )
        raise Refusal("“{verb}” has no key “{text}”. Usage: {usage}", verb=verb.term, text=name, usage=verb.usage())

    def _text(self, param: Param[Any], words: Tokens) -> str:
        if param.kind.free and len(words) > 1:
            return self.line[words[0].value_start : words[-1].end]
        return " ".join(word.text for word in words)

    def _read_value(self, param: Param[Any], words: Tokens, found: Arguments) -> Arguments:
        if self.settled and (given := self.settled.get(param.key)):
            return self._append_once(found, given)
        text = self._text(param, words)
        try:
            value = param.kind.read(text, self.scene)
        except Refusal as why:
            if words[0].bare and self.verb.keys.find(words[0].text) and not param.required:
                raise unquoted_text.unexpected_word(self.verb, words[0]) from None
            raise ArgumentError(param, why) from None
        return self._append_once(found, Argument(param, text, value, words[0].value_start, words[-1].end))

    @staticmethod
    def _append_once(found: Arguments, given: Argument) -> Arguments:
        if any(other.param is given.param for other in found):
            raise given.param.given_twice()
        return (*found, given)
