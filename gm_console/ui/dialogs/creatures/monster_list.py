"""The list that `f` opens: every monster that can be brought, found by a few letters of any of its names."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Literal, NamedTuple

from gm_console.model.monsters import Monster
from gm_console.model.refusal import Refusal
from gm_console.model.spelling import fold, has_words
from gm_console.reading import counts, monster_names
from gm_console.reading.shipped_monsters import MONSTERS
from gm_console.reading.stat_lines import recognising
from gm_console.reading.stat_lines.pasted_text import one_line
from gm_console.rules import bestiary
from gm_console.text.language import _
from gm_console.text.phrases import fill, to_text
from gm_console.ui.session import Session
from gm_console.ui.toolkit.lines import Span
from gm_console.ui.toolkit.pages.menu import Menu
from gm_console.ui.toolkit.pages.options import Option, filtered
from gm_console.ui.toolkit.pages.page import Key, Paragraph

_ROLL_KEY = "*"


class MonsterPick(NamedTuple):
    """`name` is the monster's, or a whole stat line. It is brought at once, or goes to a form or a paper sheet."""

    name: str = ""
    how_many: str = ""
    appearing: str = ""
    then: Literal["bring", "form", "sheet"] = "bring"


class _Entry(NamedTuple):
    """`names` starts with the one that is shown."""

    names: tuple[str, ...]
    hd: str
    ac: str
    appearing: str
    origin: str


def _own(monster: Monster, origin: str) -> _Entry:
    stats = monster.stats
    numbers = (str(stats.hd), str(stats.ac)) if stats else ("", "")
    return _Entry((monster.name,), *numbers, str(monster.appearing or ""), origin)


def _entries(session: Session) -> list[_Entry]:
    """The last foes first, newest first; then the rest by name. A name is listed once, as `foe` would take it."""
    state, tables, campaign = session.state, session.tables, _("campaign")
    rows = MONSTERS.of(tables).values() if bestiary.uses_shipped(state) else ()
    shipped = (
        _Entry((to_text(row.term), *row.spellings), row.hd, str(row.ac), row.appearing or "", "") for row in rows
    )
    known = {fold(entry.names[0]): entry for entry in (*shipped, *(_own(m, campaign) for m in state.bestiary))}
    recent = [
        _own(monster, _("met"))
        for monster in reversed(state.recent_foes)
        if monster_names.find(state, tables, monster.name) is monster
    ]
    for entry in recent:
        known.pop(fold(entry.names[0]), None)
    return [*recent, *(known[key] for key in sorted(known))]


class Catalogue(Menu[MonsterPick]):
    """A count may lead what is typed. A row makes a new monster of that name."""

    def __init__(
        self, session: Session, title: str, below: Callable[[MonsterPick], Sequence[Paragraph]], *, sheet: bool
    ) -> None:
        self._session, self._sheet = session, sheet
        entries = _entries(session)
        self.empty = not entries
        self._rows = [self._row(entry) for entry in entries]
        self._entries = entries
        self._search = filtered([Option(n, entry.names) for n, entry in enumerate(entries)], fuzzy=False)
        header = ("", _("Hit dice"), _("AC"), _("Appearing"), "") if any(entry.hd for entry in entries) else ()
        super().__init__(
            title,
            cache(self._options),
            prompt=_("Name, as in “2 bandits”") if session.dispari_only else _("Name, or stat line"),
            below=cache(below),
            header=header,
            enter=_("add"),
        )

    @staticmethod
    def _row(entry: _Entry) -> Option[MonsterPick]:
        name = entry.names[0]
        cells = (name, entry.hd, entry.ac, entry.appearing, Span(entry.origin, "dim"))
        return Option(MonsterPick(name, appearing=entry.appearing), cells)

    def _options(self, typed: str) -> list[Option[MonsterPick]]:
        if recognising.looks_like_one(typed):
            return [Option(MonsterPick(typed), [Span(_("This stat line"), "accent")])]
        how_many, name = _counted(typed)
        fresh = fill("A new one: {name}…", name=name) if name else _("A new one…")
        own = [Option(MonsterPick(name, how_many, then="form"), [Span(fresh, "accent")])]
        own += [Option(MonsterPick(name, then="sheet"), [Span(_("Type in a paper sheet"), "accent")])] * self._sheet
        meant, others = self._matches(name) if name else ([], self._rows)
        return [*(_times(how_many, row) for row in meant), *own, *(_times(how_many, row) for row in others)]

    def _matches(self, name: str) -> tuple[list[Option[MonsterPick]], list[Option[MonsterPick]]]:
        """Those with words that start as typed, in any language; and those shown with the letters inside a word.

        Whatever the whole name means comes first, so that a plural or the other language is found too.
        """
        meant, others = [], []
        for place in (option.value for option in self._search(name)):
            names = self._entries[place].names
            if any(has_words(known, name) for known in names):
                meant.append(self._rows[place])
            elif fold(name) in fold(names[0]):
                others.append(self._rows[place])
        exact = monster_names.find(self._session.state, self._session.tables, name)
        if exact and not (meant and fold(meant[0].value.name) == fold(exact.name)):
            meant.insert(0, self._row(_own(exact, "")))
        return meant, others

    def handle(self, key: str) -> bool:
        pick = self.current
        if pick and key == "tab" and pick.then != "sheet":
            self.close(pick._replace(then="form"))
        elif pick and key == _ROLL_KEY and pick.appearing:
            self.close(pick._replace(how_many=pick.appearing))
        else:
            return super().handle(key)
        return True

    def paste(self, text: str) -> None:
        super().paste(one_line(text))

    def keys(self) -> list[Key]:
        pick, (add, *rest) = self.current, super().keys()
        if not pick or pick.then != "bring":
            return [Key("enter", _("choose")), *rest]
        roll = [Key(_ROLL_KEY, fill("add {dice}", dice=pick.appearing))] * bool(pick.appearing)
        return [add, *roll, Key("tab", _("change it first")), *rest]


def _times(how_many: str, row: Option[MonsterPick]) -> Option[MonsterPick]:
    if not how_many:
        return row
    return Option(row.value._replace(how_many=how_many), (f"{how_many} × {row.cells[0]}", *row.cells[1:]))


def _counted(typed: str) -> tuple[str, str]:
    """The count as `count=` takes it, and the name. A count by itself waits for the name."""
    try:
        how_many, name = counts.leading(typed) or (counts.read(typed), "")
    except Refusal:
        return "", typed
    return str(how_many), name
