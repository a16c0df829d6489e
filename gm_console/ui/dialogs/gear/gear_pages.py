"""The pages of the gear screen. All draw the same columns: one waits for an act, and the others ask about that act."""

import re
from collections.abc import Callable, Sequence
from typing import TypeVar

from gm_console.model.creature import Creature
from gm_console.model.refusal import Refusal
from gm_console.model.spelling import fold
from gm_console.model.state import State
from gm_console.text.language import _
from gm_console.text.phrases import fill, phrase_text
from gm_console.ui.console.captions import name_span
from gm_console.ui.dialogs.gear import gear_drawing
from gm_console.ui.dialogs.gear.holdings import OWN, SHARED, Holdings
from gm_console.ui.selection import in_order
from gm_console.ui.toolkit.clicks import ClickTarget, FocusField, PickChoice, PickRow
from gm_console.ui.toolkit.lines import Cell, Line, Span, cut, line, whole_items, width_of
from gm_console.ui.toolkit.pages.menu import Menu
from gm_console.ui.toolkit.pages.options import Option
from gm_console.ui.toolkit.pages.page import STEPS, Key, Page, PageView, TextBox, paragraphs, slot

T = TypeVar("T")

_ROWS_TOLD = 3
_LEAST_BOX = 14


def prompt_line(prompt: str, width: int) -> Line:
    label = Span(f" {cut(prompt, width - _LEAST_BOX)} › ", "accent")
    return line(label, slot(width - width_of([label]) - 1))


def _party(holdings: Holdings) -> list[Creature]:
    """Returns those whom Tab goes through: the living of the party, and whoever is shown or marked."""
    acting = {creature.id for creature in holdings.actors}
    creatures = (c for c in holdings.state.creatures if (c.in_party and c.alive) or c.id in acting)
    return [holdings.shown] if holdings.is_draft else in_order(creatures)


def _names_line(holdings: Holdings, width: int) -> list[Line]:
    """Returns the line that names the party, and one that says what the marked do together."""
    party = _party(holdings)
    names: list[list[Cell]] = [
        [" ", Span(f" {c.tag or '·'} {name_span(c).text} ", "field" if c is holdings.shown else "dim", PickChoice(n))]
        for n, c in enumerate(party)
    ]
    lines = [line(*whole_items(names, width))] if len(party) > 1 else []
    if len(holdings.actors) > 1:
        together = fill("● {names} get, use, drop and pay together", names=[c.name for c in holdings.actors])
        lines.append(line(Span(cut(f" {together}", width), "accent")))
    return lines


class GearScreenPage(Page[T]):
    """The base of the gear screen's pages, which fill the window."""

    whole = True

    def __init__(self, holdings: Holdings) -> None:
        super().__init__(holdings.title)
        self.holdings = holdings

    def rows_needed(self, width: int) -> int:
        return 0


class ActPage(GearScreenPage[str]):
    """The page that moves the highlight, and answers the key of an act. `offered` returns the keys that act now."""

    def __init__(self, holdings: Holdings, offered: Callable[[], list[Key]]) -> None:
        super().__init__(holdings)
        self._offered = offered
        self.subtitle = _("/ to find") if holdings.is_draft else _("Tab, a digit, or c and a tag: whose · / to find")

    def keys(self) -> list[Key]:
        return [*self._offered(), *super().keys()]

    def handle(self, key: str) -> bool:
        holdings, party = self.holdings, _party(self.holdings)
        if key in STEPS:
            holdings.go_to(holdings.side, holdings.cursors[holdings.side] + STEPS[key])
        elif key == "left":
            holdings.side = OWN
        elif key == "right":
            holdings.go_to(SHARED, holdings.cursors[SHARED])
        elif key in ("tab", "shift+tab"):
            holdings.show(party[(party.index(holdings.shown) + (1 if key == "tab" else -1)) % len(party)])
        elif key.isdigit() and not holdings.is_draft:
            seated = next((creature for creature in holdings.state.creatures if creature.tag == key), None)
            if not seated:
                raise Refusal("Nobody has the tag “{text}”.", text=key)
            holdings.show(seated)
        elif any(offer.key == key for offer in self._offered()):
            self.close(key)
        elif len(key) == 1:
            raise Refusal("“{key}” does nothing on this row. The keys are below.", key=key)
        else:
            return False
        return True

    def handle_click(self, target: ClickTarget) -> bool:
        match target:
            case FocusField(side):
                self.holdings.side = side
            case PickRow(row):
                self.holdings.go_to(self.holdings.side, row)
            case PickChoice(index):
                self.holdings.show(_party(self.holdings)[index])
            case _:
                return False
        return True

    def view(self, width: int, height: int) -> PageView:
        holdings, row = self.holdings, self.holdings.row
        told = self.error_lines(width) or paragraphs([holdings.said], width)[:_ROWS_TOLD]
        # A name that its column cuts short, as a secret often is, is given whole.
        name = gear_drawing.label(holdings, row) if row else ""
        whole = paragraphs([Span(name, "dim")], width)[:_ROWS_TOLD] if len(name) > width // 2 - _LEAST_BOX else []
        return gear_drawing.screen(holdings, width, height, [*whole, *told], head=_names_line(holdings, width))


