"""A verb and its arguments, described once for the parser, completion, forms, help and the manual."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from gm_console.commands import kinds
from gm_console.commands.kinds import ArgumentKind
from gm_console.commands.tokens import quote, word
from gm_console.model.lexicon import Language, Lexicon, Term, word_key
from gm_console.model.refusal import N_, Refusal
from gm_console.rules.scene import Scene

T = TypeVar("T", covariant=True)
U = TypeVar("U")
ParamForm = Literal["position", "key", "flag"]


@dataclass(frozen=True)
class Param(Generic[T]):
    """A parameter of a verb: positional, `key=value`, or a flag.

    `names` is "English|Italian", then any other spellings. `label` is the parameter's caption in a form.
    """

    names: str
    kind: ArgumentKind[T]
    label: str
    form: ParamForm
    required: bool = False

    @cached_property
    def term(self) -> Term:
        return Term(*self.names.split("|")[:2])

    @cached_property
    def key(self) -> str:
        return self.term.en

    @cached_property
    def spellings(self) -> list[str]:
        """All the parameter's names, in the form in which words are compared."""
        return [word_key(name) for name in self.names.split("|")]

    @property
    def optional(self) -> "Param[T]":
        return replace(self, required=False)

    def given_twice(self) -> Refusal:
        return Refusal("“{name}” is given twice.", name=self.term)

    def write(self, text: str, language: Language) -> str:
        """Returns this parameter with the value `text`, as it is written in a command."""
        if self.form == "flag":
            return self.term.pick(language)
        value = quote(text) if self.kind.free else word(text)
        return f"{self.term.pick(language)}={value}" if self.form == "key" else value


def arg(names: str, kind: ArgumentKind[U], label: str) -> Param[U]:
    return Param(names, kind, label, "position", required=True)


def key(names: str, kind: ArgumentKind[U], label: str, *, required: bool = False) -> Param[U]:
    return Param(names, kind, label, "key", required)


def flag(names: str, label: str) -> Param[bool]:
    return Param(names, kinds.YES, label, "flag")


class Argument(NamedTuple):
    """The value that a command gave for a parameter. `start` and `end` span its text in the line, with any quotes."""

    param: Param[Any]
    text: str
    value: Any
    start: int
    end: int


class Args:
    """A command's arguments. It records which of them the verb reads, so that an unused one can be refused."""

    def __init__(self, arguments: Iterable[Argument]) -> None:
        self.arguments = {given.param.key: given for given in arguments}
        self._read: set[str] = set()

    @property
    def unread(self) -> list[Argument]:
        """The arguments that the verb has not read. `force` is left out, since a needless `force` is not a mistake."""
        return [given for key, given in self.arguments.items() if key not in self._read and given.param != FORCE]

    def refuse_unread(self) -> None:
        if self.unread:
            raise Refusal("“{name}” would do nothing here. Leave it out.", name=self.unread[0].param.term)

    def _take(self, param: Param[Any]) -> Argument:
        self._read.add(param.key)
        return self.arguments[param.key]

    def text(self, param: Param[Any]) -> str:
        """Returns the argument as it was typed."""
        return self._take(param).text

    def __contains__(self, param: Param[Any]) -> bool:
        """Returns whether the command gave `param`. For a flag, this also marks it as read, as a flag has no value."""
        if param.form == "flag":
            self._read.add(param.key)
        return param.key in self.arguments

    def __getitem__(self, param: Param[U]) -> U:
        value: U = self._take(param).value
        return value

    def get(self, param: Param[U]) -> U | None:
        return self.value(param, None)

    def value(self, param: Param[U], default: U) -> U:
        return self[param] if param.key in self.arguments else default

    def given(self, *params: Param[Any]) -> dict[str, Any]:
        """Returns the values, by key, of those among `params` that the command gave."""
        return {param.key: self[param] for param in params if param in self}


@dataclass(frozen=True)
class Verb:
    """A verb of the command language.

    `run` is None for a verb that acts on the history instead of the state, such as `undo`. A `query` changes nothing,
    and makes no undo step.
    """

    names: str
    help: str
    params: tuple[Param[Any], ...]
    run: Callable[[Scene, Args], None] | None
    query: bool = False

    @cached_property
    def term(self) -> Term:
        return Term(*self.names.split("|")[:2])

    @cached_property
    def positions(self) -> list[Param[Any]]:
        return [param for param in self.params if param.form == "position"]

    @cached_property
    def keys(self) -> Lexicon[str]:
        return Lexicon({param.key: param.names for param in self.params if param.form == "key"})

    @cached_property
    def flags(self) -> Lexicon[str]:
        return Lexicon({param.key: param.names for param in self.params if param.form == "flag"})

    @cached_property
    def by_key(self) -> dict[str, Param[Any]]:
        return {param.key: param for param in self.params}

    def usage(self) -> Term:
        return Term(self._usage("en"), self._usage("it"))

    def missing(self, param: Param[Any], known: kinds.Choices = ()) -> Refusal:
        return Refusal(
            "“{name}” is missing{known:? (|)}. Usage: {usage}", name=param.term, known=known, usage=self.usage()
        )

    def _usage(self, language: Language) -> str:
        words = [self.term.pick(language)]
        for param in self.params:
            name = param.term.pick(language)
            shown = {"position": name.upper(), "key": f"{name}=", "flag": name}[param.form]
            words.append(shown if param.required else f"[{shown}]")
        return " ".join(words)

    def write(self, language: Language = "en", /, **texts: object) -> str:
        """Returns the command line that gives these values, by parameter key. None and False are left out."""
        given = [
            (param, str(text))
            for param in self.params
            if (text := texts.pop(param.key, None)) is not None and text is not False
        ]
        assert not texts, f"{self.term.en} has no {list(texts)}"
        words = [param.write(text, language) for param, text in given]
        for index, ((param, text), (following, _)) in enumerate(pairwise(given)):
            # A name before an optional number is quoted, or `wound Goblin 2` would mean the creature Goblin 2.
            optional_next = following.form == "position" and not following.required
            if param.kind.of_creatures and optional_next and words[index + 1][0].isdigit():
                words[index] = quote(text)
        return " ".join([self.term.pick(language), *words])


Handler = Callable[[Scene, Args], None]


def verb(names: str, help: str, *params: Param[Any], query: bool = False) -> Callable[[Handler], Verb]:
    return lambda run: Verb(names, help, params, run, query)


WHO = arg("who|chi", kinds.WHO, N_("Who"))
SECRET = flag("secret|segreto|segreta", N_("Secret"))
FORCE = flag("force|comunque", N_("Go on regardless"))
