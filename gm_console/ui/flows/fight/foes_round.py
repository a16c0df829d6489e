"""The foes' round: whom each one faces, and then all their attacks as one step. There is still no initiative."""

from collections.abc import Iterator

from gm_console.commands.who import spell_out
from gm_console.model.creature import Creature
from gm_console.model.refusal import Refusal
from gm_console.model.words import SIDES
from gm_console.rules.classic.attacks import facing
from gm_console.rules.status import helpless, ready_to_attack, states
from gm_console.text.language import _
from gm_console.text.phrases import fill, plain
from gm_console.ui.flows.fight.ways import Way, chance_against, ways_of
from gm_console.ui.flows.play import command, submit
from gm_console.ui.flows.prompts import few
from gm_console.ui.flows.targets import in_reach, plight, reminders, vitals
from gm_console.ui.lines import Cell, Span
from gm_console.ui.pages.board import Board
from gm_console.ui.pages.menu import Option
from gm_console.ui.pages.page import Flow, Key, Paragraph
from gm_console.ui.session import Session

# Its routine at someone, a breath or a gaze at the whole party, or nothing.
Move = Creature | Way | None


def foes_round(session: Session) -> Flow[object]:
    plan = _Plan(session)
    page: Board[Creature] = Board(
        _("The foes attack"),
        plan.rows,
        plan.change,
        below=plan.about,
        header=("", _("to hit"), _("target")),
        digit=plan.face_seat,
        keys=[Key("1-9", _("a character")), Key("*", _("all do the same"), lambda: plan.copy(page.current))],
        enter=_("roll"),
    )
    return submit(session, page, lambda _done: list(plan.lines()))


class _Plan:
    """Nobody helpless is attacked unless the master chooses them, or nobody else is left."""

    def __init__(self, session: Session) -> None:
        self._tables, present = session.tables, [c for c in in_reach(session, foes_first=False) if c.hp is not None]
        foes = [creature for creature in present if creature.is_foe and not creature.hidden]
        self._ways = {foe.id: ways for foe in foes if ready_to_attack(foe) and (ways := self._ways_of(foe))}
        self._foes = [foe for foe in foes if foe.id in self._ways]
        self._idle = [foe.name for foe in foes if foe.id not in self._ways]
        self._party = [creature for creature in present if creature.in_party]
        if not self._foes:
            raise Refusal("No foe in sight can attack.")
        if not self._party:
            raise Refusal("Nobody in the party has hit points to lose.")
        self._standing = [c for c in self._party if not helpless(c)] or self._party
        eager = [foe for foe in self._foes if self._routine(foe) and "charmed" not in states(foe)]
        self._moves: dict[int, Move] = dict.fromkeys(self._ways)
        self._moves |= {
            foe.id: self._standing[at] for foe, at in zip(eager, facing(eager, self._standing), strict=True)
        }
        self._shown: dict[int, tuple[Move, Option[Creature]]] = {}

    def _ways_of(self, foe: Creature) -> list[Way]:
        return [way for way in ways_of(self._tables, foe) if way.word is None or way.sweeping]

    def _routine(self, foe: Creature) -> Way | None:
        return next((way for way in self._ways[foe.id] if way.word is None), None)

    def _possible(self, foe: Creature) -> list[Move]:
        sweeps = [way for way in self._ways[foe.id] if way.word]
        return [*(self._party if self._routine(foe) else ()), *sweeps, None]

    def change(self, foe: Creature, by: int) -> None:
        possible = self._possible(foe)
        self._moves[foe.id] = possible[(possible.index(self._moves[foe.id]) + by) % len(possible)]

    def face_seat(self, foe: Creature, seat: int) -> None:
        """With 0 it holds back."""
        target = next((creature for creature in self._party if creature.seat == seat), None)
        if not seat or (target and self._routine(foe)):
            self._moves[foe.id] = target

    def copy(self, model: Creature | None) -> None:
        if model:
            move = self._moves[model.id]
            self._moves |= {foe.id: move for foe in self._foes if move in self._possible(foe)}

    def rows(self) -> list[Option[Creature]]:
        """Only a row whose move has changed is worked out again: there may be hundreds."""
        for foe in self._foes:
            if foe.id not in self._shown or self._shown[foe.id][0] is not self._moves[foe.id]:
                self._shown[foe.id] = self._moves[foe.id], Option(foe, [foe.name, *self._cells(foe)])
        return [row for _move, row in self._shown.values()]

    def _cells(self, foe: Creature) -> list[Cell]:
        move, routine = self._moves[foe.id], self._routine(foe)
        if isinstance(move, Way):
            return ["", Span(fill("{attack}, on everyone", attack=move.label), "warn")]
        if not move or not routine:
            return ["", Span(_("holds back"), "dim")]
        target = " ".join(filter(None, (move.name, vitals(move), plight(move).text)))
        return [Span(chance_against(self._tables, foe, routine, move), "accent"), Span(target, "strong")]

    def about(self, foe: Creature) -> list[Paragraph]:
        move, ways = self._moves[foe.id], f" {_('or')} ".join(way.label for way in self._ways[foe.id])
        idle = [Span(fill("Not attacking: {names}", names=few(self._idle)), "dim")] if self._idle else []
        return [[f"{foe.name}: ", Span(ways, "dim")], *reminders([move] if isinstance(move, Creature) else []), *idle]

    def lines(self) -> Iterator[str]:
        """The routines are one command, so that a blow meant for someone who has dropped passes to another."""
        moves = [(foe, self._moves[foe.id]) for foe in self._foes]
        if not any(move for _foe, move in moves):
            raise Refusal("Every foe is holding back.")
        blows = [(foe, move) for foe, move in moves if isinstance(move, Creature)]
        targets = list({c.id: c for c in (*self._standing, *(target for _foe, target in blows))}.values())
        places = {target.id: str(place) for place, target in enumerate(targets, 1)}
        if blows:
            who, faced = spell_out(foe for foe, _target in blows), ",".join(places[c.id] for _foe, c in blows)
            yield command("attack", who=who, target=spell_out(targets), facing=faced)
        for foe, move in moves:
            if isinstance(move, Way):
                yield command("attack", who=spell_out([foe]), target=plain(SIDES["party"]), weapon=move.word)
