"""Draws the odds of a spell. Throughout, `dice` is the number of dice on success, which grows to the right."""

from collections.abc import Callable, Sequence
from fractions import Fraction

from gm_console.model.creature import Creature
from gm_console.rules.dispari.spell_odds import LIKELY, SpellOdds
from gm_console.text.language import _
from gm_console.text.phrases import fill
from gm_console.text.quantities import decimal, percent
from gm_console.ui.console.captions import short_list
from gm_console.ui.toolkit.clicks import PickRow
from gm_console.ui.toolkit.figures import large
from gm_console.ui.toolkit.lines import Line, Span, Style, clipped, line, width_of

_LEAST_SIDE = 20
_LEAST_MIDDLE = 15
_COLUMN = 5
_RATINGS_SHOWN = 3
_NAMES_SHOWN = 2


def has_several_tests(odds: SpellOdds) -> bool:
    """Returns whether the spell can work on some of its targets and fail on others."""
    return len(odds.resists) + odds.simple > 1


def _chance_style(chance: Fraction) -> Style:
    if chance >= LIKELY:
        return "good"
    return "warn" if chance else "dim"


def _centred(cells: Sequence[Span], width: int) -> list[Span]:
    shown = clipped(cells, width)
    spare = width - width_of(shown)
    return [Span(" " * (spare // 2)), *shown, Span(" " * (spare - spare // 2))]


def figures(odds: SpellOdds, dice: int, width: int, scale: int, *, several_targets: bool) -> list[Line]:
    """Returns three columns: the chance of success, the dice, and the average madness.

    The two figures are drawn at `scale`, or smaller if the width is too little.
    """
    while scale and 2 * _side_width(scale) + _LEAST_MIDDLE > width:
        scale -= 1
    side = min(_side_width(scale), (width - _LEAST_MIDDLE) // 2)
    middle = width - 2 * side - 1
    chance = odds.against_all(dice).success
    title = _("works on everyone") if several_targets else _("works")
    works = [
        Span(f"◆ {title.upper()}", "good"),
        *(Span(row, _chance_style(chance)) for row in _large_percent(chance, scale, side)),
        Span(_on_each(odds, dice), "dim"),
    ]
    madness = [
        Span(f"◇ {_('madness, mean PP').upper()}", "secret"),
        *(Span(row, "secret") for row in large(decimal(odds.expected_pp(dice), 1), scale)),
        Span(_("for certain") if dice == odds.da else fill("{count} at worst", count=odds.level), "dim"),
    ]
    top = (len(works) - 1) // 2
    split = {top: _dice_bar(odds.da, dice, middle - 2), top + 1: _counts(odds.da, dice)}
    return [
        line(" ", *_centred([left], side), *_centred(split.get(y, ()), middle), *_centred([right], side))
        for y, (left, right) in enumerate(zip(works, madness, strict=True))
    ]


def _side_width(scale: int) -> int:
    """Returns the width that the widest madness needs, so that the columns hold still as the figures change."""
    return max(len(large("60.0", scale)[0]), _LEAST_SIDE)


def _large_percent(chance: Fraction, scale: int, width: int) -> Sequence[str]:
    """Returns the chance drawn large. Its percent sign is small if a large one does not fit."""
    rows = large(percent(chance), scale)
    if len(rows[0]) <= width:
        return rows
    *upper, last = large(percent(chance).removesuffix("%"), scale)
    return [*(f"{row}  " for row in upper), f"{last} %"]


def _on_each(odds: SpellOdds, dice: int) -> str:
    """Returns the chance on a single target, as a range if they differ, or "" if it is the same as on everyone."""
    if not has_several_tests(odds):
        return ""
    ratings: set[int | None] = {*odds.resists, *([None] if odds.simple else [])}
    chances = [odds.against(dice, rating).success for rating in ratings]
    least, most = percent(min(chances)), percent(max(chances))
    return fill("on each {chance}", chance=least if least == most else f"{least[:-1]}–{most}")


def _dice_bar(da: int, dice: int, width: int) -> list[Span]:
    """Returns a sign for each die, on its side of a divider. If the dice do not fit, the signs are in proportion."""
    drawn = min(da, width - 1)
    gap = " " if 2 * drawn < width else ""
    held = round(drawn * dice / max(da, 1))
    if 0 < dice < da:
        held = min(max(held, 1), drawn - 1)
    # A click on a sign takes it across the divider.
    return [
        *(Span(f"◆{gap}", "good", PickRow(n * da // drawn)) for n in range(held)),
        Span("┃", "strong"),
        *(Span(f"{gap}◇", "secret", PickRow((n + 1) * da // drawn)) for n in range(held, drawn)),
    ]


def _counts(da: int, dice: int) -> list[Span]:
    return [
        Span(f"◆{dice:2}", "good"),
        Span(" ← ", "accent", "left"),
        Span(" → ", "accent", "right"),
        Span(f"{da - dice:<2}◇", "secret"),
    ]


def table(odds: SpellOdds, dice: int, width: int, *, detailed: bool) -> list[Line]:
    """Returns a column for each split near the chosen one. A `detailed` table has the chances of a tie and of no PP."""
    rows: dict[str, Callable[[int], str]] = {
        f"{_('dice')} ◆": lambda n: f"[{n}]" if n == dice else f"{n} ",
        _("works"): lambda n: percent(odds.against_all(n).success),
        _("madness"): lambda n: decimal(odds.expected_pp(n), 1),
    }
    if detailed:
        rows[_("no PP")] = lambda n: percent(odds.no_pp(n))
        if odds.against_all(odds.da).tie:
            rows[_("tie")] = lambda n: percent(odds.against_all(n).tie)
    labels = max(map(len, rows)) + 1
    count = max(min((width - labels - 2) // _COLUMN, odds.da + 1), 1)
    first = min(max(dice - count // 2, 0), odds.da + 1 - count)
    column = min((width - labels - 2) // count, 2 * _COLUMN)

    def cell(text: str, n: int) -> list[Span]:
        figure = Span(f"{text:>{_COLUMN - 1}} ", "caret" if n == dice else "plain", PickRow(n))
        return [Span(" " * (column - _COLUMN), press=PickRow(n)), figure]

    return [
        line(
            Span(f" {label:{labels}}", "dim"),
            *(part for n in range(first, first + count) for part in cell(text_of(n), n)),
        )
        for label, text_of in rows.items()
    ]


def by_target(odds: SpellOdds, dice: int, unwilling: Sequence[Creature], willing: Sequence[Creature]) -> list[Span]:
    """Returns the chance on each of several targets. Those with the same rating share a line."""
    if not has_several_tests(odds):
        return []
    groups: dict[int | None, list[str]] = {}
    for target, rating in zip(unwilling, odds.resists, strict=True):
        groups.setdefault(rating, []).append(target.name)
    if willing:
        groups[None] = [target.name for target in willing]
    if len(groups) > _RATINGS_SHOWN:
        return []
    return [
        Span(
            fill(
                "{who}{pool:?, against | DD}: {chance}{several:= each|}",
                who=short_list(names, _NAMES_SHOWN),
                pool=0 if rating is None else rating + odds.level,
                chance=percent(odds.against(dice, rating).success),
                several=len(names) > 1,
            ),
            "dim",
        )
        for rating, names in groups.items()
    ]
