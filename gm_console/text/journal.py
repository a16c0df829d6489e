"""Events in words."""

from fractions import Fraction

from gm_console.dice.rolls import Roll
from gm_console.model.event import Event
from gm_console.text.language import _
from gm_console.text.phrases import fill
from gm_console.text.quantities import decimal, percent
from gm_console.text.sentences import SENTENCES
from gm_console.text.table import Table

_FACES_SHOWN = 20
_ROLLS_SHOWN = 12
# Not for players either, but nobody's secret.
_BOOKKEEPING = ("amended", "bestiary", "odds", "options", "redone", "tables", "time", "undone", "unreadable", "warning")


def sentence(event: Event) -> str:
    """An entry that was spoilt in the file says so, instead of stopping the console."""
    names = dict(zip(("who", "other"), (name for _id, name in event.who), strict=False))
    try:
        return fill(SENTENCES[event.kind], **(event.facts | names))
    except (LookupError, TypeError, ValueError, AttributeError, OverflowError, RecursionError):
        return _(SENTENCES["unreadable"])


def roll_text(roll: Roll) -> str:
    """`2d6: 3 4 = 7`; real dice and single ones have only their total."""
    if not 1 < len(roll.faces) <= _FACES_SHOWN:
        return f"{roll.dice}: {roll.total}"
    return f"{roll.dice}: {' '.join(map(str, roll.faces))} {'→' if roll.total != sum(roll.faces) else '='} {roll.total}"


def dice_text(event: Event) -> str:
    more = ["…"] if len(event.rolls) > _ROLLS_SHOWN else []
    return f"[{'; '.join([*map(roll_text, event.rolls[:_ROLLS_SHOWN]), *more])}]" if event.rolls else ""


def is_marked_secret(event: Event) -> bool:
    return event.to == "master" and event.kind.partition(".")[0] not in _BOOKKEEPING


def marked(event: Event) -> str:
    return f"{_('(secret)')} {sentence(event)}" if is_marked_secret(event) else sentence(event)


def line(event: Event) -> str:
    """The sentence, with its mark and its dice."""
    return f"{marked(event)} {dice_text(event)}" if event.rolls else marked(event)


def odds_table(event: Event) -> Table:
    da, suggested = event.facts["da"], event.facts["suggested"]
    rows = [
        (
            f"{dice}/{da - dice}{' *' if dice == suggested else ''}",
            percent(Fraction(row["success"])),
            percent(Fraction(row["tie"])),
            decimal(Fraction(row["expected_pp"]), 1),
            percent(Fraction(row["no_pp"])),
        )
        for dice, row in enumerate(event.facts["rows"])
    ]
    return Table(sentence(event), (_("split"), _("works"), _("tie"), _("mean PP"), _("no PP")), rows[::-1])
