"""Turning a party file into commands. Each is tried on a scratch scene, so that a refusal can name its cell."""

import re
from random import Random

from gm_console.commands import kinds
from gm_console.commands.apply import perform
from gm_console.commands.parser import ArgumentError, split
from gm_console.dice.rolls import Rolls
from gm_console.exchange import columns, import_report
from gm_console.exchange.import_report import Import, ProgressCallback, first_few
from gm_console.exchange.importing import party_commands
from gm_console.exchange.importing.grid import Grid, column_letter
from gm_console.exchange.importing.party_commands import RowCommand, blaming
from gm_console.model.refusal import N_, FieldError, Phrase, Refusal
from gm_console.model.state import State
from gm_console.reading import values
from gm_console.reading.markup import SourceRow
from gm_console.reading.stat_lines.in_tables import SUM
from gm_console.reading.stat_lines.stat_values import HIGHEST_DESCENDING, descending
from gm_console.rules.classic import armour_and_load
from gm_console.rules.scene import Scene
from gm_console.rules.spawning import check_new_name
from gm_console.rules.tables import tables_for


def read(grid: Grid, state: State, progress: ProgressCallback) -> Import:
    """Reads the whole party. A fault in any cell refuses all of it."""
    party = _Party(grid, state)
    for done, row in enumerate(grid.rows):
        progress(done, len(grid.rows))
        try:
            party.add(row)
        except FieldError as error:
            raise _in_cell(grid, row, error.key, error.why) from None
    if not party.lines:
        raise Refusal("There is no character under the header, which is row {row}.", row=grid.header.number)
    return Import(party.lines, party.summary())


def _in_cell(grid: Grid, row: SourceRow, column: str, why: Refusal) -> Refusal:
    if column == "level" and column not in grid.places:
        column = "class"
    if not row.number:
        # A Foundry character has no row or column to point at.
        return Refusal(
            "{who}{heading:?, |}: {why}",
            who=row.cells[0],
            heading=column in grid.places and columns.COLUMNS[column],
            why=why,
        )
    if (place := grid.places.get(column)) is None:
        return Refusal("Row {row}: {why}", row=row.number, why=why)
    heading = grid.header.cells[place]
    return Refusal(
        "Row {row}, column {letter} ({heading}): {why}",
        row=row.number,
        letter=column_letter(place),
        heading=heading,
        why=why,
    )


