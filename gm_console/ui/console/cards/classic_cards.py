"""The cards of the classic rules: wounds and rising, attacks, turning the undead, and saves and other checks."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from gm_console.dice.rolls import Roll
from gm_console.events import check_events, harm_events
from gm_console.events.declaration import Event
from gm_console.model.journal_entry import JournalEntry
from gm_console.model.vocabulary import SKILLS, Outcome
from gm_console.text import journal_text
from gm_console.text.language import _
from gm_console.text.phrases import fill, name, to_text
from gm_console.ui.console.captions import short_list
from gm_console.ui.console.cards.card_parts import (
    CreatureOutcomes,
    PartyIds,
    each,
    rolled_for,
    sentences,
    tally,
    verdict,
    worded,
)
from gm_console.ui.toolkit.lines import Span, Style
from gm_console.ui.toolkit.pages.card import Card, CardRow, DieFace

_ATTACKERS_NAMED = 3
_ATTACKS_SHOWN = 8


def _names(events: Sequence[JournalEntry]) -> str:
    return short_list(list(dict.fromkeys(event.who[0][1] for event in events if event.who)))


def _passed(success: bool, text: str) -> Span:
    return worded("success" if success else "failure", text)


def _faces(roll: Roll | None) -> list[DieFace]:
    return [DieFace(face, True) for face in roll.faces] if roll else []


def wound_card(events: Sequence[JournalEntry], _party: PartyIds) -> Card:
    """Returns the card of a wound or of a try to rise.

    A save against death is the try to rise if it is the first event. A later one belongs to the wound.
    """
    rising, wounds = harm_events.DeathSave.of(events[0]), each(harm_events.Wounded, events)
    several = len({event.who[0] for event in events if event.who}) > 1
    rolls: list[CardRow] = []
    for event in events:
        who = event.who[0][1] if several and event.who else ""
        if save := harm_events.DeathSave.of(event):
            needed = _passed(save.success, fill("needs {target}", target=save.target))
            rolls.append([who, _("save against death"), [DieFace(save.roll, save.success)], needed])
        elif wound := harm_events.Wounded.of(event):
            faces = _faces(rolled_for("wound", event))
            rolls.append([who, _("wound table"), faces, [f"{wound.total}: ", Span(name(wound.name), "danger")]])
    said = (harm_events.DeathSave, harm_events.Wounded, harm_events.Wakes, harm_events.LossOpen)
    rest = sentences([event for event in events if not any(kind.of(event) for kind in said)])

    suffered = ", ".join(dict.fromkeys(name(wound.name) for _event, wound in wounds))
    if each(harm_events.Dies, events) and not several:
        head = Span(f"† {fill('{who} dies', who=events[0].who[0][1]).upper()}", "alarm")
    elif rising and not several:
        up = bool(each(harm_events.Wakes, events))
        text = _("rises") if up else _("does not rise")
        outcome: Outcome = "tie" if suffered else "success"
        head = verdict(outcome if up else "failure", f"{text} · {suffered}" if suffered else text)
        if any(harm_events.FatallyWounded.of(event) or harm_events.LimbSevered.of(event) for event in events):
            head = head._replace(style="danger")
    else:
        head = verdict("failure", suffered or _("does not rise"))
    return Card(f"{_names(events)} · {_('Rising') if rising else _('Wound')}", head, [rolls, rest])


def attack_card(events: Sequence[JournalEntry], party: PartyIds) -> Card:
    """Returns a card with a row for each target, which shows every d20 rolled against it and marks the hits."""
    attacks, results = each(check_events.Attacked, events), CreatureOutcomes(events, check_events.Attacked)
    by_target: dict[tuple[int, str], list[tuple[str, check_events.Attacked]]] = {}
    for event, attack in attacks:
        by_target.setdefault(event.who[1], []).append((event.who[0][1], attack))
    several_attackers = len({event.who[0] for event, _attack in attacks}) > 1
    rows: list[CardRow] = []
    for (key, target), named_blows in by_target.items():
        blows = [blow for _attacker, blow in named_blows]
        dice = _dice_to_hit(named_blows, with_names=several_attackers)
        if len(blows) == 1:
            dice.append(Span(f" {fill('needs {target}', target=blows[0].target)}", "dim"))
        elif len(blows) > _ATTACKS_SHOWN:
            dice = [Span(fill("{count} of {all}", count=sum(blow.success for blow in blows), all=len(blows)))]
        no_result = _("unharmed") if any(blow.success for blow in blows) else _("missed")
        rows.append([Span(f"→ {target}", "strong"), dice, results.of(key) or Span(no_result, "dim")])

    hits = sum(attack.success for _event, attack in attacks)
    if len(attacks) > 1:
        text = fill("{hits:#hit|hits} in {count:#attack|attacks}", hits=hits, count=len(attacks))
    else:
        text = _("a hit") if hits else _("a miss")
    hurts = each(harm_events.HurtHp, events)
    if hurts:
        text += fill(" · {amount:#damage|damage}", amount=sum(hurt.amount for _event, hurt in hurts))
    fallen = _names([event for event in events if harm_events.Collapses.of(event) or harm_events.Dies.of(event)])
    if fallen:
        text += fill(" · down: {names}", names=fallen)
    attackers = _names([event for event, _attack in attacks])
    title = fill("Attack by {who}", who=attackers)
    if all(isinstance(attack, check_events.Backstabbed) for _event, attack in attacks):
        title, text = fill("Backstab by {who}", who=attackers), f"{_('backstab')} · {text}"
    return Card(title, Span(text.upper(), _attack_style(events, party)), [rows, results.rest()])


def _dice_to_hit(blows: Sequence[tuple[str, check_events.Attacked]], *, with_names: bool) -> list[Span | DieFace]:
    """Returns the d20 of each blow at one target. Each attacker's name stands before its dice, if they are few."""
    by_attacker = [(who, [blow for _who, blow in own]) for who, own in groupby(blows, lambda pair: pair[0])]
    dice: list[Span | DieFace] = []
    for who, own in by_attacker:
        if with_names and len(by_attacker) <= _ATTACKERS_NAMED:
            dice.append(Span(f"{'  ' if dice else ''}{who} ", "dim"))
        dice += [DieFace(blow.roll, blow.success) for blow in own]
    return dice


