"""The one table of verbs. Each family's module holds its own; this joins them."""

from gm_console.commands.verb import Verb
from gm_console.commands.verbs import (
    advancement,
    adventure,
    campaign,
    care,
    characters,
    checks,
    class_spells,
    clock,
    corrections,
    dispari,
    fight,
    foes,
    gear,
    harm,
    magic,
    timers,
    treasure,
)
from gm_console.model.lexicon import Lexicon
from gm_console.model.refusal import N_

FAMILIES: dict[str, list[Verb]] = {
    title: [value for module in modules for value in vars(module).values() if isinstance(value, Verb)]
    for title, modules in {
        N_("Harm and care"): (harm, care),
        N_("Time"): (clock, timers),
        N_("Magic and Dispari"): (magic, class_spells, dispari),
        N_("Checks and fights"): (checks, fight),
        N_("Creatures"): (characters, foes, corrections, advancement),
        N_("Gear and treasure"): (gear, treasure),
        N_("The adventure"): (adventure,),
        N_("Campaign"): (campaign,),
    }.items()
}

VERBS = {verb.term.en: verb for family in FAMILIES.values() for verb in family}
VERB_WORDS = Lexicon({key: verb.names for key, verb in VERBS.items()})
