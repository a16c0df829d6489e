"""The command bar, with its completion, hints and history."""

from gm_console.commands.completion import Completion, complete
from gm_console.model.spelling import printable
from gm_console.rules.scene import Scene
from gm_console.text.language import _, language
from gm_console.text.phrases import fill, to_text
from gm_console.ui.dialogs.playing import submit
from gm_console.ui.session import Session
from gm_console.ui.toolkit.clicks import ClickTarget, PickRow
from gm_console.ui.toolkit.lines import BLANK, Line, Span, clipped, line, whole_items, wrap
from gm_console.ui.toolkit.pages.page import Dialog, Key, Page, TextBox, slot

_HINT_ROWS = 3
_OPTIONS_SHOWN = 30
_WAITING_SHOWN = 4


class CommandBar(Page[list[str]]):
    """The page on which commands are typed. Its answer is the list of command lines to run.

    When several lines are pasted, the last goes in the text box. The others are shown above it, and Enter runs all.
    """

    in_footer = True
    box: TextBox

    def __init__(self, scene: Scene, history: list[str]) -> None:
        super().__init__("")
        self._scene = scene
        self._history = [*history, ""]
        self._history_index = len(history)
        self._waiting_lines: list[str] = []
        self.box = TextBox()
        # While Tab is pressed repeatedly, this holds the completions and the index of the one in the text box.
        self._cycle: tuple[Completion, int] | None = None

    def _completion(self) -> Completion:
        return self._cycle[0] if self._cycle else complete(self.box.text, self._scene, language())

    def handle(self, key: str) -> bool:
        if key in ("tab", "shift+tab"):
            self._cycle_completions(1 if key == "tab" else -1)
            return True
        self._cycle = None
        if key == "enter":
            self.close([text.strip() for text in (*self._waiting_lines, self.box.text) if text.strip()] or None)
        elif key in ("up", "down"):
            self._history[self._history_index] = self.box.text
            self._history_index = min(
                max(self._history_index + (1 if key == "down" else -1), 0), len(self._history) - 1
            )
            self.box.set(self._history[self._history_index])
        elif key == "backspace" and self._waiting_lines and not self.box.text:
            self.box.set(self._waiting_lines.pop())
        elif not self.surface.edit(self.box, key) and key == "right":
            self._use_completion(self._completion(), 0)
        return True

    def handle_click(self, target: ClickTarget) -> bool:
        if isinstance(target, PickRow):
            self._use_completion(self._completion(), target.index)
        self._cycle = None
        return True

    def _cycle_completions(self, by: int) -> None:
        """Puts the next completion in the text box, or the previous one if `by` is -1."""
        completion = self._completion()
        if count := len(completion.options):
            index = (self._cycle[1] + by) % count if self._cycle else min(by, 0) % count
            self._use_completion(completion, index)
            self._cycle = (completion, index) if count > 1 else None

    def _use_completion(self, completion: Completion, index: int) -> None:
        """Puts the completion at `index` in the text box, if there is one."""
        for option in completion.options[index : index + 1]:
            space = " " if len(completion.options) == 1 and not option.endswith("=") else ""
            self.box.set(self.box.text[: completion.start] + option + space)

    def paste(self, text: str) -> None:
        self._cycle = None
        first, *rest = [row.replace("\t", " ") for row in text.splitlines() if row.strip()] or [""]
        self.surface.write(self.box, first)
        if rest:
            self._waiting_lines += [self.box.text, *map(printable, rest[:-1])]
            self.box.set("")
            self.surface.write(self.box, rest[-1])

    def keys(self) -> list[Key]:
        run = fill("run all {count}", count=len(self._waiting_lines) + 1) if self._waiting_lines else _("run")
        return [Key("enter", run), Key("tab", _("complete")), Key("up", _("history")), *super().keys()]

    def rows_needed(self, width: int) -> int:
        return len(self.lines(width, 0))

    def lines(self, width: int, height: int) -> list[Line]:
        prompt = Span(" : ", "accent")
        earlier = [line(*clipped([prompt, text], width)) for text in self._waiting_lines[-_WAITING_SHOWN:]]
        if len(self._waiting_lines) > _WAITING_SHOWN:
            earlier[0] = line(prompt, Span(f"… +{len(self._waiting_lines) - _WAITING_SHOWN + 1}", "dim"))
        lines = [*(self.error_lines(width) or self._help_lines(width)), *earlier, line(prompt, slot(width - 4))]
        return [BLANK] * (height - len(lines)) + lines

    def _help_lines(self, width: int) -> list[Line]:
        """Returns the lines above the text box: the verb's usage, and the completions."""
        completion = self._completion()
        hint = []
        if verb := completion.verb:
            usage = [Span(" "), Span(to_text(verb.usage()), "accent"), Span(f"  {_(verb.help)}", "dim")]
            hint = wrap(usage, width - 1, indent=3)[:_HINT_ROWS]
        chosen = self._cycle[1] if self._cycle else -1
        first = max(chosen - 3, 0)
        options = [
            ("  ", Span(option, "caret" if index == chosen else "plain", PickRow(index)))
            for index, option in enumerate(completion.options[first : first + _OPTIONS_SHOWN], first)
        ]
        return [*hint, line(*whole_items(options, width))]


def command_bar(session: Session) -> Dialog[object]:
    """Opens the command bar, and runs the commands typed in it."""

    def remembered(lines: list[str]) -> list[str]:
        session.typed = [*(old for old in session.typed if old not in lines), *lines]
        return lines

    if not session.typed:
        # The history starts with the commands of earlier evenings, which the undo steps hold.
        earlier = (
            step.commands.lines[0] for step in reversed(session.open_campaign.campaign.steps) if step.commands.lines
        )
        session.typed = list(dict.fromkeys(earlier))[::-1]
    return submit(session, CommandBar(session.scene, session.typed), remembered)
