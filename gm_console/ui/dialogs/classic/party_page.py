"""The page of the party's half of a round, which draws the rows and takes the keys that change them."""

from collections.abc import Sequence
from itertools import groupby
from typing import Literal

from gm_console.model.creature import Creature
from gm_console.model.naming import split_number, without_number
from gm_console.model.refusal import Refusal
from gm_console.rules.classic.combatants import can_be_finished
from gm_console.text.language import _
from gm_console.text.phrases import fill
from gm_console.ui.dialogs.classic.attack_options import cannot_hurt, tagged, why_unarmed
from gm_console.ui.dialogs.classic.called_blow import no_such_letter
from gm_console.ui.dialogs.classic.party_rows import PartyRow, PartyRows
from gm_console.ui.dialogs.target_lists import vitals
from gm_console.ui.session import Session
from gm_console.ui.toolkit.clicks import ClickTarget, PickRow
from gm_console.ui.toolkit.lines import Cell, Line, Span, aligned, clipped, column_widths, line
from gm_console.ui.toolkit.pages.page import STEPS, Key, Page, PageView, Paragraph, paragraphs

PartyRequest = Literal["play", "roll the rest", "roll the rest as suggested", "finish", "find", "undo"]

_MARGIN = 5
_FOE_LINES = 2
# Either of these after a digit, as in `2.`, goes to the row of the character with that tag.
_AFTER_A_DIGIT = (".", ":")


