"""The rows at the top of the round pane, for what cannot wait: a new death, the dying, and open choices."""

from collections.abc import Sequence
from typing import Literal

from gm_console.model.campaign import Campaign
from gm_console.model.creature import Creature
from gm_console.model.time import HOUR, TURN
from gm_console.rules.agenda import AgendaItem
from gm_console.rules.classic.care import works_on
from gm_console.rules.classic.class_spells import revivable_for
from gm_console.text import roster_text
from gm_console.text.language import _
from gm_console.text.phrases import death, fill
from gm_console.ui import gauges
from gm_console.ui.console.footer import key_name
from gm_console.ui.session import Session
from gm_console.ui.toolkit import figures
from gm_console.ui.toolkit.clicks import PaneTarget, SelectAgendaItem, SelectCreature
from gm_console.ui.toolkit.lines import BLANK, Background, Line, Span, apart, cut, fit_name, line, width_of

# The most rows that an item may take. With 3 or more, its rounds are drawn large. With 4 or more, the last is blank.
Size = Literal[1, 2, 3, 4, 8]

_HEADLINE_WIDTH = 12


def just_fallen(campaign: Campaign) -> list[Creature]:
    """Returns the members of the party who died in this round, or during the time that the last command passed."""
    since, last_entries = campaign.state.world.moment, campaign.steps[-1].entries if campaign.steps else 0
    dead = [(c, c.death.at) for c in campaign.state.creatures if c.in_party and c.death and c.death.heir is None]
    if dead and 0 < last_entries <= len(campaign.journal):
        since = min(since, campaign.journal[len(campaign.journal) - last_entries].at)
    return [creature for creature, at in dead if since <= at <= campaign.state.world.moment]


def is_get_up_timer(entry: AgendaItem) -> bool:
    """Returns whether the item counts down to when a fallen monster, such as a troll, gets up again."""
    return any(timer.gets_up for timer in entry.timers)


def height(entry: AgendaItem, size: Size) -> int:
    """Returns how many rows an urgent item takes, when `size` is the most that any item may take.

    An open choice, or a death over an hour away, takes one row. Only a death under a turn away takes more than two.
    """
    rounds = entry.rounds or 0
    if not entry.emergency or rounds > HOUR:
        return 1
    return size if rounds < TURN else min(size, 2)


