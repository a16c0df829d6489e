"""Plurals in English and Italian, by their endings alone."""

import re
from functools import lru_cache
from itertools import product

from gm_console.model.lexicon import Term, word_key
from gm_console.model.spelling import fold

# Each plural ending, with the endings that its singular may have.
_ENGLISH = {
    "s": ("",), "es": ("", "s"), "ies": ("y",), "ves": ("f", "fe"), "men": ("man",), "ae": ("a",), "i": ("us",),
    "mice": ("mouse",),
}  # fmt: skip
_ITALIAN = {"i": ("o", "a", "e", "io"), "e": ("a",), "hi": ("o",), "he": ("a",), "ce": ("cia",), "uomini": ("uomo",)}
_INFLECTED_WORDS = 4


def plural(term: Term) -> Term:
    """Returns a race's name in the plural, in both languages. Only the endings that such names have are handled."""
    return Term(re.sub("f$", "ve", term.en) + "s", re.sub("o$", "i", term.it))


@lru_cache(maxsize=4096)
def singulars(name: str) -> tuple[str, ...]:
    """Returns the word key of the name itself, then those of every name that it could be the plural of.

    English inflects one word (`giant rats`, `men at arms`), and Italian any of the first few (`ratti giganti`).
    """
    words = [fold(word) for word in re.split(r"[\s-]+", name, maxsplit=2 * _INFLECTED_WORDS)]
    english = (
        (*words[:n], one, *words[n + 1 :])
        for n, word in enumerate(words)
        for one in _possible_singulars(word, _ENGLISH)
    )
    italian = product(*([word, *_possible_singulars(word, _ITALIAN)] for word in words[:_INFLECTED_WORDS]))
    every = (words, *english, *((*start, *words[_INFLECTED_WORDS:]) for start in italian))
    return tuple(dict.fromkeys(word_key("".join(each)) for each in every))


def _possible_singulars(word: str, endings: dict[str, tuple[str, ...]]) -> list[str]:
    return [word[: -len(many)] + one for many, ones in endings.items() if word.endswith(many) for one in ones]
