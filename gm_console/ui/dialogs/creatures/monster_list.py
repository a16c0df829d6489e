"""The list that `f` opens: every monster that can be brought, found by a few letters of any of its names."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Literal, NamedTuple

from gm_console.model.monsters import Monster
from gm_console.model.refusal import Refusal
from gm_console.model.spelling import fold, has_words
from gm_console.reading import amounts, counts, monster_names
from gm_console.reading.shipped_monsters import MONSTERS
from gm_console.reading.stat_lines import recognising
from gm_console.reading.stat_lines.pasted_text import one_line
from gm_console.rules.games import keeps_money, plays_classic
from gm_console.text.language import _
from gm_console.text.phrases import fill, to_text
from gm_console.ui.session import Session
from gm_console.ui.toolkit.lines import Span, span
from gm_console.ui.toolkit.pages.menu import Menu
from gm_console.ui.toolkit.pages.options import Option, filtered
from gm_console.ui.toolkit.pages.page import Key, Paragraph

_ROLL_KEY = "*"


class MonsterPick(NamedTuple):
    """The master's choice in the list of monsters. `name` is a monster's name or a whole stat line.

    `how_many` is the count typed, and `appearing` the bestiary's dice for the number met. `then` says whether to bring
    the monster at once, open the form for it, or type in a paper sheet. An ally may have a daily `wage`, and a
    `hireling` has a plain hireling's numbers instead of a monster's.
    """

    name: str = ""
    how_many: str = ""
    appearing: str = ""
    then: Literal["bring", "form", "sheet"] = "bring"
    wage: str = ""
    hireling: bool = False


class _MonsterEntry(NamedTuple):
    """A monster of the list. It is found by any of its `names`, and shown by the first."""

    names: tuple[str, ...]
    hd: str
    ac: str
    appearing: str
    origin: str


def _entry_of(monster: Monster, origin: str) -> _MonsterEntry:
    stats = monster.stats
    numbers = (str(stats.hd), str(stats.ac)) if stats else ("", "")
    return _MonsterEntry((monster.name,), *numbers, str(monster.appearing or ""), origin)


def _entries(session: Session) -> list[_MonsterEntry]:
    """Returns the recent foes, newest first, and then the other monsters by name.

    Where two monsters share a name, only the one that `foe` would bring is listed.
    """
    state, tables, campaign = session.state, session.tables, _("campaign")
    rows = MONSTERS.of(tables).values() if plays_classic(state) else ()
    shipped = (
        _MonsterEntry((to_text(row.term), *row.spellings), row.hd, str(row.ac), row.appearing or "", "") for row in rows
    )
    known = {fold(entry.names[0]): entry for entry in (*shipped, *(_entry_of(m, campaign) for m in state.bestiary))}
    recent = [
        _entry_of(monster, _("met"))
        for monster in reversed(state.recent_foes)
        if monster_names.find(state, tables, monster.name) is monster
    ]
    for entry in recent:
        known.pop(fold(entry.names[0]), None)
    return [*recent, *(known[key] for key in sorted(known))]


class Catalogue(Menu[MonsterPick]):
    """The searchable list of monsters, which also has a row for making a new one.

    The search may start with a count, as in "2 bandits". With `sheet`, which is for allies, it may end with a wage, as
    in "Tom 5sp", and other rows offer a hireling and a paper sheet.
    """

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
            prompt=_("Name, or stat line") if plays_classic(session.state) else _("Name, as in “2 bandits”"),
            below=cache(below),
            header=header,
            enter=_("add"),
        )
        if sheet and keeps_money(session.tables, session.state):
            self.box.example = _("a hireling and a day's wage: Tom 5sp")

    @staticmethod
    def _row(entry: _MonsterEntry) -> Option[MonsterPick]:
        name = entry.names[0]
        cells = (name, entry.hd, entry.ac, entry.appearing, Span(entry.origin, "dim"))
        return Option(MonsterPick(name, appearing=entry.appearing), cells)

    def _options(self, typed: str) -> list[Option[MonsterPick]]:
        if recognising.looks_like_one(typed):
            return [Option(MonsterPick(typed), [Span(_("This stat line"), "accent")])]
        typed, wage = amounts.split_off(typed) if self._sheet else (typed, "")
        rows = self._named(*_split_count(typed))
        return [row._replace(value=row.value._replace(wage=wage)) for row in rows] if wage else rows

    def _named(self, how_many: str, name: str) -> list[Option[MonsterPick]]:
        fresh = fill("A new one: {name}…", name=name) if name else _("A new one…")
        own = [Option(MonsterPick(name, how_many, then="form"), [Span(fresh, "accent")])]
        if self._sheet:
            own.append(Option(MonsterPick(name, then="sheet"), [Span(_("Type in a paper sheet"), "accent")]))
        meant, others = self._matches(name) if name else ([], self._rows)
        if self._sheet and name:
            label = Span(fill("A hireling: {name}", name=name), "accent")
            own.insert(0, _with_count(how_many, Option(MonsterPick(name, hireling=True), [label])))
        return [*(_with_count(how_many, row) for row in meant), *own, *(_with_count(how_many, row) for row in others)]

    def _matches(self, name: str) -> tuple[list[Option[MonsterPick]], list[Option[MonsterPick]]]:
        """Returns two lists of rows for the typed name: the good matches, and the weak ones.

        In a good match, words of the monster's name in either language start with the typed words ("gob" for Goblin).
        In a weak one, the text is only inside the name ("gob" for Hobgoblin). The monster that the `foe` command would
        bring for this name comes first, so that a plural is found too.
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
            meant.insert(0, self._row(_entry_of(exact, "")))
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
        pick = self.current
        add, *rest = super().keys()
        if not pick or pick.then != "bring":
            return [Key("enter", _("choose")), *rest]
        roll = [Key(_ROLL_KEY, fill("add {dice}", dice=pick.appearing))] if pick.appearing else []
        return [add, *roll, Key("tab", _("change it first")), *rest]


def _with_count(how_many: str, row: Option[MonsterPick]) -> Option[MonsterPick]:
    if not how_many:
        return row
    return Option(row.value._replace(how_many=how_many), (f"{how_many} × {span(row.cells[0]).text}", *row.cells[1:]))


def _split_count(typed: str) -> tuple[str, str]:
    """Splits "2 bandits" into the count, as `count=` takes it, and the name. Either may be empty."""
    try:
        how_many, name = counts.leading(typed) or (counts.read(typed), "")
    except Refusal:
        return "", typed
    return str(how_many), name
