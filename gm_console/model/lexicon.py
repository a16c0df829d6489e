"""Words in English and Italian. Input is accepted in either language, and output uses the one in force."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Generic, Literal, NamedTuple, TypeVar

from gm_console.model.spelling import fold, nearest

Language = Literal["en", "it"]
K = TypeVar("K", bound=str)


class Term(NamedTuple):
    en: str
    it: str

    def pick(self, language: Language) -> str:
        return self.it if language == "it" else self.en


def word_key(text: str) -> str:
    """Returns the form in which words are compared, so that `Magic user`, `magic-user` and `magic_user` are equal."""
    return fold(text).replace("-", "").replace("_", "")


class Lexicon(Generic[K]):
    """A set of keys that can be looked up by name in either language.

    Each key maps to its English name, its Italian name and any other spellings, separated by `|`, as in `{"gold":
    "gold|oro|gp|mo"}`.
    """

    def __init__(self, entries: Mapping[K, str]) -> None:
        self._spellings = {key: names.split("|") for key, names in entries.items()}

    def __iter__(self) -> Iterator[K]:
        return iter(self._spellings)

    def __contains__(self, key: object) -> bool:
        return key in self._spellings

    def __getitem__(self, key: K) -> Term:
        return Term(*self._spellings[key][:2])

    @cached_property
    def _index(self) -> dict[str, K]:
        by_name = {word_key(name): key for key, names in self._spellings.items() for name in names}
        return by_name | {word_key(key): key for key in self._spellings}

    def find(self, text: str) -> K | None:
        return self._index.get(word_key(text))

    def nearest(self, text: str) -> Term | None:
        """Returns the word that a mistyped one most likely meant, as a Term to be shown in either language."""
        guess = nearest(text, self.spellings())
        key = self.find(guess) if guess else None
        return None if key is None else self[key]

    def without(self, key: K) -> "Lexicon[K]":
        return Lexicon({other: "|".join(names) for other, names in self._spellings.items() if other != key})

    def terms(self) -> list[Term]:
        return [self[key] for key in self]

    def spellings(self) -> list[str]:
        return [name for names in self._spellings.values() for name in names]
