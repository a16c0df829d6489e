"""The wizard's declaration and targets."""

from gm_console.commands.table import VERBS
from gm_console.commands.who import spell_out
from gm_console.model import limits
from gm_console.model.creature import Creature
from gm_console.model.refusal import Refusal
from gm_console.model.words import CHARACTERISTICS, Characteristic
from gm_console.rules.dispari.casting import still_there
from gm_console.text import roster
from gm_console.text.language import _
from gm_console.text.phrases import fill, plain
from gm_console.ui.flows.magic.spell_draft import Draft
from gm_console.ui.flows.play import command, preview, submit
from gm_console.ui.flows.prompts import ask_number
from gm_console.ui.flows.verb_form import field_for
from gm_console.ui.flows.wizard import Move
from gm_console.ui.lines import Cell, Span
from gm_console.ui.pages.field import Field
from gm_console.ui.pages.form import Form
from gm_console.ui.pages.menu import Menu, Option, numbered
from gm_console.ui.pages.page import AGAIN, Again, Flow, Key, Paragraph
from gm_console.ui.session import Session

_FIELDS = (("effect",), ("damage", "lasts"), ("heals", "state"), ("drain", "track"))


def summary(draft: Draft) -> list[Cell]:
    effect = fill(" · “{effect}”", effect=draft.declared["effect"][: limits.NAME]) if draft.declared else ""
    return [Span(draft.caster.name, "strong"), f" · {draft.profession.name} · {draft.da} DA", effect]


def declare(session: Session, draft: Draft) -> Flow[Move]:
    params, scene = VERBS["cast"].by_key, session.scene
    rows = [[field_for(params[key], scene, draft.declared.get(key, "")) for key in row] for row in _FIELDS]
    earlier = draft.caster.spells
    rows[0][0].required = not earlier
    rows[0][0].hint = (
        _("What the player declares. Left empty: an earlier spell") if earlier else _("What the player declares")
    )
    form = Form(
        _("Spell 2/6 · the declaration"),
        rows,
        above=[summary(draft)[:2]],
        keys=[Key("ctrl+d", _("deny"), lambda: form.close(False))],
        enter=_("accept"),
    )

    def judge(accepted: bool) -> Flow[Move | Again]:
        if not form["effect"]:
            if not accepted:
                raise Refusal("Fill this in.")
            return "on" if (yield from _recall(draft)) else AGAIN
        if not accepted:
            return "done" if (yield from _deny(session, draft, form["effect"])) else AGAIN
        trial = command("cast", who=spell_out([draft.caster]), level=1, time=1, **form.given())
        if isinstance(why := preview(session, trial), Refusal):
            raise why
        draft.declared = form.given()
        return "on"

    move: Move | None = yield from form.until(judge)
    return move or "back"


def _recall(draft: Draft) -> Flow[bool]:
    """With the same targets still there, an earlier spell goes straight to its last step."""
    options = [
        Option(spell, [spell.effect, Span(fill("level {level}", level=spell.level), "dim")])
        for spell in draft.caster.spells
    ]
    if not (spell := (yield from Menu(_("Cast again"), numbered(options)).ask())):
        return False
    draft.recall(spell)
    draft.hurried = len(still_there(draft.state, tuple(draft.willing))) == len(draft.willing) and not draft.lacking()
    return True


def _deny(session: Session, draft: Draft, effect: str) -> Flow[object]:
    form = Form(_("Refuse the spell: it costs nothing"), [[Field("reason", _("Reason"))]])
    return submit(
        session, form, lambda _done: [command("deny", who=spell_out([draft.caster]), effect=effect, **form.given())]
    )


def targets(session: Session, draft: Draft) -> Flow[Move]:
    if draft.hurried:
        return "skip"
    side = draft.caster.side
    helping = "heals" in draft.declared
    living = (creature for creature in session.selection.roster(draft.state) if creature.alive)
    creatures = sorted(living, key=lambda creature: (creature.side == side) != helping)

    def row(creature: Creature) -> Option[Creature]:
        cells: list[Cell] = [
            "[x]" if creature.id in draft.willing else "[ ]",
            creature.name,
            roster.hit_points(creature),
        ]
        if draft.willing.get(creature.id):
            cells.append(Span(_("willing"), "good"))
        elif creature.id in draft.willing:
            rating = creature.characteristic(draft.against)
            resists = fill(
                "resists with {name:characteristic} {rating}",
                name=draft.against,
                rating="?" if rating is None else rating,
            )
            cells.append(Span(resists, "warn"))
        return Option(creature, cells)

    def tick(*which: Creature | None) -> None:
        for creature in filter(None, which):
            if draft.willing.pop(creature.id, None) is None:
                draft.willing[creature.id] = helping or creature.side == side
        menu.move(1)

    def flip() -> None:
        if creature := menu.current:
            draft.willing[creature.id] = not draft.willing.get(creature.id, helping or creature.side == side)

    def turn(by: int) -> None:
        names = list(CHARACTERISTICS)
        draft.against = names[(names.index(draft.against) + by) % len(names)]

    keys = [
        Key(" ", _("tick"), lambda: tick(menu.current)),
        Key("right", _("resist with"), lambda: turn(1)),
        Key("left", "", lambda: turn(-1)),
        Key("a", _("all"), lambda: tick(*(c for c in creatures if c.side == creatures[0].side))),
        Key("w", _("consent"), flip),
    ]
    menu: Menu[Creature] = Menu(
        _("Spell 3/6 · targets, if any"),
        lambda _typed: [row(creature) for creature in creatures],
        above=lambda: [summary(draft), _resisted_with(draft.against)],
        keys=keys,
        enter=_("go on"),
    )

    def settle(_row: Creature) -> Flow[bool | Again]:
        limits.check_targets(len(draft.willing))
        return not draft.lacking() or (yield from _ask_resistance(draft)) or AGAIN

    return "on" if (yield from menu.until(settle)) else "back"


def _resisted_with(chosen: Characteristic) -> Paragraph:
    guides = {
        "cor": _("acts on the body"),
        "des": _("can be dodged"),
        "ego": _("acts on the will"),
        "men": _("is an illusion"),
    }
    names = [
        Span(f"‹{plain(CHARACTERISTICS[name])}›", "accent", "right")
        if name == chosen
        else Span(f" {plain(CHARACTERISTICS[name])} ", "dim", "right")
        for name in CHARACTERISTICS
    ]
    return [Span(f"{_('Resisted with')} ", "dim"), *names, Span(fill(" if it {guide}", guide=guides[chosen]), "dim")]


def _ask_resistance(draft: Draft) -> Flow[bool]:
    """One number, once: it stays on their sheets."""
    names = [target.name for target in draft.lacking()]
    question = fill(
        "{names}: how much {name:characteristic}? It stays on the sheet.", names=names[:8], name=draft.against
    )
    other = Option(-1, [_("Another number…")])
    options = [
        *(
            Option(rating, [fill("{name:characteristic} {rating}", name=draft.against, rating=rating)], str(rating))
            for rating in range(7)
        ),
        other,
    ]
    start = 2 if draft.resist is None else min(draft.resist, len(options) - 1)
    rating = yield from Menu(_("Spell 3/6 · resistance"), options, above=lambda: [question], start=start).ask()
    if rating == other.value:
        rating = yield from ask_number(question, plain(CHARACTERISTICS[draft.against]), 0, limits.CHARACTERISTIC)
    draft.resist = rating
    return rating is not None
