"""The wizard's steps that show exact odds: the level, the extra time, and the split."""

from fractions import Fraction

from gm_console.model import limits
from gm_console.rules.dispari.odds import LIKELY, SpellOdds
from gm_console.text.language import _
from gm_console.text.phrases import fill, plain
from gm_console.text.quantities import decimal, duration, percent
from gm_console.ui.flows.magic.spell_draft import Draft
from gm_console.ui.flows.magic.spell_steps import summary
from gm_console.ui.flows.prompts import ask_number
from gm_console.ui.flows.wizard import Move
from gm_console.ui.lines import Ink, Span, bar
from gm_console.ui.pages.menu import Menu, Option, numbered
from gm_console.ui.pages.page import Flow, Key, Paragraph
from gm_console.ui.session import Session

_BAR = 10
_RATINGS_SHOWN = 4
_NAMES_SHOWN = 2


def _chance(chance: Fraction) -> Span:
    ink: Ink = "good" if chance >= LIKELY else "warn" if chance else "dim"
    return Span(f"{''.join(part.text for part in bar(chance, _BAR, ink))} {percent(chance):>4}", ink)


def level(_session: Session, draft: Draft) -> Flow[Move]:
    if draft.hurried:
        return "skip"
    named = sorted(draft.tables.spell_levels.values(), key=lambda row: row.level)
    options = [
        Option(row.level, [plain(row.term).capitalize(), f"{row.level:2}", _chance(draft.odds(row.level, 0).best)])
        for row in named
    ]
    other = Option(0, [_("Another number…")])
    start = next((index for index, row in enumerate(named) if row.level == draft.level), len(named))
    menu = Menu(
        _("Spell 4/6 · the level"),
        numbered([*options, other]),
        above=lambda: [summary(draft)],
        header=("", _("level"), _("with all the dice")),
        start=start,
    )
    while (chosen := (yield from menu.ask())) is not None:
        if chosen := chosen or (yield from ask_number(_("The spell's level"), _("Level"), 1, limits.SPELL_LEVEL)):
            draft.level, draft.success = chosen, None
            return "on"
    return "back"


def extra_time(_session: Session, draft: Draft) -> Flow[Move]:
    hurried, draft.hurried = draft.hurried, False
    if hurried and not draft.time:
        return "skip"
    steps = (0, *draft.tables.magic.extra_time)

    def option(index: int, rounds: int) -> Option[int]:
        odds = draft.odds(time=rounds)
        label = _("This round") if not rounds else duration(rounds)
        useless = index and draft.odds(time=steps[index - 1]).level == odds.level
        chance = Span(_("it goes no lower"), "dim") if useless else _chance(odds.best)
        return Option(rounds, [label, f"{odds.level:2}", chance], str(index) if index < 10 else "")

    chosen = yield from Menu(
        _("Spell 4/6 · extra time makes it a ritual"),
        [option(index, rounds) for index, rounds in enumerate(steps)],
        above=lambda: [summary(draft)],
        header=("", _("level"), _("with all the dice")),
        start=max(index for index, rounds in enumerate(steps) if rounds <= draft.time),
    ).ask()
    if chosen is None:
        return "back"
    draft.time, draft.success = chosen, None
    return "on"


def split(_session: Session, draft: Draft) -> Flow[Move]:
    odds = draft.odds()

    def option(dice: int) -> Option[int]:
        chances = odds.against_all(dice)
        madness = f"{decimal(odds.expected_pp(dice), 1):>4}", f"{percent(odds.no_pp(dice)):>4}"
        return Option(
            dice, [f"{dice:2}/{odds.da - dice}", _chance(chances.success), f"{percent(chances.tie):>4}", *madness]
        )

    lowered = f"{draft.level} → {odds.level}" if odds.level != draft.level else odds.level
    above: list[Paragraph] = [[*summary(draft), fill(" · level {level}", level=lowered)]]
    if not odds.best:
        above.append(Span(_("! The spell cannot work at this level."), "danger"))
    several = len(odds.resists) + odds.simple > 1
    menu: Menu[int] = Menu(
        _("Spell 5/6 · split the dice"),
        [option(dice) for dice in range(odds.da, -1, -1)],
        above=lambda: above,
        header=(_("success/madness"), _("beats all") if several else _("works"), _("tie"), _("mean PP"), _("no PP")),
        below=lambda dice: _by_target(draft, odds, dice) if several else [],
        start=odds.da - (odds.suggested if draft.success is None else draft.success),
        keys=[
            Key("down", _("move a die")),
            Key("left", "", lambda: menu.move(1)),
            Key("right", "", lambda: menu.move(-1)),
        ],
        enter=_("cast"),
    )
    draft.success = yield from menu.ask()
    return "back" if draft.success is None else "on"


def _by_target(draft: Draft, odds: SpellOdds, dice: int) -> list[Paragraph]:
    """Targets that resist alike share a line."""
    groups: dict[int | None, list[str]] = {}
    for target in draft.targets(willing=False):
        groups.setdefault(draft.rating(target), []).append(target.name)
    for target in draft.targets(willing=True):
        groups.setdefault(None, []).append(target.name)
    rows: list[Paragraph] = []
    for rating, names in list(groups.items())[:_RATINGS_SHOWN]:
        chances = odds.against(dice, rating)
        who = ", ".join(names[:_NAMES_SHOWN]) + (f" +{len(names) - _NAMES_SHOWN}" if len(names) > _NAMES_SHOWN else "")
        each = fill("{success} each, tie {tie}: ", success=percent(chances.success), tie=percent(chances.tie))
        rows.append([Span(each, "accent"), who])
    return rows