class LinePage(GearScreenPage[str]):
    """The page that asks for a count or a sum on a line under the columns, and answers the text.

    `written` returns the command for a text. It is tried as that is typed, to show the money and the load after it.
    """

    box: TextBox

    def __init__(
        self, holdings: Holdings, prompt: str, text: str = "", written: Callable[[str], str] | None = None
    ) -> None:
        super().__init__(holdings)
        self._prompt, self._written = prompt, written
        self.box = TextBox(text, selected=True)
        self._trials: dict[str, State | Refusal] = {}

    def keys(self) -> list[Key]:
        return [Key("enter", _("done")), *super().keys()]

    def handle(self, key: str) -> bool:
        if key != "enter":
            return self.surface.edit(self.box, key)
        if not self.box.text.strip():
            raise Refusal("Fill this in.")
        self.close(self.box.text.strip())
        return True

    def paste(self, text: str) -> None:
        self.surface.write(self.box, text)

    def _trial(self) -> State | Refusal:
        text = self.box.text.strip()
        # Made-up dice would show a sum that the real roll will not give.
        if not (self._written and text) or re.search(r"(?i)d[0-9%]", text):
            return self.holdings.state
        if text not in self._trials:
            try:
                self._trials[text] = self.holdings.tried([self._written(text)]).campaign.state
            except Refusal as why:
                self._trials[text] = why
        return self._trials[text]

    def view(self, width: int, height: int) -> PageView:
        trial, holdings = self._trial(), self.holdings
        after, doubt = (None, [Span(phrase_text(trial), "warn")]) if isinstance(trial, Refusal) else (trial, [])
        bottom = [prompt_line(self._prompt, width), *(self.error_lines(width) or paragraphs(doubt, width))]
        return gear_drawing.screen(holdings, width, height, bottom, head=_names_line(holdings, width), after=after)


class FindPage(LinePage):
    """The page that moves the highlight to the things whose names hold what is typed. ↑ and ↓ go among them."""

    def __init__(self, holdings: Holdings) -> None:
        super().__init__(holdings, _("Find"))
        self._names = {
            (side, index): fold(gear_drawing.label(holdings, row))
            for side, rows in enumerate(holdings.columns)
            for index, row in enumerate(rows)
        }

    def keys(self) -> list[Key]:
        return [Key("down", _("next")), *super().keys()]

    def handle(self, key: str) -> bool:
        handled = key in ("up", "down") or super().handle(key)
        found = [at for at, name in self._names.items() if fold(self.box.text) in name]
        here = self.holdings.side, self.holdings.cursors[self.holdings.side]
        if not found:
            self.open, self.error = True, _("Nothing matches.")
        elif here not in found:
            self.holdings.go_to(*found[0])
        elif key in ("up", "down"):
            self.holdings.go_to(*found[(found.index(here) + STEPS[key]) % len(found)])
        return handled


class WhomPage(Menu[T]):
    """A list of creatures, each picked by its tag, that is drawn in place of the right column."""

    whole = True

    def __init__(self, holdings: Holdings, question: str, options: Sequence[Option[T]]) -> None:
        super().__init__(holdings.title, options)
        self._holdings, self._question = holdings, question

    def view(self, width: int, height: int) -> PageView:
        def column(room: int, rows: int) -> gear_drawing.Column:
            def row_at(index: int) -> list[Span]:
                option = self.options[index]
                name = f"{option.key or ' '} {option.cells[0]}"
                return gear_drawing.list_row(name, "", room, (PickRow(index),), here=index == self.cursor)

            listed = gear_drawing.window(len(self.options), self.cursor, rows - 1, row_at)
            return [gear_drawing.heading_row(self._question, room), *listed]

        bottom = [*([prompt_line(_("Find"), width)] if self.searching else []), *self.error_lines(width)]
        head = _names_line(self._holdings, width)
        return gear_drawing.screen(self._holdings, width, height, bottom, head=head, right=column)
