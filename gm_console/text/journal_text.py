"""Puts journal entries into words, with their dice, and lays out the table of a spell's odds."""

from collections.abc import Iterable
from fractions import Fraction

from msgspec.structs import asdict

from gm_console.dice.rolls import Roll
from gm_console.events.campaign_events import OptionsChanged, Unreadable
from gm_console.events.creature_events import Corrected
from gm_console.events.declaration import Event
from gm_console.events.dispari_spell_events import Odds
from gm_console.events.registry import event_of
from gm_console.model.journal_entry import JournalEntry
from gm_console.text.language import _
from gm_console.text.phrases import fill
from gm_console.text.quantities import decimal, percent
from gm_console.text.text_table import Table

_FACES_SHOWN = 20
_ROLLS_SHOWN = 12


def sentence(entry: JournalEntry) -> str:
    event = event_of(entry)
    return worded(event.declared.sentence, event, (name for _id, name in entry.who))


def worded(template: str, event: Event, who: Iterable[str]) -> str:
    """Returns the sentence `template`, translated and filled with an event's attributes.

    The names in `who` fill {who} and {other}. If the stored event is damaged, the result says that it is unreadable.
    """
    facts = asdict(event) | dict(zip(("who", "other"), who, strict=False))
    if isinstance(event, Corrected | OptionsChanged):
        # Imported here because it loads every verb, which would slow the launch.
        from gm_console.text.correction_text import in_words

        facts["changes"] = in_words(event.changes)
    try:
        return fill(template, **facts)
    except (LookupError, TypeError, ValueError, AttributeError, OverflowError):
        return _(Unreadable.declared.sentence)


def roll_text(roll: Roll) -> str:
    """Returns a roll as `2d6: 3 4 = 7`, with an arrow in place of `=` if the total is not the sum of the faces.

    Real dice, a single die, and a very large roll show only their total.
    """
    summed = roll.total == sum(roll.faces) and not roll.dice.endswith("DD")
    if not 0 < len(roll.faces) <= _FACES_SHOWN or (summed and len(roll.faces) == 1):
        return f"{roll.dice}: {roll.total}"
    return f"{roll.dice}: {' '.join(map(str, roll.faces))} {'=' if summed else '→'} {roll.total}"


def dice_text(entry: JournalEntry) -> str:
    more = ["…"] if len(entry.rolls) > _ROLLS_SHOWN else []
    return f"[{'; '.join([*map(roll_text, entry.rolls[:_ROLLS_SHOWN]), *more])}]" if entry.rolls else ""


def is_marked_secret(entry: JournalEntry) -> bool:
    return entry.to == "master" and not event_of(entry).declared.bookkeeping


def marked(entry: JournalEntry) -> str:
    return f"{_('(secret)')} {sentence(entry)}" if is_marked_secret(entry) else sentence(entry)


def line(entry: JournalEntry) -> str:
    """Returns the entry's sentence, with "(secret)" before it if it is secret, and its dice after it."""
    return f"{marked(entry)} {dice_text(entry)}" if entry.rolls else marked(entry)


def odds_table(entry: JournalEntry) -> Table:
    odds = Odds.of(entry)
    assert odds, "only the odds make a table"
    rows = [
        (
            f"{dice}/{odds.da - dice}{' *' if dice == odds.suggested else ''}",
            percent(Fraction(row["success"])),
            percent(Fraction(row["tie"])),
            decimal(Fraction(row["expected_pp"]), 1),
            percent(Fraction(row["no_pp"])),
        )
        for dice, row in enumerate(odds.rows)
    ]
    return Table(sentence(entry), (_("split"), _("works"), _("tie"), _("mean PP"), _("no PP")), rows[::-1])
