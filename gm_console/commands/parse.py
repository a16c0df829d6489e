"""A line into a verb, its arguments and the dice typed after it."""

from typing import Any, NamedTuple

from gm_console.commands import kinds, values
from gm_console.commands.table import VERB_WORDS, VERBS
from gm_console.commands.tokens import Token, tokenize
from gm_console.commands.verb import Args, Param, Verb
from gm_console.model import limits
from gm_console.model.refusal import Refusal
from gm_console.model.spelling import clean, nearest
from gm_console.rules.scene import Scene


class Command(NamedTuple):
    """`text` is the line without its dice."""

    verb: Verb
    text: str
    tokens: list[Token]
    dice: list[int]


class ArgumentError(Refusal):
    """A value that cannot be read. Forms and imports use `param` to point at the field or the cell."""

    def __init__(self, param: Param[Any], why: Refusal) -> None:
        super().__init__("{name}: {why}", name=param.term, why=why)
        self.param = param
        self.why = why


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
            return Command(verb, line[: token.start].strip(), tokens[1:index], [*map(values.number, typed)])
    return Command(verb, line, tokens[1:], [])


def find_verb(name: str) -> Verb:
    if key := VERB_WORDS.find(name):
        return VERBS[key]
    if guess := nearest(name, VERB_WORDS.spellings()):
        raise Refusal("There is no verb “{text}”. Did you mean “{guess}”?", text=name, guess=guess)
    raise Refusal("There is no verb “{text}”. The help lists them all.", text=name)


def bind(command: Command, scene: Scene) -> Args:
    verb = command.verb
    found = Args()
    _refuse_bare_keys(command)
    words = _take_keys(command, scene, found)
    for index, param in enumerate(verb.positions):
        # A leading flag counts too: `note secret the duke lies` must never be public.
        if not param.required or (param.kind.free and index == 0 and len(words) > 1):
            _take_flags(verb, words, found)
        later = sum(other.required for other in verb.positions[index + 1 :])
        ahead = _before_flags(verb, words)
        if not param.required:
            ahead = ahead[: max(len(ahead) - later, 0)]
        elif param.kind.free:
            ahead = ahead[: max(len(ahead) - later, 1)]
        if count := param.kind.span(ahead, scene) if ahead else 0:
            _read(param, words[:count], scene, found)
            del words[:count]
    _take_flags(verb, words, found)
    if words:
        raise Refusal(
            "“{text}” is not expected here; text with spaces or numbers goes in double quotes. Usage: {usage}",
            text=words[0].text,
            usage=verb.usage(),
        )
    for param in verb.params:
        if param.required and param not in found:
            known = param.kind.choices(scene) if param.kind.closed else ()
            raise Refusal(
                "“{name}” is missing{known:? (|)}. Usage: {usage}", name=param.term, known=known, usage=verb.usage()
            )
    return found


def _refuse_bare_keys(command: Command) -> None:
    """`foe Goblin hidden` must not show the players a foe called Goblin hidden."""
    verb = command.verb
    for token in command.tokens[1:]:
        if token.bare and (key := verb.keys.find(token.text)) and verb.by_key[key].kind is kinds.YES:
            raise Refusal("Write “{text}=yes”, or put text that holds this word in double quotes.", text=token.text)


def _take_keys(command: Command, scene: Scene, found: Args) -> list[Token]:
    """Reads every `key=value`, and any flag written as one, and returns the other words."""
    verb, rest, words = command.verb, command.tokens[::-1], []
    while rest:
        token = rest.pop()
        if token.key is None:
            words.append(token)
        elif name := verb.flags.find(token.key):
            if kinds.YES.read(token.text, scene):
                found.add(verb.by_key[name], token.key, True)
        elif not any(verb.keys):
            words.append(Token(f"{token.key}={token.text}", token.start))
        else:
            param = _find_key(verb, token.key)
            if param in found:
                raise Refusal("“{name}” is given twice.", name=param.term)
            value = [token]
            for other in reversed(rest):
                if not other.bare or verb.flags.find(other.text):
                    break
                value.append(other)
            count = max(param.kind.span(value, scene), 1)
            _read(param, value[:count], scene, found)
            del rest[len(rest) - count + 1 :]
    return words


def _find_key(verb: Verb, name: str) -> Param[Any]:
    if key := verb.keys.find(name):
        return verb.by_key[key]
    if guess := nearest(name, verb.keys.spellings()):
        raise Refusal("“{verb}” has no key “{text}”. Did you mean “{guess}”?", verb=verb.term, text=name, guess=guess)
    raise Refusal("“{verb}” has no key “{text}”. Usage: {usage}", verb=verb.term, text=name, usage=verb.usage())


def _flag(verb: Verb, word: Token) -> str | None:
    return verb.flags.find(word.text) if word.bare else None


def _take_flags(verb: Verb, words: list[Token], found: Args) -> None:
    while words and (name := _flag(verb, words[0])):
        found.add(verb.by_key[name], words[0].text, True)
        del words[0]


def _before_flags(verb: Verb, words: list[Token]) -> list[Token]:
    """Flags close the line. The same word in the middle is just a word, as in a note about a secret door."""
    end = len(words)
    while end > 1 and _flag(verb, words[end - 1]):
        end -= 1
    return words[:end]


def _read(param: Param[Any], words: list[Token], scene: Scene, found: Args) -> None:
    text = " ".join(word.text for word in words)
    try:
        found.add(param, text, param.kind.read(text, scene))
    except Refusal as why:
        raise ArgumentError(param, why) from None
