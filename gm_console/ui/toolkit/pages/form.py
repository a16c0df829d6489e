"""A page of fields to fill in."""

from collections.abc import Callable, Sequence

from rich.cells import cell_len

from gm_console.commands.parser import ArgumentError
from gm_console.model.refusal import Refusal
from gm_console.text.language import _
from gm_console.text.phrases import phrase_text
from gm_console.ui.toolkit.clicks import ClickTarget, FocusField, PickChoice, PlaceCaret
from gm_console.ui.toolkit.lines import BLANK, Line, Span, fit, line, whole_items
from gm_console.ui.toolkit.pages.field import Field
from gm_console.ui.toolkit.pages.page import Key, Page, PageView, Paragraph, paragraphs

_LEAST_FIELD_ROWS = 4
_MOST_CHOICES_SHOWN = 20
_TIP_ROWS = 2
# In a field taller than this, Enter breaks the line.
_SHORT_TEXT_ROWS = 3
# Escape discards fewer characters than this without asking, because typing them again is quicker than answering.
_WORTH_KEEPING = 4
# The footer names ctrl+n, because VS Code keeps ctrl+j from its terminal.
_NEW_LINE_KEYS = ("ctrl+n", "ctrl+j")


class Form(Page[bool]):
    """A form answers True when it is accepted. Each of its `rows` is some fields, or the heading of a section.

    Enter accepts the form from any field. In a `stepwise` form, which is too long to risk that, Enter goes to the next
    field.
    """

    def __init__(
        self,
        title: str,
        rows: Sequence[Sequence[Field] | str],
        *,
        above: Sequence[Paragraph] = (),
        below: Callable[[], Sequence[Paragraph]] = tuple,
        keys: Sequence[Key] = (),
        stepwise: bool = False,
        enter: str = "",
    ) -> None:
        super().__init__(title, keys)
        self._above, self._below, self._stepwise, self._enter = above, below, stepwise, enter
        self._set_rows(rows)
        self.field = self._first_missing() or self._order[0]
        self.box = self.field.box
        self._foot: Sequence[Paragraph] | None = None
        self._confirming_discard = False

    def _set_rows(self, rows: Sequence[Sequence[Field] | str]) -> None:
        self._layout = rows
        self._rows = [row for row in rows if row and not isinstance(row, str)]
        self.fields = {field.key: field for row in self._rows for field in row}
        self._order = list(self.fields.values())

    def __getitem__(self, key: str) -> str:
        return self.fields[key].text

    def given(self) -> dict[str, str]:
        """Returns the text of each field that is not empty, by its key."""
        return {key: field.text for key, field in self.fields.items() if field.text}

    def fill(self, **texts: str) -> None:
        for key, text in texts.items():
            self.fields[key].set(text)
        self._foot = None

    def go_to(self, field: Field) -> None:
        self.field.set(self.field.text)
        self.field, self.box = field, field.box

    def fault(self, key: str, message: str) -> None:
        """Moves to the field with that key, and shows the message as an error in it."""
        self.go_to(self.fields[key])
        self.error = f"{self.field.label}: {message}"

    def refuse(self, why: Refusal) -> None:
        if isinstance(why, ArgumentError) and why.param.key in self.fields:
            self.fault(why.param.key, phrase_text(why.why))
        else:
            super().refuse(why)

    def _first_missing(self) -> Field | None:
        """Returns the first required field that is still empty."""
        return next((field for field in self._order if field.required and not field.text), None)

    def press(self, key: str) -> bool:
        was_confirming, self._foot = self._confirming_discard, None
        handled = True if was_confirming and key == "enter" else super().press(key)
        if was_confirming:
            self._confirming_discard = False
        return handled

    def leave(self) -> None:
        """Closes the form on Escape. If enough has been typed to be worth keeping, a second Escape must confirm."""
        typed = [field.text for field in self._order if field.changed and not (field.closed or field.switch)]
        if self._confirming_discard or (len(typed) < 2 and len("".join(typed)) < _WORTH_KEEPING):
            self.close()
        else:
            self._confirming_discard = True

    def handle(self, key: str) -> bool:
        at, field = self._order.index(self.field), self.field
        if field.rows > 1 and (key in _NEW_LINE_KEYS or (key == "enter" and field.rows > _SHORT_TEXT_ROWS)):
            self.surface.write(field.box, "\n")
        elif key == "ctrl+s" or (key == "enter" and not (self._stepwise and field is not self._order[-1])):
            self._accept()
        elif key in ("tab", "shift+tab", "enter"):
            self.go_to(self._order[(at + (-1 if key == "shift+tab" else 1)) % len(self._order)])
        elif key in ("up", "down"):
            if not (field.rows > 1 and field.press(key, self.surface)):
                self._change_row(1 if key == "down" else -1)
        else:
            return field.press(key, self.surface)
        return True

    def handle_click(self, target: ClickTarget) -> bool:
        self._foot, self._confirming_discard = None, False
        field = self.field
        match target:
            case FocusField(index):
                self.go_to(self._order[index])
            case PickChoice(index):
                field.set(field.names[index])
            case PlaceCaret(position):
                field.box.set(field.text, selected=field.closed, caret=position)
            case _:
                return False
        return True

    def _accept(self) -> None:
        if missing := self._first_missing():
            self.error = _("Fill this in.") if missing is self.field else ""
            self.go_to(missing)
        else:
            self.close(True)

    def _change_row(self, by: int) -> None:
        at, here = next((n, row) for n, row in enumerate(self._rows) if self.field in row)
        row = self._rows[(at + by) % len(self._rows)]
        self.go_to(row[here.index(self.field) * len(row) // len(here)])

    def paste(self, text: str) -> None:
        if not self.field.switch:
            self.surface.write(self.field.box, self.field.join(text))
            self._foot, self._confirming_discard = None, False

    def keys(self) -> list[Key]:
        field, done = self.field, self._enter or _("done")
        if self._confirming_discard:
            return [Key("enter", _("keep it")), Key("escape", _("discard it"))]
        onward = [Key("tab", _("next"))] if len(self._order) > 1 else []
        if field.rows > _SHORT_TEXT_ROWS:
            keys = [Key("ctrl+s", done), *onward]
        elif self._stepwise:
            keys = [Key("enter", _("next")), Key("ctrl+s", done)]
        else:
            keys = [Key("enter", done), *onward]
            if field.rows > 1:
                keys.append(Key("ctrl+n", _("new line")))
        if field.switch:
            keys.append(Key(" ", _("tick")))
        elif field.cycles:
            keys.append(Key("right", _("change")))
        if field.box.suggestion:
            keys.append(Key("delete", _("as typed")))
        return [*keys, *super().keys()]

    def _tips(self, width: int) -> list[Line]:
        """Returns the focused field's hint, and the choices that the field itself does not show."""
        field = self.field
        row = next(row for row in self._rows if field in row)
        names = field.names
        offered = [] if field.shows_all_choices(self._sizes(row, width)[1]) else field.matches()[:_MOST_CHOICES_SHOWN]
        choices = [
            (" ", Span(f" {name} ", "field", PickChoice(names.index(name)) if name in names else None))
            for name in offered
            if field.box.selected or name != field.box.text
        ]
        hint = paragraphs([Span(field.hint, "dim")], width)[:_TIP_ROWS] if field.hint else []
        label = Span(f" {_('Choose:') if field.closed else _('Or choose:')}", "dim")
        chips = whole_items(choices, width - 1 - cell_len(label.text))
        if chips:
            return [*hint, line(label, *chips)]
        return hint or [BLANK]

    def _head_and_foot(self, width: int) -> tuple[list[Line], list[Line]]:
        """Returns the lines above the fields and the lines below them."""
        if self._foot is None:
            self._foot = self._below()
        if self._confirming_discard:
            warning = Span(_("Discard what you typed? Esc again discards it; Enter keeps it."), "warn")
            message = paragraphs([warning], width)
        else:
            message = self.error_lines(width) or self._tips(width)
        return paragraphs(self._above, width), [*message, *paragraphs(self._foot, width)]

    def rows_needed(self, width: int) -> int:
        head, foot = self._head_and_foot(width)
        rows = (1 if isinstance(row, str) else max(field.rows for field in row) for row in self._layout if row)
        return len(head) + sum(rows) + len(foot)

    def view(self, width: int, height: int) -> PageView:
        """Lays the form out. Spare rows go to the buttons, then between the sections, then to a field for long text."""
        head, foot = self._head_and_foot(width)
        body: list[Line] = []
        focus: list[int] = []
        spare = height - self.height(width) - _TIP_ROWS
        buttons = self.buttons(Key("ctrl+s", self._enter or _("done")), spare)
        spare -= len(buttons)
        gaps = sum(isinstance(row, str) for row in self._layout[1:] if row) + 1
        spaced = spare >= gaps
        spare = spare - gaps if spaced else max(spare, 0)
        for row in filter(None, self._layout):
            if isinstance(row, str):
                if spaced and body:
                    body.append(BLANK)
                body.append(line(Span(f" {row} ", "strong"), Span("─" * (width - cell_len(row) - 4), "faint")))
            else:
                first, rows = len(body), max(field.rows for field in row)
                if rows > _SHORT_TEXT_ROWS:
                    rows, spare = rows + spare, 0
                body += self._lines(row, width, rows)
                if self.field in row:
                    focus = [first - 1, len(body) - 1, first]
        if spaced:
            foot = [BLANK, *foot]
        foot = [*foot, *buttons][: max(height - len(head) - min(len(body), _LEAST_FIELD_ROWS), 1)]
        return PageView(body, head[: max(height - len(foot) - 1, 0)], foot, focus)

    def _sizes(self, row: Sequence[Field], width: int) -> tuple[list[int], int]:
        """Returns the widths of the row's labels, and the width of each of its values.

        First labels line up down the whole form. The others line up among rows with the same number of fields.
        """
        peers = [other for other in self._rows if len(other) == len(row)]
        labels = [max(cell_len(other[n].label) for other in (peers if n else self._rows)) for n in range(len(row))]
        return labels, max((width - 1 - sum(labels) - 3 * len(row)) // len(row), 3)

    def _lines(self, row: Sequence[Field], width: int, height: int) -> list[Line]:
        labels, room = self._sizes(row, width)
        lines: list[list[Span]] = [[] for _ in range(height)]
        for field, size in zip(row, labels, strict=True):
            active, focus = field is self.field, FocusField(self._order.index(field))
            label = f"{' ▸' if active else '  '}{fit(field.label, size)} "
            cells = field.cells(room, height, active, focus)
            on_label = (focus, "right") if field.switch else focus
            for y, spans in enumerate(lines):
                spans.append(Span(" " * (size + 3) if y else label, "accent" if active else "plain", on_label))
                spans += cells[y]
        return [line(*spans) for spans in lines]
