"""The tables in force: the shipped ones, with a campaign's overrides laid over them and checked."""

import tomllib
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Any, Generic, Literal, TypeVar, get_args, get_origin

import msgspec

from gm_console.model import limits
from gm_console.model.lexicon import Lexicon
from gm_console.model.monsters import RiderKind
from gm_console.model.refusal import Phrase, Refusal
from gm_console.model.spelling import printable
from gm_console.model.stored_value import Count
from gm_console.model.vocabulary import Track
from gm_console.rules import schema
from gm_console.rules.schema import Few, Small

T = TypeVar("T")
Reaction = Literal["friendly", "indifferent", "neutral", "unfriendly", "hostile"]

_NAMED = ("races", "classes", "armour", "gear", "wounds", "spell_levels")


class Tables(msgspec.Struct, frozen=True, dict=True, eq=False):
    modifier: dict[int, Small]
    creation: schema.Creation
    races: dict[str, schema.Race]
    classes: dict[str, schema.CharacterClass]
    saves: dict[str, dict[int, tuple[Few, Few, Few, Few, Few]]]
    thief: schema.Thief
    attacks: dict[str, dict[int, Few]]
    foe_xp: dict[Literal["plain", "plus"], dict[int, tuple[Count, ...]]]
    greater_foes: schema.GreaterFoes
    prime_requisite: dict[int, Small]
    reaction: dict[int, Reaction]
    reaction_charisma: dict[int, Small]
    dungeon: schema.DungeonRules
    armour: dict[str, schema.Armour]
    load: schema.Load
    gear: dict[str, schema.Gear]
    prices: dict[str, schema.GoldPieces | schema.BundlePrice]
    wounds: dict[str, schema.WoundRow]
    riders: dict[RiderKind, schema.RiderRow]
    turning: schema.Turning
    body: schema.Body
    care: dict[schema.CareKind, schema.CareRow]
    countdowns: dict[schema.WoundTimer, schema.RolledDuration]
    spell_levels: dict[str, schema.NamedSpellLevel]
    magic: schema.Magic
    tracks: dict[Track, schema.TrackRow]
    # The campaign's overrides for each LazyTable, which applies them when it is first used.
    lazy: dict[str, Any]

    @cached_property
    def words(self) -> dict[str, Lexicon[str]]:
        """Maps each table whose rows have names to a Lexicon of those names."""
        return {
            section: Lexicon({key: "|".join(row.spellings) for key, row in getattr(self, section).items()})
            for section in _NAMED
        }


def row_for(table: Mapping[int, T], number: int) -> T:
    """Returns the value of the highest key that is at most `number`, or of the lowest key if there is none."""
    return table[max((key for key in table if key <= number), default=min(table))]


@lru_cache(maxsize=4)
def tables_for(overrides: str = "") -> Tables:
    """Returns the shipped tables with `overrides`, the JSON text that a campaign keeps, applied and checked.

    A wrong override is refused with a message that names its key.
    """
    try:
        changes = msgspec.json.decode(overrides or "{}", type=dict[str, Any])
    except (msgspec.MsgspecError, RecursionError) as error:
        raise Refusal("The overrides cannot be read: {detail}.", detail=str(error)) from None
    sections = {name: kind for name, kind in Tables.__annotations__.items() if name != "lazy"}
    lazy = {name: changes[name] for name in changes.keys() - sections.keys()}
    # The lazy files are listed only if an override may name one, which spares the launch a scan of the folders.
    if lazy:
        for name in lazy.keys() - _lazy_files().keys():
            names = [*sections, *_lazy_files()]
            raise _fault(name, Phrase("there is no such table. The tables are: {names}", names=names))
    merged = _merge(_shipped(), changes)
    tables = Tables(**{name: _convert(merged[name], kind, name) for name, kind in sections.items()}, lazy=lazy)
    for key, problem in _inconsistencies(tables):
        raise _fault(key, problem)
    for table in _LAZY_TABLES:
        if table.name in lazy:
            table.of(tables)
    return tables


class LazyTable(Generic[T]):
    """A large rule table that is read from `lazy/NAME.toml`, overridden and checked when first used, not at launch.

    The file's top-level keys are the table's rows. `find_faults` makes the checks that types cannot, and yields the key
    and the problem of each fault. `of(tables)` returns the rows.
    """

    def __init__(
        self, name: str, kind: type[T], find_faults: Callable[[Tables, T], Iterable[tuple[str, Phrase]]] | None = None
    ) -> None:
        self.name, self._kind, self._find_faults = name, kind, find_faults
        self.of = lru_cache(maxsize=4)(self._read)
        _LAZY_TABLES.append(self)

    def _read(self, tables: Tables) -> T:
        shipped = tomllib.loads(_lazy_files()[self.name].read_text("utf-8"))
        rows: T = _convert(_merge(shipped, tables.lazy.get(self.name, {})), self._kind, self.name)
        if self._find_faults:
            for key, problem in self._find_faults(tables, rows):
                raise _fault(f"{self.name}.{key}", problem)
        return rows


