"""The spell wizard, in three steps: the declaration, the targets, and the casting."""

from collections.abc import Callable
from typing import Any

from gm_console.commands.verb_table import VERBS
from gm_console.commands.who import who_text
from gm_console.model.creature import Creature
from gm_console.model.refusal import Refusal
from gm_console.model.sheets import Profession
from gm_console.model.spelling import fold
from gm_console.public.view import Split
from gm_console.rules import secrecy
from gm_console.rules.dispari import casting
from gm_console.rules.dispari.spell_odds import SpellOdds
from gm_console.rules.dispari.tests import magical_professions
from gm_console.text.language import _
from gm_console.text.phrases import fill
from gm_console.ui.dialogs.dispari.casting_page import CastingPage
from gm_console.ui.dialogs.dispari.spell_draft import Draft
from gm_console.ui.dialogs.dispari.targets_page import NO_TARGET, TargetsPage
from gm_console.ui.dialogs.glossary import da_meaning
from gm_console.ui.dialogs.playing import command, dry_run, play, submit
from gm_console.ui.dialogs.target_lists import in_reach
from gm_console.ui.dialogs.verb_form import field_for
from gm_console.ui.dialogs.wizard import Direction, walk
from gm_console.ui.session import Session
from gm_console.ui.toolkit.lines import Span
from gm_console.ui.toolkit.pages.field import Field
from gm_console.ui.toolkit.pages.form import Form
from gm_console.ui.toolkit.pages.menu import Menu
from gm_console.ui.toolkit.pages.options import Option, numbered
from gm_console.ui.toolkit.pages.page import AGAIN, Again, Dialog, Key


def wizard(session: Session, caster: Creature, profession: Profession) -> Dialog[bool]:
    """Runs the wizard for a free-form spell. The marked creatures start as its targets."""
    casting.able_to_cast(caster)
    draft = Draft(session.state, session.tables, caster, profession)
    marked = (c for c in session.selection.creatures(session.state) if c.id in session.selection.marked and c.alive)
    draft.target_ids = tuple(creature.id for creature in marked) or None
    return walk(session, draft, (_declare, _targets, _cast))


def resolve(session: Session, caster: Creature) -> Dialog[None]:
    """Asks how to split the dice of a ritual whose time is up, and resolves it."""
    assert caster.ready_ritual, "only a ritual that is ready is offered"
    known = magical_professions(caster)
    profession = next(
        (p for p in known if fold(p.name) == fold(caster.ready_ritual.profession)),
        Profession(caster.ready_ritual.profession, 0),
    )
    draft = Draft(session.state, session.tables, caster, profession)
    draft.recall(caster.ready_ritual)

    def commands(dice: int) -> list[str]:
        return [command("resolve", who=who_text([caster]), split=draft.split(dice))]

    yield from _show_odds_and_play(session, draft, commands, resolving=True)


def _declare(session: Session, draft: Draft) -> Dialog[Direction]:
    """Asks what the spell does. After an earlier spell is picked, it asks again with the fields filled in."""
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

    def accept_or_forbid(accepted: bool) -> Dialog[Direction | Again]:
        if not form["effect"]:
            if not accepted:
                raise Refusal("Fill this in.")
            if (yield from _recall(draft)):
                return (yield from _declare(session, draft))
            return AGAIN
        if not accepted:
            return "done" if (yield from _deny(session, draft, form["effect"])) else AGAIN
        # A trial cast refuses a badly filled field now, while the form is still open.
        trial = dry_run(session, command("cast", who=who_text([caster]), level=1, time=1, **form.given()))
        after = trial.campaign.state.creature(caster.id)
        assert after, "beginning a ritual removes nobody"
        draft.declare(form.given(), after.spells[0])
        return "on"

    move: Direction | None = yield from form.until(accept_or_forbid)
    return move or "back"


def _recall(draft: Draft) -> Dialog[bool]:
    """Lets the master pick one of the caster's earlier spells, and fills the draft from it. Returns False on Escape."""
    options = [
        Option(spell, [spell.effect, Span(fill("level {level}", level=spell.level), "dim")])
        for spell in draft.caster.spells
    ]
    spell = yield from Menu(_("Cast again"), numbered(options)).ask()
    if not spell:
        return False
    draft.recall(spell)
    return True


def _deny(session: Session, draft: Draft, effect: str) -> Dialog[object]:
    reason = Field("reason", _("Reason"), example=_("not a druid's magic"))
    form = Form(_("Refuse the spell: it costs nothing"), [[reason]])
    return submit(
        session, form, lambda _done: [command("deny", who=who_text([draft.caster]), effect=effect, **form.given())]
    )


def _targets(session: Session, draft: Draft) -> Dialog[Direction]:
    helping = draft.spell.heals is not None
    chosen = yield from TargetsPage(draft, in_reach(session, foes_first=draft.caster.is_foe == helping)).ask()
    if chosen is None:
        return "back"
    draft.target_ids = tuple(key for key in chosen if key != NO_TARGET)
    return "on"


def _cast(session: Session, draft: Draft) -> Dialog[Direction]:
    return "done" if (yield from _show_odds_and_play(session, draft, draft.commands)) else "back"


def _show_odds_and_play(
    session: Session, draft: Draft, commands: Callable[[int], list[str]], *, resolving: bool = False
) -> Dialog[bool]:
    """Shows the last step, and plays the `commands` for the dice put on success. Returns False on Escape.

    The players' screen follows the split until the dice are rolled, if the players may see the odds.
    """
    live_status = session.open_campaign.file.live_status
    is_public = secrecy.may_see_odds(draft.caster, [*draft.targets(willing=False), *draft.targets(willing=True)])

    def publish(odds: SpellOdds, dice: int) -> None:
        if is_public:
            chance, madness = float(odds.against_all(dice).success), float(odds.expected_pp(dice))
            live_status.post(Split(draft.caster.known_name, draft.spell.effect, dice, odds.da - dice, chance, madness))

    def roll(dice: int) -> Dialog[bool | Again]:
        live_status.post(None)
        if (yield from play(session, *commands(dice))):
            return True
        page.announce()
        return AGAIN

    page = CastingPage(draft, publish, resolving=resolving)
    try:
        page.announce()
        return bool((yield from page.until(roll)))
    finally:
        live_status.post(None)
