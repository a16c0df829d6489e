"""The verbs for playing a prepared adventure, and for writing its rooms and tables."""

import re
from collections.abc import Sequence
from itertools import islice

from gm_console.commands import kinds, sheet_keys
from gm_console.commands.verb import Args, arg, flag, key, verb
from gm_console.commands.verbs.monster_verbs import warn_of_doubts
from gm_console.dice.notation import Formula
from gm_console.events.adventure_events import EntryLeftOut
from gm_console.model import limits
from gm_console.model.adventure import KEY_LENGTH, SOURCE_LENGTH, TEXT_LENGTH, TITLE_LENGTH, RollTable, Room
from gm_console.model.monsters import ONE, Band
from gm_console.model.refusal import N_, Refusal
from gm_console.reading import counts, monster_names, shipped_monsters
from gm_console.reading.prose import room_foes, room_offers, table_rows
from gm_console.reading.prose.room_text import treasure_of
from gm_console.reading.stat_lines import ascending_scale
from gm_console.rules import exploring, rooms
from gm_console.rules.scene import Scene


def in_one_line(text: str) -> str:
    """Escapes text so that it fits in a one-line command.

    A line break becomes a backslash and an `n`. A backslash that could be mistaken for an escape is doubled.
    """
    return re.sub(r"\\(?=[\\n\n])", r"\\\\", text.expandtabs(4)).replace("\n", r"\n")


def _from_one_line(text: str) -> str:
    """Undoes `in_one_line`, and refuses a text that is too long."""
    lines = re.sub(r"\\[\\n]", lambda found: "\n" if found[0][1] == "n" else "\\", text)
    limits.check_length(lines, TEXT_LENGTH)
    return lines


def _word(longest: int) -> kinds.ArgumentKind[str]:
    return kinds.ArgumentKind(kinds.text(longest).read)


def _split_names(text: str) -> list[str]:
    """Reads names with semicolons between them. One that is left empty leaves its band unnamed."""
    names = [" ".join(name.split()) for name in text.split(";")]
    for name in filter(None, names):
        limits.check_name(name)
    return names


def _split_counts(text: str) -> list[Formula]:
    return [counts.read(count.strip()) for count in text.split(";")]


_MOST_LISTED = 12
_HIGHEST_EVENING = 100_000
_TITLE = kinds.text(TITLE_LENGTH, empty=True)
_LINES = kinds.text(2 * TEXT_LENGTH, empty=True).then(_from_one_line)
_A_ROOM = kinds.text(TITLE_LENGTH, whole=True).offering(lambda scene: [room.key for room in scene.state.rooms])
A_TABLE = kinds.text(TITLE_LENGTH).offering(lambda scene: [table.name for table in scene.state.roll_tables])

KEY_OR_NAME = arg("key|sigla", _A_ROOM, N_("Key, or name"))
ADVENTURE = key("adventure|avventura", _TITLE, N_("Adventure"))
WANDERING = flag("wandering|errante|erranti", N_("A wandering monster"))
FOES = key("foes|nemici", kinds.PROSE, N_("Others, as a row of a table names them"))
HERE = flag("here|qui", N_("They belong to the party's room"))
NAMES = key("as|come", kinds.PROSE.then(_split_names), N_("Names for stat lines with none, with ; between"))
COUNTS = key("count|numero", kinds.PROSE.then(_split_counts), N_("How many of each of those"))
TITLE = arg("title|titolo", kinds.text(TITLE_LENGTH, whole=True), N_("Title")).optional
NUMBER = key("number|numero", kinds.number(1, _HIGHEST_EVENING), N_("Its number"))
KEY = arg("key|sigla", _word(KEY_LENGTH), N_("Key"))
NAME = key("name|nome", _TITLE, N_("Name"))
TEXT = key("text|testo", _LINES, N_("Text"))
AREA = key("area|zona", _TITLE, N_("Part of the adventure"))
IMPORTED = flag("imported|importata", N_("As its file has it"))
SOURCE = key("source|fonte", kinds.text(SOURCE_LENGTH, empty=True), N_("The name and title of its file"))
SWAP_FOES = key("swap_foes|scambia_nemici", _word(KEY_LENGTH), N_("Swap the foes that were met with this room's"))
MARKS = (
    key("visited|visitata", kinds.YES, N_("Visited")),
    key("met|incontrati", kinds.YES, N_("Foes met")),
    key("taken|preso", kinds.YES, N_("Treasure taken")),
)
TABLE_NAME = arg("name|nome", A_TABLE, N_("Name"))
DICE = key("dice|dadi", kinds.DICE, N_("Dice"), required=True)
ROWS = key("rows|righe", _LINES, N_("Rows"), required=True)
A_ROOM = key("room|stanza", _word(TITLE_LENGTH), N_("Room"))
TABLE = key("table|tabella", A_TABLE, N_("Table"))
AC_FROM = arg("from|da", kinds.number(ascending_scale.USUAL, ascending_scale.BASIC_FANTASY), N_("With no armour"))


