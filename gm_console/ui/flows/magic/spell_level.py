"""The wizard's third step: how hard the spell is, and how much time makes it easier."""

from bisect import bisect_right

from gm_console.model import limits
from gm_console.text.language import _
from gm_console.text.phrases import to_text
from gm_console.text.quantities import extra_time, percent
from gm_console.ui.flows.captions import carousel
from gm_console.ui.flows.magic.spell_draft import Draft
from gm_console.ui.flows.magic.split import chance_style
from gm_console.ui.flows.prompts import ask_number
from gm_console.ui.flows.wizard import Direction
from gm_console.ui.lines import Span
from gm_console.ui.pages.menu import Menu
from gm_console.ui.pages.options import Option, numbered
from gm_console.ui.pages.page import Dialog, Key, Paragraph
from gm_console.ui.session import Session

_ANOTHER = 0


def level_and_time(_session: Session, draft: Draft) -> Dialog[Direction]:
    hurried, draft.hurried = draft.hurried, False
    if hurried and not draft.time:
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
        lambda _typed: numbered([*map(option, levels), Option(_ANOTHER, [_("Another number…")])]),
        above=lambda: [draft.summary(), time()],
        header=("", _("level"), _("with all the dice")),
        start=levels.index(draft.level),
        keys=[Key("right", _("time"), lambda: take_time(1)), Key("left", "", lambda: take_time(-1))],
    )
    while (chosen := (yield from menu.ask())) is not None:
        if chosen := chosen or (yield from ask_number(_("The spell's level"), _("Level"), 1, limits.SPELL_LEVEL)):
            draft.level, draft.success = chosen, None
            return "on"
    return "back"
