"""A sheet, or any labelled text, laid out for a width."""

from functools import lru_cache

from rich.cells import cell_len

from gm_console.model.creature import Creature
from gm_console.model.state import World
from gm_console.rules.tables import Tables
from gm_console.text import sheet
from gm_console.ui.lines import Cell, Line, Span, columns, fit, line, width_of, wrap

_GRID_FROM = 5


def labelled(rows: list[tuple[str, str]], width: int) -> list[Line]:
    size = min(max((cell_len(label) for label, _text in rows), default=0), width // 3)
    return [
        line(Span(f" {fit('' if index else label, size)}  ", "dim"), *part.spans)
        for label, text in rows
        for index, part in enumerate(_laid_out(text, max(width - size - 4, 4)))
    ]


@lru_cache(maxsize=64)
def _laid_out(text: str, width: int) -> list[Line]:
    """Many short parts, such as the six scores, go in columns. Others run on, and break between parts."""
    parts = text.split(sheet.GAP)
    if len(parts) >= _GRID_FROM and cell_len(text) > width:
        for count in (3, 2):
            grid = [parts[index : index + count] for index in range(0, len(parts), count)]
            if sum(max(map(cell_len, parts[column::count])) + 3 for column in range(count)) - 3 <= width:
                return [line(*row) for row in columns(grid, width, gap=3)]
    rows: list[list[Cell]] = []
    for part in parts:
        if rows and width_of([*rows[-1], sheet.GAP, part]) <= width:
            rows[-1] += [Span(sheet.GAP, "dim"), part]
        else:
            rows += [list(row.spans) for row in wrap([part], width)]
    return [line(*row) for row in rows]


def sheet_lines(tables: Tables, world: World, creature: Creature, width: int) -> list[Line]:
    return labelled(sheet.sheet(tables, world, creature), width)


def sheet_title(tables: Tables, creature: Creature) -> str:
    return sheet.GAP.join(filter(None, [creature.name, sheet.subtitle(tables, creature)]))