class UrgentRows:
    """Draws the urgent rows of a round pane that is `width` cells wide.

    `live` is False while a dialog takes the keys, and the rows then show no key hints.
    """

    def __init__(self, session: Session, width: int, *, live: bool) -> None:
        self._session = session
        self._width = width - 1
        self._live = live

    def announcement(self, creature: Creature, size: Size) -> list[Line]:
        """Returns the banner that announces a death."""
        assert creature.death, "only the dead are announced"
        name = cut(creature.name, self._width - _HEADLINE_WIDTH - 4)
        headline, cause = [Span(f" † {fill('{who} IS DEAD', who=name)}", "strong")], death(creature.death)
        revivable = revivable_for(self._session.tables, self._session.state.world, creature) is not None
        label = _("actions") if revivable else _("replace")
        keys = self._keys(creature, "enter", label, SelectCreature(creature.id)) if creature.awaits_heir else []
        rows = [self._fitted(headline, keys)]
        if size > 1:
            rows = [headline, self._fitted([Span(f"   {cause}")], keys)]
        return [line(*row, background="grave", press=SelectCreature(creature.id)) for row in rows]

    def lines(self, entry: AgendaItem, index: int, rows: int, *, first: bool, here: bool) -> list[Line]:
        """Draws an urgent item in `rows` lines. `index` is its place in the pane's list, which a click selects.

        `first` says that nobody dies sooner, and `here` that the cursor is on the item.
        """
        creature, rounds, press = entry.creature, entry.rounds, SelectAgendaItem(index)
        assert creature, "every urgent item is about a creature"
        label = roster_text.marked_agenda_label(self._session.tables, entry)
        keys = self._keys(creature, *self._suggested_key(entry), press, here=here)
        sign = Span("▸" if here else " ", "accent")
        background: Background = "cursor" if here else "plain"
        if rounds == 1:
            background = "alarm"
        if not rounds:
            # An open choice drops its key hint before its text is cut, since the footer shows the key too.
            words = [sign, Span("? ", "accent"), self._name(creature, ":"), Span(label, "accent")]
            drawn = [self._fitted(words, keys if width_of([*words, *keys[:1]]) < self._width else [])]
        elif rows == 1:
            short = gauges.badge(rounds, 0, first=first)
            drawn = [self._fitted([sign, self._name(creature), short, Span(f" {label}", "warn")], keys)]
        elif rows == 2:
            head = [sign, self._name(creature)]
            head.append(gauges.badge(rounds, self._width - width_of(head), first=first))
            drawn = [self._with_pips(head, rounds), self._fitted([Span(f"   {label}", "warn")], keys)]
        else:
            drawn = self._large(entry, sign, keys, max(rows - 1, 3))
        return [*(line(*row, background=background, press=press) for row in drawn), *[BLANK] * (rows - len(drawn))]

    def killing_blow_hint(self, entry: AgendaItem, index: int, *, here: bool) -> list[Span]:
        """Returns the key hint shown under a fallen monster's item, or nothing while a dialog takes the keys."""
        assert entry.creature, "only a creature gets up"
        keys = self._keys(entry.creature, "enter", _("killing blow"), SelectAgendaItem(index), here=here)
        return apart([], keys, self._width) if keys else []

    def _large(self, entry: AgendaItem, sign: Span, keys: list[Span], rows: int) -> list[list[Span]]:
        """Returns the rounds left as a large figure, and beside it who is dying, how soon, and of what."""
        rounds, name = entry.rounds or 0, entry.creature.name if entry.creature else ""
        figure = figures.large(str(rounds), figures.fitting(str(rounds), self._width // 4, rows) or 1)
        margin = [" " * len(figure[0])] * ((rows - len(figure)) // 2)
        drawn = [[Span(" "), Span(f" {row}  ", "danger")] for row in (*margin, *figure, *margin)]
        top, room = (rows - 3) // 2, self._width - width_of(drawn[0])
        drawn[top] = self._with_pips([sign, drawn[top][1], Span(cut(name, room), "strong")], rounds)
        drawn[top + 1] = [*drawn[top + 1], gauges.badge(rounds, room, first=True)]
        drawn[top + 2] = self._fitted(
            [*drawn[top + 2], Span(roster_text.marked_agenda_label(self._session.tables, entry), "warn")], keys
        )
        return drawn

    def _name(self, creature: Creature, mark: str = "") -> Span:
        return Span(f"{fit_name(creature.name, self._width // 3).rstrip()}{mark} ", "strong")

    def _with_pips(self, cells: list[Span], rounds: int) -> list[Span]:
        """Adds a dot for each round left at the right end of the row, if the dots fit."""
        count = next(
            (n for n in (gauges.MOST_PIPS, gauges.MOST_PIPS // 2) if rounds <= n < self._width - width_of(cells)), 0
        )
        return apart(cells, [Span(gauges.pips(rounds, count), "danger")], self._width) if count else cells

    def _fitted(self, words: Sequence[Span], keys: list[Span]) -> list[Span]:
        """Returns the words with the key hint at the right. If both do not fit, the hint's label is dropped first."""
        return apart(words, keys if width_of([*words, *keys]) < self._width else keys[:-1], self._width)

    def _suggested_key(self, entry: AgendaItem) -> tuple[str, str]:
        """Returns the key that best deals with the item, and that key's label."""
        tables = self._session.tables
        if any(works_on(tables, "staunch", timer) for timer in entry.timers):
            return "s", _("staunch")
        if any(works_on(tables, "heal", timer) for timer in entry.timers):
            return "+", _("heal")
        return "enter", _("deal with it") if entry.timers else _("choose")

    def _keys(self, creature: Creature, key: str, label: str, press: PaneTarget, *, here: bool = False) -> list[Span]:
        """Returns a hint, such as `s staunch`, for pressing `key` on this creature. `here` is True on the cursor's row.

        Keys act on the selection, so the hint for a creature that is not selected starts with its digit: `2→s staunch`.
        If no digit would select the creature, the hint is only the label. A click on any hint selects the row that
        `press` names, and then presses the key.
        """
        session, selection = self._session, self._session.selection
        if not self._live:
            return []
        chosen = selection.marked if selection.marked and not selection.pointed else {selection.current}
        # Enter acts on the row under the cursor, which may be another item or an entry of the journal.
        elsewhere = key == "enter" and (session.in_round or session.reading is not None)
        if here or (chosen == {creature.id} and not elsewhere):
            keys = [key]
        elif creature.seat and selection.marked <= {creature.id}:
            keys = [str(creature.seat), key]
        else:
            return [Span(label, "dim", (press, key))]
        return [
            Span("→".join(map(key_name, keys)), "accent", (press, key)),
            Span(f" {label}", "dim", (press, key)),
        ]
