"""The spell wizard's last step, in which the caster splits the dice between success and resisting madness."""

from collections.abc import Callable
from fractions import Fraction

from gm_console.public.view import Split
from gm_console.rules import secrecy
from gm_console.rules.dispari.spell_odds import LIKELY
from gm_console.text.language import _
from gm_console.text.phrases import fill
from gm_console.text.quantities import decimal, percent
from gm_console.ui.console.captions import short_list
from gm_console.ui.dialogs.dispari.spell_draft import Draft
from gm_console.ui.dialogs.wizard import Direction
from gm_console.ui.session import Session
from gm_console.ui.toolkit.clicks import ClickTarget, PickRow
from gm_console.ui.toolkit.figures import large
from gm_console.ui.toolkit.lazy_lines import LazyLines
from gm_console.ui.toolkit.lines import BLANK, Line, Span, Style, bar, fit, line
from gm_console.ui.toolkit.pages.page import Dialog, Key, Page, PageView, Paragraph, paragraphs

# The number of dice that each key moves to success. A negative number moves them back.
_TO_SUCCESS = {"up": 1, "left": 1, "down": -1, "right": -1, "pageup": 5, "pagedown": -5, "home": 999, "end": -999}
_DICE_DRAWN = 20
_WIDEST_BAR = 24
# The width of a row without its bars and its dice.
_NUMBERS_WIDTH = 32
_LEAST_ROWS = 3
_LEAST_HEIGHT_FOR_LARGE = 15
_RATINGS_SHOWN = 3
_NAMES_SHOWN = 2


def chance_style(chance: Fraction) -> Style:
    if chance >= LIKELY:
        return "good"
    return "warn" if chance else "dim"


def split(session: Session, draft: Draft) -> Dialog[Direction]:
    """Asks how many of the caster's dice go on the spell's success, the rest going to resist madness.

    The players' screen follows the highlighted split, if the players may see the odds.
    """
    live_status, odds = session.open_campaign.file.live_status, draft.odds()
    targets = [*draft.targets(willing=False), *draft.targets(willing=True)]

    def publish(dice: int) -> None:
        if secrecy.may_see_odds(draft.caster, targets):
            chance, madness = float(odds.against_all(dice).success), float(odds.expected_pp(dice))
            live_status.post(
                Split(draft.caster.known_name, draft.declared["effect"], dice, odds.da - dice, chance, madness)
            )

    page = SplitPage(draft, publish)
    publish(page.dice)
    try:
        draft.success = yield from page.ask()
    finally:
        live_status.post(None)
    return "back" if draft.success is None else "on"


