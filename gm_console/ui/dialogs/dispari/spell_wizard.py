"""The spell wizard, from declaration to split. Enter goes on, and Escape goes back."""

from bisect import bisect_right
from typing import Any

from gm_console.commands.verb_table import VERBS
from gm_console.commands.who import who_text
from gm_console.model import limits
from gm_console.model.creature import Creature
from gm_console.model.refusal import Refusal
from gm_console.model.sheets import Profession
from gm_console.model.spelling import fold
from gm_console.model.vocabulary import CHARACTERISTICS, Characteristic
from gm_console.rules.dispari import casting
from gm_console.rules.dispari.casting import living_targets
from gm_console.rules.dispari.tests import magical_professions
from gm_console.text.language import _
from gm_console.text.phrases import fill, to_text
from gm_console.text.quantities import extra_time, percent
from gm_console.ui.console.captions import carousel, name_span
from gm_console.ui.dialogs.dispari.spell_draft import Draft
from gm_console.ui.dialogs.dispari.split_page import chance_style, split
from gm_console.ui.dialogs.glossary import da_meaning
from gm_console.ui.dialogs.playing import command, dry_run, play, submit
from gm_console.ui.dialogs.prompts import ask_number
from gm_console.ui.dialogs.target_lists import in_reach, tag_key, vitals
from gm_console.ui.dialogs.verb_form import field_for
from gm_console.ui.dialogs.wizard import Direction, walk
from gm_console.ui.session import Session
from gm_console.ui.toolkit.lines import Span
from gm_console.ui.toolkit.pages.field import Field
from gm_console.ui.toolkit.pages.form import Form
from gm_console.ui.toolkit.pages.menu import Menu
from gm_console.ui.toolkit.pages.options import Option, numbered
from gm_console.ui.toolkit.pages.page import AGAIN, Again, Dialog, Key, Paragraph
from gm_console.ui.toolkit.pages.tick_list import TickList

_NO_TARGET = 0
_USUAL_RATINGS = range(7)
_NAMES_SHOWN = 8
_ANOTHER_LEVEL = 0


def wizard(session: Session, caster: Creature, profession: Profession) -> Dialog[bool]:
    """Runs the wizard for a free-form spell. The marked creatures start as its targets."""
    casting.able_to_cast(caster)
    draft = Draft(session.state, session.tables, caster, profession)
    marked = (c for c in session.selection.creatures(session.state) if c.id in session.selection.marked and c.alive)
    draft.willing = {creature.id: creature.is_foe == caster.is_foe for creature in marked}
    return walk(session, draft, (declare, targets, level_and_time, _split_now, _cast))


def _split_now(session: Session, draft: Draft) -> Dialog[Direction]:
    """Asks how the dice are split. A ritual skips this step, since its dice are split when its time is up."""
    return "skip" if draft.time else (yield from split(session, draft))


def _cast(session: Session, draft: Draft) -> Dialog[Direction]:
    return "done" if (yield from play(session, draft.command())) else "back"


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
    if (yield from split(session, draft)) == "on":
        yield from play(session, command("resolve", who=who_text([caster]), split=draft.split()))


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

    def accept_or_forbid(accepted: bool) -> Dialog[Direction | Again]:
        if not form["effect"]:
            if not accepted:
                raise Refusal("Fill this in.")
            return "on" if (yield from _recall(draft)) else AGAIN
        if not accepted:
            return "done" if (yield from _deny(session, draft, form["effect"])) else AGAIN
        # A trial cast refuses a badly filled field now, while the form is still open.
        dry_run(session, command("cast", who=who_text([caster]), level=1, time=1, **form.given()))
        draft.declared = form.given()
        return "on"

    move: Direction | None = yield from form.until(accept_or_forbid)
    return move or "back"


def _recall(draft: Draft) -> Dialog[bool]:
    """Lets the master pick one of the caster's earlier spells, and fills the draft from it. Returns False on Escape.

    If all that spell's targets are still alive and in sight, the wizard then goes straight to its last step.
    """
    options = [
        Option(spell, [spell.effect, Span(fill("level {level}", level=spell.level), "dim")])
        for spell in draft.caster.spells
    ]
    spell = yield from Menu(_("Cast again"), numbered(options)).ask()
    if not spell:
        return False
    draft.recall(spell)
    present = living_targets(draft.state, tuple(draft.willing))
    draft.repeating = (
        len(present) == len(draft.willing) and not draft.unrated_targets() and not any(c.hidden for c in present)
    )
    return True


def _deny(session: Session, draft: Draft, effect: str) -> Dialog[object]:
    reason = Field("reason", _("Reason"), example=_("not a druid's magic"))
    form = Form(_("Refuse the spell: it costs nothing"), [[reason]])
    return submit(
        session, form, lambda _done: [command("deny", who=who_text([draft.caster]), effect=effect, **form.given())]
    )


