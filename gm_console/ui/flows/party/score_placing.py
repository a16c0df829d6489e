"""Placing six rolled scores. Values only ever change places, so no point can be traded."""

from collections.abc import Callable, Sequence
from functools import partial

from gm_console.dice.rolls import Roll
from gm_console.model.words import ABILITIES, Ability
from gm_console.rules.classic.scores import shortfalls
from gm_console.rules.tables import Tables, row_for
from gm_console.text.language import _
from gm_console.text.phrases import fill, to_text
from gm_console.ui.lines import Cell, Span
from gm_console.ui.pages.menu import Menu
from gm_console.ui.pages.options import Option, numbered
from gm_console.ui.pages.page import Dialog, Key, Paragraph


def _dice_shown(tables: Tables, rolls: Sequence[Roll]) -> list[Cell]:
    """Each roll with its dropped die in brackets, and those that were too low marked as rolled again."""
    cells: list[Cell] = []
    for roll in rolls:
        dropped, *kept = sorted(roll.faces) or [0]
        faces = f"{'+'.join(map(str, kept[::-1]))}({dropped})=" if kept else ""
        if roll.total < tables.creation.reroll_under:
            cells.append(Span(faces + fill("{total} again", total=roll.total) + "  ", "dim"))
        else:
            cells.append(f"{faces}{roll.total}  ")
    return cells


class _Scores(Menu[Ability]):
    """A click takes a score up, and a click on another swaps the two."""

    swap_with: Callable[[int], None]
    _held = False

    def click(self, row: int) -> None:
        if self._held:
            self.swap_with(row)
        self.cursor, self._held = row, not self._held


def place_scores(
    tables: Tables, title: str, scores: dict[Ability, int], rolls: Sequence[Roll]
) -> Dialog[Ability | None]:
    """Rearranges `scores`."""
    abilities = list(ABILITIES)

    def swap_with(row: int) -> None:
        menu.end_search()
        here, there = abilities[menu.cursor], abilities[row]
        scores[here], scores[there] = scores[there], scores[here]
        menu.cursor = (menu.cursor + 1) % len(abilities)

    def carry(by: int) -> None:
        menu.end_search()
        row = (menu.cursor + by) % len(abilities)
        swap_with(row)
        menu.cursor = row

    def row(name: Ability) -> Option[Ability]:
        modifier = f"{row_for(tables.modifier, scores[name]):+}"
        return Option(name, [to_text(ABILITIES[name]), Span(f"{scores[name]:2}", "strong"), modifier])

    def fitting(_ability: Ability) -> list[Paragraph]:
        names = [char_class.term for char_class in tables.classes.values() if not shortfalls(char_class, scores)]
        return [Span(fill("Fits: {names}", names=names), "good")]

    how = fill(
        "Each is the best three of four dice; under {least} it is rolled again.", least=tables.creation.reroll_under
    )
    menu: _Scores = _Scores(
        title,
        lambda _typed: numbered([row(name) for name in abilities]),
        above=lambda: [Span(how, "dim"), _dice_shown(tables, rolls)],
        below=fitting,
        keys=[
            Key("1-6", _("swap with that row")),
            Key("right", _("move it"), lambda: carry(1)),
            Key("left", "", lambda: carry(-1)),
            *(Key(str(index + 1), "", partial(swap_with, index)) for index in range(len(abilities))),
        ],
        enter=_("go on"),
    )
    menu.swap_with = swap_with
    return menu.ask()
