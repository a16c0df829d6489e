"""The attack dialog: the master picks a weapon and a target, and sees the chance against each target."""

from collections.abc import Sequence

from gm_console.commands.who import resolve, who_text
from gm_console.model.creature import Creature
from gm_console.model.refusal import Refusal
from gm_console.rules.classic.attacks import can_hurt
from gm_console.rules.classic.combatants import attackers_among
from gm_console.text import roster_text
from gm_console.text.language import _
from gm_console.text.phrases import fill
from gm_console.ui.console.captions import carousel, heading, name_span
from gm_console.ui.dialogs.classic.attack_options import (
    AttackOption,
    cannot_hurt,
    chance_against,
    shared_attack_options,
    special_arrows,
    who_is_caught,
)
from gm_console.ui.dialogs.dispari.test_dialog import dispari_test
from gm_console.ui.dialogs.playing import command, play, submit
from gm_console.ui.dialogs.target_lists import digits, in_reach, status_label, vitals
from gm_console.ui.dialogs.verb_form import Layout, verb_form
from gm_console.ui.session import Session
from gm_console.ui.toolkit.lines import Cell, Span
from gm_console.ui.toolkit.pages.menu import Menu
from gm_console.ui.toolkit.pages.options import Option, filtered
from gm_console.ui.toolkit.pages.page import AGAIN, Again, Dialog, Key

Targets = tuple[Creature, ...]

_MOST_TARGETS_WITH_DIGITS = 9
# The menu's answer when the master wants the form with every field.
_OPEN_FORM: Targets = ()
_LAYOUT: Layout = (("who",), ("target",), ("weapon",), ("modifier",))


def attack(session: Session) -> Dialog[object]:
    """Opens the attack dialog for the selected creatures.

    Attackers who have no hit points, and so no classic sheet, get an opposed Dispari test instead.
    """
    attackers = attackers_among(session.targets())
    if attackers[0].hp is None:
        return dispari_test(session, attackers, attacking=True)
    dialog = _Attack(session, [creature for creature in attackers if creature.hp is not None])
    return dialog.menu.until(dialog.make) if dialog.ways and dialog.targets else dialog.open_form()


class _Attack:
    """The state of the attack dialog.

    It starts on the target that the attacker last faced, with the last weapon used.
    """

    def __init__(self, session: Session, attackers: Sequence[Creature]) -> None:
        self._session, self._attackers, first = session, attackers, attackers[0]
        self._last_used = session.habits.setdefault((first.id, "weapon"), {})
        self.ways = shared_attack_options(session.tables, attackers)
        self._way_index = next((n for n, way in enumerate(self.ways) if way.word == self._last_used.get("word")), 0)
        others = in_reach(session, foes_first=not first.is_foe)
        self.targets = [c for c in others if c.is_foe != first.is_foe and c.hp is not None]
        self._visible = tuple(target for target in self.targets if not target.hidden)
        self._searchable = len(self.targets) > _MOST_TARGETS_WITH_DIGITS
        self._rows = self._target_rows() if self.ways else []
        keys = []
        if len(self.ways) > 1:
            keys.append(Key("right", _("weapon"), lambda: self._change_weapon(1)))
            keys.append(Key("left", "", lambda: self._change_weapon(-1)))
        keys.append(Key("tab", _("another target, weapon or modifier"), self._to_form))
        self.menu: Menu[Targets] = Menu(
            heading(_("Attack"), attackers),
            self._search,
            prompt=_("Target") if self._searchable else None,
            above=lambda: [carousel(_("With"), self._way.label, fixed=len(self.ways) == 1)],
            below=self._warnings,
            start=next((n for n, target in enumerate(self._visible) if target.id == first.faces), 0),
            keys=keys,
        )

    @property
    def _way(self) -> AttackOption:
        return self.ways[self._way_index]

    def _target_rows(self) -> list[Option[Targets]]:
        tables, keys = self._session.tables, {} if self._searchable else digits(self.targets)

        def row(target: Creature) -> Option[Targets]:
            chance = chance_against(tables, self._attackers[0], self._way, target)
            cells: list[Cell] = [
                name_span(target),
                vitals(target),
                roster_text.armour(tables, target),
                chance,
                status_label(target),
            ]
            if arrows := special_arrows(tables, self._attackers[0], self._way, target):
                cells.append(Span(arrows, "dim"))
            return Option((target,), cells, keys.get(target.id, ""))

        rows, seen = list(map(row, self.targets)), len(self._visible)
        several = [Option(self._visible, [_("All of them, or some…")], "*")] if seen > 1 else []
        if self._way.sweeping:
            return [*several, *rows] if seen else [Option(_OPEN_FORM, [_("Another target…")]), *rows]
        return [*rows[:seen], *several, Option(_OPEN_FORM, [_("Another target…")]), *rows[seen:]]

    def _warnings(self, targets: Targets) -> list[Span]:
        """Returns a warning if the chosen weapon cannot hurt these targets, and names the weapons that can."""
        tables, attacker = self._session.tables, self._attackers[0]
        warnings = cannot_hurt(tables, attacker, self._way, targets)
        if not warnings:
            return []
        better = [way.label for way in self.ways if all(can_hurt(tables, attacker, way.strike, c) for c in targets)]
        if better:
            warnings.append(Span(fill("← → changes to what can: {weapons}", weapons=better), "good"))
        return warnings

    def _search(self, typed: str) -> list[Option[Targets]]:
        """Returns the rows that match a name as commands take it, such as `g1`, or else any part of a name."""
        if not typed:
            return self._rows
        try:
            meant = [(creature,) for creature in resolve(typed, self.targets).creatures]
        except Refusal:
            meant = []
        found = [row for row in self._rows if row.value in meant] or filtered(self._rows, cells=1)(typed)
        return sorted(found, key=lambda row: any(target.hidden for target in row.value))

    def _change_weapon(self, by: int) -> None:
        swept, self._way_index = self._way.sweeping, (self._way_index + by) % len(self.ways)
        self._rows = self._target_rows()
        if swept != self._way.sweeping:
            self.menu.cursor = 0

    def _to_form(self) -> None:
        self.menu.close(_OPEN_FORM)

    def open_form(self) -> Dialog[object]:
        """Opens the form with every field of `attack`, on the highlighted target or else the first in sight."""
        aim = self.menu.current or self._visible[:1]
        texts = {"target": who_text(aim), "weapon": (self.ways and self._way.word) or ""}
        title = heading(_("Attack"), self._attackers)
        about = "" if self.ways else _("No weapon is on the sheet: name one, or give its dice.")
        if self.menu.current:
            focus = "modifier"
        elif aim and not self.ways:
            focus = "weapon"
        else:
            focus = "target"
        return verb_form(
            self._session, "attack", self._attackers, layout=_LAYOUT, title=title, about=about, texts=texts, focus=focus
        )

    def make(self, aim: Targets) -> Dialog[object | Again]:
        """Attacks the chosen target. If the row stands for several, the master first ticks which of them."""
        if aim == _OPEN_FORM:
            return (yield from self.open_form()) or AGAIN
        if not self._way.sweeping:
            self._last_used["word"] = self._way.word or ""
        if len(aim) == 1:
            return (yield from play(self._session, self._line(aim)))
        page = who_is_caught(self._session, self._attackers, self._way, self.targets)
        return (yield from submit(self._session, page, lambda ticked: [self._line(ticked)])) or AGAIN

    def _line(self, targets: Sequence[Creature]) -> str:
        return command("attack", who=who_text(self._attackers), target=who_text(targets), weapon=self._way.word)
