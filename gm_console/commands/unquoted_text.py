"""Catches unquoted text that holds what was probably meant as a flag, a key, or a request for secrecy.

For example, `note secrt he lies` must not become a note that players can read.
"""

import re
from collections.abc import Collection, Iterable
from functools import lru_cache
from typing import Any

from gm_console.commands.kinds import Tokens, spellings
from gm_console.commands.tokens import Token
from gm_console.commands.verb import SECRET, Param, Verb
from gm_console.commands.who import Who
from gm_console.model.lexicon import word_key
from gm_console.model.refusal import Refusal
from gm_console.model.spelling import fold
from gm_console.model.vocabulary import YES_NO
from gm_console.rules.scene import Scene

# These words ask for secrecy at either end of a text, or when set off by punctuation. A typo of a word in `_SECRECY`
# counts too.
_SECRECY = ("secret", "segreto", "segreta", "hidden", "nascosto", "nascosta")
_ALSO_SECRECY = (
    "secr", "secretly", "private", "privately", "segr", "segretamente", "privato", "privata", "riservato", "riservata",
)  # fmt: skip
# These words ask for secrecy only when set off by punctuation: `GM: he lies`.
_THE_MASTER = ("gm", "dm", "master", "hide", "nascondi")
_ONLY_THE_MASTER = re.compile(r"\W*(?:[gd]m[ _-]?only|solo[ _-]master)\b", re.IGNORECASE)
_SET_OFF = re.compile(r"^[(\[{<#*!/–—-]|[:=)\]}>]")
# Real words that are one typo away from a flag. They are not treated as typos in the middle of a text.
_NOT_TYPOS = ("secrets", "secrete", "segreti", "segrete", "ridden", "bidden", "midden")
# After one of these words, a flag may just be the end of the sentence: `it is a secret`, `una porta segreta`.
_MID_SENTENCE = (
    "a", "an", "the", "is", "was", "in", "no", "not", "top", "his", "her", "its", "their",
    "un", "una", "il", "la", "e", "non", "suo", "loro", "porta", "passaggio", "stanza",
)  # fmt: skip
# A mark that asks for secrecy even inside quotes: `secret: he lies`, `he lies (secret)`.
_MARKS = "|".join((*_SECRECY, *_ALSO_SECRECY, "gm", "dm", "[gd]m[ -]only", "solo master"))
_MARKED = rf"(?i)^\W*(?:{_MARKS})\s*[:)\]]|[(\[](?:{_MARKS})[)\]]\W*$"
_LETTERS = re.compile(r"[^\W\d_]+")
_SHORTEST_TYPO = 4
_MOST_WORDS_IN_A_VALUE = 4


def misplaced_word(
    verb: Verb, text: Tokens, after: Token | None, given: Collection[str], scene: Scene
) -> Refusal | None:
    """Returns a refusal if unquoted text holds a word that was probably meant as a flag or a key. Otherwise None.

    `text` is the words of one free-text argument, `after` is the next word in the line, and `given` has the keys of all
    the arguments that the command gave.
    """
    unused = [param for param in verb.params if param.form != "position" and param.key not in given]
    secrecy_param = _secrecy_param(verb)
    for index, word in enumerate(text):
        if not word.bare:
            continue
        if not (secrecy_param and secrecy_param.key in given) and _asks_for_secrecy(text, index, secrecy_param):
            return _suggestion(verb, word, secrecy_param)
        if param := next((param for param in unused if _was_meant_as(param, text, index, scene)), None):
            return _suggestion(verb, word, param)
        # A word such as `public=no`, given to a verb that has no keys.
        if word.bare and YES_NO.find(word.text.partition("=")[2]) and not word.text[-1].isdigit():
            return _suggestion(verb, word, None)
    mid_sentence = len(text) > 1 and text[-1].bare and fold(text[-1].text) in _MID_SENTENCE
    if mid_sentence and after and after.bare and (name := verb.flags.find(after.text)):
        return _suggestion(verb, after, verb.by_key[name])
    return None


def marked_secret(text: str) -> bool:
    return bool(re.search(_MARKED, text))


def forgotten_comma(named: Who, text: Tokens, scene: Scene) -> Refusal | None:
    """Returns a refusal if the text starts with the name of another creature on the same side as those named.

    For example, `effect ada bruno blessed` was probably meant as `effect ada,bruno blessed`.
    """
    if len(text) < 2 or not text[0].bare:
        return None
    first, sides = fold(text[0].text), {creature.side for creature in named.creatures}
    for other in scene.creatures.values():
        if fold(other.name) == first and other.side in sides:
            return Refusal(
                "To name {who} too, write “{names}”. If it is part of the text, put the text in double quotes.",
                who=other.name,
                names=f"{named.text},{text[0].text}",
            )
    return None


def is_all_the_text(verb: Verb, param: Param[Any], text: Tokens) -> bool:
    """Returns whether a required text argument is a single word of letters, which needs no check for misplaced keys.

    So `effect ugo hidden` names an effect "hidden". A word that resembles `secret` or one of the verb's flags is still
    checked.
    """
    switches = (other for other in verb.params if other.form == "flag" or other.kind.switch)
    names = [name for other in (SECRET, *switches) for name in other.spellings]
    return (
        param.required and len(text) == 1 and text[0].text.isalpha() and not _resembles(_bare_word(text[0].text), names)
    )


