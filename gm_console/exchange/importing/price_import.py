"""Turning a sheet of things and their prices into the commands that put them on the table's price list."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from random import Random

from gm_console.commands.apply import perform
from gm_console.commands.parser import split
from gm_console.commands.verbs import money_verbs
from gm_console.dice.rolls import Rolls
from gm_console.exchange import cells, import_report
from gm_console.exchange.import_report import Doubt, Import, ProgressCallback, first_few
from gm_console.exchange.importing import grid, price_columns
from gm_console.exchange.importing.price_columns import PriceColumns
from gm_console.model import limits
from gm_console.model.money import Price, in_gold
from gm_console.model.refusal import N_, Phrase, Refusal
from gm_console.model.spelling import printable
from gm_console.model.state import State
from gm_console.reading import amounts, item_names, treasure_patterns, values
from gm_console.reading.markup import SourceRow
from gm_console.reading.stat_lines.in_tables import SUM
from gm_console.rules.classic import items, prices
from gm_console.rules.scene import Scene
from gm_console.rules.tables import Tables, tables_for

# Besides the counts that a command takes, a price list may have `Arrows (quiver of 20)` or `Torches, 8`.
_COUNTED_NAMES = (
    r"(?P<name>.+?) ?\((?:[^\W\d]+ (?:of|da|di) |[x×] ?)?(?P<count>\d+)\)",
    r"(?P<name>.+?), (?P<count>\d+)",
)
_LENGTH = r"(?i),? \(?\d+ ?(?:['’]|ft\.?|feet|m|metri|piedi)\)?$"
_MOST_EXPLAINED = 20


def is_price_list(rows: Sequence[SourceRow]) -> bool:
    return any(price_columns.find(row.cells[: grid.WIDEST]) for row in rows[: grid.TITLE_ROWS])


def read(sheets: Sequence[Sequence[SourceRow]], state: State, progress: ProgressCallback) -> Import:
    """Returns the commands for the prices that are new or have changed, and a report that names each row left out."""
    if sum(map(len, sheets)) > grid.MOST_ROWS:
        raise grid.too_long()
    rows = [row for sheet in sheets for row in _under_headers(sheet)]
    found = _PriceList(state)
    for done, (row, columns) in enumerate(rows):
        progress(done, len(rows))
        found.add(row, columns)
    report = found.report()
    if sheets and not report:
        report = [Phrase("There is no price under the header.")]
    return Import(found.lines, report)


def _under_headers(rows: Sequence[SourceRow]) -> Iterator[tuple[SourceRow, PriceColumns]]:
    """Yields each row with the columns of the nearest header above it, once for each list that the header has."""
    lists: list[PriceColumns] = []
    for row in rows:
        header = price_columns.find(row.cells[: grid.WIDEST])
        if header and not any(re.search(r"\d", row.cells[columns.price]) for columns in header):
            lists = header
        else:
            yield from ((row, columns) for columns in lists)


class _PriceList:
    """The prices read so far. Each command is tried on a scratch scene, so that a refusal costs only its own row."""

    def __init__(self, state: State) -> None:
        self._tables = tables_for(state.world.overrides)
        self._rolls = Rolls(Random(0))
        self._scene = Scene(state, self._tables, self._rolls)
        self._before = state.world
        self._read: dict[str, tuple[str, Price]] = {}
        self._changed: list[str] = []
        self._unpriced: list[str] = []
        self._faults: list[tuple[int, str, Refusal]] = []
        self.lines: list[str] = []

    def add(self, row: SourceRow, columns: PriceColumns) -> None:
        thing, cost = _cell(row, columns.thing), _cell(row, columns.price)
        if not cost or re.fullmatch(SUM, thing):
            if thing:
                self._unpriced.append(thing[: limits.NAME])
            return
        try:
            if not thing:
                raise Refusal("It has a price, but names no thing.")
            name, count = _name_and_count(self._tables, cells.checked(thing), _cell(row, columns.quantity))
            copper = _copper(cells.checked(cost), _cell(row, columns.coin), columns.unit)
            self._put(name, Price(copper, 1 if columns.is_for_one else count))
        except Refusal as why:
            self._faults.append((row.number, (thing or cost)[: limits.NAME], why))

    def _put(self, name: str, price: Price) -> None:
        key = prices.key_of_name(self._tables, name)
        if key in self._read:
            earlier_name, earlier_price = self._read[key]
            if price != earlier_price:
                raise Refusal("An earlier row gives “{name}” another price.", name=earlier_name)
            return
        old_price = prices.listed_price(self._tables, self._before, name)
        if price != old_price:
            line = money_verbs.price.write(item=name, count=price.count, cost=in_gold(price.copper))
            perform(self._scene, split(line), self._rolls)
            self.lines.append(line)
            if old_price:
                self._changed.append(name)
        self._read[key] = name, price

    def report(self) -> list[Phrase]:
        explained, others = self._faults[:_MOST_EXPLAINED], self._faults[_MOST_EXPLAINED:]
        return [
            *import_report.found(N_("Found {count:#price|prices}: {names}."), [n for n, _ in self._read.values()]),
            *import_report.listed(N_("The price changes for: {names}."), first_few(self._changed)),
            *import_report.listed(N_("Left out, as headings, sums or unpriced: {names}."), first_few(self._unpriced)),
            *(
                Doubt(N_("Row {row} ({name}) is left out. {why}"), row=row, name=name, why=why)
                for row, name, why in explained
            ),
            *import_report.listed(N_("Also left out: {names}."), [name for _row, name, _why in others]),
        ]


def _cell(row: SourceRow, place: int | None) -> str:
    text = row.cells[place] if place is not None and place < len(row.cells) else ""
    return cells.unescape_cell(printable(unicodedata.normalize("NFC", " ".join(text.replace("\u200b", "").split()))))


def _name_and_count(tables: Tables, thing: str, count_cell: str) -> tuple[str, int]:
    """Returns a thing's plain name, and how many its price buys. The count may be in the name or in its own cell."""
    limits.check_name(thing)
    name, named_count = _without_count(tables, thing)
    if not count_cell.strip("-–—"):
        return name, named_count
    count = values.number(re.sub(r"^[x×] ?|[.,]00?$", "", count_cell), 1)
    if count != named_count and 1 not in (count, named_count):
        raise Refusal("Its name counts {named}, but its column counts {count}.", named=named_count, count=count)
    return name, max(count, named_count)


def _without_count(tables: Tables, thing: str) -> tuple[str, int]:
    """Splits the count from a name. Known gear may also have a bare count before it, or lose a length after it."""
    for pattern in _COUNTED_NAMES:
        if found := re.fullmatch(pattern, thing, re.IGNORECASE):
            return found["name"], values.number(found["count"], 1)
    name, count = item_names.with_count(tables, thing)
    if count:
        return name, count
    plain = re.sub(_LENGTH, "", thing)
    return plain if items.known(tables, plain) else thing, 1


def _copper(cost: str, coin_cell: str, unit: str) -> int:
    """Reads a price. A bare number is of the coin that its row names, or else its heading, or else of gold."""
    # A spreadsheet's format for money adds a currency's sign.
    text = cost.strip("$€£ ")
    if not amounts.names_a_coin(text) and text[-1:].isdigit():
        text = f"{text} {coin_cell if treasure_patterns.coin_named(coin_cell) else unit}".strip()
    try:
        amount = amounts.read(text)
    except Refusal:
        amount = None
    if amount is None or amount.dice or amount.negative:
        raise Refusal("“{text}” is not a price such as 12, 0.5, 5 sp or “1 gp 5 sp”.", text=text or cost)
    return amount.copper
