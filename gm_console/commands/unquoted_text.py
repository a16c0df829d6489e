"""Text without quotes must not swallow what was meant as a flag, a key, or a request for secrecy."""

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

# These ask for secrecy at either end of a text, or when set off by punctuation. So does a slip in one of the first.
_SECRECY = ("secret", "segreto", "segreta", "hidden", "nascosto", "nascosta")
_ALSO_SECRECY = (
    "secr", "secretly", "private", "privately", "segr", "segretamente", "privato", "privata", "riservato", "riservata",
)  # fmt: skip
# These, only when set off: `GM: he lies`.
_THE_MASTER = ("gm", "dm", "master", "hide", "nascondi")
_ONLY_THE_MASTER = re.compile(r"\W*(?:[gd]m[ _-]?only|solo[ _-]master)\b", re.IGNORECASE)
_SET_OFF = re.compile(r"^[(\[{<#*!/–—-]|[:=)\]}>]")
# Real words that are a slip away from a flag. In the middle of a text they are what they seem.
_INNOCENT = ("secrets", "secrete", "segreti", "segrete", "ridden", "bidden", "midden")
# A flag after one of these may just as well end the sentence: `it is a secret`, `una porta segreta`.
_LEADS_ON = (
    "a", "an", "the", "is", "was", "in", "no", "not", "top", "his", "her", "its", "their",
    "un", "una", "il", "la", "e", "non", "suo", "loro", "porta", "passaggio", "stanza",
)  # fmt: skip
# A mark that asks for secrecy even inside quotes: `secret: he lies`, `he lies (secret)`.
_MARKS = "|".join((*_SECRECY, *_ALSO_SECRECY, "gm", "dm", "[gd]m[ -]only", "solo master"))
_MARKED = rf"(?i)^\W*(?:{_MARKS})\s*[:)\]]|[(\[](?:{_MARKS})[)\]]\W*$"
_LETTERS = re.compile(r"[^\W\d_]+")
_SHORTEST_SLIP = 4
_LONGEST_VALUE = 4


def swallowed(verb: Verb, text: Tokens, after: Token | None, given: Collection[str], scene: Scene) -> Refusal | None:
    """`text` is the words of one free argument, `after` the next word, and `given` the keys of all the arguments."""
    unused = [param for param in verb.params if param.form != "position" and param.key not in given]
    hiding = _hiding(verb)
    for index, word in enumerate(text):
        if not word.bare:
            continue
        if not (hiding and hiding.key in given) and _asks_for_secrecy(text, index, hiding):
            return _instead(verb, word, hiding)
        if param := next((param for param in unused if _stands_for(param, text, index, scene)), None):
            return _instead(verb, word, param)
        # `public=no`, to a verb with no keys.
        if word.bare and YES_NO.find(word.text.partition("=")[2]) and not word.text[-1].isdigit():
            return _instead(verb, word, None)
    leads_on = len(text) > 1 and text[-1].bare and fold(text[-1].text) in _LEADS_ON
    if leads_on and after and after.bare and (name := verb.flags.find(after.text)):
        return _instead(verb, after, verb.by_key[name])
    return None


def marked_secret(text: str) -> bool:
    return bool(re.search(_MARKED, text))


def forgotten_comma(named: Who, text: Tokens, scene: Scene) -> Refusal | None:
    """`effect ada bruno blessed`: a text that starts with the name of another of their side."""
    first, sides = fold(text[0].text), {creature.side for creature in named.creatures}
    for other in scene.creatures.values() if len(text) > 1 and text[0].bare else ():
        if fold(other.name) == first and other.side in sides:
            return Refusal(
                "To name {who} too, write “{names}”. If it is part of the text, put the text in double quotes.",
                who=other.name,
                names=f"{named.text},{text[0].text}",
            )
    return None


def is_all_the_text(verb: Verb, param: Param[Any], text: Tokens) -> bool:
    """One word where some text is needed is that text, as in `effect ugo hidden`, unless it is like a flag."""
    switches = (other for other in verb.params if other.form == "flag" or other.kind.switch)
    names = [name for other in (SECRET, *switches) for name in other.spellings]
    return param.required and len(text) == 1 and text[0].text.isalpha() and not _like(_name(text[0].text), names)