_LAZY_TABLES: list[LazyTable[Any]] = []


def _lazy_files() -> dict[str, Path]:
    return {file.stem: file for file in Path(__file__).parent.glob("*/lazy/*.toml")}


@cache
def _shipped() -> dict[str, Any]:
    files = sorted(Path(__file__).parent.glob("*/*.toml"))
    return {name: table for file in files for name, table in tomllib.loads(file.read_text("utf-8")).items()}


def _merge(base: Any, changes: Any) -> Any:
    """Lays `changes` over `base`. Dictionaries merge key by key; a list or a plain value is replaced whole."""
    if not (isinstance(base, dict) and isinstance(changes, dict)):
        return changes
    return base | {key: _merge(base.get(key), value) for key, value in changes.items()}


def _convert(value: Any, kind: Any, key: str) -> Any:
    try:
        return msgspec.convert(value, kind, str_keys=True)
    except msgspec.ValidationError as error:
        # msgspec does not say which key of a mapping is at fault, so look for it one entry at a time.
        if get_origin(kind) is dict and isinstance(value, dict):
            key_kind, row_kind = get_args(kind)
            for name, row in value.items():
                if not _fits({name: None}, dict[key_kind, None]):  # type: ignore[valid-type]
                    raise _fault(f"{key}.{name}", Phrase("this table takes no such key")) from None
                _convert(row, row_kind, f"{key}.{name}")
        detail, _, path = str(error).partition(" - at `$")
        raise _fault(key + path.rstrip("`"), detail) from None


def _fits(value: Any, kind: Any) -> bool:
    try:
        msgspec.convert(value, kind, str_keys=True)
    except msgspec.ValidationError:
        return False
    return True


def _fault(key: str, problem: Phrase | str) -> Refusal:
    return Refusal("The overrides are wrong at {key}: {problem}.", key=key, problem=problem)


def _is_valid_name(name: str) -> bool:
    """Returns whether a row's key or name can be saved in a campaign, and put in a Lexicon, which splits at `|`."""
    return 0 < len(name) <= limits.NAME and printable(name) == name and "|" not in name


def _inconsistencies(tables: Tables) -> Iterator[tuple[str, Phrase]]:
    """Yields the key and the problem of each fault that types cannot catch, such as a reference to a missing row."""
    for section in _NAMED:
        for name, named in getattr(tables, section).items():
            if not all(map(_is_valid_name, (name, *named.spellings))):
                problem = Phrase(
                    "a name has 1 to {limit} characters, with no control character or bar", limit=limits.NAME
                )
                yield f"{section}.{name}", problem
    for section in ("saves", "attacks"):
        for name, rows in getattr(tables, section).items():
            if not rows:
                yield f"{section}.{name}", Phrase("it has no rows")
    for name, char_class in tables.classes.items():
        references: list[tuple[str, str | None, Mapping[str, object]]] = [
            ("saves", char_class.saves, tables.saves),
            ("attacks", char_class.attacks, tables.attacks),
            ("race", char_class.race, tables.races),
            *(("armour", piece, tables.armour) for piece in char_class.armour or ()),
        ]
        for key, value, known in references:
            if value is not None and value not in known:
                yield f"classes.{name}.{key}", Phrase("it must be one of: {names}", names=list(known))
        short = len(char_class.xp) < char_class.top - 1 and not (char_class.xp and char_class.xp_after)
        if short or list(char_class.xp) != sorted(set(char_class.xp)):
            yield f"classes.{name}.xp", Phrase("it must rise, and reach the top level with xp_after")
    for name, gear in tables.gear.items():
        if gear.ammo is not None and gear.ammo not in tables.gear:
            yield f"gear.{name}.ammo", Phrase("it must be one of: {names}", names=list(tables.gear))
    for name, price in tables.prices.items():
        gold = price.gp if isinstance(price, schema.BundlePrice) else price
        if not _is_valid_name(name) or round(gold, 2) != gold:
            yield f"prices.{name}", Phrase("it takes a name, and gold pieces with at most two decimals")
    for total in range(2, 13):
        names = [name for name, row in tables.wounds.items() if total in row.rolls]
        if len(names) != 1:
            key = f"wounds.{names[-1]}.rolls" if names else "wounds"
            yield key, Phrase("exactly one row must take a roll of {total}", total=total)
    for name, care in tables.care.items():
        if set(care.starts) - tables.countdowns.keys():
            yield f"care.{name}.starts", Phrase("it must be one of: {names}", names=list(tables.countdowns))
    for name, bands in tables.foe_xp.items():
        for dice, values in bands.items():
            if len(values) not in (0, 2):
                yield f"foe_xp.{name}.{dice}", Phrase("it takes two numbers, or none")
    if list(tables.magic.extra_time) != sorted(set(tables.magic.extra_time)):
        yield "magic.extra_time", Phrase("each step must be longer than the one before")
