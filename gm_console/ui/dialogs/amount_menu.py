"""The page that asks for an amount of damage or healing, and shows who will take it."""

from collections.abc import Callable, Sequence

from gm_console.model.creature import Creature
from gm_console.model.refusal import Refusal
from gm_console.reading.amount_line import AmountLine, read_amount_line
from gm_console.text.language import _
from gm_console.text.phrases import phrase_text
from gm_console.ui.console.captions import heading, name_span
from gm_console.ui.session import Session
from gm_console.ui.toolkit.lines import Span
from gm_console.ui.toolkit.pages.menu import Menu
from gm_console.ui.toolkit.pages.options import Option
from gm_console.ui.toolkit.pages.page import Paragraph

# Returns the rows for a line and the creatures that take it. A row's value is its command, or "" with no amount.
_RowMaker = Callable[[AmountLine, list[Creature]], list[Option[str]]]


class AmountMenu(Menu[str]):
    """Asks for an amount, which goes to the creatures whose tags follow it, or else to the selected ones."""

    def __init__(
        self,
        session: Session,
        name: str,
        rows: _RowMaker,
        warnings: Callable[[Sequence[Creature]], list[Span]] = lambda _creatures: [],
    ) -> None:
        self._state, self._selected = session.state, session.targets()
        self._name, self._rows, self._warnings = name, rows, warnings
        self._tagged: list[Creature] = []
        self._unclear: Refusal | None = None
        super().__init__(name, self._read, prompt=_("Amount"), enter=_("apply"))

    def _read(self, typed: str) -> list[Option[str]]:
        """Returns the menu's rows for the typed text, and puts the names of the creatures meant in the title.

        If the text is refused, as for an unknown tag, the title names nobody and the only row has no command.
        """
        try:
            line = read_amount_line(self._state, typed)
        except Refusal as why:
            self.title, self._unclear = self._name, why
            return [Option("", [Span(_("To whom?"), "dim")])]
        self._tagged, self._unclear = list(line.tagged), None
        self.title = heading(self._name, self._tagged or self._selected)
        return self._rows(line, self._tagged or self._selected)

    def remarks(self) -> Sequence[Paragraph]:
        if self._unclear:
            return [] if self.error else [Span(phrase_text(self._unclear), "warn")]
        warnings = self._warnings(self._tagged or self._selected)
        if not self._tagged:
            return [*warnings, Span(_("A number or dice. For others, add their tags: 5 c, 2d6+1 b 3"), "dim")]
        names = [Span("→")]
        for creature in self._tagged:
            names += [Span(f" {creature.tag} ", "accent"), name_span(creature), Span(" ")]
        return [names, *warnings]

    def commands(self, chosen: str) -> list[str]:
        if self._unclear:
            raise self._unclear
        if not chosen:
            raise Refusal("Type the amount first.")
        return [chosen]
