"""Completion: the words that could come next in a half-typed command."""

import re
from typing import Any, NamedTuple

from gm_console.commands.kinds import Choices
from gm_console.commands.tokens import Token, tokenize, word
from gm_console.commands.verb import Param, Verb
from gm_console.commands.verb_table import VERB_WORDS, VERBS
from gm_console.model.lexicon import Language, Term
from gm_console.model.refusal import Refusal
from gm_console.model.spelling import fold
from gm_console.rules.scene import Scene

# The word being typed: an open quote runs to the end, and in a list only the last name counts.
_LAST_WORD = re.compile(r'(?:(?P<key>[^\W\d][\w-]*)=)?(?P<listed>[^\s"=]*,)?(?:"(?P<open>[^"]*)|(?P<plain>[^\s",]*))$')
_LONGEST_WORD = 200
# The start of a correction, up to the command that it holds: `amend force 3 `.
_CORRECTING = re.compile(r"\s*\S+\s+(?:[^\W\d]+\s+)?\d+\s+")


class Completion(NamedTuple):
    """The completions of a line. Each of `options` can replace the text from `start` to the end."""

    verb: Verb | None
    start: int
    options: list[str]


def matching(choices: Choices, typed: str, language: Language) -> list[str]:
    """Returns the choices that start with `typed`, in the language in use or, if none does, in the other language."""
    for tried in (language, "en", "it"):
        names = (choice.pick(tried) if isinstance(choice, Term) else choice for choice in choices)
        if found := [name for name in dict.fromkeys(names) if fold(name).startswith(fold(typed))]:
            return found
    return []


def complete(line: str, scene: Scene, language: Language) -> Completion:
    """Completes a line. In a correction that starts like `amend 3 `, it completes the command inside."""
    own = _complete(line, scene, language)
    if own.verb and not own.verb.run and own.verb.positions and (head := _CORRECTING.match(line)):
        inner = _complete(line[head.end() :], scene, language)
        return Completion(inner.verb or own.verb, head.end() + inner.start, inner.options)
    return own


def _complete(line: str, scene: Scene, language: Language) -> Completion:
    head = line.split(maxsplit=1)
    if len(head) < 2 and not (head and line[-1].isspace()):
        names = matching(VERB_WORDS.terms(), line, language)
        meant = VERB_WORDS.find(line) or (VERB_WORDS.find(names[0]) if line.strip() and names else None)
        return Completion(VERBS[meant] if meant else None, len(line) - len(line.lstrip()), names)
    name = VERB_WORDS.find(head[0])
    if not name:
        return Completion(None, len(line), [])
    verb = VERBS[name]
    closed = line.count('"') % 2 == 0
    last = _LAST_WORD.search(line, max(line.rfind('"') + 1 if closed else 0, len(line) - _LONGEST_WORD))
    try:
        before = tokenize(line[: last.start()])[1:] if last else []
    except Refusal:
        last = None
    if not last or (last.start() and not line[last.start() - 1].isspace()):
        return Completion(verb, len(line), [])
    typed = last["open"] or last["plain"] or ""
    start = last.start("plain") if last["open"] is None else last.start("open") - 1
    if last["key"]:
        key = verb.keys.find(last["key"])
        choices = verb.by_key[key].kind.choices(scene) if key else ()
        return Completion(verb, start, [word(name) for name in matching(choices, typed, language)])
    position = _next_position(verb, before)
    options = [word(name) for name in matching(position.kind.choices(scene), typed, language)] if position else []
    if not (position and position.required) and not last["listed"]:
        used = {verb.keys.find(token.key) for token in before if token.key}
        keys = [verb.keys[key] for key in verb.keys if key not in used]
        options += [f"{name}=" for name in matching(keys, typed, language)]
        options += matching(verb.flags.terms(), typed, language)
    return Completion(verb, start, options)


def _next_position(verb: Verb, before: list[Token]) -> Param[Any] | None:
    """Returns the positional parameter that the next word would fill, or None if all are filled."""
    words = (token for token in before if token.key is None and not (token.bare and verb.flags.find(token.text)))
    taken = sum(token.quoted or not token.text.endswith(",") for token in words)
    return verb.positions[taken] if taken < len(verb.positions) else None
