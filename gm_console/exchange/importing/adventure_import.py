"""Turns a document into the commands that add its rooms, tables and monsters, or only what changed in them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import PurePath

from gm_console.commands.verbs import adventure_verbs
from gm_console.exchange import import_report
from gm_console.exchange.import_report import Doubt, Import, ProgressCallback, ScaleDoubt, first_few
from gm_console.exchange.importing import monster_import, revision
from gm_console.model.adventure import (
    MOST_ROOMS,
    MOST_TABLES,
    SOURCE_LENGTH,
    TEXT_LENGTH,
    TITLE_LENGTH,
    AdventureProgress,
    RollTable,
    Room,
)
from gm_console.model.formula import parse_dice
from gm_console.model.refusal import N_, Phrase, Refusal
from gm_console.model.spelling import fold
from gm_console.model.state import State
from gm_console.reading import markup, treasure_text
from gm_console.reading.markup import SourceLine, SourceText
from gm_console.reading.prose import dice_tables, outline, room_foes, room_keys, room_text, table_rows
from gm_console.reading.prose.room_keys import RoomSpan
from gm_console.reading.stat_lines import ascending_scale, stat_blocks
from gm_console.reading.stat_lines.stat_blocks import LeftOut
from gm_console.reading.stat_lines.stat_line import StatLineReading
from gm_console.rules import exploring
from gm_console.rules.rooms import ac_from_of, too_large
from gm_console.rules.tables import Tables, tables_for


class AdventureFile:
    """A document whose rooms and tables have been found. If it has no title, the `name` of its file is used."""

    def __init__(self, source: str, name: str) -> None:
        self.text = markup.read(source)
        self._source = markup.without_comments(source).split("\n")
        self._found = dice_tables.find(self.text)
        lines = self.text.lines
        for index in (index for table in self._found for index in range(table.number, table.last)):
            # A table row's number is removed, so that it is not read as a room's key or a count of monsters.
            lines[index] = lines[index]._replace(text=table_rows.without_span(lines[index].text))
        self.spans = outline.rooms(lines)
        if len(self.spans) > MOST_ROOMS or len(self._found) > MOST_TABLES:
            raise too_large()
        self._title = _short(outline.title(lines, self.spans) or PurePath(name).stem)
        self._name_and_title = f"{name}: {self._title}"[:SOURCE_LENGTH]
        self._left_out: list[LeftOut] = []

    @property
    def is_adventure(self) -> bool:
        return bool(self.spans or self._found)

    def read(self, state: State, progress: ProgressCallback, ac_from: int | None) -> Import:
        """Returns the commands and the report. A document with no rooms or tables is read for its monsters alone.

        `ac_from` is where its ascending armour classes count from, if the master or the text has said.
        """
        blocks = stat_blocks.find(self._outside_rooms())
        if not self.is_adventure:
            return monster_import.read(blocks, state, progress, ac_from)[0]
        rooms, tables = list(self._rooms()), list(self._tables())
        parts = self._name_and_title, [room for room, _span in rooms], tables
        title = revision.title_in_campaign(state, self._title, *parts)
        is_new = not revision.is_in_campaign(state, title)
        settled = ac_from_of(state, title)
        ac_from = ac_from or (None if is_new else settled)
        monsters, new_monsters = monster_import.read(blocks, state, progress, ac_from)
        edits = revision.edits(state, title, *parts)
        if is_new and title != self._title:
            beside = N_("It is not a new version of “{title}”, so it goes beside it as “{free}”.")
            edits.report.append(Phrase(beside, title=self._title, free=title))
        # Foes are looked up in the state after the import, since a room may name a monster from the same file.
        after = state.replace(
            world=state.world.replace(progress=AdventureProgress(ac_from={"": ac_from} if ac_from else {})),
            bestiary=(*state.bestiary, *new_monsters),
            rooms=tuple(room for room, _span in rooms),
        )
        renamed = [room.key for room, span in rooms if room.key != span.key]
        wandering = [table.name for table in tables if exploring.is_for_wandering(table.name)]
        report = [
            *import_report.found(N_("Found {count:#room|rooms}: {names}."), [room.key for room, _span in rooms]),
            *import_report.listed(N_("Keys that were used twice have become: {names}."), first_few(renamed)),
            *self._contents(after, rooms, progress),
            *import_report.found(N_("Found {count:#table|tables}: {names}."), [table.name for table in tables]),
            *import_report.listed(N_("Wandering monsters come from: {names}."), first_few(wandering)),
        ]
        is_unsure = any(isinstance(said, ScaleDoubt) for said in (*report, *monsters.report))
        if (ac_from or is_unsure or settled) and (start := ac_from or ascending_scale.USUAL) != settled:
            edits.lines.append(adventure_verbs.ascending.write(**{"from": start}, adventure=title))
        return import_report.joined(
            Import([], report), monsters, edits, Import([], import_report.left_out(self._left_out))
        )

    def _outside_rooms(self) -> SourceText:
        """Returns the document without its rooms. Only the monsters described there go to the bestiary."""
        inside = {index + 1 for span in self.spans for index in range(span.start - 1, span.end)}
        return self.text._replace(
            # A room's lines become empty headings, so that no monster's description runs on past the room.
            lines=[SourceLine(line.number, heading=1) if line.number in inside else line for line in self.text.lines],
            tables=[rows for rows in self.text.tables if rows and rows[0].number not in inside],
            fences=[fence for fence in self.text.fences if fence.number not in inside],
        )

    def _rooms(self) -> Iterator[tuple[Room, RoomSpan]]:
        for span, key in zip(self.spans, room_keys.unique(self.spans), strict=True):
            text = "\n".join([span.opening, *self._source[span.start : span.end]]).expandtabs(4).strip()
            if len(text) > TEXT_LENGTH:
                why = Refusal("Room {key} is past the limit of {limit} characters.", key=key, limit=TEXT_LENGTH)
                self._left_out.append(LeftOut(span.start, why))
            else:
                yield Room(0, key, _short(span.name), text, area=_short(span.area)), span

    def _tables(self) -> Iterator[RollTable]:
        """Yields the document's tables to roll on, and notes for the report those that cannot be read.

        If two have the same name, the area that each is in is added to it, or else a number.
        """
        names, seen = Counter(fold(found.name) for found in self._found), Counter[str]()
        for found in self._found:
            name = _short(f"{found.name} ({found.area})" if names[fold(found.name)] > 1 and found.area else found.name)
            seen[fold(name)] += 1
            if seen[fold(name)] > 1:
                name = f"{name} {seen[fold(name)]}"
            elif not name:
                name = found.dice
            try:
                dice = parse_dice(found.dice)
                rows = table_rows.read(found.rows, dice)
            except Refusal as why:
                self._left_out.append(LeftOut(found.number, why))
            else:
                yield RollTable(0, name, str(dice), rows, area=_short(found.area))

    def _contents(
        self, state: State, rooms: Sequence[tuple[Room, RoomSpan]], progress: ProgressCallback
    ) -> list[Phrase]:
        """Returns the lines of the report about the foes, treasure and traps in the rooms."""
        tables = tables_for(state.world.overrides)
        finder, unclear = room_foes.BandFinder(state, tables), list[Phrase]()
        with_foes, with_treasure, with_traps, unknown, readings = [], [], [], [], list[StatLineReading]()
        named: dict[str, Phrase] = {}
        for done, (room, span) in enumerate(rooms):
            progress(done, len(rooms))
            foes, contents = finder.of_room(room), room_text.read(room.text, room.name)
            self._left_out += [LeftOut(self._lines_before_text(span) + number, why) for number, why in foes.left_out]
            readings += [entry.reading for entry in foes.entries]
            unknown += [
                f"{b.monster.name} ({room.key})" for b in foes.bands if not b.monster.stats and not b.monster.dispari
            ]
            own = {entry.band.monster.name for entry in foes.entries if not entry.block.partial}
            named |= {
                monster.name: Phrase("{name} (HD {hd})", name=monster.name, hd=str(monster.stats.hd))
                for monster in (band.monster for band in foes.bands)
                if monster.stats and monster.name not in own
            }
            if foes.bands:
                with_foes.append(room.key)
            unclear += _treasure_doubts(tables, room, contents.treasure)
            if contents.treasure:
                with_treasure.append(room.key)
            if contents.traps:
                with_traps.append(room.key)
        return [
            *import_report.listed(N_("Rooms with foes: {names}."), first_few(with_foes)),
            *import_report.listed(N_("From the bestiary: {names}."), list(named.values())),
            *import_report.listed(N_("Rooms with treasure: {names}."), first_few(with_treasure)),
            *import_report.listed(N_("Rooms with traps: {names}."), first_few(with_traps)),
            *import_report.listed(N_("In no bestiary, and so with no sheet: {names}."), first_few(unknown)),
            *monster_import.doubts(readings),
            *unclear,
        ]

    def _lines_before_text(self, span: RoomSpan) -> int:
        """Returns how many lines of the file come before a room's text."""
        filled = (index for index in range(span.start, span.end) if self._source[index].strip())
        return span.start - 1 if span.opening else next(filled, span.start)


def _treasure_doubts(tables: Tables, room: Room, treasure: str) -> Iterator[Phrase]:
    try:
        if treasure:
            treasure_text.read(tables, treasure)
    except Refusal as why:
        yield Doubt(N_("The treasure of room {title} will have to be typed. {why}"), title=room.title, why=why)


def _short(title: str) -> str:
    """Cuts a title to the length limit, leaving room for a number to be added if two titles are the same."""
    return title[: TITLE_LENGTH - 10].strip()
