"""The command bar: a line to type on, with completion, a hint of the arguments, and a history."""

from gm_console.commands.complete import Completion, complete
from gm_console.model.spelling import printable
from gm_console.rules.scene import Scene
from gm_console.text.language import _, language
from gm_console.text.phrases import fill, to_text
from gm_console.ui.lines import BLANK, Line, Span, clipped, line, whole_ones, wrap
from gm_console.ui.pages.page import Key, Page, slot
from gm_console.ui.pages.text_box import TextBox

_HINT_ROWS = 3
_OPTIONS_SHOWN = 30
_EARLIER_SHOWN = 4


class CommandBar(Page[list[str]]):
    """Answers its commands. Pasted lines stay apart: all but the last wait above the one being typed."""

    in_footer = True
    box: TextBox

    def __init__(self, scene: Scene, history: list[str]) -> None:
        super().__init__("")
        self._scene = scene
        self._history = [*history, ""]
        self._recalled = len(history)
        self._earlier: list[str] = []
        self.box = TextBox()
        # While Tab is pressed again and again: what is being gone through, and where.
        self._cycle: tuple[Completion, int] | None = None

    def _completion(self) -> Completion:
        return self._cycle[0] if self._cycle else complete(self.box.text, self._scene, language())

    def handle(self, key: str) -> bool:
        if key in ("tab", "shift+tab"):
            self._step(1 if key == "tab" else -1)
            return True
        if key.startswith("pick:"):
            self._use(self._completion(), int(key.removeprefix("pick:")))
        self._cycle = None
        if key == "enter":
            self.close([text.strip() for text in (*self._earlier, self.box.text) if text.strip()] or None)
        elif key in ("up", "down"):
            self._history[self._recalled] = self.box.text
            self._recalled = min(max(self._recalled + (1 if key == "down" else -1), 0), len(self._history) - 1)
            self.box.set(self._history[self._recalled])
        elif key == "backspace" and self._earlier and not self.box.text:
            self.box.set(self._earlier.pop())
        elif not self.surface.edit(self.box, key) and key == "right":
            self._use(self._completion(), 0)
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
            self.box.set(self.box.text[: completion.start] + option + space)

    def paste(self, text: str) -> None:
        self._cycle = None
        first, *rest = [row.replace("\t", " ") for row in text.splitlines() if row.strip()] or [""]
        self.surface.write(self.box, first)
        if rest:
            self._earlier += [self.box.text, *map(printable, rest[:-1])]
            self.box.set("")
            self.surface.write(self.box, rest[-1])

    def keys(self) -> list[Key]:
        run = fill("run all {count}", count=len(self._earlier) + 1) if self._earlier else _("run")
        return [Key("enter", run), Key("tab", _("complete")), Key("up", _("history")), *super().keys()]

    def rows_needed(self, width: int) -> int:
        return len(self.lines(width, 0))

    def lines(self, width: int, height: int) -> list[Line]:
        prompt = Span(" : ", "accent")
        earlier = [line(*clipped([prompt, text], width)) for text in self._earlier[-_EARLIER_SHOWN:]]
        if len(self._earlier) > _EARLIER_SHOWN:
            earlier[0] = line(prompt, Span(f"… +{len(self._earlier) - _EARLIER_SHOWN + 1}", "dim"))
        lines = [*(self.error_lines(width) or self._helps(width)), *earlier, line(prompt, slot(width - 4))]
        return [BLANK] * (height - len(lines)) + lines

    def _helps(self, width: int) -> list[Line]:
        completion = self._completion()
        hint = []
        if verb := completion.verb:
            usage = [Span(" "), Span(to_text(verb.usage()), "accent"), Span(f"  {_(verb.help)}", "dim")]
            hint = wrap(usage, width - 1, indent=3)[:_HINT_ROWS]
        chosen = self._cycle[1] if self._cycle else -1
        first = max(chosen - 3, 0)
        options = [
            ("  ", Span(option, "caret" if index == chosen else "plain", f"pick:{index}"))
            for index, option in enumerate(completion.options[first : first + _OPTIONS_SHOWN], first)
        ]
        return [*hint, line(*whole_ones(options, width))]
