"""The attack dialog: the master picks a weapon and a target, and types what the player rolled."""

from collections.abc import Sequence
from typing import NamedTuple

from gm_console.commands.who import who_text
from gm_console.model.creature import Creature
from gm_console.model.refusal import Refusal
from gm_console.rules.classic.attacks import can_hurt
from gm_console.rules.classic.combatants import attackers_among, can_be_finished
from gm_console.text import roster_text
from gm_console.text.language import _
from gm_console.text.phrases import fill
from gm_console.ui.console.captions import carousel, heading, name_span
from gm_console.ui.dialogs.classic.attack_options import (
    AttackOption,
    cannot_hurt,
    chance_against,
    last_way,
    shared_attack_options,
    special_arrows,
    who_is_caught,
)
from gm_console.ui.dialogs.classic.called_blow import Blow, CallLine, no_such_letter
from gm_console.ui.dialogs.dispari.test_dialog import dispari_test
from gm_console.ui.dialogs.playing import command, commit, play, submit
from gm_console.ui.dialogs.target_lists import in_reach, status_label, tag_key, vitals
from gm_console.ui.dialogs.verb_form import Layout, verb_form
from gm_console.ui.session import Session
from gm_console.ui.toolkit.lines import Cell, Span
from gm_console.ui.toolkit.pages.field import TICKED
from gm_console.ui.toolkit.pages.menu import Menu
from gm_console.ui.toolkit.pages.options import Option, filtered
from gm_console.ui.toolkit.pages.page import AGAIN, STEPS, Again, Dialog, Key, Paragraph


class _Aim(NamedTuple):
    """A row of the menu: whom it attacks, and whether with a killing blow."""

    targets: tuple[Creature, ...] = ()
    killing: bool = False


# The menu's answer when the master wants the form with every field.
_OPEN_FORM = _Aim()
_LAYOUT: Layout = (("who",), ("target",), ("weapon",), ("modifier",))


def attack(session: Session) -> Dialog[object]:
    """Opens the attack dialog for the selected creatures.

    Attackers who have no hit points, and so no classic sheet, get an opposed Dispari test instead.
    """
    attackers = attackers_among(session.targets())
    if attackers[0].hp is None:
        return dispari_test(session, attackers, attacking=True)
    dialog = _AttackDialog(session, [creature for creature in attackers if creature.hp is not None])
    return dialog.menu.until(dialog.make) if dialog.ways and dialog.targets else dialog.open_form()


class _TargetMenu(Menu[_Aim]):
    """The list of targets. While it has a `line`, digits are typed there, and a tag or a search only highlights."""

    line: CallLine | None = None
    # After a letter that is nobody's tag, Enter is refused until a row is picked: the roll was meant for someone else.
    _wrong_letter = ""

    def handle(self, key: str) -> bool:
        if self.line and not self.searching and len(key) == 1 and key.isalpha():
            self._go_to_tag(key)
        elif self.line and not self.searching and self.line.press(key):
            return True
        elif key == "enter" and self.line and self.searching:
            self.end_search()
        elif key == "enter" and self._wrong_letter:
            raise no_such_letter(self._wrong_letter)
        else:
            if key in STEPS or key == "/":
                self._wrong_letter = ""
            return super().handle(key)
        return True

    def paste(self, text: str) -> None:
        if self.line and not self.searching:
            self.line.paste(text)
        else:
            super().paste(text)

    def reload(self) -> None:
        """Searches only the names, so that `12` finds Rat 12 and not whoever has 12 hit points."""
        super().reload()
        if self.searching:
            self.options = filtered(self.options, cells=1)(self.text)
            self.move(0)

    def _go_to_tag(self, letter: str) -> None:
        row = next((n for n, option in enumerate(self.options) if option.key == letter), None)
        if row is None:
            self._wrong_letter = letter
            raise no_such_letter(letter)
        self.cursor, self._wrong_letter = row, ""

    def click(self, row: int) -> None:
        self._wrong_letter = ""
        super().click(row)


