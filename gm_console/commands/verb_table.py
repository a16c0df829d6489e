"""The table of all verbs, collected from the modules in `verbs` and grouped into the families that help shows."""

from gm_console.commands.verb import Verb
from gm_console.commands.verbs import (
    adventure_verbs,
    campaign_verbs,
    care_verbs,
    character_verbs,
    check_verbs,
    class_spell_verbs,
    clock_verbs,
    dispari_spell_verbs,
    dispari_verbs,
    fight_verbs,
    gear_verbs,
    harm_verbs,
    money_verbs,
    monster_verbs,
    timer_verbs,
)
from gm_console.model.lexicon import Lexicon
from gm_console.model.refusal import N_

FAMILIES: dict[str, list[Verb]] = {
    title: [value for module in modules for value in vars(module).values() if isinstance(value, Verb)]
    for title, modules in {
        N_("Harm and care"): (harm_verbs, care_verbs),
        N_("Time"): (clock_verbs, timer_verbs),
        N_("Magic and Dispari"): (dispari_spell_verbs, class_spell_verbs, dispari_verbs),
        N_("Checks and fights"): (check_verbs, fight_verbs),
        N_("Creatures"): (character_verbs, monster_verbs),
        N_("Gear and treasure"): (gear_verbs, money_verbs),
        N_("The adventure"): (adventure_verbs,),
        N_("Campaign"): (campaign_verbs,),
    }.items()
}

VERBS = {verb.term.en: verb for family in FAMILIES.values() for verb in family}
VERB_WORDS = Lexicon({key: verb.names for key, verb in VERBS.items()})