@verb("room|stanza", N_("The party is in this room; no time passes"), KEY_OR_NAME, ADVENTURE)
def room(scene: Scene, args: Args) -> None:
    exploring.enter(scene, rooms.find_room(scene.state, args[KEY_OR_NAME], args.get(ADVENTURE)))


@verb(
    "encounter|incontro",
    N_("Bring the room's foes, or a wandering monster"),
    *(WANDERING, FOES, HERE, NAMES, COUNTS, sheet_keys.HIDDEN),
)
def encounter(scene: Scene, args: Args) -> None:
    hidden = args.get(sheet_keys.HIDDEN)
    if not args.given(WANDERING, FOES):
        _meet_room_foes(scene, args, hidden=hidden)
    if WANDERING in args:
        _bring(scene, args, _roll_wandering_bands(scene), hidden=hidden is not False)
    if FOES in args:
        named = _bands_in_row(scene, args[FOES])
        if not named:
            raise Refusal("“{text}” names no monster that is known.", text=args[FOES])
        _bring(scene, args, named, hidden=hidden)


def _named(scene: Scene, args: Args, bands: Sequence[Band]) -> list[Band]:
    return exploring.name_bands(scene, bands, args.value(NAMES, []), args.value(COUNTS, []))


def _bring(scene: Scene, args: Args, bands: Sequence[Band], *, hidden: bool | None) -> None:
    """Brings foes other than a room's own. With `here`, they belong to the party's room from now on."""
    bands = _named(scene, args, bands)
    if HERE in args:
        place = exploring.party_room(scene.state)
        own = room_foes.BandFinder(scene.state, scene.tables).of_room(place).bands
        exploring.bring_more(scene, place, bands, has_own=bool(own), hidden=hidden)
    else:
        exploring.bring(scene, bands, hidden=hidden)
    _warn_of_missing_sheets(scene, bands)


def _warn_of_missing_sheets(scene: Scene, bands: Sequence[Band]) -> None:
    for band in bands:
        monster_names.warn_of_no_sheet(scene, band.monster)


def _meet_room_foes(scene: Scene, args: Args, *, hidden: bool | None) -> None:
    """Brings the foes of the party's room into play: those already waiting there, or else those that its text names."""
    place = exploring.party_room(scene.state)
    if place.waiting:
        exploring.meet_again(scene, place, hidden=hidden)
        return
    foes = room_foes.BandFinder(scene.state, scene.tables).of_room(place)
    if foes.left_out and not foes.bands:
        raise foes.left_out[0].why
    if not foes.bands and not place.met and (offers := room_offers.monsters(scene.state, scene.tables, place, ())):
        raise Refusal(
            "Room {title} lists no foes, but mentions {names}. Bring any with “encounter here foes=…”.",
            title=place.title,
            names=[f"{offer.how_many or ''} {offer.name}".strip() for offer in offers[:_MOST_LISTED]],
        )
    exploring.meet(scene, place, _named(scene, args, foes.bands), hidden=hidden)
    _warn_of_missing_sheets(scene, foes.bands)
    _warn_of_doubts(scene, foes)


def _roll_wandering_bands(scene: Scene) -> list[Band]:
    """Rolls which wandering monsters come, and returns each kind with its number appearing.

    The roll is on the rule book's list for the dungeon's level if one is set, and otherwise on the adventure's table.
    """
    if level := exploring.dungeon_level(scene.state):
        name = exploring.roll_on_level(scene, level, shipped_monsters.wandering(scene.tables, level))
        monster = monster_names.find(scene.state, scene.tables, name)
        return [Band(monster, monster.appearing or ONE)] if monster else []
    return _bands_in_row(scene, exploring.roll_on(scene, exploring.require_wandering_table(scene.state)))


