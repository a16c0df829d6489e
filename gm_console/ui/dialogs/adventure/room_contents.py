"""Dialogs that bring a room's foes and take its treasure. What only its prose mentions is offered, to tick."""

from collections.abc import Sequence

from gm_console.model import limits
from gm_console.model.adventure import Room
from gm_console.model.monsters import Band
from gm_console.reading import treasure_entries, values
from gm_console.reading.prose import room_offers, room_text, treasure_mentions
from gm_console.reading.prose.mentions import Mention
from gm_console.text.language import _
from gm_console.text.phrases import fill, phrase_text
from gm_console.ui.dialogs.adventure import encounters, naming_foes
from gm_console.ui.dialogs.gear.loot_dialog import loot
from gm_console.ui.dialogs.playing import command, play
from gm_console.ui.session import Session
from gm_console.ui.toolkit.lines import Span
from gm_console.ui.toolkit.pages.field import Field
from gm_console.ui.toolkit.pages.form import Form
from gm_console.ui.toolkit.pages.options import Option
from gm_console.ui.toolkit.pages.page import Dialog, Paragraph
from gm_console.ui.toolkit.pages.tick_list import TickList

# The row for what the room plainly lists. The rows of what it mentions are numbered from 0.
_OWN = -1


def _tick(title: str, own: str, offers: Sequence[tuple[str, str]]) -> Dialog[list[int] | None]:
    """Asks which rows to take. `own` is what the room lists, and each offer is a label with its sentence.

    The sentence of the highlighted offer is shown whole under the rows.
    """
    options = [Option(_OWN, [Span(own, "strong"), Span(_("listed in the room"), "dim")])] if own else []
    options += [Option(row, [label, Span(sentence, "dim")]) for row, (label, sentence) in enumerate(offers)]

    def sentence_in_sight(_chosen: list[int]) -> list[Paragraph]:
        return [] if page.current in (None, _OWN) else [f"“{offers[page.current or 0][1]}”"]

    page: TickList[int] = TickList(
        title, options, ticked=[_OWN] if own else [], only_ticked=bool(own), below=sentence_in_sight
    )
    rows = yield from page.ask()
    return sorted(rows) if rows else None


def mention_text(mention: Mention) -> str:
    """Returns a mentioned monster with its count, which is a question mark if the prose gives none."""
    return f"{mention.name} ×{mention.how_many or '?'}"


def bring_foes(
    session: Session,
    room: Room,
    entering: Sequence[str],
    own: Sequence[Band],
    offers: Sequence[Mention],
    *,
    unseen: bool = False,
) -> Dialog[bool]:
    """Brings the room's `own` foes, and the `offers` that the master ticks. Returns whether any came.

    `entering` holds the command that moves the party there, if it is elsewhere.
    """
    rows: list[int] | None = [_OWN]
    if offers:
        labels = [(mention_text(offer), offer.sentence) for offer in offers]
        rows = yield from _tick(fill("Foes in {room}", room=room.title), naming_foes.bands_text(own), labels)
    if not rows:
        return False
    lines, hidden = list(entering), "yes" if unseen else None
    if _OWN in rows:
        names = yield from naming_foes.ask_names(session, own)
        if names is None:
            return False
        lines.append(command("encounter", **names, hidden=hidden))
    for offer in (offers[row] for row in rows if row != _OWN):
        count = offer.how_many or (yield from naming_foes.ask_count(offer))
        if not count:
            return False
        lines.append(command("encounter", foes=f"{count} {offer.name}", here=True, hidden=hidden))
    if unseen or (_OWN in rows and any(each.hidden for each in room.waiting or own)):
        return (yield from encounters.meet(session, room.title, *lines))
    return bool((yield from play(session, *lines)))


def _ask_how_many(offer: treasure_mentions.TreasureMention) -> Dialog[int | None]:
    form = Form(offer.entry, [[Field("count", _("How many"), required=True)]], above=[Span(f"“{offer.sentence}”")])
    return form.until(lambda _done: values.number(form["count"], 1, limits.FOES_AT_A_TIME))


def take_treasure(session: Session, room: Room, entering: Sequence[str]) -> Dialog[bool]:
    """Takes the room's line of treasure, and what the master ticks of its prose. Returns whether any was taken.

    The room does not count as looted while its line of treasure is left there.
    """
    offers, own = list(room_offers.treasure(session.tables, room)), room_text.treasure_of(session.tables, room)
    rows: list[int] | None = [_OWN]
    if offers:
        labels = [(phrase_text(offer.label), offer.sentence) for offer in offers]
        rows = yield from _tick(fill("Treasure in {room}", room=room.title), own, labels)
    if not rows:
        return False
    entries = [own] if _OWN in rows else []
    for offer in (offers[row] for row in rows if row != _OWN):
        count = (yield from _ask_how_many(offer)) if offer.for_each else 1
        if not count:
            return False
        entries.append(offer.times(count))
    yield from play(session, *entering)
    if rows == [_OWN]:
        return bool((yield from loot(session, of_the_room=True)))
    text = treasure_entries.on_one_line(entries)
    return bool((yield from loot(session, of_the_room=_OWN in rows or not own, found=text)))
