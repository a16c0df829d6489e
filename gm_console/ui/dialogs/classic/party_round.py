"""The party's half of a round: the master types what each player calls, and each row is played as a step."""

from typing import NamedTuple

from gm_console.commands.who import who_text
from gm_console.events.check_events import Attacked, Tested
from gm_console.model.journal_entry import JournalEntry
from gm_console.model.refusal import N_, Refusal
from gm_console.reading.called_dice import Call
from gm_console.rules.fights import fighting
from gm_console.rules.status import ready_to_attack
from gm_console.text import journal_text
from gm_console.text.language import _
from gm_console.ui.console.captions import heading, name_span
from gm_console.ui.console.cards.card_choice import summary_card
from gm_console.ui.dialogs.action import Action, Hint
from gm_console.ui.dialogs.classic.attack_options import AttackOption, ask_weapon
from gm_console.ui.dialogs.classic.party_page import PartyPage, PartyRequest, no_target_text
from gm_console.ui.dialogs.classic.party_rows import PartyRow, PartyRows
from gm_console.ui.dialogs.dispari.test_dialog import dispari_test
from gm_console.ui.dialogs.playing import command, commit, play
from gm_console.ui.dialogs.target_lists import status_label, vitals
from gm_console.ui.session import Session
from gm_console.ui.toolkit.lines import Span
from gm_console.ui.toolkit.pages.menu import Menu
from gm_console.ui.toolkit.pages.options import Option, filtered
from gm_console.ui.toolkit.pages.page import AGAIN, Again, Dialog


def party_round(session: Session) -> Dialog[None]:
    """Shows the party's rows until all have acted. The questions that their blows raise wait for the closing card."""
    half = _PartysHalf(session)
    yield from half.page.until(half.answer)
    if any(map(Tested.of, session.news)) and any(map(Attacked.of, session.news)):
        session.card = summary_card(half.page.title, session.news)


class _Played(NamedTuple):
    """A row that was played, with its weapon and result, and the session's news, as they were before."""

    row: PartyRow
    way: AttackOption | None
    result: list[Span]
    news: list[JournalEntry]


class _PartysHalf:
    """Plays what the page asks for, and remembers the steps so that they can be undone without leaving it."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._party = PartyRows(session)
        self._played: list[_Played] = []
        self.page = PartyPage(session, self._party)

    def answer(self, request: PartyRequest) -> Dialog[Again | None]:
        """Acts on the request. Returns AGAIN unless it played the last who was waiting, or felled the last foe."""
        row, steps, had_foes = self.page.row, len(self._played), bool(self._party.suggestion)
        if request == "undo":
            yield from self._undo()
        elif request == "play":
            yield from self._play_line(row)
        elif request == "find":
            yield from self._find_target(row)
        elif request == "finish":
            yield from self._finish(row)
        else:
            yield from self._roll_the_rest(as_suggested=request == "roll the rest as suggested")
        if len(self._played) <= steps:
            return AGAIN
        no_foe_left = had_foes and not self._party.suggestion
        return None if no_foe_left or self._party.all_done() else AGAIN

    def _play_line(self, row: PartyRow) -> Dialog[None]:
        if row.dispari_only:
            yield from self._test(row)
        elif not row.way:
            row.way = yield from ask_weapon(self._session, row.member)
            if row.way and row.way not in row.ways:
                row.ways.append(row.way)
        elif not row.target:
            self.page.error = no_target_text(row)
        else:
            yield from self._strike(row, row.line.read())

    def _find_target(self, row: PartyRow) -> Dialog[None]:
        """Asks for the row's target by name, since in a crowd not every foe has a letter."""
        options = [Option(foe, [name_span(foe), vitals(foe), status_label(foe)]) for foe in self._party.foes]
        title = heading(_("Attack"), [row.member])
        if foe := (yield from Menu(title, filtered(options, cells=1), prompt=_("Target")).ask()):
            row.aim(foe)
            row.holds_back = False

    def _strike(self, row: PartyRow, call: Call) -> Dialog[None]:
        blow, news = self._party.blow(row), list(self._session.news)
        if blow and (outcome := (yield from blow.attempt(call))):
            commit(self._session, outcome)
            self._record(row, blow.result(call, outcome), news)

    def _finish(self, row: PartyRow) -> Dialog[None]:
        assert row.target
        news = list(self._session.news)
        outcome = yield from play(self._session, command("finish", who=who_text([row.target])))
        if outcome:
            self._record(row, [Span(journal_text.sentence(outcome.events[0]))], news)

    def _test(self, row: PartyRow) -> Dialog[None]:
        news = list(self._session.news)
        yield from dispari_test(self._session, [row.member], attacking=True)
        if tests := [event for event in self._session.news[len(news) :] if Tested.of(event)]:
            self._record(row, [Span(journal_text.sentence(tests[-1]))], news)

    def _record(self, row: PartyRow, result: list[Span], news: list[JournalEntry]) -> None:
        self._played.append(_Played(row, row.way, row.result, news))
        row.result, row.line.text, row.holds_back = result, "", False
        self._party.refresh()
        self.page.row = row
        self.page.move_on()

    def _roll_the_rest(self, *, as_suggested: bool) -> Dialog[None]:
        """Plays every waiting row that has a weapon and a target, with any numbers that are typed on it."""
        rows = self._party.waiting()
        if not rows:
            raise Refusal("Nobody is waiting to attack. Enter plays the highlighted row.")
        for row in rows:
            if as_suggested and not row.target:
                row.aim(self._party.suggestion)
        for row in rows:
            if self._party.blow(row):
                self.page.row = row
                yield from self._strike(row, row.line.read())
                if not row.result:
                    return
        self.page.suggesting = bool(self._party.suggestion) and any(
            row.way and not row.target for row in self._party.waiting()
        )

    def _undo(self) -> Dialog[None]:
        if not self._played:
            self.page.error = _("Nothing has been played here. Leave with Esc to undo an earlier step.")
        elif (yield from play(self._session, command("undo"))):
            row, way, result, self._session.news = self._played.pop()
            row.way, row.result, self._session.card = way, result, None
            self._party.refresh()
            self.page.row = row


def _party_can_attack(session: Session) -> bool:
    return fighting(session.state) and any(c.at_the_table and ready_to_attack(c) for c in session.state.creatures)


ACTIONS: tuple[Action, ...] = (
    Action(("F",), N_("The party attacks"), party_round, _party_can_attack, Hint(N_("party"))),
)
