"""Drawing the gear screen: the two columns, and under them the money and the load."""

from collections.abc import Callable, Sequence

from gm_console.model.creature import Creature
from gm_console.model.money import gold_text, in_gold
from gm_console.model.state import State
from gm_console.rules.classic import armour_and_load
from gm_console.text import labels
from gm_console.text.language import _
from gm_console.text.phrases import fill, to_text
from gm_console.text.sheet_text import GAP, item_label
from gm_console.ui.console.captions import name_span
from gm_console.ui.dialogs.gear.holdings import OWN, SHARED, GearPlace, GearRow, Holdings
from gm_console.ui.toolkit.clicks import ClickTarget, FocusField, PickRow
from gm_console.ui.toolkit.lines import BLANK, Cell, Line, Span, apart, divider, fit, line, width_of
from gm_console.ui.toolkit.pages.page import PageView, Paragraph, paragraphs

Column = list[list[Span]]

_MOST_BALANCES = 3
_LEAST_ROWS = 4


def label(holdings: Holdings, row: GearRow) -> str:
    if row.item:
        return item_label(holdings.tables, row.item)
    if row.what == "everything":
        return _("Everything")
    return _("Purse") if row.place.owner is holdings.shown and holdings.shown.alive else _("Coins")


def _cells(holdings: Holdings, row: GearRow) -> tuple[Span, Span]:
    """Returns a row's name, and the note at its right end: a sum, a worth, or the damage of a weapon."""
    name, item = label(holdings, row), row.item
    if row.what == "money":
        return Span(name), Span(to_text(gold_text(row.place.pack.copper)), "strong")
    if not item:
        return Span(name, "dim"), Span("")
    note = to_text(gold_text(item.worth * item.count)) if item.worth else item.damage or ""
    return Span(name, "secret" if item.known_as else "plain"), Span(note, "dim")


def _heading(place: GearPlace, state: State) -> str:
    if isinstance(place.owner, Creature):
        return f"† {place.owner.name}"
    if place.owner == "stash":
        return _("The stash")
    return f"{_('The haul')}{GAP}{to_text(gold_text(state.world.treasury.haul))}"


def heading_row(text: str, width: int) -> list[Span]:
    return [*divider([Span(text, "strong")], [], width).spans]


def list_row(name: Cell, note: Cell, width: int, press: tuple[ClickTarget, ...], *, here: bool) -> list[Span]:
    cells = [Span(" ▸ " if here else "   "), *apart([name], [note], width - 4)]
    return [cell._replace(style="caret" if here else cell.style, press=press) for cell in cells]


def window(count: int, cursor: int, height: int, row_at: Callable[[int], list[Span]], *focus: ClickTarget) -> Column:
    """Returns the rows around the cursor that fit in `height`. The first and the last say how many are out of sight.

    A click on one of those two does `focus`, and then turns the page.
    """
    first = max(min(cursor - height // 2, count - height), 0)
    rows = [row_at(index) for index in range(first, min(first + height, count))]
    for edge, hidden, arrow, key in ((0, first, "↑", "pageup"), (-1, count - first - height, "↓", "pagedown")):
        if hidden > 0 and height > 2:
            rows[edge] = [Span(f"   {arrow} {fill('{count} more', count=hidden + 1)}", "dim", (*focus, key))]
    return rows


def _column(holdings: Holdings, side: int, width: int, height: int) -> Column:
    """Draws one side. Each place has a heading, and that of the first row in sight stays on top."""
    rows, cursor = holdings.columns[side], holdings.cursors[side]
    own = name_span(holdings.shown).text if holdings.shown.alive else f"† {holdings.shown.name}"
    if not rows:
        return [heading_row(own if side == OWN else _("The stash"), width), [Span(f"   {_('Nothing.')}", "dim")]]
    # A heading stands before the first row of each place but the first.
    slots: list[int | GearPlace] = []
    for index, row in enumerate(rows):
        if index and row.place is not rows[index - 1].place:
            slots.append(row.place)
        slots.append(index)

    def row_at(at: int) -> list[Span]:
        slot = slots[at]
        if isinstance(slot, GearPlace):
            return heading_row(_heading(slot, holdings.state), width)
        here = (side, slot) == (holdings.side, cursor)
        return list_row(*_cells(holdings, rows[slot]), width, (FocusField(side), PickRow(slot)), here=here)

    at = slots.index(cursor)
    top = slots[max(min(at - (height - 1) // 2, len(slots) - height + 1), 0)]
    place = top if isinstance(top, GearPlace) else rows[top].place
    title = own if side == OWN else _heading(place, holdings.state)
    return [heading_row(title, width), *window(len(slots), at, height - 1, row_at, FocusField(side))]


def _funds(creature: Creature) -> str:
    banked = in_gold(creature.account.banked)
    return fill("purse {gold} gp{banked:?, bank | gp}", gold=creature.pack.gold, banked=banked)


def balances(holdings: Holdings, after: State, *, with_money: bool) -> list[Paragraph]:
    """Returns a line for each of those who act, with their money now and in `after`, and then the shown one's load."""
    rows: list[Paragraph] = []
    actors = sorted(holdings.actors, key=lambda creature: creature is not holdings.shown)
    for now in actors[:_MOST_BALANCES] if with_money else ():
        then = after.creature(now.id) or now
        change = [Span(" → ", "dim"), Span(_funds(then), "strong")] if _funds(then) != _funds(now) else []
        owed = [Span(GAP + fill("owed {owed}", owed=gold_text(now.account.owed)), "warn")] if now.account.owed else []
        rows.append([Span(f"{now.name}: ", "dim"), _funds(now), *change, *owed])
    then = after.creature(holdings.shown.id) or holdings.shown
    load: list[Cell] = []
    for burden in armour_and_load.load_limits(holdings.tables, then) if then.classic else ():
        if burden.excess or (burden.used and burden.limit not in ("gold", "large")):
            text = f"{_(labels.LIMITS[burden.limit])} {to_text(burden.used)}/{burden.allowed}"
            load += [Span(GAP, "dim"), Span(f"! {text}", "warn") if burden.excess else Span(text, "dim")]
    everyone = (after.creature(actor.id) or actor for actor in actors)
    if heavy := [c.name for c in everyone if armour_and_load.encumbered(holdings.tables, c)]:
        load += [Span(GAP, "dim"), Span(fill("! Encumbered: {names}", names=heavy), "warn")]
    return [*rows, load[1:]] if load else rows


def screen(
    holdings: Holdings,
    width: int,
    height: int,
    bottom: Sequence[Line],
    *,
    head: Sequence[Line] = (),
    after: State | None = None,
    right: Callable[[int, int], Column] | None = None,
) -> PageView:
    """Lays out the columns, the balances as they would be in `after`, and the `bottom` lines.

    `right` draws something else in place of the right column, given its width and height.
    """
    standing = paragraphs(balances(holdings, after or holdings.state, with_money=holdings.with_money), width)
    foot = [line(Span(f" {'─' * (width - 2)}", "faint")), *standing, *bottom, *[BLANK] * (2 - len(bottom))]
    foot = foot[-max(height - len(head) - _LEAST_ROWS, 1) :]
    rows, half = max(height - len(head) - len(foot), 2), (width - 1) // 2
    left = _column(holdings, OWN, half, rows)
    other = right(width - half - 1, rows) if right else _column(holdings, SHARED, width - half - 1, rows)
    body = []
    for y in range(rows):
        own, shared = (column[y] if y < len(column) else [] for column in (left, other))
        body.append(line(*own, fit("", half - width_of(own)), Span("│", "faint"), *shared))
    return PageView(body, head, foot)
