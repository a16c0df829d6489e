"""The cards of a Dispari spell and of a Dispari test, which show every die and mark the odd ones."""

from collections.abc import Sequence

from gm_console.events import check_events, dispari_spell_events
from gm_console.model.journal_entry import JournalEntry
from gm_console.model.vocabulary import Outcome
from gm_console.rules.dispari.tests import contest
from gm_console.text.labels import OUTCOMES
from gm_console.text.language import _
from gm_console.text.phrases import fill
from gm_console.text.tie_text import glancing_ruling
from gm_console.ui.console.cards.card_parts import (
    CreatureOutcomes,
    PartyIds,
    each,
    for_the_party,
    odd_faces,
    rolled_for,
    sided_verdict,
    tally,
    worded,
)
from gm_console.ui.toolkit.lines import Span
from gm_console.ui.toolkit.pages.card import Card, CardRow

_SPELL_EVENTS = (
    dispari_spell_events.SpellCast,
    dispari_spell_events.SpellMadness,
    dispari_spell_events.SpellTest,
    dispari_spell_events.SpellCount,
    dispari_spell_events.Opposed,
    dispari_spell_events.Glanced,
)


def _pool(label: str, event: JournalEntry, purpose: str, count: int, *remark: Span) -> CardRow:
    """Returns the row for a pool of dice: its label, its faces, the `count` of odd ones, and a remark."""
    return [label, odd_faces(rolled_for(purpose, event)), Span(f"= {count}", "strong"), remark]


def _overall(outcomes: Sequence[Outcome]) -> Outcome:
    return "tie" if "tie" in outcomes else tally(outcomes.count("success"), len(outcomes))


class _GlancingBlows:
    """The glancing blows among some events, in words for a card. A blow glances, for less damage, on a tied roll."""

    def __init__(self, events: Sequence[JournalEntry]) -> None:
        self._blows = each(dispari_spell_events.Glanced, events)
        self._unworded = list(self._blows)

    def take(self, creature_id: int) -> list[Span]:
        """Returns the words for the creature's next glancing blow, if it has one. Each blow is given out once."""
        for index, (event, blow) in enumerate(self._unworded):
            if event.who[0][0] == creature_id:
                del self._unworded[index]
                text = fill("glancing, {amount} instead of {full}", amount=blow.amount, full=blow.full)
                return [Span(text, "warn"), Span("  ")]
        return []

    def verdict(self) -> str:
        """Returns the verdict of a roll that only tied."""
        return _("a tie: a glancing blow") if self._blows else _("a tie")

    def ruling(self) -> list[CardRow]:
        return [[Span(glancing_ruling(blow.ruling), "dim")] for _event, blow in self._blows[:1]]


