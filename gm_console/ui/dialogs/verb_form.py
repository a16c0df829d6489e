"""A form for any verb, made from its entry in the table of verbs."""

from collections.abc import Callable, Sequence
from typing import Any

from gm_console.commands import kinds
from gm_console.commands.parser import bind, split
from gm_console.commands.verb import Param
from gm_console.commands.verb_table import VERBS
from gm_console.commands.verbs.check_verbs import PLANS
from gm_console.commands.who import who_text
from gm_console.model.creature import Creature
from gm_console.model.lexicon import Term
from gm_console.model.monster_words import attack_term
from gm_console.model.refusal import N_, Refusal
from gm_console.rules.classic import weapons
from gm_console.rules.classic.checks import Check
from gm_console.rules.scene import Scene
from gm_console.text.language import _
from gm_console.text.phrases import fill, to_text
from gm_console.text.quantities import percent
from gm_console.ui.dialogs.glossary import explained
from gm_console.ui.dialogs.one_game_form import OneGameForm, unplayed_keys
from gm_console.ui.dialogs.playing import command, play, submit
from gm_console.ui.session import Session
from gm_console.ui.toolkit.lines import Span
from gm_console.ui.toolkit.pages.field import Field
from gm_console.ui.toolkit.pages.page import Dialog, Paragraph

# In a layout, a tuple is a row of the verb's keys, and a string is the heading of a section.
Layout = Sequence[str | tuple[str, ...]]

_MOST_FIELDS_IN_ONE_COLUMN = 7
_CHANCES_SHOWN = 8
# The verbs whose forms have some fields for the classic game and some for Dispari.
_VERBS_OF_BOTH_GAMES = ("damage", "heal", "effect", "pc", "replace", "set", "foe", "ally", "monster", "option")
# The example that an empty field shows, by the field's label.
_EXAMPLES = {
    **dict.fromkeys((N_("Amount"), N_("Damage")), N_("5, or 2d6")),
    **dict.fromkeys((N_("Duration"), N_("Lasts")), "3r, 2d4t"),
    N_("Damage a round"): "1",
    N_("Modifier"): N_("+1, or -2"),
    N_("Who"): N_("a name, party, foes"),
}


def field_for(param: Param[Any], scene: Scene, text: str = "", *, optional_no: bool = False, **details: Any) -> Field:
    """Returns the form field for a verb's parameter, starting with `text`. `details` override the field's attributes.

    A yes-or-no parameter gets a tick box. With `optional_no` it gets a choice instead, so that it can be left empty,
    which is not the same as "no".
    """
    switch = param.form == "flag" or (param.kind is kinds.YES and not optional_no)
    usual: dict[str, Any] = {
        "choices": () if switch else param.kind.choices(scene),
        "required": param.required,
        "example": _(_EXAMPLES[param.label]) if param.label in _EXAMPLES else "",
        "hint": explained(param.key),
    }
    closed = param.kind.closed and not switch
    if closed:
        known = (choice for choice in usual["choices"] if isinstance(choice, Term) and text in choice)
        text = to_text(next(known, text))
    return Field(param.key, _(param.label), text, closed=closed, switch=switch, **(usual | details))


def laid_out(layout: Layout, field: Callable[[str], Field]) -> list[str | list[Field]]:
    return [_(row) if isinstance(row, str) else [field(key) for key in row] for row in layout]


def chance_text(check: Check) -> str:
    needs = fill("{dice} {under:=≤|≥} {target}", dice=str(check.dice), under=check.under, target=check.target)
    return f"{percent(check.chance):>4}  {needs}"


def planned(session: Session, line: str) -> list[tuple[Creature, Check]]:
    """Returns who would roll for the command and the check that each would make, or nothing if it would be refused."""
    try:
        parsed, scene = split(line), session.scene
        plan = PLANS.get(parsed.verb.term.en)
        return plan(scene, bind(parsed, scene)) if plan else []
    except Refusal:
        return []


def _own_choices(session: Session, key: str, creatures: Sequence[Creature]) -> dict[str, kinds.Choices]:
    """Returns `{"choices": ...}` with these creatures' professions or weapons, if the field `key` asks for one.

    If the creatures have no weapon, every known weapon is offered. Any other field gives {}.
    """
    if key in ("profession", "as"):
        return {"choices": [known.name for c in creatures if c.dispari for known in c.dispari.professions]}
    if key != "weapon":
        return {}
    routines = (routine for c in creatures if c.stats for routine in c.stats.routines)
    own = [attack_term(attack.name) for routine in routines for attack in routine if attack.name]
    carried = [weapon.name for c in creatures for weapon in weapons.carried(session.tables, c)]
    return {"choices": [*own, *carried] or [gear.term for gear in session.tables.gear.values() if gear.damage]}


def verb_form(
    session: Session,
    name: str,
    creatures: Sequence[Creature] = (),
    *,
    layout: Layout = (),
    title: str = "",
    about: str = "",
    texts: dict[str, str] | None = None,
    focus: str = "",
) -> Dialog[object]:
    """Opens the form of the verb called `name`, and plays it. A verb with no parameters is played at once.

    `creatures` fill the first field, if it names creatures. `texts` fill other fields by key, `about` is shown above
    the form, and `focus` is the key of the field to start on.
    """
    verb, scene = VERBS[name], session.scene
    if not verb.params:
        return play(session, command(name))
    either_or = (p for p in verb.params if p.required and p.kind.closed and len(p.kind.choices(scene)) == 2)
    filled = {param.key: to_text(param.kind.choices(scene)[0]) for param in either_or}
    if creatures and verb.params[0].key in ("who", "from", "dead"):
        filled[verb.params[0].key] = who_text(creatures)
    filled |= texts or {}

    def field(key: str) -> Field:
        choices = _own_choices(session, key, creatures)
        return field_for(verb.by_key[key], scene, filled.get(key, ""), optional_no=name == "set", **choices)

    def chances() -> list[Paragraph]:
        plans = list(dict.fromkeys((c.name, check) for c, check in planned(session, command(name, **form.given()))))
        rows: list[Paragraph] = [[Span(chance_text(check), "accent"), f"  {who}"] for who, check in plans]
        return rows if len(rows) <= _CHANCES_SHOWN else [*rows[: _CHANCES_SHOWN - 1], Span("…", "dim")]

    keys = list(verb.by_key)
    across = 1 if len(keys) <= _MOST_FIELDS_IN_ONE_COLUMN else 2
    layout = layout or [tuple(keys[at : at + across]) for at in range(0, len(keys), across)]
    unplayed = unplayed_keys(session.state, creatures) - filled.keys() if name in _VERBS_OF_BOTH_GAMES else ()
    rows, above = laid_out(layout, field), [about] if about else []
    form = OneGameForm(title or _(verb.help), rows, unplayed, above=above, below=chances)
    if focus:
        form.go_to(form.fields[focus])
    return submit(session, form, lambda _done: [command(name, **form.given())])
