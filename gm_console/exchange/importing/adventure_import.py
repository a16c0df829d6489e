"""Turns a document into the commands that add its rooms, tables and monsters, or only what changed in them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import PurePath

from gm_console.commands.verbs import adventure_verbs
from gm_console.exchange import import_report
from gm_console.exchange.import_report import Doubt, Import, ProgressCallback, ScaleNote, first_few
from gm_console.exchange.importing import accounting, monster_import, revision
from gm_console.exchange.importing.accounting import LinePlace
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
from gm_console.reading.prose import (
    dice_tables,
    outline,
    room_foes,
    room_keys,
    room_offers,
    room_text,
    table_rows,
    unnamed_foes,
)
from gm_console.reading.prose.room_keys import RoomSpan
from gm_console.reading.stat_lines import ascending_scale, stat_blocks
from gm_console.reading.stat_lines.stat_blocks import LeftOut, StatBlockReading
from gm_console.reading.stat_lines.stat_line import StatLineReading
from gm_console.rules import exploring
from gm_console.rules.rooms import ac_from_of, too_large
from gm_console.rules.tables import Tables, tables_for


class AdventureFile:
    """A document whose rooms and tables have been found. If it has no title, the `name` of its file is used.

    Once it has been read, `places` says where each of its lines went.
    """

    def __init__(self, source: str, name: str) -> None:
        self.text = markup.read(source)
        self.places: dict[int, LinePlace] = {}
        self._written = source.split("\n")
        self._source = markup.without_comments(source).split("\n")
        self._found = dice_tables.find(self.text)
        lines = self.text.lines
        for index in (index for table in self._found for index in range(table.number, table.last)):
            # A table row's number is removed, so that it is not read as a room's key or a count of monsters.
            lines[index] = lines[index]._replace(text=table_rows.without_span(lines[index].text))
        self.spans, self._doubtful = outline.read(self.text)
        if len(self.spans) > MOST_ROOMS or len(self._found) > MOST_TABLES:
            raise too_large()
        self._title = _short(outline.title(lines, self.spans) or PurePath(name).stem)
        self._name_and_title = f"{name}: {self._title}"[:SOURCE_LENGTH]
        self._left_out: list[LeftOut] = []
        self._stray_fields: list[SourceLine] = []

    @property
    def is_adventure(self) -> bool:
        return bool(self.spans or self._found)

    def read(
        self, state: State, progress: ProgressCallback, ac_from: int | None = None, party: Sequence[int] = ()
    ) -> Import:
        """Returns the commands and the report. A document with no rooms or tables is read for its monsters alone.

        `ac_from` is where its ascending armour classes count from, if the master or the text has said. `party` are the
        numbers of the lines of a table of characters, which the caller imports.
        """
        rooms, tables = list(self._rooms()), list(self._tables())
        own_rooms, own_tables = [room for room, _span in rooms], [table for table, _found in tables]
        title = revision.title_in_campaign(state, self._title, self._name_and_title, own_rooms, own_tables)
        if self.is_adventure and revision.is_in_campaign(state, title):
            ac_from = ac_from or ac_from_of(state, title)
        outside = self._outside_rooms()
        blocks = stat_blocks.find(outside)
        monsters, entries = monster_import.read(blocks, state, progress, ac_from)
        if not self.is_adventure and not entries:
            return monsters
        self.places = accounting.places(
            self._written,
            {
                LinePlace.MONSTER: accounting.lines_of_monsters(self.text, [entry.block for entry in entries]),
                LinePlace.ROOM: (number for _room, span in rooms for number in self._lines_of(span)),
                LinePlace.TABLE: chain(party, *(range(found.number, found.last + 1) for _table, found in tables)),
            },
        )
        prose = (line for line in outside.lines if self.places.get(line.number) is LinePlace.PROSE)
        self._stray_fields += accounting.stray_fields(prose, blocks)
        if self.is_adventure:
            # The file's rooms belong to no adventure yet, so their `ac_from` goes under the empty title.
            after = state.replace(
                world=state.world.replace(progress=AdventureProgress(ac_from={"": ac_from} if ac_from else {})),
                bestiary=(*state.bestiary, *(entry.band.monster for entry in entries)),
            )
            findings = Import([], self._findings(after, rooms, own_tables, progress))
            found = import_report.joined(findings, monsters, self._edits(state, title, own_rooms, own_tables))
            found.lines.extend(_settling_armour(state, title, ac_from, found.report))
        else:
            found = monsters._replace(report=[*monsters.report, *self._key_doubts()])
        needs_no_summary = set(self.places.values()) in ({LinePlace.MONSTER}, {LinePlace.PROSE})
        report = [
            *([] if needs_no_summary else accounting.summary(self.text.lines, self.places)),
            # The rooms and the bestiary may give the same line, such as that on ascending armour classes.
            *{repr(said): said for said in found.report}.values(),
            *accounting.doubt_about(
                N_("Not read, though they look like a monster's fields: lines {names}."), self._stray_fields
            ),
            *import_report.left_out(self._left_out),
        ]
        return found._replace(report=report)

    def _edits(self, state: State, title: str, rooms: Sequence[Room], tables: Sequence[RollTable]) -> Import:
        edits = revision.edits(state, title, self._name_and_title, rooms, tables)
        if title != self._title and not revision.is_in_campaign(state, title):
            beside = N_("It is not a new version of “{title}”, so it goes beside it as “{free}”.")
            edits.report.append(Phrase(beside, title=self._title, free=title))
        return edits

    def _findings(
        self,
        state: State,
        rooms: Sequence[tuple[Room, RoomSpan]],
        tables: Sequence[RollTable],
        progress: ProgressCallback,
    ) -> list[Phrase]:
        """Returns the lines of the report about the rooms and tables. `state` already has the file's monsters."""
        # Foes are looked up among the new rooms, since one may name a monster from another's stat line.
        after = state.replace(rooms=tuple(room for room, _span in rooms))
        renamed = [room.key for room, span in rooms if room.key != span.key]
        wandering = [table.name for table in tables if exploring.is_for_wandering(table.name)]
        return [
            *import_report.found(N_("Found {count:#room|rooms}: {names}."), [room.key for room, _span in rooms]),
            *import_report.listed(N_("Keys that were used twice have become: {names}."), first_few(renamed)),
            *self._key_doubts(),
            *self._contents(after, rooms, progress),
            *import_report.found(N_("Found {count:#table|tables}: {names}."), [table.name for table in tables]),
            *import_report.listed(N_("Wandering monsters come from: {names}."), first_few(wandering)),
        ]

    def _key_doubts(self) -> list[Phrase]:
        """Returns the lines of the report about gaps in the keys, and about lines that may be rooms but are not."""
        gaps = first_few(room_keys.gaps([span.key for span in self.spans]))
        numbers = [number for number in self._doubtful if self.places.get(number) in (LinePlace.PROSE, LinePlace.ROOM)]
        lines = [self.text.lines[number - 1] for number in numbers if self.text.lines[number - 1].text]
        outside = (
            line for line in self.text.lines if self.places.get(line.number) in (LinePlace.PROSE, LinePlace.MONSTER)
        )
        keyless = accounting.rooms_without_a_key(outside, (span.name for span in self.spans))
        prose = (line for line in self.text.lines if self.places.get(line.number) is LinePlace.PROSE)
        roomless = filter(room_text.has_a_label, prose if self.spans else ())
        return [
            *accounting.doubt_about(
                N_("These look like rooms, but need a number to be imported: lines {names}."), keyless
            ),
            *accounting.doubt_about(N_("These foes, treasures or traps are in no room: lines {names}."), roomless),
            *([Doubt(N_("The keys have a gap: no room {names}."), names=gaps)] if gaps else []),
            *accounting.doubt_about(N_("Not taken as rooms, though they look like keys: lines {names}."), lines),
        ]

    def _lines_of(self, span: RoomSpan) -> Iterator[int]:
        """Yields the numbers of a room's lines. A line that is all comment is not in its text."""
        return (number for number in range(span.start, span.end + 1) if self._source[number - 1].strip())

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
            opening = markup.as_written(span.opening, self._source[span.start - 1])
            text = "\n".join([opening, *self._source[span.start : span.end]]).expandtabs(4).strip()
            if len(text) > TEXT_LENGTH:
                why = Refusal("Room {key} is past the limit of {limit} characters.", key=key, limit=TEXT_LENGTH)
                self._left_out.append(LeftOut(span.start, why))
            else:
                yield Room(0, key, _short(span.name), text, area=_short(span.area)), span

    def _tables(self) -> Iterator[tuple[RollTable, dice_tables.FoundTable]]:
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
                yield RollTable(0, name, str(dice), rows, area=_short(found.area)), found

    def _contents(
        self, state: State, rooms: Sequence[tuple[Room, RoomSpan]], progress: ProgressCallback
    ) -> list[Phrase]:
        """Returns the lines of the report about the foes, treasure and traps in the rooms."""
        tables = tables_for(state.world.overrides)
        finder, unclear = room_foes.BandFinder(state, tables), list[Phrase]()
        with_foes, with_treasure, with_traps, unknown, readings = [], [], [], [], list[StatLineReading]()
        mention_foes, mention_treasure, unnamed = [], [], []
        named: dict[str, Phrase] = {}
        for done, (room, span) in enumerate(rooms):
            progress(done, len(rooms))
            foes, contents = finder.of_room(room), unnamed_foes.contents_of(room)
            before = self._lines_before_text(span)
            self._left_out += [LeftOut(before + number, _without_placeholder(why)) for number, why in foes.left_out]
            stray = accounting.stray_fields(contents.prose, contents.blocks)
            self._stray_fields += [line._replace(number=before + line.number) for line in stray]
            readings += [_reading_to_report(entry, room) for entry in foes.entries]
            unknown += [
                f"{b.monster.name} ({room.key})" for b in foes.bands if not b.monster.stats and not b.monster.dispari
            ]
            own = {entry.band.monster.name for entry in foes.entries if not entry.block.partial}
            named |= {
                monster.name: Phrase("{name} (HD {hd})", name=monster.name, hd=str(monster.stats.hd))
                for monster in (band.monster for band in foes.bands if not band.unnamed)
                if monster.stats and monster.name not in own
            }
            if foes.bands:
                with_foes.append(room.key)
            if any(band.unnamed for band in foes.bands):
                unnamed.append(room.key)
            offers_foes, offers_treasure = room_offers.has_any(state, tables, room, foes.bands)
            if offers_foes:
                mention_foes.append(room.key)
            if offers_treasure:
                mention_treasure.append(room.key)
            unclear += _treasure_doubts(tables, room, contents.treasure)
            if contents.treasure:
                with_treasure.append(room.key)
            if contents.traps:
                with_traps.append(room.key)
        return [
            *import_report.listed(N_("Rooms with foes: {names}."), first_few(with_foes)),
            *import_report.listed(N_("Rooms that will ask for a foe's name: {names}."), first_few(unnamed)),
            *import_report.listed(N_("Rooms whose prose offers monsters: {names}."), first_few(mention_foes)),
            *import_report.listed(N_("From the bestiary: {names}."), list(named.values())),
            *import_report.listed(N_("Rooms with treasure: {names}."), first_few(with_treasure)),
            *import_report.listed(N_("Rooms whose prose offers treasure: {names}."), first_few(mention_treasure)),
            *import_report.listed(N_("Rooms with traps: {names}."), first_few(with_traps)),
            *import_report.listed(N_("In no bestiary, and so with no sheet: {names}."), first_few(unknown)),
            *monster_import.doubts(readings),
            *unclear,
        ]

    def _lines_before_text(self, span: RoomSpan) -> int:
        """Returns how many lines of the file come before a room's text."""
        filled = (index for index in range(span.start, span.end) if self._source[index].strip())
        return span.start - 1 if span.opening else next(filled, span.start)


