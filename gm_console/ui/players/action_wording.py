"""What players read about the action, the same in their terminal and on their web page.

That is the time, the foes, the last roll with the journal, and the odds of a spell.
"""

from collections.abc import Sequence
from fractions import Fraction
from itertools import islice, takewhile
from typing import NamedTuple

from gm_console.events.creature_events import Appears, AppearsPlain, FightEnds, Revealed
from gm_console.model.naming import without_number
from gm_console.model.refusal import N_
from gm_console.model.time import time_of
from gm_console.public.view import Appearance, Foe, PublicEntry, PublicView, Split
from gm_console.text.language import _
from gm_console.text.phrases import fill
from gm_console.text.quantities import day, decimal, percent
from gm_console.ui.toolkit.lines import Span, Style

GAUGE_STEPS = 4

_ENTRIES = 40
# For each way that a foe can look: its words, how many steps of its gauge are full, and their colour.
_LOOKS: dict[Appearance, tuple[str, int, Style]] = {
    "alive": ("", 0, "plain"),
    "unhurt": (N_("unhurt"), 4, "good"),
    "hurt": (N_("hurt"), 3, "good"),
    "badly hurt": (N_("badly hurt"), 2, "warn"),
    "barely standing": (N_("barely standing"), 1, "warn"),
    "dead": (N_("slain"), 0, "dim"),
}
_NEW_SCENE = (Appears, AppearsPlain, Revealed, FightEnds)


class OddsSide(NamedTuple):
    """One side of a spell's split: its large `figure`, the `words` under it, and its dice as signs and in words."""

    figure: str
    style: Style
    words: str
    dice: str
    how_many: str


def heading(view: PublicView) -> list[Span]:
    """Returns the words beside the campaign's name: any haul, the round of any fight, and last the time."""
    spans = [Span(view.haul, "good")] if view.haul else []
    if view.round:
        spans.append(Span(fill("round {number}", number=view.round).upper(), "accent"))
    return [*spans, Span(f"{day(view.moment)} · {time_of(view.moment)[:5]}", "strong")]


def foes_title(met: Sequence[Foe]) -> str:
    return f"{_('Foes')} · {sum(foe.look != 'dead' for foe in met)}"


def grouped(met: Sequence[Foe]) -> list[Foe]:
    """Merges the foes that have the same name and look the same into one, such as `Goblin ×4`."""
    groups: dict[Foe, list[Foe]] = {}
    for foe in met:
        groups.setdefault(foe._replace(name=without_number(foe.name)), []).append(foe)
    return [
        group._replace(name=f"{group.name} ×{len(foes)}") if len(foes) > 1 else foes[0]
        for group, foes in groups.items()
    ]


def gauge_of(foe: Foe) -> tuple[int, Style]:
    """Returns how many steps of a foe's gauge are full, and their colour. With none, the foe has no gauge."""
    _words, steps, style = _LOOKS[foe.look]
    return steps, style


def foe_words(foe: Foe) -> list[Span]:
    """Returns a foe's conditions and how hurt it looks. A foe that has a condition is not also called unhurt."""
    words, _steps, style = _LOOKS[foe.look]
    spans = [Span(state, "warn") for state in foe.conditions]
    if words and not (spans and foe.look == "unhurt"):
        spans.append(Span(_(words), style))
    return spans


def latest_entries(view: PublicView) -> list[PublicEntry]:
    """Returns the last entries of the journal that are worth a line, oldest first."""
    return list(islice((entry for entry in reversed(view.journal) if entry.tone != "dim"), _ENTRIES))[::-1]


def last_roll(entries: Sequence[PublicEntry], now: int) -> PublicEntry | None:
    """Returns the latest entry that has a roll, unless it is over a round old or belongs to the scene before."""
    news = takewhile(lambda entry: now - entry.at <= 1 and not issubclass(entry.kind, _NEW_SCENE), reversed(entries))
    return next((entry for entry in news if entry.figure is not None), None)


def odds_sides(split: Split) -> list[OddsSide]:
    """Returns the chance that a spell works, and then the average madness that it costs."""

    def side(figure: str, style: Style, words: str, sign: str, dice: int) -> OddsSide:
        return OddsSide(figure, style, words, sign * dice, fill("{count:#die|dice}", count=dice))

    return [
        side(percent(Fraction(split.chance)), "good", _("the spell works"), "◆", split.on_success),
        side(decimal(split.madness, 1), "warn", _("PP of madness, on average"), "◇", split.against_madness),
    ]
