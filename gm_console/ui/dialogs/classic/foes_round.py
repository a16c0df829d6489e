"""The foes' round: the master sets whom each foe attacks, and all the attacks are played as one undo step."""

from collections.abc import Sequence
from functools import partial

from gm_console.campaign.history import CommandResult
from gm_console.commands.who import who_text
from gm_console.model.creature import Creature
from gm_console.model.refusal import Refusal
from gm_console.rules.classic.attacks import spread_attackers
from gm_console.rules.classic.combatants import preferred_targets
from gm_console.rules.classic.treasure import current_share
from gm_console.rules.dispari.casting import living_targets
from gm_console.rules.status import has_acted, ready_to_attack, reason_to_hold_back
from gm_console.text.language import _
from gm_console.text.phrases import fill
from gm_console.ui.console.captions import short_list
from gm_console.ui.dialogs.classic.attack_options import (
    AttackOption,
    attack_options,
    cannot_hurt,
    chance_against,
    tagged,
    who_is_caught,
)
from gm_console.ui.dialogs.playing import attempt, command, commit
from gm_console.ui.dialogs.target_lists import in_reach, status_label, tag_key, vitals
from gm_console.ui.session import Session
from gm_console.ui.toolkit.lines import Cell, Span
from gm_console.ui.toolkit.pages.board import Board
from gm_console.ui.toolkit.pages.options import Option
from gm_console.ui.toolkit.pages.page import AGAIN, Again, Dialog, Key, Paragraph

# A foe's move is the creature that it attacks with its routine, or a breath or a gaze, or None if it holds back.
FoeMove = Creature | AttackOption | None


def foes_round(session: Session) -> Dialog[object]:
    plan = _Plan(session)

    def aim_at(tag: str) -> None:
        if page.current:
            plan.face(page.current, tag)

    keys = [Key("1-9", _("a character")), Key("*", _("all do the same"), lambda: plan.copy_to_all(page.current))]
    keys += [Key(ally.tag, "", partial(aim_at, ally.tag)) for ally in plan.party if ally.is_ally and ally.tag]
    if plan.acted:
        keys.append(Key("+", _("those who have acted too"), plan.send_in_those_who_acted))
    page: Board[Creature] = Board(
        _("The foes attack"),
        plan.rows,
        plan.change,
        below=plan.about,
        header=("", _("to hit"), _("target")),
        digit=lambda foe, digit: plan.face(foe, str(digit)),
        keys=keys,
        enter=_("roll"),
    )

    def roll(_done: bool) -> Dialog[CommandResult | Again | None]:
        sweeps = []
        for foe, way in plan.sweeps():
            caught = yield from who_is_caught(session, [foe], way, plan.party).ask()
            if not caught:
                return AGAIN
            sweeps.append((foe, way, caught))
        return (yield from _play_all(session, plan.blows(), sweeps))

    return page.until(roll)


def _play_all(
    session: Session, lines: list[str], sweeps: Sequence[tuple[Creature, AttackOption, Sequence[Creature]]]
) -> Dialog[CommandResult | None]:
    """Plays the foes' ordinary attacks, in `lines`, and then their breaths and gazes, as one undo step.

    Each of `sweeps` holds a foe, its breath or gaze, and the targets. Its command is written only after the earlier
    attacks are rolled, so that it names nobody whom they killed.
    """
    if not lines and not sweeps:
        raise Refusal("Every foe is holding back.")
    outcome = None
    if lines:
        outcome = yield from attempt(session, lines)
        if not outcome:
            return None
    for foe, way, caught in sweeps:
        state = outcome.campaign.state if outcome else session.state
        if living := living_targets(state, tuple(creature.id for creature in caught)):
            lines.append(command("attack", who=who_text([foe]), target=who_text(living), weapon=way.word))
            made = [roll for event in (outcome.events if outcome else ()) for roll in event.rolls]
            outcome = yield from attempt(session, lines, made)
            if not outcome:
                return None
    if outcome:
        commit(session, outcome)
    return outcome