def targets(session: Session, draft: Draft) -> Dialog[Direction]:
    """Asks for the spell's targets, whether each is willing, and the characteristic that the unwilling resist with.

    The cursor starts on a likely target if the spell harms, heals or gives a state, or else on "No target".
    """
    if draft.repeating:
        return "skip"
    caster, helping = draft.caster, "heals" in draft.declared
    creatures = in_reach(session, foes_first=caster.is_foe == helping)
    willing = {c.id: draft.willing.get(c.id, helping or c.is_foe == caster.is_foe) for c in creatures}
    likely = [c.id for c in creatures if not c.hidden and (c.is_foe == caster.is_foe) == helping]
    aimed = likely and draft.declared.keys() & {"damage", "heals", "state", "drain"}

    def row(creature: Creature) -> Option[int]:
        rating = creature.characteristic(draft.against)
        resists = fill(
            "resists with {name:characteristic} {rating} + level",
            name=draft.against,
            rating="?" if rating is None else rating,
        )
        attitude = Span(_("willing"), "good") if willing[creature.id] else Span(resists, "warn")
        return Option(creature.id, [name_span(creature), vitals(creature), attitude], tag_key(creature))

    def toggle_willing() -> None:
        if key := page.current:
            willing[key] = not willing[key]

    def change_characteristic(by: int) -> None:
        names = list(CHARACTERISTICS)
        draft.against = names[(names.index(draft.against) + by) % len(names)]

    page: TickList[int] = TickList(
        draft.title(2, _("the targets")),
        lambda _typed: [Option(_NO_TARGET, [Span(_("No target"), "dim")], "0"), *map(row, creatures)],
        ticked=[key for key in draft.willing if key in willing],
        above=lambda: [draft.summary(), _resisted_with(draft.against)],
        start=int(bool(aimed)),
        keys=[
            Key("right", _("resist with"), lambda: change_characteristic(1)),
            Key("left", "", lambda: change_characteristic(-1)),
            Key("*", _("all"), lambda: page.tick_all(likely)),
            Key("tab", _("willing or not"), toggle_willing),
        ],
        enter=_("go on"),
    )

    def settle(chosen: list[int]) -> Dialog[bool | Again]:
        draft.willing = {key: willing[key] for key in chosen if key != _NO_TARGET}
        limits.check_targets(len(draft.willing))
        return not draft.unrated_targets() or (yield from _ask_resistance(draft)) or AGAIN

    return "on" if (yield from page.until(settle)) else "back"


def _resisted_with(chosen: Characteristic) -> Paragraph:
    guides = {
        "cor": _("acts on the body"),
        "des": _("can be dodged"),
        "ego": _("acts on the will"),
        "men": _("is an illusion"),
    }
    guide = Span(fill(" if it {guide}", guide=guides[chosen]), "dim")
    return [*carousel(_("Resisted with"), to_text(CHARACTERISTICS[chosen])), guide]


def _ask_resistance(draft: Draft) -> Dialog[bool]:
    """Asks for the rating of the resisting characteristic, once for all the targets whose sheet lacks it.

    The answer goes in `draft.resist`, and casting the spell writes it on their sheets. Returns False on Escape.
    """
    names = [target.name for target in draft.unrated_targets()[:_NAMES_SHOWN]]
    question = fill("{names}: how much {name:characteristic}? It stays on the sheet.", names=names, name=draft.against)
    other = Option(-1, [_("Another number…")])
    options = [
        Option(rating, [fill("{name:characteristic} {rating}", name=draft.against, rating=rating)], str(rating))
        for rating in _USUAL_RATINGS
    ]
    start = 2 if draft.resist is None else min(draft.resist, len(options))
    above: list[Paragraph] = [
        question,
        Span(_("They roll that many dice, and as many more as the spell's level."), "dim"),
    ]
    rating = yield from Menu(_("Their resistance"), [*options, other], above=lambda: above, start=start).ask()
    if rating == other.value:
        rating = yield from ask_number(question, to_text(CHARACTERISTICS[draft.against]), 0, limits.CHARACTERISTIC)
    draft.resist = rating
    return rating is not None


def level_and_time(_session: Session, draft: Draft) -> Dialog[Direction]:
    repeating, draft.repeating = draft.repeating, False
    if repeating and not draft.time:
        return "skip"
    named = {row.level: to_text(row.term).capitalize() for row in draft.tables.spell_levels.values()}
    levels, steps = sorted({*named, draft.level}), (0, *draft.tables.magic.extra_time)

    def option(level: int) -> Option[int]:
        odds = draft.odds(level)
        lowered = f"{level:2}" + (f" → {odds.level}" if odds.level != level else "")
        chance = Span(f"{percent(odds.best):>4}", chance_style(odds.best))
        return Option(level, [named.get(level, ""), lowered, chance])

    def take_time(by: int) -> None:
        draft.time = steps[min(max(bisect_right(steps, draft.time) - 1 + by, 0), len(steps) - 1)]

    def time() -> Paragraph:
        taken = extra_time(draft.time) if draft.time else _("this round")
        note = _("a ritual: its dice are split when the time is up") if draft.time else _("more time lowers the level")
        return [*carousel(_("Time"), taken), Span(f" {note}", "dim")]

    menu = Menu(
        draft.title(3, _("level and time")),
        lambda _typed: numbered([*map(option, levels), Option(_ANOTHER_LEVEL, [_("Another number…")])]),
        above=lambda: [draft.summary(), time()],
        header=("", _("level"), _("with all the dice")),
        start=levels.index(draft.level),
        keys=[Key("right", _("time"), lambda: take_time(1)), Key("left", "", lambda: take_time(-1))],
    )
    while (chosen := (yield from menu.ask())) is not None:
        if chosen == _ANOTHER_LEVEL:
            chosen = yield from ask_number(_("The spell's level"), _("Level"), 1, limits.SPELL_LEVEL)
        if chosen:
            draft.level, draft.success = chosen, None
            return "on"
    return "back"
