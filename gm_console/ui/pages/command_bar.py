"""The command bar: a line to type on, with completion, a hint of the arguments, and a history."""

from gm_console.commands.complete import Completion, complete
from gm_console.rules.scene import Scene
from gm_console.text.language import _, language
from gm_console.text.phrases import plain
from gm_console.ui.lines import Line, Span, clipped, line, wrap
from gm_console.ui.pages.editor import Editor
from gm_console.ui.pages.page import Key, Page

_HINT_ROWS = 3
_OPTIONS_SHOWN = 30


class CommandBar(Page[str]):
    def __init__(self, scene: Scene, history: list[str], text: str = "") -> None:
        super().__init__("")
        self._scene = scene
        self._history = [*history, text]
        self._recalled = len(history)
        self.editor = Editor(text, fresh=False)
        # While Tab is pressed again and again: what is being gone through, and where.
        self._cycle: tuple[Completion, int] | None = None

    def _completion(self) -> Completion:
        return self._cycle[0] if self._cycle else complete(self.editor.text, self._scene, language())

    def handle(self, key: str) -> bool:
        if key in ("tab", "shift+tab"):
            self._step(1 if key == "tab" else -1)
            return True
        if key.startswith("pick:"):
            self._use(self._completion(), int(key.removeprefix("pick:")))
        self._cycle = None
        if key == "enter":
            self.close(self.editor.text.strip() or None)
        elif key in ("up", "down"):
            self._history[self._recalled] = self.editor.text
            self._recalled = min(max(self._recalled + (1 if key == "down" else -1), 0), len(self._history) - 1)
            self.editor.set(self._history[self._recalled])
        elif key == "right" and self._ghost():
            self._use(self._completion(), 0)
        else:
            return self.editor.press(key)
        return True

    def _step(self, by: int) -> None:
        completion = self._completion()
        if count := len(completion.options):
            index = (self._cycle[1] + by) % count if self._cycle else min(by, 0) % count
            self._use(completion, index)
            self._cycle = (completion, index) if count > 1 else None

    def _use(self, completion: Completion, index: int) -> None:
        for option in completion.options[index : index + 1]:
            space = " " if len(completion.options) == 1 and not option.endswith("=") else ""
            self.editor.set(self.editor.text[: completion.start] + option + space)

    def _ghost(self) -> str:
        completion, text = self._completion(), self.editor.text
        typed = text[completion.start :]
        offered = completion.options[0] if completion.options and typed and not self._cycle else ""
        at_end = self.editor.at == len(text)
        return offered[len(typed) :] if at_end and offered.casefold().startswith(typed.casefold()) else ""

    def paste(self, text: str) -> None:
        self._cycle = None
        self.editor.insert(text)

    def keys(self) -> list[Key]:
        return [Key("enter", _("run")), Key("tab", _("complete")), Key("up", _("history")), *super().keys()]

    def rows_needed(self, width: int) -> int:
        return len(self.lines(width, 0))

    def lines(self, width: int, height: int) -> list[Line]:
        completion = self._completion()
        hint = []
        if verb := completion.verb:
            usage = [Span(" "), Span(plain(verb.usage()), "accent"), Span(f"  {_(verb.help)}", "dim")]
            hint = wrap(usage, width - 1, indent=3)[:_HINT_ROWS]
        chosen = self._cycle[1] if self._cycle else -1
        first = max(chosen - 3, 0)
        options = [
            cell
            for index, option in enumerate(completion.options[first : first + _OPTIONS_SHOWN], first)
            for cell in (Span("  "), Span(option, "caret" if index == chosen else "plain", f"pick:{index}"))
        ]
        helps = self.error_lines(width) or [*hint, line(*clipped(options, width))]
        entry = line(Span(" : ", "accent"), *self.editor.spans(width - 4, self._ghost(), "plain"))
        return [*[Line()] * (height - len(helps) - 1), *helps, entry]