class SplitPage(Page[int]):
    """The page with a row for each way to split a spell's dice. Its answer is the number of dice put on success.

    `moved` is called with that number whenever the highlighted row changes.
    """

    def __init__(self, draft: Draft, moved: Callable[[int], None]) -> None:
        super().__init__(draft.title(4, _("split the dice")))
        self._draft, self._odds, self._moved = draft, draft.odds(), moved
        self.dice = self._odds.suggested if draft.success is None else draft.success
        self._several_tests = len(self._odds.resists) + self._odds.simple > 1

    def handle(self, key: str) -> bool:
        if key == "enter":
            self.close(self.dice)
        elif key in _TO_SUCCESS:
            self._put_on_success(self.dice + _TO_SUCCESS[key])
        elif key.isdecimal():
            self._put_on_success(int(key))
        else:
            return False
        return True

    def handle_click(self, target: ClickTarget) -> bool:
        """A click highlights a row, and a click on the highlighted row casts the spell."""
        if not isinstance(target, PickRow):
            return False
        dice = self._odds.da - target.index
        if dice == self.dice:
            self.close(dice)
        else:
            self._put_on_success(dice)
        return True

    def _put_on_success(self, dice: int) -> None:
        self.dice = min(max(dice, 0), self._odds.da)
        self._moved(self.dice)

    def keys(self) -> list[Key]:
        return [Key("enter", _("cast")), Key("right", _("move a die")), *super().keys()]

    def rows_needed(self, width: int) -> int:
        return len(self._head(width) + self._large(width) + self._foot(width)) + self._odds.da + 1

    def view(self, width: int, height: int) -> PageView:
        da, head = self._odds.da, self._head(width)
        if height >= _LEAST_HEIGHT_FOR_LARGE:
            head += self._large(width)
        foot = self._foot(width)[: max(height - len(head) - _LEAST_ROWS, 0)]
        here = da - self.dice
        return PageView(
            LazyLines(da + 1, lambda row: self._row(da - row, width)), head, foot, [here - 2, here + 2, here]
        )

    def _sizes(self, width: int) -> tuple[int, int]:
        """Returns how many dice symbols a row shows, and the width of each of its bars, for success and madness."""
        drawn = min(self._odds.da, _DICE_DRAWN)
        return drawn, min(max((width - _NUMBERS_WIDTH - drawn) // 2, 3), _WIDEST_BAR)

    def _head(self, width: int) -> list[Line]:
        odds, (drawn, bar_width) = self._odds, self._sizes(width)
        level = f"{self._draft.level} → {odds.level}" if odds.level != self._draft.level else odds.level
        above: list[Paragraph] = [[*self._draft.summary(), fill(" · level {level}", level=level)]]
        if not odds.best:
            above.append(Span(_("! The spell cannot work at this level."), "danger"))
        works = fit(f"◆ {_('works on everyone') if self._several_tests else _('the spell works')}", bar_width + 7)
        titles = Span(f"   {works}", "good"), Span(f"◂ {_('dice')} ▸".center(drawn + 9), "dim")
        return [*paragraphs(above, width), line(*titles, Span(f"  ◇ {_('madness')}", "secret"))]

    def _large(self, width: int) -> list[Line]:
        """Returns the highlighted split's chance of success and average PP in large digits, legible from afar."""
        odds, dice, (drawn, bar_width) = self._odds, self.dice, self._sizes(width)
        chance, madness = odds.against_all(dice).success, decimal(odds.expected_pp(dice), 1)
        spent, spared = (fill("{count:#die|dice}", count=count) for count in (dice, odds.da - dice))
        middle = Span(""), Span(f"◂ {spent}", "good", "left"), Span(f"{spared} ▸".rjust(drawn + 7), "secret", "right")
        rows = zip(large(percent(chance), 1), middle, large(madness, 1), ("", "", " PP"), strict=True)
        return [
            *(
                line(
                    Span(f"   {fit(works, bar_width + 7)} ", chance_style(chance)),
                    share._replace(text=fit(share.text, drawn + 10)),
                    Span(cost + unit, "secret"),
                )
                for works, share, cost, unit in rows
            ),
            BLANK,
        ]

    def _row(self, dice: int, width: int) -> Line:
        odds, (drawn, bar_width) = self._odds, self._sizes(width)
        here, chance, madness = dice == self.dice, odds.against_all(dice).success, odds.expected_pp(dice)
        on_success = round(drawn * dice / max(odds.da, 1))
        figures: Style = "strong" if here else "plain"
        return line(
            Span(" ▸ " if here else "   ", "accent"),
            Span(f"{percent(chance):>4} ", figures),
            *bar(chance, bar_width, chance_style(chance)),
            Span(f"  {dice:3} ", figures),
            Span("◆" * on_success, "good" if here else "dim"),
            Span(" " + "◇" * (drawn - on_success), "secret" if here else "dim"),
            Span(f" {odds.da - dice:<3}  ", figures),
            *bar(madness / odds.level, bar_width, "secret"),
            Span(f" {decimal(madness, 1):>4} PP", figures),
            background="cursor" if here else "plain",
            press=PickRow(odds.da - dice),
        )

    def _foot(self, width: int) -> list[Line]:
        odds, dice = self._odds, self.dice
        cost = fill(
            "Madness costs {mean} PP on average, and {worst} at worst.{spared:? Chance of none: |.}",
            worst=odds.level,
            mean=decimal(odds.expected_pp(dice), 1),
            spared=percent(odds.no_pp(dice)) if odds.no_pp(dice) else "",
        )
        if dice == odds.da:
            cost = fill("Madness costs {level} PP. Each die kept back (◇) may spare one.", level=odds.level)
        return paragraphs([Span(cost, "dim"), *self._by_target()], width)

    def _by_target(self) -> list[Paragraph]:
        """Returns the spell's chance against each target. Targets with the same resistance share a line."""
        draft, groups = self._draft, dict[int | None, list[str]]()
        for target in draft.targets(willing=False):
            groups.setdefault(draft.rating(target), []).append(target.name)
        for target in draft.targets(willing=True):
            groups.setdefault(None, []).append(target.name)
        rows: list[Paragraph] = []
        for rating, names in list(groups.items())[:_RATINGS_SHOWN]:
            chances = self._odds.against(self.dice, rating)
            who = short_list(names, _NAMES_SHOWN)
            tie = percent(chances.tie) if chances.tie else ""
            works = fill("works {chance}{tie:?, and ties |}", chance=percent(chances.success), tie=tie)
            pool = 0 if rating is None else rating + self._odds.level
            rows.append([fill("On {who}{pool:?, against | DD}: ", who=who, pool=pool), Span(works, "dim")])
        return rows
