"""One field of a form."""

from collections.abc import Callable

from rich.cells import cell_len

from gm_console.commands.completion import matching
from gm_console.commands.kinds import Choices
from gm_console.model.spelling import fold
from gm_console.model.vocabulary import YES_NO
from gm_console.text.language import language
from gm_console.text.phrases import fill
from gm_console.ui.toolkit.clicks import FocusField, PickChoice, PlaceCaret
from gm_console.ui.toolkit.lines import Span, Style, clipped, cut, fit, width_of, wrap
from gm_console.ui.toolkit.pages.page import Surface, TextBox, slot

TICKED = "yes"

_EMPTY_FIELD_WIDTH = 12
_NONE = "–"


class Field:
    """A labelled value. A `closed` field takes only its `choices`, and typing the start of one is enough. A `switch` is
    a tick box.

    The `example` shows while the field is empty, and the `hint` while it has the focus. A field of several `rows` keeps
    line breaks. `join` is applied to pasted text, for example to make several lines into one.
    """

    def __init__(
        self,
        key: str,
        label: str,
        text: str = "",
        *,
        choices: Choices = (),
        closed: bool = False,
        switch: bool = False,
        required: bool = False,
        hint: str = "",
        example: str = "",
        rows: int = 1,
        join: Callable[[str], str] = str,
    ) -> None:
        self.key, self.label, self.hint, self.rows, self.join = key, label, hint, rows, join
        self.choices, self.closed, self.switch, self.required = choices, closed, switch, required
        example = example and fill("e.g. {example}", example=example)
        self.box = TextBox(text, selected=True, example=example, multiline=rows > 1)
        self.first = text

    def set(self, text: str) -> None:
        self.box.set(text, selected=True)

    @property
    def names(self) -> list[str]:
        """The names of all the choices, with "" last if the field is closed and may stay empty."""
        names = matching(self.choices, "", language())
        return [*names, ""] if self.closed and not self.required else list(names)

    def matches(self) -> list[str]:
        """Returns the choices that match what has been typed."""
        return matching(self.choices, "" if self.box.selected else self.box.text, language())

    @property
    def text(self) -> str:
        """The field's value, including any completion that is on show."""
        typed = self.box.text.strip()
        if not (self.closed and typed):
            return self.box.suggestion or typed
        found = matching(self.choices, typed, language())
        return next((name for name in found if fold(name) == fold(typed)), found[0] if found else typed)

    @property
    def changed(self) -> bool:
        return self.text != self.first

    @property
    def cycles(self) -> bool:
        """True if ← and → go through the choices, because there is no typed text for them to move in."""
        untouched = not self.text or (self.box.selected and self.text in self.names)
        return bool(self.choices) and (self.closed or untouched)

    def press(self, key: str, surface: Surface) -> bool:
        if self.switch:
            if key in (" ", "left", "right"):
                self.set("" if self.text else TICKED)
            elif len(key) == 1 and (answer := YES_NO.find(key)):
                self.set(TICKED if answer == "yes" else "")
            else:
                return False
        elif self.cycles and (key in ("left", "right") or (key == " " and self.closed and self.box.selected)):
            names = list(dict.fromkeys(self.names if self.required else [*self.names, ""]))
            at = names.index(self.text) if self.text in names else -1
            self.set(names[(at + (-1 if key == "left" else 1)) % len(names)])
        elif self.box.suggestion and key in ("right", "end"):
            self.box.set(self.box.suggestion)
        elif self.box.suggestion and key == "delete":
            self.box.suggestion = ""
        else:
            handled = surface.edit(self.box, key)
            if len(key) == 1:
                self._complete()
            return handled
        return True

    def _complete(self) -> None:
        """Suggests a choice if it is the only match. Numbers are not completed: `1` must never turn into `10`."""
        typed, found = self.box.text, self.matches()
        if not self.closed and typed[:1].isalpha() and len(found) == 1 and fold(found[0]) != fold(typed):
            self.box.suggestion = found[0]

    def _buttons(self, active: bool) -> list[Span]:
        """Returns a radio button for each of `names`."""
        text = self.text
        chosen: Style = "accent" if active else "strong"
        return [
            Span(f"◉ {name or _NONE}  ", chosen) if name == text else Span(f"○ {name or _NONE}  ", "dim")
            for name in self.names
        ]

    def shows_all_choices(self, width: int) -> bool:
        return self.closed and self.text in (*self.names, "") and width_of(self._buttons(False)) - 2 <= width

    def cells(self, width: int, height: int, active: bool, focus: FocusField) -> list[list[Span]]:
        """Returns the field's rows, exactly `width` by `height`. Every click on them starts with `focus`."""
        rows = [clipped(row, width) for row in self._rows(width, height, active, focus)]
        rows += [[]] * (height - len(rows))
        return [[*row, Span(" " * (width - width_of(row)), press=(focus, PlaceCaret()))] for row in rows]

    def _rows(self, width: int, height: int, active: bool, focus: FocusField) -> list[list[Span]]:
        text = self.text
        if self.switch:
            style: Style = "good" if text else "plain"
            return [[Span("[x]" if text else "[ ]", "caret" if active else style, (focus, "right"))]]
        if self.shows_all_choices(width):
            *buttons, last = (
                button._replace(press=(focus, PickChoice(n))) for n, button in enumerate(self._buttons(active))
            )
            return [[*buttons, last._replace(text=last.text.rstrip())]]
        if self.closed and (self.box.selected or not text or not active):
            value = Span(cut(text or _NONE, width - 4), "caret" if active else "strong", (focus, "right"))
            return [[Span("‹ ", "dim", (focus, "left")), value, Span(" ›", "dim", (focus, "right"))]]
        if active:
            return [[slot(width)]] * (height if self.rows > 1 else 1)
        if not text:
            example = self.box.example
            return [
                [
                    Span(example, "example", focus)
                    if example
                    else Span("┄" * min(width, _EMPTY_FIELD_WIDTH), "faint", focus)
                ]
            ]
        if self.rows > 1:
            lines = [row for paragraph in text.splitlines()[:height] for row in wrap([paragraph], width)]
            return [[Span(fit(row.text, width), "strong", focus)] for row in lines[:height]]
        shown = cut(text, width)
        if cell_len(shown) != len(shown):
            return [[Span(shown, "strong", (focus, PlaceCaret()))]]
        return [[Span(letter, "strong", (focus, PlaceCaret(n))) for n, letter in enumerate(shown)]]
