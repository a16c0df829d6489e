"""The one table of verbs. Each family's module holds its own; this joins them."""

from importlib import import_module
from pathlib import Path

from gm_console.commands.verb import Verb
from gm_console.commands.verbs import (
    advancement,
    campaign,
    care,
    characters,
    checks,
    clock,
    corrections,
    dispari,
    fight,
    foes,
    gear,
    harm,
    magic,
    timers,
)
from gm_console.model.lexicon import Lexicon
from gm_console.model.refusal import N_

FAMILIES: dict[str, list[Verb]] = {
    title: [value for module in modules for value in vars(module).values() if isinstance(value, Verb)]
    for title, modules in {
        N_("Harm and care"): (harm, care),
        N_("Time"): (clock, timers),
        N_("Magic and Dispari"): (magic, dispari),
        N_("Checks and fights"): (checks, fight),
        N_("Creatures"): (characters, foes, corrections, advancement),
        N_("Gear"): (gear,),
        N_("Campaign"): (campaign,),
    }.items()
}

_LISTED = {verb.names for family in FAMILIES.values() for verb in family}
for _file in sorted(Path(__file__).with_name("verbs").glob("[a-z]*.py")):
    _found = vars(import_module(f"gm_console.commands.verbs.{_file.stem}")).values()
    FAMILIES["Campaign"] += [value for value in _found if isinstance(value, Verb) and value.names not in _LISTED]

VERBS = {verb.term.en: verb for family in FAMILIES.values() for verb in family}
VERB_WORDS = Lexicon({key: verb.names for key, verb in VERBS.items()})