class _Party:
    def __init__(self, grid: Grid, state: State) -> None:
        self._grid = grid
        self._rolls = Rolls(Random(0))
        self._scene = Scene(state, tables_for(state.world.overrides), self._rolls)
        self.lines: list[str] = []
        self._names: list[str] = []
        self._skipped: list[str] = []
        self._without_scores: list[str] = []
        self._without_hit_points: list[str] = []
        self._unknown_gear: list[str] = []
        self._remarks: list[Phrase] = []
        self._has_monsters = False
        self._bare_names = all(sum(map(bool, row.cells)) == 1 for row in grid.rows)

    def add(self, row: SourceRow) -> None:
        if self._is_remark(row):
            self._skipped.append(str(row.number))
            return
        if any(row.cells[len(self._grid.header.cells) :]):
            raise Refusal(
                "Row {row} has more cells than the header. Text that holds the separator goes in double quotes.",
                row=row.number,
            )
        cells = self._cells(row)
        with blaming("name"):
            name = kinds.NAME.read(cells.get("name", ""), self._scene)
            check_new_name(name, self._scene.creatures.values())
        with blaming("ac"):
            cells = self._with_descending_ac(cells)
        given = self._with_pf_as_track(cells)
        for line in party_commands.commands(given, self._scene.tables, self._unknown_gear):
            self._rehearse(line)
        self._names.append(name)
        if "class" in cells:
            if "str" not in cells:
                self._without_scores.append(name)
            if "hp" not in cells and "max_hp" not in cells:
                self._without_hit_points.append(name)
        if party_commands.is_monster(cells):
            self._has_monsters = True
        elif "ac" in cells:
            self._check_armour_class(cells)

    def _is_remark(self, row: SourceRow) -> bool:
        """Whether a row is no character: a heading or a footnote, which fills one cell, or a row of totals."""
        first, *others = filter(None, row.cells)
        place = self._grid.places.get("class", len(row.cells))
        classless = not any(cell != first for cell in row.cells[place : place + 1] if cell)
        return (not others and not self._bare_names) or (
            classless and bool(re.fullmatch(SUM, first)) and not self._has_status(row)
        )

    def _has_status(self, row: SourceRow) -> bool:
        """Returns whether the row's status cell is filled, which shows that it is a character even if named “Total”."""
        place = self._grid.places.get("status", len(row.cells))
        return any(row.cells[place : place + 1])

    def _cells(self, row: SourceRow) -> dict[str, str]:
        cells = {}
        for column, place in self._grid.places.items():
            with blaming(column):
                cells[column] = party_commands.tidied(column, row.cells[place]) if place < len(row.cells) else ""
        return party_commands.untangled({column: text for column, text in cells.items() if text})

    def _with_descending_ac(self, cells: dict[str, str]) -> dict[str, str]:
        """Returns the cells with the armour class made descending, if it is so high that it must be ascending."""
        written = values.number(cells["ac"]) if values.is_number(cells.get("ac", "")) else 0
        clumsy = cells.get("dex", "") in map(str, range(9)) and written <= HIGHEST_DESCENDING + 2
        if written <= HIGHEST_DESCENDING or clumsy or "ac_bonus" in cells:
            return cells
        ac = descending(written)
        self._remarks.append(
            Phrase(
                "{name}: AC {written} was taken as ascending, so it is {ac}", name=cells["name"], written=written, ac=ac
            )
        )
        return cells | {"ac": str(ac)}

    def _with_pf_as_track(self, cells: dict[str, str]) -> dict[str, str]:
        """Returns the cells with a column headed PF moved from hit points to Dispari's PF track, where that is meant.

        PF is also the Italian for hit points. It means the track in a row that has Dispari's columns and no class.
        """
        if "class" in cells or not cells.keys() & {"dispari", *columns.CHARACTERISTICS}:
            return cells
        places, given = self._grid.places, dict(cells)
        for column, spelling, track in (("hp", "pf", "pf_track"), ("max_hp", "pfmax", "pf_limit")):
            if (
                column in cells
                and track not in cells
                and columns.is_spelt(self._grid.header.cells[places[column]], spelling)
            ):
                given[track] = given.pop(column)
        return given

    def _rehearse(self, line: RowCommand) -> None:
        try:
            perform(self._scene, split(line.text), self._rolls)
        except ArgumentError as error:
            raise FieldError(line.column or error.param.key, error.why) from None
        except FieldError as error:
            raise FieldError(line.column or error.key, error.why) from None
        except Refusal as why:
            raise FieldError(line.column or "", why) from None
        self.lines.append(line.text)

    def _check_armour_class(self, cells: dict[str, str]) -> None:
        creature = next(reversed(self._scene.creatures.values()))
        worked_out = armour_and_load.standing_armour_class(self._scene.tables, creature)
        with blaming("ac"):
            written = values.number(cells["ac"])
        if written != worked_out:
            remark = Phrase(
                "{who}: AC {written} was left out, since gear, DEX and bonus give {ac}.",
                who=creature.name,
                written=written,
                ac=worked_out,
            )
            self._remarks.append(remark)
        elif creature.ac_bonus and "ac_bonus" not in cells and "dex" in cells:
            self._remarks.append(
                Phrase(
                    "{who}: gear and DEX give AC {ac}, so {written} is kept with a bonus of {bonus:signed}.",
                    who=creature.name,
                    ac=written + creature.ac_bonus,
                    written=written,
                    bonus=creature.ac_bonus,
                )
            )

    def _ignored(self) -> list[str]:
        header, places = self._grid.header.cells, self._grid.places
        known = {place for key, place in places.items() if self._has_monsters or key not in columns.OF_MONSTERS}
        used = {place for row in self._grid.rows for place, cell in enumerate(row.cells) if cell}
        return [
            heading or column_letter(place)
            for place, heading in enumerate(header)
            if place not in known and (heading or place in used)
        ]

    def summary(self) -> list[Phrase]:
        return [
            *import_report.found(N_("Found {count:#character|characters}: {names}."), self._names),
            *import_report.listed(N_("Columns ignored: {names}."), first_few(self._ignored())),
            *import_report.listed(
                N_("Rows left out, as headings, remarks or sums: {names}."), first_few(self._skipped)
            ),
            *import_report.listed(N_("Scores will be rolled for: {names}."), first_few(self._without_scores)),
            *import_report.listed(
                N_("Hit points will follow from the hit dice for: {names}."), first_few(self._without_hit_points)
            ),
            *import_report.listed(
                N_("Not known gear, and so not counted in the load: {names}."), first_few(self._unknown_gear)
            ),
            *self._remarks,
        ]