def unexpected_word(verb: Verb, word: Token) -> Refusal:
    """Returns the refusal for a word that no argument took, suggesting the flag or key that it may have meant."""
    name = _bare_word(word.text)
    alike = (p for p in verb.params if p.form != "position" and not word.quoted and _resembles(name, p.spellings))
    meant = next(alike, None) or (_secrecy_param(verb) if _asks_for_secrecy([word], 0, None) else None)
    if meant and name not in (meant.spellings if meant.form == "flag" else ()):
        return _suggestion(verb, word, meant)
    return Refusal(
        "“{text}” is not expected here; text with spaces or numbers goes in double quotes. Usage: {usage}",
        text=word.text,
        usage=verb.usage(),
    )


def _secrecy_param(verb: Verb) -> Param[Any] | None:
    """Returns the verb's parameter that hides its result from the players, `secret` or `hidden`, if it has one."""
    return verb.by_key.get(SECRET.key) or verb.by_key.get("hidden")


def _asks_for_secrecy(text: Tokens, index: int, secrecy_param: Param[Any] | None) -> bool:
    """Returns whether the word at `index` of an unquoted text looks like an attempt to make the command secret.

    Such a word counts at either end of the text, or when set off by punctuation, as in `GM: he lies`. If the verb has a
    `secrecy_param`, that parameter's name and "secret" count anywhere.
    """
    word = fold(text[index].text)
    at_an_end = index in (0, len(text) - 1)
    set_off = _SET_OFF.search(word)
    if _ONLY_THE_MASTER.match(" ".join(other.text for other in text[index : index + 2])):
        return True
    for run in _LETTERS.findall(word):
        if set_off and run in _THE_MASTER and _bare_word(word) == run and not word[-1].isalpha():
            return True
        if (at_an_end or set_off) and (run in _ALSO_SECRECY or _resembles(run, _SECRECY)):
            return True
        if secrecy_param and run not in _NOT_TYPOS and _resembles(run, (*SECRET.spellings, *secrecy_param.spellings)):
            return True
    return False


def _was_meant_as(param: Param[Any], text: Tokens, index: int, scene: Scene) -> bool:
    """Returns whether the word at `index` of an unquoted text was probably meant as the flag or key `param`.

    A flag's name counts anywhere, and a typo of it only as the last word. A key's name counts as the last word, or
    before a value that suits the key, as if the `=` were forgotten.
    """
    head, colon, tail = text[index].text.partition(":")
    name, names = _bare_word(head), param.spellings
    # A class at the end of a name was meant as `class=`: `pc Ugo fighter`, but not `pc Ugo the Thief`.
    ends_a_name = 0 < index == len(text) - 1 and fold(text[index - 1].text) not in _MID_SENTENCE
    if param.key == "class" and ends_a_name and param.kind.takes(head, scene):
        return True
    if name in _NOT_TYPOS or not _resembles(name, names):
        return False
    exact, last = name in names, 0 < index == len(text) - 1
    if param.form == "flag":
        return exact or last
    if index and (last or exact) and not param.kind.free and param.kind.takes("yes", scene):
        return True
    if not index or (param.kind.free and not exact):
        return False
    value = [word.text for word in text[index + 1 : index + 1 + _MOST_WORDS_IN_A_VALUE]]
    if colon and tail:
        value.insert(0, tail)
    if not value:
        return exact
    if param.kind.free and (choices := param.kind.choices(scene)):
        return any(fold(name).startswith(fold(value[0])) for name in spellings(choices))
    return any(param.kind.takes(" ".join(value[:count]), scene) for count in range(1, len(value) + 1))


@lru_cache(maxsize=16)
def _bare_word(word: str) -> str:
    return word_key(re.sub(r"^\W+|\W+$", "", word))


def _resembles(word: str, names: Iterable[str]) -> bool:
    return any(word == name or (min(len(word), len(name)) >= _SHORTEST_TYPO and _is_typo(word, name)) for name in names)


def _is_typo(typed: str, meant: str) -> bool:
    """Returns whether one letter is wrong, missing or added, or two are swapped.

    A wrong letter does not count in a word of four letters or fewer, since that usually makes another real word.
    """
    at = next((index for index, pair in enumerate(zip(typed, meant, strict=False)) if pair[0] != pair[1]), None)
    if at is None:
        return abs(len(typed) - len(meant)) == 1
    typed, meant = typed[at:], meant[at:]
    wrong = typed[1:] == meant[1:] and at + len(meant) > _SHORTEST_TYPO
    return wrong or typed[1:] == meant or typed == meant[1:] or typed[1::-1] + typed[2:] == meant


def _suggestion(verb: Verb, word: Token, param: Param[Any] | None) -> Refusal:
    """Returns the refusal that says what to type instead of a word that was probably meant as `param`."""
    if param is None:
        return Refusal(
            "“{verb}” takes no “{text}”. If it is part of the text, put the text in double quotes.",
            verb=verb.term,
            text=word.text,
        )
    if param.form == "flag":
        return Refusal(
            "“{text}” could be text, or the flag “{flag}”. Put the text in double quotes, and any flag after it.",
            text=word.text,
            flag=param.term,
        )
    typed = next((name for name in param.names.split("|") if word_key(name) == _bare_word(word.text)), param.term)
    return Refusal(
        "Write “{key}={switch:=yes|…}”, or put text that holds “{text}” in double quotes.",
        key=typed,
        switch=param.kind.switch,
        text=word.text,
    )
