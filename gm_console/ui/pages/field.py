"""One field of a form."""

from collections.abc import Callable

from gm_console.commands.complete import matching
from gm_console.commands.kinds import Choices
from gm_console.model.spelling import fold
from gm_console.model.words import YES_NO
from gm_console.text.language import language
from gm_console.ui.lines import Span, fit
from gm_console.ui.pages.editor import Editor

TICKED = "yes"

_BLANK = 12
_TIPS = 20


class Field:
    """A `closed` field takes only its choices, and the start of one is enough. A `switch` is ticked or not."""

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
        join: Callable[[str], str] = str,
    ) -> None:
        self.key, self.label, self.hint, self.join = key, label, hint, join
        self.choices, self.closed, self.switch, self.required = choices, closed, switch, required
        self.editor = Editor(text)
        self.first = text

    def matches(self) -> list[str]:
        return matching(self.choices, "" if self.editor.fresh else self.editor.text, language())

    @property
    def text(self) -> str:
        typed = self.editor.text.strip()
        if not (self.closed and typed):
            return typed
        found = matching(self.choices, typed, language())
        return next((name for name in found if fold(name) == fold(typed)), found[0] if found else typed)

    @property
    def changed(self) -> bool:
        return self.text != self.first

    @property
    def cycles(self) -> bool:
        """Whether ← and → go through the choices: there is no typed text for them to move in."""
        untouched = not self.text or (self.editor.fresh and self.text in self.matches())
        return self.closed or (bool(self.choices) and untouched)

    def tips(self) -> list[str]:
        """The hint, and the choices that are not typed in full already."""
        typed = "" if self.editor.fresh else self.editor.text
        return [tip for tip in (self.hint, *self.matches()[:_TIPS]) if tip and tip != typed]

    def press(self, key: str) -> bool:
        if self.switch:
            if key in (" ", "left", "right"):
                self.editor.set("" if self.text else TICKED)
            elif answer := YES_NO.find(key):
                self.editor.set(TICKED if answer == "yes" else "")
            return True
        if self.cycles and key in ("left", "right"):
            names = [*matching(self.choices, "", language()), *([] if self.required else [""])]
            at = names.index(self.text) if self.text in names else -1
            self.editor.set(names[(at + (1 if key == "right" else -1)) % len(names)], fresh=True)
        elif key == "right" and self._ghost():
            self.editor.set(self.matches()[0])
        else:
            return self.editor.press(key)
        return True

    def _ghost(self) -> str:
        text = self.editor.text
        typing = text.strip() and not self.editor.fresh and self.editor.at == len(text)
        return self.matches()[0][len(text) :] if typing and self.matches() else ""

    def spans(self, width: int, active: bool) -> list[Span]:
        if self.switch:
            return [Span("[x]" if self.text else "[ ]", "caret" if active else "plain"), Span(" " * (width - 3))]
        if active:
            return self.editor.spans(width, self._ghost())
        return [
            Span(fit(self.text, width), "strong") if self.text else Span(fit("┄" * min(width, _BLANK), width), "faint")
        ]
