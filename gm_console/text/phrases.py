"""Fills message templates with facts. A fact is only ever a value, so a user's text is never read as a template.

{fact}                  the value; a list is joined with commas, and a Term or a Phrase is translated
{fact:duration}         the value, passed through one of FORMATS
{fact:#round|rounds}    the number, then the singular or the plural
{fact:=hit|miss}        the first text if the fact is true, and the second if not
{fact:name? (|)}        the value between the two texts, or nothing if it is empty; the format before `?` is optional
"""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from string import Formatter
from typing import Any, Protocol

from gm_console.model import vocabulary
from gm_console.model.lexicon import Lexicon, Term
from gm_console.model.refusal import Phrase
from gm_console.model.spelling import printable
from gm_console.model.timer import Bonuses
from gm_console.text import labels, quantities
from gm_console.text.language import _, language

_LONGEST_ECHO = 200


def phrase_text(phrase: Phrase) -> str:
    """Translates and fills a phrase. It may quote any input, so long values are cut and control characters replaced."""
    facts = {
        key: f"{value[:_LONGEST_ECHO]}…" if isinstance(value, str) and len(value) > _LONGEST_ECHO else value
        for key, value in phrase.facts.items()
    }
    return printable(fill(phrase.template, **facts))


def fill(template: str, /, **facts: Any) -> str:
    """Translates the template, then fills it."""
    return "".join(
        literal + (_formatted(facts[field], spec or "") if field else "")
        for literal, field, spec, _conversion in _parsed(_(template))
    )


@lru_cache(maxsize=2048)
def _parsed(template: str) -> list[tuple[str, str | None, str | None, str | None]]:
    return list(Formatter().parse(template))


def _formatted(value: Any, spec: str) -> str:
    if not spec:
        return to_text(value)
    if spec[0] == "#":
        return quantities.counted(value, spec[1:])
    if spec[0] == "=":
        return spec[1:].split("|")[0 if value else 1]
    chosen, optional, around = spec.partition("?")
    if optional:
        return _formatted(value, chosen).join(around.split("|")) if value else ""
    return FORMATS[spec](value)


def to_text(value: Any) -> str:
    match value:
        case str():
            return value
        case Term():
            return value.pick(language())
        case Phrase():
            return phrase_text(value)
        case float():
            return quantities.decimal(value, 2).rstrip("0").rstrip(".,")
        case list() | tuple():
            return ", ".join(map(to_text, value))
    return str(value)


def name(value: str | Sequence[str]) -> str:
    """Returns a name in the language in use. `value` is plain text, or an (English, Italian) pair to choose from."""
    return value if isinstance(value, str) else Term(*value).pick(language())


class _Death(Protocol):
    @property
    def cause(self) -> str: ...
    @property
    def label(self) -> str: ...


def death(dead: _Death) -> str:
    return dead.label or _(labels.CAUSES[dead.cause])


def bonuses(given: Bonuses) -> str:
    parts = [f"{bonus:+} {_(label)}" for key, label in labels.BONUSES.items() if (bonus := getattr(given, key))]
    if given.ac is not None:
        parts.insert(0, fill("AC {ac}", ac=given.ac))
    return ", ".join(parts)


def too_many(limit: str, excess: float) -> str:
    """Returns by how much a limit of load is passed, as in `one weapon too many`."""
    one, several = labels.EXCESSES[limit]
    return _(one) if excess == 1 else fill(several, count=excess)


def burdens(rows: Sequence[Sequence[Any]]) -> str:
    return ", ".join(too_many(limit, used - allowed) for limit, used, allowed in rows)


def things(rows: Sequence[Sequence[Any]]) -> str:
    """Returns (name, count) rows as a list such as `torch ×3, rope`.

    Rows with the same name are added up, so that players cannot tell that two potions differ.
    """
    counts: Counter[str] = Counter()
    for thing, count in rows:
        counts[name(thing)] += count
    return ", ".join(thing + (f" ×{count}" if count != 1 else "") for thing, count in counts.items())


def _words(lexicon: Lexicon[Any]) -> Callable[[Any], str]:
    return lambda keys: to_text(lexicon[keys] if isinstance(keys, str) else [lexicon[key] for key in keys])


def _names(table: Mapping[str, str]) -> Callable[[str], str]:
    return lambda key: _(table[key])


FORMATS: dict[str, Callable[[Any], str]] = {
    "ability": _words(vocabulary.ABILITIES),
    "bonuses": bonuses,
    "burdens": burdens,
    "care": _names(labels.CARES),
    "cause": _names(labels.CAUSES),
    "characteristic": _words(vocabulary.CHARACTERISTICS),
    "death": death,
    "death_by": _names(labels.DEATHS_BY),
    "recovering": lambda care: _(labels.CARES["rest" if care == "none" else care]),
    "duration": quantities.duration,
    "extra_time": quantities.extra_time,
    "name": name,
    "names": lambda values: ", ".join(map(name, values)),
    "outcome": _names(labels.OUTCOMES),
    "purpose": _names(labels.PURPOSES),
    "reaction": _words(vocabulary.REACTIONS),
    "save": _words(vocabulary.SAVES),
    "semicolons": lambda phrases: "; ".join(map(to_text, phrases)),
    "signed": lambda number: ("-" if number < 0 else "+") + to_text(abs(number)),
    "skill": _words(vocabulary.SKILLS),
    "sought": _words(vocabulary.SEARCHES),
    "sum": lambda parts: " + ".join(map(str, parts)),
    "things": things,
    "track": _words(vocabulary.TRACKS),
    "when": quantities.when,
}
