"""The wizard's first step: what the player says the spell does."""

from typing import Any

from gm_console.commands.table import VERBS
from gm_console.commands.who import who_text
from gm_console.model.refusal import Refusal
from gm_console.rules.dispari.casting import still_there
from gm_console.text.language import _
from gm_console.text.phrases import fill
from gm_console.ui.flows.glossary import da_meaning
from gm_console.ui.flows.magic.spell_draft import Draft
from gm_console.ui.flows.play import command, dry_run, submit
from gm_console.ui.flows.verb_form import field_for
from gm_console.ui.flows.wizard import Direction
from gm_console.ui.lines import Span
from gm_console.ui.pages.field import Field
from gm_console.ui.pages.form import Form
from gm_console.ui.pages.menu import Menu
from gm_console.ui.pages.options import Option, numbered
from gm_console.ui.pages.page import AGAIN, Again, Dialog, Key
from gm_console.ui.session import Session


def declare(session: Session, draft: Draft) -> Dialog[Direction]:
    params, scene, caster = VERBS["cast"].by_key, session.scene, draft.caster

    def field(key: str, **details: Any) -> Field:
        return field_for(params[key], scene, draft.declared.get(key, ""), **details)

    hint = (
        _("What the player declares. Left empty: an earlier spell") if caster.spells else _("What the player declares")
    )
    effect = field("effect", example=_("a jet of fire"), hint=hint, required=not caster.spells)
    form = Form(
        draft.title(1, _("the declaration")),
        [
            [effect],
            _("If it works (all optional)"),
            [field("damage"), field("lasts")],
            [field("heals", example=_("4, 1d6, light")), field("drain")],
            [field("state"), field("track")],
        ],
        above=[Span(da_meaning(draft.da, draft.profession), "dim")],
        keys=[Key("ctrl+d", _("forbid the spell"), lambda: form.close(False))],
        enter=_("accept"),
    )

    def judge(accepted: bool) -> Dialog[Direction | Again]:
        if not form["effect"]:
            if not accepted:
                raise Refusal("Fill this in.")
            return "on" if (yield from _recall(draft)) else AGAIN
        if not accepted:
            return "done" if (yield from _deny(session, draft, form["effect"])) else AGAIN
        dry_run(session, command("cast", who=who_text([caster]), level=1, time=1, **form.given()))
        draft.declared = form.given()
        return "on"

    move: Direction | None = yield from form.until(judge)
    return move or "back"


def _recall(draft: Draft) -> Dialog[bool]:
    """With the same targets still there, an earlier spell goes straight to its last step."""
    options = [
        Option(spell, [spell.effect, Span(fill("level {level}", level=spell.level), "dim")])
        for spell in draft.caster.spells
    ]
    if not (spell := (yield from Menu(_("Cast again"), numbered(options)).ask())):
        return False
    draft.recall(spell)
    present = still_there(draft.state, tuple(draft.willing))
    draft.hurried = len(present) == len(draft.willing) and not draft.lacking() and not any(c.hidden for c in present)
    return True


def _deny(session: Session, draft: Draft, effect: str) -> Dialog[object]:
    reason = Field("reason", _("Reason"), example=_("not a druid's magic"))
    form = Form(_("Refuse the spell: it costs nothing"), [[reason]])
    return submit(
        session, form, lambda _done: [command("deny", who=who_text([draft.caster]), effect=effect, **form.given())]
    )