def spell_card(events: Sequence[JournalEntry], party: PartyIds) -> Card:
    (event, cast), *_others = each(dispari_spell_events.SpellCast, events)
    caster, results = event.who[0], CreatureOutcomes(events, *_SPELL_EVENTS)
    ours, glancing = caster[0] in party, _GlancingBlows(events)
    pools: list[CardRow] = []
    targets: list[CardRow] = []
    outcomes: list[Outcome] = []
    for event, test in each(dispari_spell_events.SpellTest, events):
        outcomes.append(test.outcome)
        needed = worded(for_the_party(test.outcome, ours=ours), fill("against level {level}", level=test.level))
        pools.append(_pool(_("success dice"), event, "success", test.count, needed))
    pools += [
        _pool(_("success dice"), event, "success", c.count)
        for event, c in each(dispari_spell_events.SpellCount, events)
    ]
    for event, madness in each(dispari_spell_events.SpellMadness, events):
        cost = fill("PP +{amount} (now {total})", amount=madness.amount, total=madness.total)
        paid = Span(cost, "warn") if madness.amount else Span(_("no PP"), "good")
        pools.append(_pool(_("madness dice"), event, "madness", madness.count, paid))
    words: dict[Outcome, str] = {"success": _("succumbs"), "tie": _("a tie"), "failure": _("resists")}
    opposed = each(dispari_spell_events.Opposed, events)
    for event, resisted in opposed:
        outcome = contest(resisted.count, resisted.opposed)
        outcomes.append(outcome)
        key, name = event.who[0]
        dice, changes = odd_faces(rolled_for("resist", event)), [*glancing.take(key), *results.of(key)]
        result = [worded(for_the_party(outcome, ours=ours), words[outcome])]
        if changes:
            result += [Span("  "), *changes]
        targets.append(
            [name, dice, fill("= {count} against {other}", count=resisted.opposed, other=resisted.count), result]
        )
    if targets:
        targets.insert(
            0,
            [
                Span(
                    fill("They resist with their rating, and {level:#die|dice} for the level:", level=cast.level), "dim"
                )
            ],
        )
    touched = dict(event.who[0] for event in events if event.who)
    others: list[CardRow] = [
        [name, changes] for key, name in touched.items() if (changes := [*glancing.take(key), *results.of(key)])
    ]

    if set(outcomes) == {"tie"}:
        text = glancing.verdict() if glancing.ruling() else _("a tie: no effect")
    elif len(opposed) > 1:
        beaten = outcomes[-len(opposed) :].count("success")
        text = fill("it beats {count} of {all}", count=beaten, all=len(opposed))
    else:
        text = {"success": _("it works"), "tie": _("it half works"), "failure": _("it fails")}[_overall(outcomes)]
    title = fill("{who} · “{effect}”", who=caster[1], effect=cast.effect)
    return Card(
        title,
        sided_verdict(_overall(outcomes), text, ours=ours),
        [pools, targets, others, glancing.ruling(), results.rest()],
    )


def test_card(events: Sequence[JournalEntry], party: PartyIds) -> Card:
    tests, results = (
        each(check_events.Tested, events),
        CreatureOutcomes(events, check_events.Tested, dispari_spell_events.Glanced),
    )
    glancing = _GlancingBlows(events)
    rows: list[CardRow] = []
    outcomes: list[Outcome] = []
    ours = any(event.who[0][0] in party for event, _test in tests)
    last = None
    for event, test in tests:
        remark = []
        if isinstance(test, check_events.SimpleTest):
            outcomes.append(test.outcome)
            remark = [worded(for_the_party(test.outcome, ours=ours), fill("needs {target}", target=test.target))]
        if event.who[0] != last:
            rows.append(_pool(event.who[0][1], event, "test", test.roll, *remark))
        last = event.who[0]
        if isinstance(test, check_events.Contest):
            outcomes.append(test.outcome)
            key, name = event.who[1]
            word = {"success": _("loses"), "tie": _("a tie"), "failure": _("wins")}[test.outcome]
            blow = glancing.take(key) if test.outcome == "tie" else []
            rows.append(_pool(name, event, "resist", test.opposed, Span(f"{word}  "), *blow, *results.of(key)))

    event, first = tests[0]
    if not outcomes:
        head = Span(fill("{count:#odd face|odd faces}", count=max(test.roll for _e, test in tests)).upper(), "accent")
    elif len(outcomes) > 1:
        text = fill("{count} of {all}", count=outcomes.count("success"), all=len(outcomes))
        head = sided_verdict(_overall(outcomes), text, ours=ours)
    else:
        text = glancing.verdict() if outcomes[0] == "tie" else _(OUTCOMES[outcomes[0]])
        head = sided_verdict(outcomes[0], text, ours=ours)
    names = list(dict.fromkeys(event.who[0][1] for event, _test in tests))
    title = fill("{who} · {name:characteristic} test", who=names, name=first.name)
    if isinstance(first, check_events.Contest):
        title = fill("{who} against {other}", who=names, other=event.who[1][1])
    return Card(title, head, [rows, glancing.ruling(), results.rest()])
