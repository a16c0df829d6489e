"""The end of a fight: what becomes of each foe, and the experience that it gives."""

from typing import NamedTuple

from gm_console.commands.who import who_text
from gm_console.events.creature_events import XpGained
from gm_console.events.gear_events import LostWithOwner, TakenAway
from gm_console.events.money_events import Looted
from gm_console.events.registry import event_of
from gm_console.model.creature import Creature
from gm_console.model.refusal import N_, Refusal
from gm_console.model.state import State
from gm_console.rules import rooms
from gm_console.rules.classic.combatants import counts_as_beaten
from gm_console.text import journal_text
from gm_console.text.language import _
from gm_console.text.phrases import fill, phrase_text
from gm_console.ui.console.captions import name_span
from gm_console.ui.console.cards.card_choice import summary_card
from gm_console.ui.dialogs.playing import command, preview, submit
from gm_console.ui.dialogs.target_lists import status_label, tag_key, vitals
from gm_console.ui.session import Session
from gm_console.ui.toolkit.lines import Cell, Span, Style
from gm_console.ui.toolkit.pages.board import Board
from gm_console.ui.toolkit.pages.options import Option
from gm_console.ui.toolkit.pages.page import Dialog, Key, Paragraph


class Fate(NamedTuple):
    """What becomes of a foe. A `beaten` foe counts for experience, and a `kept` one stays in the campaign."""

    text: str
    style: Style
    beaten: bool = False
    kept: bool = False


_LEAVES = Fate(N_("gets away"), "plain")
_BEATEN = Fate(N_("beaten"), "good", beaten=True)
_STAYS = Fate(N_("stays in play"), "warn", kept=True)
_CAPTIVE = Fate(N_("beaten, and stays in play"), "good", beaten=True, kept=True)
_GOES_BACK = Fate(N_("goes back to its room"), "plain")
_UNSEEN = Fate(N_("dead, and never met"), "dim")
_DEAD = Fate(N_("dead"), "dim")
_CORPSE = Fate(N_("dead, and stays in play"), "dim", kept=True)


def _fates(state: State, foe: Creature) -> tuple[Fate, ...]:
    """Returns the fates that the master can give this foe, with the default first.

    The players have not met a hidden foe, so by default it goes back to its room or, if it has none, stays in play.
    """
    if not foe.alive:
        return (_DEAD, _CORPSE) if foe.was_met else (_UNSEEN, _BEATEN, _CORPSE)
    has_a_room = rooms.room_that_brought(state, foe)
    if foe.hidden:
        return (_GOES_BACK, _STAYS, _BEATEN) if has_a_room else (_STAYS, _BEATEN)
    leaves = _GOES_BACK if has_a_room else _LEAVES
    if counts_as_beaten(foe):
        return _BEATEN, _STAYS, _CAPTIVE, leaves
    return leaves, _BEATEN, _STAYS, _CAPTIVE


def end_fight(session: Session) -> Dialog[None]:
    foes = sorted((c for c in session.state.creatures if c.is_foe), key=lambda foe: (foe.hidden, not foe.alive))
    if not foes:
        raise Refusal("There are no foes.")
    fates = {foe.id: _fates(session.state, foe)[0] for foe in foes}

    def line() -> str:
        beaten, kept = (foe for foe in foes if fates[foe.id].beaten), (foe for foe in foes if fates[foe.id].kept)
        return command("endfight", beaten=who_text(beaten) or None, keep=who_text(kept) or None)

    def row(foe: Creature) -> Option[Creature]:
        fate = fates[foe.id]
        cells: list[Cell] = [name_span(foe), vitals(foe), status_label(foe), Span(_(fate.text), fate.style)]
        return Option(foe, cells, tag_key(foe))

    def change(foe: Creature, by: int) -> None:
        possible = _fates(session.state, foe)
        fates[foe.id] = possible[(possible.index(fates[foe.id]) + by) % len(possible)]

    def beat_all() -> None:
        for foe in foes:
            if not foe.hidden and fates[foe.id] in (_LEAVES, _GOES_BACK):
                fates[foe.id] = _BEATEN

    def outcome_preview(_foe: Creature) -> list[Paragraph]:
        outcome = preview(session, line())
        if isinstance(outcome, Refusal):
            return [Span(phrase_text(outcome), "danger")]
        gains = [f"{e.who[0][1]} {gained.amount:+}" for e in outcome.events if (gained := XpGained.of(e))]
        said = [Span(fill("Experience: {gains}", gains=gains), "accent")] if gains else []
        spoils = (event for event in outcome.events if isinstance(event_of(event), Looted | TakenAway | LostWithOwner))
        return [*said, *(Span(journal_text.sentence(event), event_of(event).tone) for event in spoils)]

    page = Board(
        _("End the fight"),
        lambda: list(map(row, foes)),
        change,
        below=outcome_preview,
        keys=[Key("*", _("all beaten"), beat_all)],
        enter=_("end it"),
    )
    if outcome := (yield from submit(session, page, lambda _done: [line()])):
        session.card = summary_card(_("End the fight"), outcome.events[1:], journal_text.sentence(outcome.events[0]))