class _Plan:
    """The move of each foe this round.

    By default the foes spread over the front rank, and those who have acted this round hold back. Members with no share
    of the treasure, such as mules, are the last to be picked.
    """

    def __init__(self, session: Session) -> None:
        self._tables = session.tables
        present = [c for c in in_reach(session, foes_first=False) if c.hp is not None]
        foes = [creature for creature in present if creature.is_foe and not creature.hidden]
        self._ways = {foe.id: ways for foe in foes if ready_to_attack(foe) and (ways := self._usable_ways(foe))}
        self._foes = [foe for foe in foes if foe.id in self._ways]
        self._idle = [foe.name for foe in foes if foe.id not in self._ways]
        self.party = sorted((c for c in present if c.in_party), key=lambda member: not current_share(member))
        if not self._foes:
            raise Refusal("No foe in sight can attack.")
        if not self.party:
            raise Refusal("Nobody in the party has hit points to lose.")
        self.acted = {foe.id for foe in self._foes if has_acted(session.state.world, foe)}
        preferred = preferred_targets(self.party)
        attacking = [foe for foe in self._foes if self._routine(foe) and not reason_to_hold_back(foe)]
        attacking.sort(key=lambda foe: foe.id in self.acted)
        self._usual_targets = {
            foe.id: preferred[at] for foe, at in zip(attacking, spread_attackers(attacking, preferred), strict=True)
        }
        self._moves: dict[int, FoeMove] = {
            foe.id: None if foe.id in self.acted else self._usual_targets.get(foe.id) for foe in self._foes
        }
        self._cached_rows: dict[int, tuple[FoeMove, Option[Creature]]] = {}

    def _usable_ways(self, foe: Creature) -> list[AttackOption]:
        return [
            way
            for way in attack_options(self._tables, foe)
            if way.sweeping or (way.word is None and not way.strike.backstab)
        ]

    def _routine(self, foe: Creature) -> AttackOption | None:
        return next((way for way in self._ways[foe.id] if way.word is None), None)

    def _possible(self, foe: Creature) -> list[FoeMove]:
        """Returns the moves that ← and → cycle through.

        The foe's usual target is first, so one ← reaches its breath.
        """
        first, targets = self._usual_targets.get(foe.id), self.party if self._routine(foe) else []
        at = targets.index(first) if first else 0
        return [*targets[at:], *targets[:at], None, *(way for way in self._ways[foe.id] if way.word)]

    def change(self, foe: Creature, by: int) -> None:
        possible = self._possible(foe)
        self._moves[foe.id] = possible[(possible.index(self._moves[foe.id]) + by) % len(possible)]

    def face(self, foe: Creature, tag: str) -> None:
        """Aims the foe at the member of the party with this tag. `0` makes the foe hold back."""
        target = next((creature for creature in self.party if creature.tag == tag), None)
        if tag == "0" or (target and self._routine(foe)):
            self._moves[foe.id] = target

    def send_in_those_who_acted(self) -> None:
        self._moves |= {key: self._moves[key] or self._usual_targets.get(key) for key in self.acted}

    def copy_to_all(self, model: Creature | None) -> None:
        """Gives this foe's move to every foe that can make it, except those held back for having acted."""
        if model:
            move = self._moves[model.id]
            free = (foe for foe in self._foes if self._moves[foe.id] or foe.id not in self.acted)
            self._moves |= {foe.id: move for foe in free if move in self._possible(foe)}

    def rows(self) -> list[Option[Creature]]:
        """Returns a row for each foe. There may be hundreds, so a row is rebuilt only when its move has changed."""
        for foe in self._foes:
            if foe.id not in self._cached_rows or self._cached_rows[foe.id][0] is not self._moves[foe.id]:
                row = Option(foe, [foe.name, *self._cells(foe)], tag_key(foe))
                self._cached_rows[foe.id] = self._moves[foe.id], row
        return [row for _move, row in self._cached_rows.values()]

    def _cells(self, foe: Creature) -> list[Cell]:
        move, routine = self._moves[foe.id], self._routine(foe)
        if isinstance(move, AttackOption):
            return ["", Span(f"{move.label}…", "warn")]
        if not move or not routine:
            return ["", Span(_("✓ has acted: holds back") if foe.id in self.acted else _("holds back"), "dim")]
        target = " ".join(filter(None, (tagged(move).text, vitals(move), status_label(move).text)))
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
        """Returns a list of one `attack` command for all the foes that attack a single creature, or [] if none does.

        With a single command, a foe whose target has fallen to an earlier foe holds its attack back.
        """
        blows = [(foe, move) for foe in self._foes if isinstance(move := self._moves[foe.id], Creature)]
        targets = list({target.id: target for _foe, target in blows}.values())
        places = {target.id: str(place) for place, target in enumerate(targets, 1)}
        who, faced = who_text(foe for foe, _target in blows), ",".join(places[c.id] for _foe, c in blows)
        return [command("attack", who=who, target=who_text(targets), facing=faced)] if blows else []
