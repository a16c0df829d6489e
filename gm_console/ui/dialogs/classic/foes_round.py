"""The foes' round: whom each one faces, and then all their attacks as one step. There is still no initiative."""

from collections.abc import Sequence

from gm_console.campaign.history import CommandResult
from gm_console.commands.who import who_text
from gm_console.model.creature import Creature
from gm_console.model.refusal import Refusal
from gm_console.rules.classic.attacks import spread_attackers
from gm_console.rules.classic.combatants import preferred_targets
from gm_console.rules.classic.treasure import current_share
from gm_console.rules.dispari.casting import still_there
from gm_console.rules.status import ready_to_attack, reason_to_hold_back
from gm_console.text.language import _
from gm_console.text.phrases import fill
from gm_console.ui.console.captions import short_list
from gm_console.ui.dialogs.classic.attack_options import (
    AttackOption,
    attack_options,
    cannot_hurt,
    chance_against,
    who_is_caught,
)
from gm_console.ui.dialogs.playing import attempt, command, commit
from gm_console.ui.dialogs.target_lists import in_reach, status_label, vitals
from gm_console.ui.session import Session
from gm_console.ui.toolkit.lines import Cell, Span
from gm_console.ui.toolkit.pages.board import Board
from gm_console.ui.toolkit.pages.options import Option
from gm_console.ui.toolkit.pages.page import AGAIN, Again, Dialog, Key, Paragraph

# Its routine at someone, a breath or a gaze at whoever it catches, or nothing.
FoeMove = Creature | AttackOption | None


def foes_round(session: Session) -> Dialog[object]:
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

    def roll(_done: bool) -> Dialog[CommandResult | Again | None]:
        cones = []
        for foe, way in plan.sweeps():
            if not (caught := (yield from who_is_caught(session, [foe], way, plan.party).ask())):
                return AGAIN
            cones.append((foe, way, caught))
        return (yield from _play_all(session, plan.blows(), cones))

    return page.until(roll)


def _play_all(
    session: Session, lines: list[str], cones: Sequence[tuple[Creature, AttackOption, Sequence[Creature]]]
) -> Dialog[CommandResult | None]:
    """One step. Each breath is added once the dice before it are in, since it must not name someone they killed."""
    if not lines and not cones:
        raise Refusal("Every foe is holding back.")
    outcome = None
    if lines and not (outcome := (yield from attempt(session, lines))):
        return None
    for foe, way, caught in cones:
        state = outcome.campaign.state if outcome else session.state
        if living := still_there(state, tuple(creature.id for creature in caught)):
            lines.append(command("attack", who=who_text([foe]), target=who_text(living), weapon=way.word))
            made = [roll for event in (outcome.events if outcome else ()) for roll in event.rolls]
            if not (outcome := (yield from attempt(session, lines, made))):
                return None
    if outcome:
        commit(session, outcome)
    return outcome


class _Plan:
    """Nobody helpless is attacked unless the master chooses them, or nobody else is left. Mules come last."""

    def __init__(self, session: Session) -> None:
        self._tables, present = session.tables, [c for c in in_reach(session, foes_first=False) if c.hp is not None]
        foes = [creature for creature in present if creature.is_foe and not creature.hidden]
        self._ways = {foe.id: ways for foe in foes if ready_to_attack(foe) and (ways := self._ways_of(foe))}
        self._foes = [foe for foe in foes if foe.id in self._ways]
        self._idle = [foe.name for foe in foes if foe.id not in self._ways]
        self.party = sorted((c for c in present if c.in_party), key=lambda member: not current_share(member))
        if not self._foes:
            raise Refusal("No foe in sight can attack.")
        if not self.party:
            raise Refusal("Nobody in the party has hit points to lose.")
        self._standing = preferred_targets(self.party)
        eager = [foe for foe in self._foes if self._routine(foe) and not reason_to_hold_back(foe)]
        self._moves: dict[int, FoeMove] = dict.fromkeys(self._ways)
        self._moves |= {
            foe.id: self._standing[at] for foe, at in zip(eager, spread_attackers(eager, self._standing), strict=True)
        }
        self._first = dict(self._moves)
        self._shown: dict[int, tuple[FoeMove, Option[Creature]]] = {}

    def _ways_of(self, foe: Creature) -> list[AttackOption]:
        return [way for way in attack_options(self._tables, foe) if way.word is None or way.sweeping]

    def _routine(self, foe: Creature) -> AttackOption | None:
        return next((way for way in self._ways[foe.id] if way.word is None), None)

    def _possible(self, foe: Creature) -> list[FoeMove]:
        """In a ring that starts where the foe did, so that a breath is one step back."""
        first, targets = self._first[foe.id], self.party if self._routine(foe) else []
        at = targets.index(first) if isinstance(first, Creature) else 0
        return [*targets[at:], *targets[:at], None, *(way for way in self._ways[foe.id] if way.word)]

    def change(self, foe: Creature, by: int) -> None:
        possible = self._possible(foe)
        self._moves[foe.id] = possible[(possible.index(self._moves[foe.id]) + by) % len(possible)]

    def face_seat(self, foe: Creature, seat: int) -> None:
        """With 0 it holds back."""
        target = next((creature for creature in self.party if creature.seat == seat), None)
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
        if isinstance(move, AttackOption):
            return ["", Span(f"{move.label}…", "warn")]
        if not move or not routine:
            return ["", Span(_("holds back"), "dim")]
        target = " ".join(filter(None, (move.name, vitals(move), status_label(move).text)))
        return [chance_against(self._tables, foe, routine, move), Span(target, "strong")]

    def about(self, foe: Creature) -> list[Paragraph]:
        ways = f" {_('or')} ".join(way.label for way in self._ways[foe.id])
        idle = [Span(fill("Not attacking: {names}", names=short_list(self._idle)), "dim")] if self._idle else []
        return [[f"{foe.name}: ", Span(ways, "dim")], *self._warnings(foe), *idle]

    def _warnings(self, foe: Creature) -> list[Span]:
        move, routine = self._moves[foe.id], self._routine(foe)
        return cannot_hurt(self._tables, foe, routine, [move]) if routine and isinstance(move, Creature) else []

    def sweeps(self) -> list[tuple[Creature, AttackOption]]:
        return [(foe, move) for foe in self._foes if isinstance(move := self._moves[foe.id], AttackOption)]

    def blows(self) -> list[str]:
        """The routines are one command, so that a blow meant for someone who drops meanwhile is held."""
        blows = [(foe, move) for foe in self._foes if isinstance(move := self._moves[foe.id], Creature)]
        targets = list({target.id: target for _foe, target in blows}.values())
        places = {target.id: str(place) for place, target in enumerate(targets, 1)}
        who, faced = who_text(foe for foe, _target in blows), ",".join(places[c.id] for _foe, c in blows)
        return [command("attack", who=who, target=who_text(targets), facing=faced)] if blows else []
