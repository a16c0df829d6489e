"""Fields to fill in."""

from collections.abc import Callable, Sequence

from rich.cells import cell_len

from gm_console.commands.parse import ArgumentError
from gm_console.model.refusal import Refusal
from gm_console.text.language import _
from gm_console.text.phrases import say
from gm_console.ui.lines import Line, Span, clipped, fit, line, window
from gm_console.ui.pages.field import Field
from gm_console.ui.pages.page import Key, Page, Paragraph, paragraphs

_LEAST_FIELD_ROWS = 4


class Form(Page[bool]):
    """Enter accepts it from any field. In a `stepwise` one, too long to risk that, Enter is the next field."""

    def __init__(
        self,
        title: str,
        rows: Sequence[Sequence[Field]],
        *,
        above: Sequence[Paragraph] = (),
        below: Callable[[], Sequence[Paragraph]] = tuple,
        keys: Sequence[Key] = (),
        stepwise: bool = False,
        enter: str = "",
    ) -> None:
        super().__init__(title, keys)
        self._rows, self._above, self._below, self._stepwise, self._enter = rows, above, below, stepwise, enter
        self.fields = {field.key: field for row in rows for field in row}
        self._order = list(self.fields.values())
        self.field = self._missing() or self._order[0]
        self._top = 0
        self._foot: Sequence[Paragraph] | None = None

    def __getitem__(self, key: str) -> str:
        return self.fields[key].text

    def given(self) -> dict[str, str]:
        return {key: field.text for key, field in self.fields.items() if field.text}

    def fill(self, **texts: str) -> None:
        for key, text in texts.items():
            self.fields[key].editor.set(text, fresh=True)
        self._foot = None

    def go_to(self, field: Field) -> None:
        self.field.editor.set(self.field.text, fresh=True)
        self.field = field

    def refuse(self, why: Refusal) -> None:
        if isinstance(why, ArgumentError) and why.param.key in self.fields:
            self.go_to(self.fields[why.param.key])
            self.error = f"{self.field.label}: {say(why.why)}"
        else:
            super().refuse(why)

    def _missing(self) -> Field | None:
        return next((field for field in self._order if field.required and not field.text), None)

    def handle(self, key: str) -> bool:
        at, self._foot = self._order.index(self.field), None
        if key == "ctrl+s" or (key == "enter" and not (self._stepwise and self.field is not self._order[-1])):
            if missing := self._missing():
                self.error = _("Fill this in.") if missing is self.field else ""
                self.go_to(missing)
            else:
                self.close(True)
        elif key in ("tab", "shift+tab", "enter"):
            self.go_to(self._order[(at + (-1 if key == "shift+tab" else 1)) % len(self._order)])
        elif key in ("up", "down"):
            row = self._rows[(self._row() + (1 if key == "down" else -1)) % len(self._rows)]
            here = self._rows[self._row()]
            self.go_to(row[here.index(self.field) * len(row) // len(here)])
        elif key.startswith("field:"):
            self.go_to(self.fields[key.removeprefix("field:")])
            if self.field.switch or self.field.closed:
                self.field.press("right")
        else:
            return self.field.press(key)
        return True

    def paste(self, text: str) -> None:
        if not self.field.switch:
            self.field.editor.insert(self.field.join(text))
            self._foot = None

    def keys(self) -> list[Key]:
        accept = [Key("enter", _("next")), Key("ctrl+s", _("done"))] if self._stepwise else []
        accept = accept or [Key("enter", self._enter or _("done")), *[Key("tab", _("next"))] * (len(self._order) > 1)]
        own = [Key(" ", _("tick"))] if self.field.switch else [Key("right", _("change"))] if self.field.cycles else []
        return [*accept, *own, *super().keys()]

    def _row(self) -> int:
        return next(index for index, row in enumerate(self._rows) if self.field in row)

    def _frame(self, width: int) -> tuple[list[Line], list[Line]]:
        if self._foot is None:
            self._foot = self._below()
        tips = " · ".join(self.field.tips())
        tip = line(*clipped([Span(f" {tips}", "dim")], width))
        return paragraphs(self._above, width), [*(self.error_lines(width) or [tip]), *paragraphs(self._foot, width)]

    def rows_needed(self, width: int) -> int:
        head, foot = self._frame(width)
        return len(head) + len(self._rows) + len(foot)

    def lines(self, width: int, height: int) -> list[Line]:
        head, foot = self._frame(width)
        foot = foot[: max(height - len(head) - min(len(self._rows), _LEAST_FIELD_ROWS), 1)]
        room = max(height - len(head) - len(foot), 1)
        self._top = window(len(self._rows), self._row(), room, self._top)
        hidden = len(self._rows) - self._top - room
        self.subtitle = "↓" if hidden > 0 else "↑" if self._top else ""
        return [*head, *(self._line(row, width) for row in self._rows[self._top : self._top + room]), *foot]

    def _line(self, row: Sequence[Field], width: int) -> Line:
        """Labels line up down the first column, and down rows of as many fields."""
        spans: list[Span] = []
        peers = [other for other in self._rows if len(other) == len(row)]
        labels = [max(cell_len(other[n].label) for other in (peers if n else self._rows)) for n in range(len(row))]
        room = max((width - 1 - sum(labels) - 3 * len(row)) // len(row), 3)
        for field, size in zip(row, labels, strict=True):
            active = field is self.field
            label = Span(f"{' ▸' if active else '  '}{fit(field.label, size)} ", "accent" if active else "dim")
            spans += [cell._replace(press=f"field:{field.key}") for cell in (label, *field.spans(room, active))]
        return line(*spans)
