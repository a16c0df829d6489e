"""The meaning of a mouse click on a span or a line.

A click stands for a key, for a target on the screen, or for several of these in order. For example, a click on the
arrow of a form's third field is `(FocusField(2), "right")`: go to that field, and then press the right arrow.
"""

from dataclasses import dataclass


@dataclass(frozen=True)
class EmptySpace:
    """A place that has no meaning of its own was clicked."""


@dataclass(frozen=True)
class WidgetSlot:
    """Marks the place that a page keeps for its text box or its Markdown. The widget laid there takes the clicks."""


@dataclass(frozen=True)
class PickRow:
    """Picks a row of a list, or one of a page's options, counted from 0."""

    index: int


@dataclass(frozen=True)
class FocusField:
    """Moves the focus to a field of a form, counted from 0 in the order that Tab follows."""

    index: int


@dataclass(frozen=True)
class PickChoice:
    """Gives the focused field one of its choices, counted from 0."""

    index: int


@dataclass(frozen=True)
class PlaceCaret:
    """Puts the caret before a character of the focused field, or at the end of its text if `position` is None."""

    position: int | None = None


@dataclass(frozen=True)
class AnswerQuestion:
    """Opens one of the questions listed under a card, counted from 0."""

    index: int


@dataclass(frozen=True)
class SelectCreature:
    """Moves the party pane's cursor to a creature."""

    creature_id: int


@dataclass(frozen=True)
class MarkCreature:
    """Moves the party pane's cursor to a creature, and marks or unmarks that creature."""

    creature_id: int


@dataclass(frozen=True)
class SelectAgendaItem:
    """Moves the round pane's cursor to an item, counted from 0."""

    index: int


@dataclass(frozen=True)
class SelectJournalEntry:
    """Moves the journal's cursor to an entry, counted from 0 at the oldest."""

    index: int


PageTarget = PickRow | FocusField | PickChoice | PlaceCaret | AnswerQuestion
PaneTarget = SelectCreature | MarkCreature | SelectAgendaItem | SelectJournalEntry
ClickTarget = PageTarget | PaneTarget | EmptySpace | WidgetSlot

# A string is always one key, named as `BaseScreen.press` takes it.
ClickStep = str | ClickTarget
Click = ClickStep | tuple[ClickStep, ...]


def steps_of(click: Click | None) -> tuple[ClickStep, ...]:
    """Returns the keys and targets of a click, in order. With None, the click fell on empty space."""
    if not click:
        return (EmptySpace(),)
    return click if isinstance(click, tuple) else (click,)
