"""A form that leaves out the fields of the game that the table does not play, until a key asks for them."""

from collections.abc import Callable, Collection, Sequence

from gm_console.model.creature import Creature
from gm_console.model.state import State
from gm_console.text.language import _
from gm_console.ui.dialogs import game_words
from gm_console.ui.toolkit.pages.field import Field
from gm_console.ui.toolkit.pages.form import Form
from gm_console.ui.toolkit.pages.page import Key, Paragraph

Rows = Sequence[Sequence[Field] | str]

_SHOW_ALL = "ctrl+d"


def unplayed_keys(state: State, creatures: Sequence[Creature] = ()) -> set[str]:
    """Returns the keys of the fields that belong to a game which neither the table nor these creatures play."""
    keys = game_words.unused(game_words.FIELDS, state)
    if any(creature.hp is not None for creature in creatures):
        keys -= set(game_words.FIELDS["classic"])
    return keys


class OneGameForm(Form):
    """The fields whose keys are in `unplayed` are left out, and so is a heading with no field left under it."""

    def __init__(
        self,
        title: str,
        rows: Rows,
        unplayed: Collection[str],
        *,
        above: Sequence[Paragraph] = (),
        below: Callable[[], Sequence[Paragraph]] = tuple,
        stepwise: bool = False,
        enter: str = "",
    ) -> None:
        self._all_rows = rows
        self._left_out = [field for row in rows if not isinstance(row, str) for field in row if field.key in unplayed]
        super().__init__(
            title, _without(rows, self._left_out), above=above, below=below, stepwise=stepwise, enter=enter
        )

    def handle(self, key: str) -> bool:
        if key != _SHOW_ALL or not self._left_out:
            return super().handle(key)
        self._set_rows(self._all_rows)
        self.go_to(self._left_out[0])
        self._left_out = []
        return True

    def keys(self) -> list[Key]:
        keys = super().keys()
        if self._left_out and not self._confirming_discard:
            game = "Dispari" if self._left_out[0].key in game_words.FIELDS["dispari"] else _("classic game")
            keys.insert(-1, Key(_SHOW_ALL, game))
        return keys


def _without(rows: Rows, left_out: Sequence[Field]) -> Rows:
    kept: list[Sequence[Field] | str] = []
    heading = ""
    for row in rows:
        if isinstance(row, str):
            heading = row
        elif fields := [field for field in row if field not in left_out]:
            kept += [heading, fields] if heading else [fields]
            heading = ""
    return kept