def _attack_style(events: Sequence[JournalEntry], party: PartyIds) -> Style:
    """Returns red if one of the party was hit, green if a foe was hurt or every foe missed, and otherwise amber."""
    attacks = each(check_events.Attacked, events)
    if any(attack.success and event.who[1][0] in party for event, attack in attacks):
        return "danger"
    if any(harm_events.HurtHp.of(event) or harm_events.HurtTrack.of(event) for event in events):
        return "good"
    return "good" if all(event.who[1][0] in party for event, _attack in attacks) else "warn"


def turning_card(events: Sequence[JournalEntry], _party: PartyIds) -> Card:
    (event, tried), *_others = each(check_events.TurningTried, events)
    rolls: list[CardRow] = (
        [[_("turning"), _faces(rolled_for("turning", event)), f"= {tried.roll}"]] if tried.roll else []
    )
    for reached, reach in each(check_events.TurningReach, events):
        rolls.append([_("hit dice affected"), _faces(rolled_for("turned", reached)), f"= {reach.dice}"])
    words: dict[type[Event], Span] = {
        check_events.Turned: _passed(True, _("flees")),
        harm_events.Dies: _passed(True, f"† {_('is destroyed')}"),
        check_events.NotTurned: _passed(False, _("stands firm")),
    }
    foes: list[CardRow] = [[e.who[0][1], word] for e in events for kind, word in words.items() if kind.of(e)]
    beaten = len(foes) - len(each(check_events.NotTurned, events))
    head = verdict(tally(beaten, len(foes)), fill("it works on {count} of {all}", count=beaten, all=len(foes)))
    return Card(fill("{who} turns the undead", who=event.who[0][1]), head, [rolls, foes])


def check_card(events: Sequence[JournalEntry], party: PartyIds) -> Card:
    made = each(check_events.Checked, events)
    results = CreatureOutcomes(events, check_events.Checked, check_events.Unleashed)
    title, passes, fails = _check_words(made[0][1])
    title = " · ".join(
        [*(journal_text.sentence(event) for event, _facts in each(check_events.Unleashed, events)[:1]), title]
    )
    checks_left = Counter(event.who[0] for event, _check in made)
    rows: list[CardRow] = []
    for event, check in made:
        key, who = event.who[0]
        checks_left[key, who] -= 1
        word = _passed(check.success == (key in party), _result_word(check, passes, fails))
        needed = Span(f"{'≤' if _rolls_under(check) else '≥'} {check.target}", "dim")
        rows.append(
            [
                Span(who, "strong"),
                [DieFace(check.roll, check.success)],
                needed,
                word,
                [] if checks_left[key, who] else results.of(key),
            ]
        )

    passed = sum(check.success for _event, check in made)
    text = f"{passes}: {fill('{count} of {all}', count=passed, all=len(made))}"
    if len(made) == 1:
        text = _result_word(made[0][1], passes, fails)
    outcome = tally(sum(check.success == (event.who[0][0] in party) for event, check in made), len(made))
    # A foe's failure is good news, and a tick beside "fails" would mislead, so only the party's verdict has a sign.
    ours = all(event.who[0][0] in party for event, _check in made)
    return Card(title, verdict(outcome, text) if ours else worded(outcome, text.upper()), [rows, results.rest()])


def _result_word(check: check_events.Checked, passes: str, fails: str) -> str:
    if check.epic:
        return _("epic failure")
    return passes if check.success else fails


def _rolls_under(check: check_events.Checked) -> bool:
    return not isinstance(check, check_events.Saved | check_events.Pushed)


def _check_words(check: check_events.Checked) -> tuple[str, str, str]:
    """Returns a check's title, the word for one who passes it, and the word for one who fails it."""
    match check:
        case check_events.Saved(name=against):
            return fill("Save against {name:save}", name=against), _("saves"), _("fails")
        case check_events.MoraleChecked():
            return _("Morale"), _("holds"), _("flees or yields")
        case check_events.DoorForced():
            return _("Force a door"), _("it opens"), _("it holds")
        case check_events.AbilityChecked(name=ability):
            title = fill("{name:ability} check", name=ability)
        case check_events.SkillTried(name=skill):
            title = f"{_('Thief skill')} · {to_text(SKILLS[skill])}"
        case check_events.Searched():
            title = _("Search")
        case check_events.Listened():
            title = _("Listen")
        case _:
            title = _("Roll")
    return title, _("succeeds"), _("fails")
