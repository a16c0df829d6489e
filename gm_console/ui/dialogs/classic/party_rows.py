"""The rows of the party's half of a round: who attacks, with what and whom, and what came of it."""

from dataclasses import dataclass, field

from gm_console.model.creature import Creature
from gm_console.model.refusal import Refusal
from gm_console.rules.classic import attacks, combatants
from gm_console.rules.status import has_acted, is_helpless, ready_to_attack
from gm_console.ui.dialogs.classic.attack_options import AttackOption, attack_options, last_way
from gm_console.ui.dialogs.classic.called_blow import Blow, CallLine
from gm_console.ui.dialogs.target_lists import in_reach
from gm_console.ui.session import Session
from gm_console.ui.toolkit.lines import Span


@dataclass(eq=False)
class PartyRow:
    """One member of the party. `way` and `target` are None while the master has yet to choose them.

    `lost` is the target that has died or dropped since the row was aimed at it. `result` is empty until it is played.
    """

    member: Creature
    ways: list[AttackOption]
    way: AttackOption | None
    holds_back: bool
    target: Creature | None = None
    lost: Creature | None = None
    line: CallLine = field(default_factory=CallLine)
    result: list[Span] = field(default_factory=list)

    @property
    def dispari_only(self) -> bool:
        return self.member.hp is None

    def aim(self, target: Creature | None) -> None:
        self.target, self.lost = target, None

    def change_way(self, by: int) -> None:
        if self.way in self.ways:
            self.way = self.ways[(self.ways.index(self.way) + by) % len(self.ways)]
        elif self.ways:
            self.way = self.ways[0]


class PartyRows:
    """A row for each of the party who can attack. Each starts as it was last round.

    A row never takes a new target by itself, since the next roll may be typed before the master looks up.
    """

    def __init__(self, session: Session) -> None:
        self._session = session
        self._read_foes()
        present = in_reach(session, foes_first=False)
        if not any(creature.is_foe and not creature.hidden for creature in present):
            raise Refusal("No foe is in sight.")
        self.rows = [self._first_row(c) for c in present if c.in_party and not c.hidden and ready_to_attack(c)]
        if not self.rows:
            raise Refusal("Nobody in the party can attack.")

    def _read_foes(self) -> None:
        self.foes = [c for c in in_reach(self._session, foes_first=True) if c.is_foe and c.hp is not None]
        self.suggestion = combatants.first_opponent(self.foes)

    def _ways(self, member: Creature) -> list[AttackOption]:
        if member.hp is None:
            return []
        return [way for way in attack_options(self._session.tables, member) if not way.sweeping]

    def _first_row(self, member: Creature) -> PartyRow:
        tables, ways = self._session.tables, self._ways(member)
        if member.last_weapon:
            way = last_way(tables, member, ways)
        else:
            usual = combatants.usual_strike(member, [way.strike for way in ways])
            way = next((way for way in ways if way.strike is usual), None)
        row = PartyRow(member, ways, way, combatants.stays_back(member, [way.strike for way in ways]))
        faced = self._session.state.creature(member.faces)
        if not faced or not faced.is_foe or faced.hidden or faced.hp is None:
            row.target = self.suggestion
        elif faced in self.foes and not is_helpless(faced):
            row.target = faced
        else:
            row.lost = faced
        return row

    def refresh(self) -> None:
        """Reads every creature again after a step. A row loses a target that dropped, and a weapon that is spent."""
        state = self._session.state
        self._read_foes()
        for row in self.rows:
            member = state.creature(row.member.id) or row.member
            if member.pack != row.member.pack:
                row.ways = self._ways(member)
                row.way = next((way for way in row.ways if row.way and way.label == row.way.label), None)
            row.member = member
            if row.target:
                now = state.creature(row.target.id)
                if now and not attacks.has_dropped(row.target, now):
                    row.target = now
                else:
                    row.target, row.lost = None, row.target
            elif row.lost and (back := state.creature(row.lost.id)) and back in self.foes and not is_helpless(back):
                row.aim(back)

    def has_acted(self, row: PartyRow) -> bool:
        return bool(row.result) or has_acted(self._session.state.world, row.member)

    def waiting(self) -> list[PartyRow]:
        """Returns the rows of those who have not acted and are not holding back."""
        return [row for row in self.rows if not self.has_acted(row) and not row.holds_back]

    def all_done(self) -> bool:
        """Returns whether nobody is waiting, and no row has a line that is typed but not played."""
        return not self.waiting() and not any(row.line.text for row in self.rows)

    def blow(self, row: PartyRow) -> Blow | None:
        return Blow(self._session, row.member, row.way, row.target) if row.way and row.target else None

    def change_target(self, row: PartyRow, by: int) -> None:
        """Aims the row at the next or the previous foe. A row with no target takes the one that is suggested."""
        if row.target in self.foes:
            row.aim(self.foes[(self.foes.index(row.target) + by) % len(self.foes)])
        elif self.suggestion:
            row.aim(self.suggestion)