class PartyPage(Page[PartyRequest]):
    """The party's rows, with a line for the dice on the highlighted one. It answers what the master wants played.

    `suggesting` is True from a `*` that stopped for want of targets until the next key.
    """

    def __init__(self, session: Session, party: PartyRows) -> None:
        super().__init__(_("The party attacks"))
        self._session, self._party = session, party
        yet_to_act = [row for row in party.rows if not party.has_acted(row)]
        self.row = (party.waiting() or yet_to_act or party.rows)[0]
        self.suggesting = False

    def move_on(self) -> None:
        """Highlights the next who is waiting, going round to the top. The highlight stays if nobody is."""
        rows, waiting = self._party.rows, self._party.waiting()
        after = rows.index(self.row) + 1
        self.row = next((row for row in rows[after:] + rows[:after] if row in waiting), self.row)

    def handle(self, key: str) -> bool:
        row, rows = self.row, self._party.rows
        suggesting, self.suggesting = self.suggesting, False
        if key == "enter":
            self.close("play")
        elif key == "*":
            self.close("roll the rest as suggested" if suggesting else "roll the rest")
        elif key == "/":
            self.close("find")
        elif key == "!" and self._can_finish():
            self.close("finish")
        elif key in ("up", "down"):
            self.row = rows[(rows.index(row) + STEPS[key]) % len(rows)]
        elif key in STEPS:
            self.row = rows[max(min(rows.index(row) + STEPS[key], len(rows) - 1), 0)]
        elif key in ("tab", "shift+tab"):
            row.change_way(1 if key == "tab" else -1)
            row.holds_back = False
        elif key in ("left", "right"):
            self._party.change_target(row, 1 if key == "right" else -1)
            row.holds_back = False
        elif key == " " and not row.line.text:
            self._skip_or_bring_back()
        elif foe := next((foe for foe in self._party.foes if foe.tag == key), None):
            row.aim(foe)
            row.holds_back = False
        elif key in _AFTER_A_DIGIT:
            self._go_to_character()
        elif ally := next((other for other in rows if other.member.is_ally and other.member.tag == key), None):
            self.row = ally
        elif key in ("u", "ctrl+z") and all(creature.tag != key for creature in self._session.state.creatures):
            self.close("undo")
        elif len(key) == 1 and key.isalpha():
            # The roll that follows was meant for some other foe, so it must not reach the one that the row had.
            row.aim(None)
            if key.isupper():
                raise Refusal("No foe here has the letter {letter}. To use that key, leave with Esc.", letter=key)
            raise no_such_letter(key)
        else:
            return row.line.press(key)
        return True

    def _go_to_character(self) -> None:
        """Highlights the character whose digit was just typed. A digit alone would be taken for a roll."""
        digit = self.row.line.text
        speaker = next((row for row in self._party.rows if row.member.tag == digit), None)
        if not speaker:
            # The line is spoilt on purpose, so that the roll that follows cannot be played for the wrong attacker.
            self.row.line.text += "."
            raise Refusal("Type the digit of a character who can attack, and then a full stop.")
        self.row.line.text, self.row = "", speaker

    def _skip_or_bring_back(self) -> None:
        self.row.holds_back = not self.row.holds_back
        if self.row.holds_back:
            self.move_on()
            if self._party.all_done():
                self.close()

    def handle_click(self, target: ClickTarget) -> bool:
        if isinstance(target, PickRow):
            self.row, self.suggesting = self._party.rows[target.index], False
        return isinstance(target, PickRow)

    def paste(self, text: str) -> None:
        self.row.line.paste(text)

    def _can_finish(self) -> bool:
        return bool(self.row.target and can_be_finished(self.row.target))

    def keys(self) -> list[Key]:
        return [
            Key("enter", _("roll")),
            Key("1.", _("who")),
            Key("a-z", _("target")),
            Key("tab", _("weapon")),
            Key("*", _("the rest")),
            Key(" ", _("skip")),
            Key("+", _("modifier")),
            *super().keys(),
        ]

    def _cells(self, row: PartyRow) -> list[Cell]:
        name, here = Span(tagged(row.member).text, "strong"), row is self.row
        if row.dispari_only:
            return [name, Span(_("holds back") if row.holds_back else _("Dispari test…"), "dim")]
        if self._party.has_acted(row) and not here:
            return [name, Span(_("has acted"), "dim")]
        if row.holds_back and not here:
            return [name, Span(_("holds back"), "dim")]
        weapon = Span(row.way.label, press=self._click(row, "tab")) if row.way else Span(_("weapon?"), "warn")
        blow = self._party.blow(row)
        target, needs = Span(_("target?"), "warn"), Span("")
        if row.target:
            target = tagged(row.target)
        elif self._party.suggestion:
            target = Span(f"{tagged(self._party.suggestion).text}?", "warn")
        if row.holds_back and not row.line.text:
            needs = Span(_("holds back"), "dim")
        elif blow:
            needs = blow.needs()
        return [name, weapon, target._replace(press=self._click(row, "right")), needs]

    def _click(self, row: PartyRow, key: str) -> tuple[PickRow, str]:
        return PickRow(self._party.rows.index(row)), key

    def _row_lines(self, width: int) -> list[Line]:
        rows, box = self._party.rows, self.row.line.box()
        cells = [self._cells(row) for row in rows]
        widths = column_widths(cells, width - _MARGIN - len(box.text) - 2)
        lines = []
        for index, row in enumerate(rows):
            here = row is self.row
            shown = aligned(cells[index], widths)
            if row.result and not here:
                shown = [shown[0], *row.result]
            elif here and not row.dispari_only:
                shown.append(box)
            marks = [
                Span(" ▸" if here else "  ", "accent"),
                Span(" ✓ " if self._party.has_acted(row) else "   ", "good"),
            ]
            spans = clipped([*marks, *shown], width)
            lines.append(line(*spans, background="cursor" if here else "plain", press=PickRow(index)))
        return lines

    def _remarks(self) -> list[Paragraph]:
        """Returns what the highlighted row wants, or the sums of what is typed on it, and any warnings."""
        row, tables = self.row, self._session.tables
        if self.suggesting:
            return [Span(_("Their target is down. * again attacks the one shown; a letter picks another."), "warn")]
        if row.dispari_only:
            return [Span(_("Enter opens the opposed test."), "dim")]
        if not row.way:
            how = _("Tab picks a weapon.") if row.ways else _("Enter picks a weapon, or its dice.")
            return [Span(f"{why_unarmed(tables, row.member)} {how}".strip(), "warn")]
        blow = self._party.blow(row)
        if not blow:
            return [] if self.error else [Span(no_target_text(row), "warn")]
        typed = [] if self.error else blow.preview(row.line)
        remarks: list[Paragraph] = [typed or blow.prompt(), *cannot_hurt(tables, row.member, row.way, [blow.target])]
        if self._can_finish():
            remarks.append(Span(fill("{who} is helpless: ! gives the killing blow.", who=blow.target.name), "warn"))
        return [*remarks, row.result] if row.result else remarks

    def _foe_lines(self, width: int) -> list[Line]:
        """Returns the letters of the foes in sight, since the dialog may cover their rows in the party pane."""
        in_sight = [foe for foe in self._party.foes if foe.tag and not foe.hidden]
        foes = [Span(f"{foe.tag} {foe.name} {vitals(foe)}   ", "dim", foe.tag) for foe in in_sight]
        lines = paragraphs([foes], width - 1) if foes else []
        if len(lines) > _FOE_LINES:
            lines = paragraphs([_letters_by_kind(in_sight)], width - 1)
        if len(lines) > _FOE_LINES:
            lines[_FOE_LINES - 1 :] = [line(*lines[_FOE_LINES - 1].spans, Span("…", "dim"))]
        return lines

    def _foot(self, width: int) -> list[Line]:
        return [*self.error_lines(width), *paragraphs(self._remarks(), width), *self._foe_lines(width)]

    def rows_needed(self, width: int) -> int:
        return len(self._party.rows) + len(self._foot(width))

    def view(self, width: int, height: int) -> PageView:
        at = self._party.rows.index(self.row)
        return PageView(self._row_lines(width), foot=self._foot(width)[: max(height - 1, 1)], focus=[at])


def _letters_by_kind(foes: Sequence[Creature]) -> list[Span]:
    """Returns each kind of foe with its letters, for a crowd that is too large to name one by one."""
    spans = []
    for _kind, alike in groupby(foes, lambda foe: split_number(foe.name)[0]):
        first, *others = alike
        spans.append(Span(f"{without_number(first.name) if others else first.name}: ", "dim"))
        spans += [Span(f"{foe.tag} ", "plain", foe.tag) for foe in (first, *others)]
        spans.append(Span("  "))
    return spans


def no_target_text(row: PartyRow) -> str:
    if row.lost:
        return fill("{who} is down: press the letter of a new target.", who=row.lost.name)
    return _("Press the letter of a target.")
