"""The table of a sheet's plain fields: those that are stored on the creature just as they are typed.

A row gives an attribute of `Creature` its key in `pc`, `replace` and `set`, its place in the sheet's form and on the
sheet, its column in a party file and its key in `--json`. Class, level, hit points and the like have rules of their
own, so they are in `rules/sheet_changes.py` instead.
"""

from dataclasses import dataclass

from gm_console.model import limits
from gm_console.model.refusal import N_

FieldValue = str | int | bool


@dataclass(frozen=True)
class TextValue:
    """Text of up to `longest` characters. Its attribute defaults to the empty string."""

    longest: int


@dataclass(frozen=True)
class NumberValue:
    """A whole number. Its attribute defaults to 0."""

    lowest: int = 0
    highest: int = limits.NUMBER


@dataclass(frozen=True)
class YesNoValue:
    """Yes or no. Its attribute defaults to False."""


@dataclass(frozen=True)
class SheetField:
    # The key in commands, as "english|italian|other spellings". The English one is also the attribute's name.
    keys: str
    # The field's name in the form and on the sheet.
    label: str
    # The column in a party file, as "English|Italian|other spellings".
    headings: str
    kind: TextValue | NumberValue | YesNoValue
    # Whether players see it, on their screen and in their exports.
    public: bool = False
    # If False, the field is added at the end of the form and of the sheet. If True, their own code must place it.
    placed_by_hand: bool = False

    @property
    def name(self) -> str:
        return self.keys.partition("|")[0]


_ROWS = (
    SheetField(
        "player|giocatore|giocatrice",
        N_("Player"),
        "Player|Giocatore|giocatrice|player name|played by|nome giocatore|nome del giocatore",
        TextValue(limits.NAME),
        public=True,
        placed_by_hand=True,
    ),
    SheetField(
        "feminine|femminile", N_("Feminine"), "Feminine|Femminile", YesNoValue(), public=True, placed_by_hand=True
    ),
    SheetField("shield|scudo", N_("Shield"), "Shield|Scudo", YesNoValue(), public=True, placed_by_hand=True),
    SheetField("helmet|elmo", N_("Helmet"), "Helmet|Elmo|helm", YesNoValue(), public=True, placed_by_hand=True),
    SheetField(
        "ac_bonus|bonus_ca|ca_bonus",
        N_("AC bonus"),
        "AC bonus|Bonus CA|bonus ac|ca bonus",
        NumberValue(-10_000, 10_000),
        public=True,
        placed_by_hand=True,
    ),
    SheetField(
        "armour_damage|danni_armatura",
        N_("Armour damage"),
        "Armour damage|Danni armatura|armor damage",
        NumberValue(0, 1000),
        public=True,
        placed_by_hand=True,
    ),
    SheetField("absent|assente", N_("Absent"), "Absent|Assente", YesNoValue(), public=True, placed_by_hand=True),
    SheetField("notes|note", N_("Notes"), "Notes|Note", TextValue(limits.NOTE), placed_by_hand=True),
)

SHEET_FIELDS = {field.name: field for field in _ROWS}
# The form and the sheet show these after everything else.
TRAILING_FIELDS = tuple(field for field in _ROWS if not field.placed_by_hand)
