"""The wizard's second step: whom the spell is cast on, and how they resist."""

from gm_console.model import limits
from gm_console.model.creature import Creature
from gm_console.model.words import CHARACTERISTICS, Characteristic
from gm_console.text.language import _
from gm_console.text.phrases import fill, to_text
from gm_console.ui.flows.captions import carousel
from gm_console.ui.flows.magic.spell_draft import Draft
from gm_console.ui.flows.prompts import ask_number
from gm_console.ui.flows.targets import digits, in_reach, named, vitals
from gm_console.ui.flows.wizard import Direction
from gm_console.ui.lines import Span
from gm_console.ui.pages.menu import Menu
from gm_console.ui.pages.options import Option
from gm_console.ui.pages.page import AGAIN, Again, Dialog, Key, Paragraph
from gm_console.ui.pages.ticks import TickList
from gm_console.ui.session import Session

_NOBODY = 0
_USUAL_RATINGS = range(7)
_NAMED = 8


def targets(session: Session, draft: Draft) -> Dialog[Direction]:
    """The list starts on a likely target if the spell does something to one, and otherwise on nobody."""
    if draft.hurried:
        return "skip"
    caster, helping = draft.caster, "heals" in draft.declared
    creatures = in_reach(session, foes_first=caster.is_foe == helping)
    willing = {c.id: draft.willing.get(c.id, helping or c.is_foe == caster.is_foe) for c in creatures}
    likely = [c.id for c in creatures if not c.hidden and (c.is_foe == caster.is_foe) == helping]
    keys = digits([creature for creature in creatures if creature.id in likely] or creatures)
    aimed = likely and draft.declared.keys() & {"damage", "heals", "state", "drain"}

    def row(creature: Creature) -> Option[int]:
        rating = creature.characteristic(draft.against)
        resists = fill(
            "resists with {name:characteristic} {rating} + level",
            name=draft.against,
            rating="?" if rating is None else rating,
        )
        attitude = Span(_("willing"), "good") if willing[creature.id] else Span(resists, "warn")
        return Option(creature.id, [named(creature), vitals(creature), attitude], keys.get(creature.id, ""))

    def flip() -> None:
        if key := page.current:
            willing[key] = not willing[key]

    def turn(by: int) -> None:
        names = list(CHARACTERISTICS)
        draft.against = names[(names.index(draft.against) + by) % len(names)]

    page: TickList[int] = TickList(
        draft.title(2, _("the targets")),
        lambda _typed: [Option(_NOBODY, [Span(_("No target"), "dim")], "0"), *map(row, creatures)],
        ticked=[key for key in draft.willing if key in willing],
        above=lambda: [draft.summary(), _resisted_with(draft.against)],
        start=int(bool(aimed)),
        keys=[
            Key("right", _("resist with"), lambda: turn(1)),
            Key("left", "", lambda: turn(-1)),
            Key("*", _("all"), lambda: page.tick_all(likely)),
            Key("tab", _("willing or not"), flip),
        ],
        enter=_("go on"),
    )

    def settle(chosen: list[int]) -> Dialog[bool | Again]:
        draft.willing = {key: willing[key] for key in chosen if key != _NOBODY}
        limits.check_targets(len(draft.willing))
        return not draft.lacking() or (yield from _ask_resistance(draft)) or AGAIN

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
    """One number, once: it stays on their sheets."""
    names = [target.name for target in draft.lacking()[:_NAMED]]
    question = fill("{names}: how much {name:characteristic}? It stays on the sheet.", names=names, name=draft.against)
    other = Option(-1, [_("Another number…")])
    options = [
        Option(rating, [fill("{name:characteristic} {rating}", name=draft.against, rating=rating)], str(rating))
        for rating in _USUAL_RATINGS
    ]
    start = 2 if draft.resist is None else min(draft.resist, len(options))
    above = [question, Span(_("They roll that many dice, and as many more as the spell's level."), "dim")]
    rating = yield from Menu(_("Their resistance"), [*options, other], above=lambda: above, start=start).ask()
    if rating == other.value:
        rating = yield from ask_number(question, to_text(CHARACTERISTICS[draft.against]), 0, limits.CHARACTERISTIC)
    draft.resist = rating
    return rating is not None
