"""The spell wizard's last step: the level, the time and the split, each of which moves the odds at once."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable
from typing import NamedTuple

from gm_console.model import limits
from gm_console.model.refusal import Refusal
from gm_console.model.vocabulary import CONDITIONS, CURES
from gm_console.rules.dispari.spell_odds import SpellOdds
from gm_console.text import roster_text
from gm_console.text.language import _
from gm_console.text.phrases import fill, to_text
from gm_console.text.quantities import extra_time, percent
from gm_console.text.tie_text import tie_forecast
from gm_console.ui.console.captions import short_list
from gm_console.ui.dialogs.dispari import odds_lines
from gm_console.ui.dialogs.dispari.spell_draft import Draft
from gm_console.ui.toolkit.clicks import ClickTarget, PickChoice, PickRow
from gm_console.ui.toolkit.lines import BLANK, Line, Span, apart, clipped, line, whole_items, width_of
from gm_console.ui.toolkit.pages.page import Key, Page, PageView, paragraphs

# The number of dice that each key moves to success. A negative number moves them back.
_TO_SUCCESS = {"right": 1, "left": -1, "pageup": 5, "pagedown": -5, "end": limits.DA, "home": -limits.DA}
_MORE_TIME = {"up": 1, "tab": 1, "down": -1, "shift+tab": -1}
_HIGHER_LEVEL = {"+": 1, "-": -1}
_DIGITS = tuple("0123456789")
_LONGEST_LEVEL = 3
_NAMES_SHOWN = 1
_TIME_WIDTH = 12


class _Arrangement(NamedTuple):
    """How much the page shows.

    `scale` is the size of the large figures, and `guide` the list of named levels. `gaps` counts the blank lines, of
    which the first goes under the figures. `detailed` adds the lesser odds.
    """

    scale: int
    summary: bool = True
    guide: bool = True
    gaps: int = 0
    detailed: bool = False


_LARGEST_FIRST = (
    _Arrangement(2, gaps=2, detailed=True),
    _Arrangement(1, gaps=2, detailed=True),
    _Arrangement(1, gaps=2),
    _Arrangement(1, gaps=1),
    _Arrangement(1),
    _Arrangement(1, guide=False),
    _Arrangement(0),
    _Arrangement(0, guide=False),
    _Arrangement(0, summary=False, guide=False),
)


class CastingPage(Page[int]):
    """The page on which a spell is cast. Its answer is the number of dice put on success.

    The level and the time go straight into the draft, and cannot be changed when `resolving` a ritual. `changed` is
    called with the odds and the dice on success whenever either changes.
    """

    def __init__(self, draft: Draft, changed: Callable[[SpellOdds, int], None], *, resolving: bool = False) -> None:
        resolve = f"{draft.caster.name} · {_('Resolve the ritual')}"
        super().__init__(resolve if resolving else draft.title(3, _("level, time and dice")))
        self._draft, self._changed, self._resolving = draft, changed, resolving
        self._unwilling, self._willing = draft.targets(willing=False), draft.targets(willing=True)
        self._typed, self._replace_typed = str(draft.level), True
        self._odds = draft.odds()

    def announce(self) -> None:
        """Passes the odds and the dice on success to `changed`."""
        self._changed(self._odds, self.dice)

    @property
    def dice(self) -> int:
        """The number of dice on success."""
        return self._odds.suggested if self._draft.success is None else self._draft.success

    @property
    def _has_level(self) -> bool:
        return 1 <= int(self._typed or 0) <= limits.SPELL_LEVEL

    @property
    def _begins_ritual(self) -> bool:
        return bool(self._draft.time) and not self._resolving

    def handle(self, key: str) -> bool:
        if key == "enter":
            if self._has_level:
                self.close(self.dice)
        elif key in _TO_SUCCESS:
            self._put_on_success(self.dice + _TO_SUCCESS[key])
        elif key not in (*_DIGITS, "backspace", *_HIGHER_LEVEL, *_MORE_TIME):
            return False
        elif self._resolving:
            raise Refusal("The level and the time were set when the ritual began.")
        elif key in _MORE_TIME:
            self._change_time(_MORE_TIME[key])
        elif key in _HIGHER_LEVEL:
            self._type_level(str(min(max(self._draft.level + _HIGHER_LEVEL[key], 1), limits.SPELL_LEVEL)))
        elif key == "backspace":
            self._type_level(self._typed[:-1])
        else:
            self._type_level(key if self._replace_typed else self._typed + key)
        self._replace_typed = key not in (*_DIGITS, "backspace")
        return True

    def handle_click(self, target: ClickTarget) -> bool:
        """A click picks a split, as a `PickRow` of the dice on success, or a named level, as a `PickChoice`."""
        if isinstance(target, PickRow):
            self._put_on_success(target.index)
        elif isinstance(target, PickChoice):
            self._type_level(str(target.index))
        else:
            return False
        self._replace_typed = True
        return True

    def _put_on_success(self, dice: int) -> None:
        self._draft.success, self._draft.split_by_hand = min(max(dice, 0), self._odds.da), True
        self.announce()

    def _type_level(self, text: str) -> None:
        self._typed = text[:_LONGEST_LEVEL]
        if self._has_level:
            self._set(int(self._typed), self._draft.time)

    def _change_time(self, by: int) -> None:
        """Moves to the next or the previous step of the table of extra time."""
        steps, time = (0, *self._draft.tables.magic.extra_time), self._draft.time
        at = bisect_right(steps, time) if by > 0 else bisect_left(steps, time) - 1
        if 0 <= at < len(steps):
            self._set(self._draft.level, steps[at])

    def _set(self, level: int, time: int) -> None:
        draft = self._draft
        if (level, time) == (draft.level, draft.time):
            return
        draft.level, draft.time = level, time
        if not draft.split_by_hand:
            draft.success = None
        self._odds = draft.odds()
        self.announce()

    def keys(self) -> list[Key]:
        enter = Key("enter", _("begin the ritual") if self._begins_ritual else _("cast"))
        settings = [] if self._resolving else [Key("0-9", _("level")), Key("down", _("time"))]
        return [enter, *settings, Key("right", _("dice")), *super().keys()]

    def rows_needed(self, width: int) -> int:
        return len(self._lines(width, _LARGEST_FIRST[0]))

    def view(self, width: int, height: int) -> PageView:
        for layout in _LARGEST_FIRST:
            lines = self._lines(width, layout)
            if len(lines) <= height:
                break
        return PageView(lines + self.buttons(self.keys()[0], height - len(lines)))

    def _lines(self, width: int, layout: _Arrangement) -> list[Line]:
        gap = [BLANK] if layout.gaps > 1 else []
        head = [self._summary(width)] if layout.summary else []
        head += self._settings(width, stacked=layout.detailed)
        if layout.guide and not self._resolving:
            head += self._named_levels(width, whole=layout.detailed)
        if not self._has_level:
            why = fill("Type a level from 1 to {most}.", most=limits.SPELL_LEVEL)
            return [*head, *gap, *paragraphs([Span(f"✗ {why}", "danger")], width)]
        odds, dice, count = self._odds, self.dice, len(self._unwilling) + len(self._willing)
        remarks = [Span(tie_forecast(self._draft.spell, odds, has_targets=count > 0), "dim")]
        if layout.detailed:
            remarks += odds_lines.by_target(odds, dice, self._unwilling, self._willing)
        return [
            *head,
            *self._warnings(width),
            *gap,
            *odds_lines.figures(odds, dice, width, layout.scale, several_targets=count > 1),
            *([BLANK] if layout.gaps else []),
            *odds_lines.table(odds, dice, width, detailed=layout.detailed),
            *paragraphs(remarks, width),
        ]

    def _summary(self, width: int) -> Line:
        """Returns the line that recalls the first two steps."""
        draft, parts = self._draft, []
        if draft.spell.damage:
            parts.append(fill("damage {amount}", amount=draft.spell.damage))
        if (heals := draft.spell.heals) is not None:
            parts.append(fill("heals {dice}", dice=CURES[heals] if isinstance(heals, str) else heals))
        if draft.spell.state:
            parts.append(to_text(CONDITIONS[draft.spell.state]))
        if self._unwilling:
            names = short_list([target.name for target in self._unwilling], _NAMES_SHOWN)
            parts.append(fill("against {names} ({name:characteristic})", names=names, name=draft.against))
        if self._willing:
            parts.append(fill("for {names}", names=short_list([target.name for target in self._willing], _NAMES_SHOWN)))
        effect, *rest = draft.summary()
        cells = [" ", *clipped([effect], width // 3), *rest, *(f" · {part}" for part in parts)]
        return line(*clipped(cells, width - 1))

    def _settings(self, width: int, *, stacked: bool) -> list[Line]:
        """Returns the level and the time, on one line unless they are `stacked` or too long."""
        level, time = [Span(" "), *self._level_setting()], [Span(" "), *self._time_setting()]
        if stacked or width_of([*level, *time]) + 2 > width:
            return [line(*clipped(level, width)), line(*clipped(time, width))]
        return [line(*apart(level, time, width - 1))]

    def _level_names(self) -> dict[int, str]:
        rows = sorted(self._draft.tables.spell_levels.values(), key=lambda row: row.level)
        return {row.level: to_text(row.term) for row in rows}

    def _level_setting(self) -> list[Span]:
        level, names = self._draft.level, self._level_names()
        cells = [Span(f"{_('Level')} ", "dim")]
        if self._resolving:
            cells.append(Span(str(level), "strong"))
        else:
            typed = Span(f"[{self._typed or '_':^3}]", "caret" if self._replace_typed else "field")
            cells += [Span("- ", "accent", "-"), typed, Span(" +", "accent", "+")]
        if not self._has_level:
            return cells
        if level in names:
            cells.append(Span(f" {names[level]}"))
        elif lower := [name for named, name in names.items() if named < level]:
            cells.append(Span(f" {fill('more than {name}', name=lower[-1])}"))
        if self._odds.level != level:
            cells.append(Span(fill(", lowered to {level}", level=self._odds.level), "good"))
        return cells

    def _time_setting(self) -> list[Span]:
        label, time = Span(f"{_('Time')} ", "dim"), self._draft.time
        taken = Span(extra_time(time) if time else _("this round"), "strong")
        if self._resolving:
            return [label, taken]
        return [
            label,
            Span("↓ ", "accent", "down"),
            Span(f"{taken.text:^{_TIME_WIDTH}}", "strong"),
            Span(" ↑", "accent", "up"),
        ]

    def _named_levels(self, width: int, *, whole: bool) -> list[Line]:
        """Returns the levels that have a name, as a guide. Unless it is `whole`, it is cut to one line."""
        items = [Span(f"{level} {name}  ", "dim", PickChoice(level)) for level, name in self._level_names().items()]
        return paragraphs([items], width) if whole else [line(" ", *whole_items([[item] for item in items], width - 2))]

    def _warnings(self, width: int) -> list[Line]:
        """Returns any refusal, and the warnings of a hopeless spell, of madness up to the limit, and of a ritual."""
        warnings = []
        caster = self._draft.caster
        room = (caster.track_limit("pp") or 0) - caster.track("pp")
        if room > 0 and (risk := self._odds.at_least_pp(self.dice, room)):
            now = roster_text.track(caster, "pp")
            at_risk = fill("! {chance} to reach the limit. Now: {harm}", chance=percent(risk), harm=now)
            warnings.append(Span(at_risk, "warn"))
        if self._begins_ritual:
            ends = self._draft.state.world.moment + self._draft.time
            ritual = fill("! Enter begins a ritual, which ends: {ends:when}. Its odds then:", ends=ends)
            warnings.append(Span(ritual, "warn"))
        if not self._odds.best:
            several = odds_lines.has_several_tests(self._odds)
            hopeless = _("! It cannot work on everyone at this level.")
            warnings.insert(0, Span(hopeless if several else _("! The spell cannot work at this level."), "danger"))
        return self.error_lines(width) + paragraphs(warnings, width)