class _AttackDialog:
    """The state of the attack dialog.

    It starts on the target that the attacker last faced, with the last weapon used. The dice can be typed only when
    a single member of the party attacks. When a foe attacks, digits are needed to pick the characters.
    """

    def __init__(self, session: Session, attackers: Sequence[Creature]) -> None:
        self._session, self._attackers, first = session, attackers, attackers[0]
        self._last_used = session.habits.setdefault((first.id, "weapon"), {})
        self.ways = shared_attack_options(session.tables, attackers)
        self._way_index = self._first_way()
        self._line = CallLine()
        others = in_reach(session, foes_first=not first.is_foe)
        self.targets = [c for c in others if c.is_foe != first.is_foe and c.hp is not None]
        self._visible = tuple(target for target in self.targets if not target.hidden)
        self._rows = self._target_rows() if self.ways else []
        keys = []
        if len(self.ways) > 1:
            keys.append(Key("right", _("weapon"), lambda: self._change_weapon(1)))
            keys.append(Key("left", "", lambda: self._change_weapon(-1)))
        keys.append(Key("tab", _("another target, weapon or modifier"), self._to_form))
        self.menu = _TargetMenu(
            heading(_("Attack"), attackers),
            lambda _typed: self._rows,
            above=lambda: [carousel(_("With"), self._way.label, fixed=len(self.ways) == 1)],
            below=self._remarks,
            start=self._first_row(),
            keys=keys,
        )
        self._offer_line()

    def _first_way(self) -> int:
        """Returns the index of the weapon used last, or else of the monster's own attack that was picked last."""
        if way := last_way(self._session.tables, self._attackers[0], self.ways):
            return self.ways.index(way)
        return next((n for n, way in enumerate(self.ways) if way.word == self._last_used.get("word")), 0)

    def _first_row(self) -> int:
        """Returns the row of the target faced last, or else of the first. It is never a killing blow on the party."""
        faces = self._attackers[0].faces
        if not self.ways or self._way.sweeping:
            return 0
        start = next((target for target in self._visible if target.id == faces), next(iter(self._visible), None))
        aims = enumerate(row.value for row in self._rows)
        return next(
            (n for n, aim in aims if aim.targets == (start,) and not (aim.killing and aim.targets[0].in_party)), 0
        )

    def _offer_line(self) -> None:
        one_player = len(self._attackers) == 1 and self._attackers[0].in_party
        self.menu.line = self._line if one_player and self.ways and not self._way.sweeping else None

    @property
    def _way(self) -> AttackOption:
        return self.ways[self._way_index]

    def _target_rows(self) -> list[Option[_Aim]]:
        seen = [row for target in self._visible for row in self._rows_of(target)]
        hidden = [row for target in self.targets if target.hidden for row in self._rows_of(target)]
        several = [Option(_Aim(self._visible), [_("All of them, or some…")], "*")] if len(self._visible) > 1 else []
        another = Option(_OPEN_FORM, [_("Another target…")])
        if self._way.sweeping:
            return [*several, *seen, *hidden] if seen else [another, *hidden]
        return [*seen, *several, another, *hidden]

    def _rows_of(self, target: Creature) -> list[Option[_Aim]]:
        """Returns the row that attacks the target, after one for the killing blow if the target is helpless."""
        tables, attacker, tag = self._session.tables, self._attackers[0], tag_key(target)
        about: list[Cell] = [name_span(target), vitals(target), roster_text.armour(tables, target)]
        cells = [*about, chance_against(tables, attacker, self._way, target), status_label(target)]
        if arrows := special_arrows(tables, attacker, self._way, target):
            cells.append(Span(arrows, "dim"))
        if self._way.sweeping or not can_be_finished(target):
            return [Option(_Aim((target,)), cells, tag)]
        killing = [*about, Span(_("Killing blow"), "danger"), status_label(target)]
        # A character's tag acts at once, so it stays with the ordinary attack.
        killing_tag, attack_tag = ("", tag) if target.in_party else (tag, "")
        return [Option(_Aim((target,), killing=True), killing, killing_tag), Option(_Aim((target,)), cells, attack_tag)]

    def _blow(self, aim: _Aim) -> Blow | None:
        """Returns the blow to which the line applies, or None if this row takes no line."""
        if not self.menu.line or len(aim.targets) != 1 or (aim.killing and not self._line.text):
            return None
        return Blow(self._session, self._attackers[0], self._way, aim.targets[0])

    def _remarks(self, aim: _Aim) -> list[Paragraph]:
        if blow := self._blow(aim):
            typed = [] if self.menu.error else blow.preview(self._line)
            return [[self._line.box(), " ", *(typed or blow.prompt())], *self._warnings(aim.targets)]
        if aim.killing:
            return [Span(_("It kills with no roll. The row below is an ordinary attack."), "dim")]
        return [*([self._line.box()] if self._line.text else []), *self._warnings(aim.targets)]

    def _warnings(self, targets: Sequence[Creature]) -> list[Span]:
        """Returns a warning if the chosen weapon cannot hurt these targets, and names the weapons that can."""
        tables, attacker = self._session.tables, self._attackers[0]
        warnings = cannot_hurt(tables, attacker, self._way, targets)
        if not warnings:
            return []
        better = [way.label for way in self.ways if all(can_hurt(tables, attacker, way.strike, c) for c in targets)]
        if better:
            warnings.append(Span(fill("← → changes to what can: {weapons}", weapons=better), "good"))
        return warnings

    def _change_weapon(self, by: int) -> None:
        swept, self._way_index = self._way.sweeping, (self._way_index + by) % len(self.ways)
        self._rows = self._target_rows()
        self._offer_line()
        if swept != self._way.sweeping:
            self.menu.cursor = 0

    def _to_form(self) -> None:
        self.menu.close(_OPEN_FORM)

    def open_form(self) -> Dialog[object]:
        """Opens the form with every field of `attack`, on the highlighted target or else the first in sight."""
        highlighted = self.menu.current.targets if self.menu.current else ()
        aim = highlighted or self._visible[:1]
        weapon = self._way.word if self.ways else None
        texts = {"target": who_text(aim), "weapon": weapon or ""}
        title, layout = heading(_("Attack"), self._attackers), _LAYOUT
        if self.ways and self._way.strike.backstab:
            texts["backstab"], layout = TICKED, (*_LAYOUT, ("backstab",))
        about = "" if self.ways else _("No weapon is on the sheet: name one, or give its dice.")
        if highlighted:
            focus = "modifier"
        elif aim and not self.ways:
            focus = "weapon"
        else:
            focus = "target"
        return verb_form(
            self._session, "attack", self._attackers, layout=layout, title=title, about=about, texts=texts, focus=focus
        )

    def make(self, aim: _Aim) -> Dialog[object | Again]:
        """Attacks the chosen target. If the row stands for several, the master first ticks which of them."""
        blow = self._blow(aim)
        if self._line.text and not blow:
            raise Refusal("A typed roll is for one blow at one target. Erase it first.")
        if aim == _OPEN_FORM:
            return (yield from self.open_form()) or AGAIN
        if not self._way.sweeping:
            self._last_used["word"] = "" if self._way.strike.weapon else self._way.word or ""
        if blow:
            outcome = yield from blow.attempt(self._line.read())
            if outcome:
                commit(self._session, outcome)
            return outcome
        if aim.killing:
            return (yield from play(self._session, command("finish", who=who_text(aim.targets))))
        if len(aim.targets) == 1:
            return (yield from play(self._session, self._command(aim.targets)))
        page = who_is_caught(self._session, self._attackers, self._way, self.targets)
        return (yield from submit(self._session, page, lambda ticked: [self._command(ticked)])) or AGAIN

    def _command(self, targets: Sequence[Creature]) -> str:
        return command("attack", who=who_text(self._attackers), target=who_text(targets), **self._way.arguments)