def _reading_to_report(entry: StatBlockReading, room: Room) -> StatLineReading:
    """Returns the reading of a room's stat line. One with no name goes by the room's title in the report."""
    if not unnamed_foes.is_unnamed(entry.block):
        return entry.reading
    return entry.reading._replace(monster=entry.reading.monster.replace(name=room.title))


def _without_placeholder(why: Refusal) -> Refusal:
    """Returns the reason that a stat line was left out, with a question mark for a name that it does not have."""
    texts = {key: fact for key, fact in why.facts.items() if isinstance(fact, str)}
    shown = {key: text.replace(unnamed_foes.PLACEHOLDER, "?") for key, text in texts.items()}
    return Refusal(why.template, **(why.facts | shown))


def _settling_armour(state: State, title: str, ac_from: int | None, report: Sequence[Phrase]) -> list[str]:
    """Returns the command that stores where the adventure's ascending armour classes count from, if it needs one."""
    settled, start = ac_from_of(state, title), ac_from or ascending_scale.USUAL
    matters = settled or start != ascending_scale.USUAL or any(isinstance(said, ScaleNote) for said in report)
    return [adventure_verbs.ascending.write(**{"from": start}, adventure=title)] if matters and start != settled else []


def _treasure_doubts(tables: Tables, room: Room, treasure: str) -> Iterator[Phrase]:
    try:
        if treasure:
            treasure_text.read(tables, treasure)
    except Refusal as why:
        yield Doubt(N_("The treasure of room {title} will have to be typed. {why}"), title=room.title, why=why)


def _short(title: str) -> str:
    """Cuts a title to the length limit, leaving room for a number to be added if two titles are the same."""
    return title[: TITLE_LENGTH - 10].strip()