def _bands_in_row(scene: Scene, text: str) -> list[Band]:
    """Returns the bands that a row of a table names, and warns of any part that could not be read."""
    foes = room_foes.BandFinder(scene.state, scene.tables).of_row(text)
    _warn_of_doubts(scene, foes)
    return foes.bands


def _warn_of_doubts(scene: Scene, foes: room_foes.Foes) -> None:
    for entry in foes.entries:
        warn_of_doubts(scene, entry.reading)
    for entry_left_out in foes.left_out:
        scene.emit(EntryLeftOut(entry_left_out.number))


def room_treasure(scene: Scene) -> str:
    """Returns the treasure of the party's room and marks it as taken, for a `loot` with no argument."""
    place = exploring.party_room(scene.state)
    treasure = treasure_of(scene.tables, place)
    offers = [] if treasure or place.taken else list(islice(room_offers.treasure(scene.tables, place), _MOST_LISTED))
    if offers:
        raise Refusal(
            "Room {title} has no line of treasure, but mentions {things}. Type what was found after “loot”.",
            title=place.title,
            things=[offer.label for offer in offers],
        )
    exploring.take(scene, place, treasure)
    return treasure


@verb("surprise|sorpresa", N_("Roll for surprise, for the party and for the foes"))
def surprise(scene: Scene, args: Args) -> None:
    exploring.surprise(scene)


@verb("evening|serata", N_("Mark the start of an evening of play"), TITLE, NUMBER)
def evening(scene: Scene, args: Args) -> None:
    exploring.begin_evening(scene, args.value(TITLE, ""), args.get(NUMBER))


@verb(
    "describe|descrivi",
    N_("Write a room, or change it; \\n in its text breaks the line"),
    *(KEY, NAME, TEXT, *MARKS, ADVENTURE, AREA, SOURCE, SWAP_FOES, IMPORTED),
)
def describe(scene: Scene, args: Args) -> None:
    title = args.value(ADVENTURE, rooms.current_adventure(scene.state))
    old = rooms.room_of(scene.state, title, args[KEY]) or Room(scene.new_id(), args[KEY], adventure=title)
    new = old.replace(key=args[KEY], **args.given(NAME, TEXT, AREA, SOURCE, *MARKS))
    if SWAP_FOES in args:
        new = rooms.swap_foes(scene, new, rooms.find_room(scene.state, args[SWAP_FOES], title))
    rooms.write_room(scene, new.replace(imprint=new.checksum) if IMPORTED in args else new)


@verb(
    "table|tabella",
    N_("Write a table to roll on, with rows such as “1-2 Skeletons”"),
    *(TABLE_NAME, DICE, ROWS, ADVENTURE, AREA, SOURCE, IMPORTED),
)
def table(scene: Scene, args: Args) -> None:
    title, name = args.value(ADVENTURE, rooms.current_adventure(scene.state)), args[TABLE_NAME]
    old = rooms.table_of(scene.state, title, name) or RollTable(scene.new_id(), name, "1", (), title)
    rows = table_rows.read(args[ROWS].split("\n"), args[DICE])
    new = old.replace(name=name, dice=str(args[DICE]), rows=rows, **args.given(AREA, SOURCE))
    rooms.write_table(scene, new.replace(imprint=new.checksum) if IMPORTED in args else new)


@verb("ascending|ascendente", N_("Say where an adventure's ascending armour classes count from"), AC_FROM, ADVENTURE)
def ascending(scene: Scene, args: Args) -> None:
    rooms.settle_ac_from(scene, args.value(ADVENTURE, rooms.current_adventure(scene.state)), args[AC_FROM])


@verb("erase|cancella", N_("Take a room or a table out of the adventure"), A_ROOM, TABLE, ADVENTURE)
def erase(scene: Scene, args: Args) -> None:
    if not args.given(A_ROOM, TABLE):
        raise Refusal("Say which, as in room=3. Usage: {usage}", usage=erase.usage())
    if A_ROOM in args:
        rooms.erase_room(scene, rooms.find_room(scene.state, args[A_ROOM], args.get(ADVENTURE)))
    if TABLE in args:
        rooms.erase_table(scene, rooms.find_table(scene.state, args[TABLE], args.get(ADVENTURE)))
