"""Events in words."""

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


def sentence(event: JournalEntry) -> str:
    told = event_of(event)
    return worded(told.declared.sentence, told, (name for _id, name in event.who))


def worded(template: str, told: Event, who: Iterable[str]) -> str:
    """An entry that was spoilt in the file says so, instead of stopping the console."""
    facts = asdict(told) | dict(zip(("who", "other"), who, strict=False))
    if isinstance(told, Corrected | OptionsChanged):
        # It needs the verbs, which the first frame can otherwise do without.
        from gm_console.text.correction_text import in_words

        facts["changes"] = in_words(told.changes)
    try:
        return fill(template, **facts)
    except (LookupError, TypeError, ValueError, AttributeError, OverflowError):
        return _(Unreadable.declared.sentence)


def roll_text(roll: Roll) -> str:
    """`2d6: 3 4 = 7`, or with an arrow where the total is no sum. Real dice, and a lone one, have only their total."""
    summed = roll.total == sum(roll.faces) and not roll.dice.endswith("DD")
    if not 0 < len(roll.faces) <= _FACES_SHOWN or (summed and len(roll.faces) == 1):
        return f"{roll.dice}: {roll.total}"
    return f"{roll.dice}: {' '.join(map(str, roll.faces))} {'=' if summed else '→'} {roll.total}"


def dice_text(event: JournalEntry) -> str:
    more = ["…"] if len(event.rolls) > _ROLLS_SHOWN else []
    return f"[{'; '.join([*map(roll_text, event.rolls[:_ROLLS_SHOWN]), *more])}]" if event.rolls else ""


def is_marked_secret(event: JournalEntry) -> bool:
    return event.to == "master" and not event_of(event).declared.bookkeeping


def marked(event: JournalEntry) -> str:
    return f"{_('(secret)')} {sentence(event)}" if is_marked_secret(event) else sentence(event)


def line(event: JournalEntry) -> str:
    """The sentence, with its mark and its dice."""
    return f"{marked(event)} {dice_text(event)}" if event.rolls else marked(event)


def odds_table(event: JournalEntry) -> Table:
    odds = Odds.of(event)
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
    return Table(sentence(event), (_("split"), _("works"), _("tie"), _("mean PP"), _("no PP")), rows[::-1])