def stray(verb: Verb, word: Token) -> Refusal:
    """Why a word that no argument took is refused, with what it may have meant."""
    name = _name(word.text)
    alike = (p for p in verb.params if p.form != "position" and not word.quoted and _like(name, p.spellings))
    meant = next(alike, None) or (_hiding(verb) if _asks_for_secrecy([word], 0, None) else None)
    if meant and name not in (meant.spellings if meant.form == "flag" else ()):
        return _instead(verb, word, meant)
    return Refusal(
        "“{text}” is not expected here; text with spaces or numbers goes in double quotes. Usage: {usage}",
        text=word.text,
        usage=verb.usage(),
    )


def _hiding(verb: Verb) -> Param[Any] | None:
    """What keeps this verb's work from the players."""
    return verb.by_key.get(SECRET.key) or verb.by_key.get("hidden")


def _asks_for_secrecy(text: Tokens, index: int, hiding: Param[Any] | None) -> bool:
    """To a verb that can keep a secret, its own word for it and “secret” count in the middle of a text too."""
    word = fold(text[index].text)
    at_an_end = index in (0, len(text) - 1)
    set_off = _SET_OFF.search(word)
    if _ONLY_THE_MASTER.match(" ".join(other.text for other in text[index : index + 2])):
        return True
    for run in _LETTERS.findall(word):
        if set_off and run in _THE_MASTER and _name(word) == run and not word[-1].isalpha():
            return True
        if (at_an_end or set_off) and (run in _ALSO_SECRECY or _like(run, _SECRECY)):
            return True
        if hiding and run not in _INNOCENT and _like(run, (*SECRET.spellings, *hiding.spellings)):
            return True
    return False


def _stands_for(param: Param[Any], text: Tokens, index: int, scene: Scene) -> bool:
    """A flag counts wherever it stands, and a key if it comes last or before a value. A slip counts in fewer places."""
    head, colon, tail = text[index].text.partition(":")
    name, names = _name(head), param.spellings
    # `pc Ugo fighter`, but not `pc Ugo the Thief`.
    ends_a_name = 0 < index == len(text) - 1 and fold(text[index - 1].text) not in _LEADS_ON
    if param.key == "class" and ends_a_name and param.kind.takes(head, scene):
        return True
    if name in _INNOCENT or not _like(name, names):
        return False
    exact, last = name in names, 0 < index == len(text) - 1
    if param.form == "flag":
        return exact or last
    if index and (last or exact) and not param.kind.free and param.kind.takes("yes", scene):
        return True
    if not index or (param.kind.free and not exact):
        return False
    value = [word.text for word in text[index + 1 : index + 1 + _LONGEST_VALUE]]
    if colon and tail:
        value.insert(0, tail)
    if not value:
        return exact
    if param.kind.free and (choices := param.kind.choices(scene)):
        return any(fold(name).startswith(fold(value[0])) for name in spellings(choices))
    return any(param.kind.takes(" ".join(value[:count]), scene) for count in range(1, len(value) + 1))


@lru_cache(maxsize=16)
def _name(word: str) -> str:
    return word_key(re.sub(r"^\W+|\W+$", "", word))


def _like(word: str, names: Iterable[str]) -> bool:
    return any(word == name or (min(len(word), len(name)) >= _SHORTEST_SLIP and _slip(word, name)) for name in names)


def _slip(typed: str, meant: str) -> bool:
    """One letter wrong, missing or added, or two swapped. A short word with a letter wrong is another word."""
    at = next((index for index, pair in enumerate(zip(typed, meant, strict=False)) if pair[0] != pair[1]), None)
    if at is None:
        return abs(len(typed) - len(meant)) == 1
    typed, meant = typed[at:], meant[at:]
    wrong = typed[1:] == meant[1:] and at + len(meant) > _SHORTEST_SLIP
    return wrong or typed[1:] == meant or typed == meant[1:] or typed[1::-1] + typed[2:] == meant


def _instead(verb: Verb, word: Token, param: Param[Any] | None) -> Refusal:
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
    typed = next((name for name in param.names.split("|") if word_key(name) == _name(word.text)), param.term)
    return Refusal(
        "Write “{key}={switch:=yes|…}”, or put text that holds “{text}” in double quotes.",
        key=typed,
        switch=param.kind.switch,
        text=word.text,
    )
