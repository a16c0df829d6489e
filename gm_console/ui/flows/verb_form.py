"""A form for any verb, made from its entry in the table of verbs."""

from collections.abc import Sequence
from typing import Any

from gm_console.commands import kinds
from gm_console.commands.parse import bind, split
from gm_console.commands.table import VERBS
from gm_console.commands.verb import Param
from gm_console.commands.verbs.checks import PLANS
from gm_console.commands.who import spell_out
from gm_console.model.creature import Creature
from gm_console.model.refusal import Refusal
from gm_console.rules.classic.checks import Check
from gm_console.rules.scene import Scene
from gm_console.text.language import _
from gm_console.text.phrases import fill, plain
from gm_console.text.quantities import percent
from gm_console.ui.flows.play import command, play, submit
from gm_console.ui.lines import Span
from gm_console.ui.pages.field import Field
from gm_console.ui.pages.form import Form
from gm_console.ui.pages.page import Flow, Paragraph
from gm_console.ui.session import Session

_ONE_COLUMN = 7
_CHANCES_SHOWN = 12


def field_for(param: Param[Any], scene: Scene, text: str = "", *, optional_no: bool = False, **details: Any) -> Field:
    """A yes or no is a tick, unless `optional_no` must tell a no from saying nothing."""
    switch = param.form == "flag" or (param.kind is kinds.YES and not optional_no)
    details = {"choices": () if switch else param.kind.choices(scene), "required": param.required, **details}
    return Field(param.key, _(param.label), text, closed=param.kind.closed and not switch, switch=switch, **details)


def paired(fields: Sequence[Field]) -> list[Sequence[Field]]:
    return [fields[index : index + 2] for index in range(0, len(fields), 2)]


def chance_text(check: Check) -> str:
    needs = fill("{dice} {under:=≤|≥} {target}", dice=str(check.dice), under=check.under, target=check.target)
    return f"{percent(check.chance):>4}  {needs}"


def planned(session: Session, line: str) -> list[tuple[Creature, Check]]:
    """Who would roll for a command, and what they need; nobody if it would be refused."""
    try:
        parsed, scene = split(line), session.scene
        plan = PLANS.get(parsed.verb.term.en)
        return plan(scene, bind(parsed, scene)) if plan else []
    except Refusal:
        return []


def verb_form(session: Session, name: str, creatures: Sequence[Creature] = ()) -> Flow[object]:
    """`creatures` go in the verb's first field, if that is a who."""
    verb, scene = VERBS[name], session.scene
    if not verb.params:
        return play(session, command(name))
    either_or = (p for p in verb.params if p.required and p.kind.closed and len(p.kind.choices(scene)) == 2)
    texts = {param.key: plain(param.kind.choices(scene)[0]) for param in either_or}
    if creatures and verb.params[0].key in ("who", "from", "dead"):
        texts[verb.params[0].key] = spell_out(creatures)
    fields = [field_for(param, scene, texts.get(param.key, ""), optional_no=name == "set") for param in verb.params]

    def chances() -> list[Paragraph]:
        plans = planned(session, command(name, **form.given()))[:_CHANCES_SHOWN]
        return [[Span(chance_text(check), "accent"), f"  {creature.name}"] for creature, check in plans]

    rows = [[field] for field in fields] if len(fields) <= _ONE_COLUMN else paired(fields)
    form = Form(_(verb.help), rows, below=chances)
    return submit(session, form, lambda _done: [command(name, **form.given())])
