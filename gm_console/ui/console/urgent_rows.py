"""The rows at the top of the round pane, for what cannot wait: a new death, the dying, open choices and morale."""

from collections.abc import Sequence

from gm_console.model.campaign import Campaign
from gm_console.model.creature import Creature
from gm_console.model.time import HOUR, TURN
from gm_console.rules.agenda import MORALE_CAUSES, AgendaItem
from gm_console.rules.classic.care import works_on
from gm_console.rules.classic.class_spells import revivable_for
from gm_console.rules.status import can_act
from gm_console.text import roster_text
from gm_console.text.language import _
from gm_console.text.phrases import death, fill
from gm_console.ui import gauges
from gm_console.ui.console.footer import key_name
from gm_console.ui.session import Session
from gm_console.ui.toolkit import figures
from gm_console.ui.toolkit.clicks import PaneTarget, SelectAgendaItem, SelectCreature
from gm_console.ui.toolkit.lines import Background, Line, Span, apart, clipped, cut, fit_name, line, width_of

_HEADLINE_WIDTH = 12
# An item of this many rows or more has its rounds drawn large.
LARGE = 3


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


def height(entry: AgendaItem, size: int) -> int:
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

    def announcement(self, creature: Creature, size: int) -> list[Line]:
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

    def lines(self, entry: AgendaItem, index: int, rows: int, *, first: bool, here: bool, joined: bool) -> list[Line]:
        """Draws an urgent item in `rows` lines. `index` is its place in the pane's list, which a click selects.

        `first` says that nobody dies sooner, and `here` that the cursor is on the item. A `joined` item is drawn under
        another about the same creature, and so has no name.
        """
        creature, rounds, press = entry.creature, entry.rounds, SelectAgendaItem(index)
        label = roster_text.marked_agenda_label(self._session.tables, entry)
        sign = Span("▸" if here else " ", "accent")
        background: Background = "cursor" if here else "plain"
        if entry.kind in MORALE_CAUSES:
            keys = _hint(["k"], _("roll"), press) if self._live else []
            mark = "? " if width_of([sign, "? ", label, *keys[:1]]) < self._width else ""
            row = self._fitted([sign, Span(mark + label, "accent")], keys)
            return [line(*row, background=background, press=press)]
        assert creature, "every other urgent item is about a creature"
        keys = self._keys(creature, *self._suggested_key(entry), press, here=here)
        if not rounds:
            # An open choice drops its key hint before its text is cut, since the footer shows the key too.
            start = [Span("  ? ", "accent")] if joined else [Span("? ", "accent"), self._name(creature, ":")]
            words = [sign, *start, Span(label, "accent")]
            drawn = [self._fitted(words, keys if width_of([*words, *keys[:1]]) < self._width else [])]
        elif rows == 1:
            who = Span("  ") if joined else self._name(creature)
            sign_of_posture = [] if joined or can_act(creature) else [Span(" ✗", "danger")]
            short = gauges.badge(rounds, 0, first=first)
            drawn = [self._fitted([sign, who, short, *sign_of_posture, Span(f" {label}", "warn")], keys)]
        elif rows == 2:
            head = [sign, *_who(creature, self._width - 2 - width_of([gauges.badge(rounds, 0, first=first)]))]
            countdown = gauges.badge(rounds, self._width - width_of(head) - 1, first=first)
            drawn = [apart(head, [countdown], self._width), self._fitted([Span(f"   {label}", "warn")], keys)]
        else:
            drawn = self._large(creature, rounds, sign, Span(label, "warn"), keys, rows, first=first)
        return [line(*row, background="alarm" if rounds == 1 else background, press=press) for row in drawn]

    def killing_blow_hint(self, entry: AgendaItem, index: int, *, here: bool) -> list[Span]:
        """Returns the key hint shown under a fallen monster's item, or nothing while a dialog takes the keys."""
        assert entry.creature, "only a creature gets up"
        keys = self._keys(entry.creature, "enter", _("killing blow"), SelectAgendaItem(index), here=here)
        return apart([], keys, self._width) if keys else []

    def _large(
        self, creature: Creature, rounds: int, sign: Span, cause: Span, keys: list[Span], rows: int, *, first: bool
    ) -> list[list[Span]]:
        """Returns the rounds left as a large figure, and beside it who is dying, how soon, and of what."""
        figure = figures.large(str(rounds), figures.fitting(str(rounds), self._width // 3, rows) or 1)
        blank, above = " " * len(figure[0]), (rows - len(figure)) // 2
        padded = [*[blank] * above, *figure, *[blank] * (rows - above - len(figure))]
        drawn = [[Span(" "), Span(f"{row}  ", "danger" if first else "warn")] for row in padded]
        top, room = (rows - LARGE) // 2, self._width - width_of(drawn[0])
        drawn[top] = [sign, drawn[top][1], *_who(creature, room)]
        drawn[top + 1].append(gauges.badge(rounds, room, first=first))
        drawn[top + 2] = self._fitted([*drawn[top + 2], cause], keys)
        return drawn

    def _name(self, creature: Creature, mark: str = "") -> Span:
        return Span(f"{fit_name(creature.name, self._width // 3).rstrip()}{mark} ", "strong")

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
        """Returns a hint, such as `[s] staunch`, for pressing `key` on a creature. `here` is True on the cursor's row.

        Keys act on the selection, so the hint for any other creature starts with its digit: `[2][s] staunch`.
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
        return _hint(keys, label, press)


def _hint(keys: Sequence[str], label: str, press: PaneTarget) -> list[Span]:
    """Returns keys to press in turn, in brackets, and what they do. A click selects `press` and presses the last."""
    click = (press, keys[-1])
    return [Span("".join(f"[{key_name(key)}]" for key in keys), "accent", click), Span(f" {label}", "dim", click)]


def _who(creature: Creature, width: int) -> list[Span]:
    """Returns a dying creature's name, and whether it is on its feet. A long name is cut before that word is."""
    posture = Span(f", {roster_text.posture(creature)}", "plain" if can_act(creature) else "danger")
    name = fit_name(creature.name, max(width - width_of([posture]), width // 3)).rstrip()
    return clipped([Span(name, "strong"), posture], width)
