"""The verbs for notes, free rolls and the campaign's settings, and those that undo or correct earlier commands."""

import re
from dataclasses import replace

from gm_console.commands import kinds
from gm_console.commands.verb import SECRET, Args, Verb, arg, flag, key, verb
from gm_console.commands.verbs.adventure_verbs import A_TABLE
from gm_console.events.campaign_events import Noted, OptionsChanged
from gm_console.events.check_events import Rolled
from gm_console.model import limits
from gm_console.model.lexicon import Lexicon
from gm_console.model.refusal import N_, Refusal
from gm_console.model.vocabulary import ROLLERS
from gm_console.rules import campaign_settings, exploring, rooms
from gm_console.rules.scene import Scene

_CALLS = Lexicon({"dice": "dice|dadi", "totals": "totals|totali"})
_FOES_HEALTH = Lexicon({"shown": "shown|visibile|mostrata", "hidden": "hidden|nascosta"})
_FAILED_RISE = Lexicon(
    {"unconscious": "unconscious|svenuto", "spared": "spared|risparmiato|illeso", "dead": "dead|morto"}
)
_SIMPLE_TIE = Lexicon({"pass": "pass|riesce|successo", "tie": "tie|pareggio"})
_GLANCING = Lexicon({"half": "half|metà", "one": "one|uno|1", "none": "none|nessuno|0"})
_SHIPPED = Lexicon({"default": "default|predefinite"})

_WORDS = kinds.text(limits.NOTE, whole=True)
# More dice or a number after the dice, as in `roll 1d6 1d8` or `roll 4d6 kh3`, is a mistake and not a label.
_MORE_DICE = re.compile(r"\W*(?:[dx]|k[hl]?|d[hl])?[\d%]|\W+$|k[hl]$", re.IGNORECASE)
_LABEL = replace(
    _WORDS,
    span=lambda words, scene: 0 if words[0].bare and _MORE_DICE.match(words[0].text) else _WORDS.span(words, scene),
)

TEXT = arg("text|testo", _WORDS, N_("Text"))
DICE = arg("dice|dadi", kinds.DICE, N_("Dice")).optional
ON = key("on|su", A_TABLE, N_("Table"))
LABEL = arg("label|etichetta", _LABEL, N_("What for")).optional
OPTIONS = (
    key("dice|dadi", kinds.choice(ROLLERS), N_("Who rolls the dice")),
    key("calls|dichiarano", kinds.choice(_CALLS), N_("In an attack, players call")),
    key("foes_health|salute_nemici", kinds.choice(_FOES_HEALTH), N_("Foes' health, for players")),
    key("failed_rise|rinvenire_fallito", kinds.choice(_FAILED_RISE), N_("A failed try to rise")),
    key("simple_tie|pareggio_semplice", kinds.choice(_SIMPLE_TIE), N_("Equal count in a simple test")),
    key("glancing|striscio", kinds.choice(_GLANCING), N_("Glancing damage")),
    key("encumbered_speed|velocità_appesantito", kinds.number(0, 100), N_("Encumbered: % of speed")),
    key("encumbered_checks|prove_appesantito", kinds.number(-20, 0), N_("Encumbered: to ability checks")),
    key("gold_xp|px_oro|oro_px", kinds.YES, N_("Treasure gives experience")),
)
TITLE = arg("name|nome", kinds.text(limits.NAME, whole=True), N_("Name"))
OVERRIDES = arg("overrides|modifiche", kinds.text(limits.COMMAND).offering(lambda _: _SHIPPED.terms()), N_("Overrides"))
STEP = arg("step|passo", kinds.number(1), N_("Steps back"))
COMMAND = arg("command|comando", kinds.text(limits.COMMAND, whole=True), N_("Command"))
STRIKING = flag("force|comunque", N_("Strike out what would no longer work"))


@verb("note|nota", N_("Write a note in the journal"), TEXT, SECRET)
def note(scene: Scene, args: Args) -> None:
    scene.emit(Noted(args[TEXT]))


@verb("roll|tira", N_("Roll any dice, or on a table of the adventure"), DICE, LABEL, ON, SECRET)
def roll(scene: Scene, args: Args) -> None:
    if (DICE in args) == (ON in args) or (ON in args and LABEL in args):
        raise Refusal("Give dice to roll, or a table with on=. Usage: {usage}", usage=roll.usage())
    if ON in args:
        exploring.roll_on(scene, rooms.find_table(scene.state, args[ON]))
    else:
        total = scene.total(args[DICE], "roll")
        scene.emit(Rolled(str(args[DICE]), total, args.value(LABEL, "")))


@verb("option|opzione", N_("Change a ruling, or who rolls the dice"), *OPTIONS)
def option(scene: Scene, args: Args) -> None:
    if not (changes := args.given(*OPTIONS)):
        raise Refusal("Say what to change, as in dice=table. Usage: {usage}", usage=option.usage())
    campaign_settings.change_options(scene, **changes)
    scene.emit(OptionsChanged([(param.term, args.text(param)) for param in OPTIONS if param in args]))


@verb("title|titolo", N_("Rename the campaign"), TITLE)
def title(scene: Scene, args: Args) -> None:
    campaign_settings.rename(scene, args[TITLE])


@verb("tables|tabelle", N_("Store overrides of the tables as JSON; “default” drops them"), OVERRIDES)
def tables(scene: Scene, args: Args) -> None:
    campaign_settings.override_tables(scene, "" if _SHIPPED.find(args[OVERRIDES]) else args[OVERRIDES])


# These verbs act on the history and not on the state, so their `run` is None and `campaign/` carries them out.
undo = Verb("undo|annulla", N_("Take back the last command"), (), None)
redo = Verb("redo|ripristina", N_("Bring it back, with the same dice"), (), None)
amend = Verb(
    "amend|correggi",
    N_("Strike out or rewrite an earlier command, keeping what followed"),
    (STRIKING, STEP, COMMAND.optional),
    None,
)
insert = Verb(
    "insert|inserisci",
    N_("Play a forgotten command before an earlier one, keeping what followed"),
    (STRIKING, STEP, COMMAND),
    None,
)
