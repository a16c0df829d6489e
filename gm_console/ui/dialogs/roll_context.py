"""Works out what a roll that is being asked for belongs to, from a trial run of the commands with the dice so far."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from gm_console.commands.parser import bind, split
from gm_console.commands.verbs import fight_verbs
from gm_console.dice.rolls import RollRequest, Rolls
from gm_console.events.check_events import Attacked, Saved, Unleashed
from gm_console.model.creature import Creature
from gm_console.model.journal_entry import JournalEntry
from gm_console.model.refusal import Refusal
from gm_console.rules.classic import attacks, called_rolls
from gm_console.rules.classic.called_rolls import CalledRoll
from gm_console.text import journal_text
from gm_console.text.phrases import fill
from gm_console.ui.session import Session


class RollContext(NamedTuple):
    """What the question says about a roll.

    `aim` is what it is against and the number that it needs, and `cause` the attack that called for a save. `called`
    holds the bonuses of a blow's roll.
    """

    aim: str = ""
    cause: str = ""
    called: CalledRoll | None = None


def roll_context(session: Session, need: RollRequest, rolls: Rolls, lines: Sequence[str]) -> RollContext:
    if not lines or need.purpose not in ("attack", "damage", "save"):
        return RollContext()
    try:
        events = session.open_campaign.attempt(lines, Rolls(Random(0), rolls.fresh)).events
        if need.purpose == "save":
            return _of_save(events, sum(roll.purpose == "save" for roll in rolls.made))
        return _of_blow(session, need, rolls, lines, events)
    except Refusal:
        return RollContext()


def _of_save(events: Sequence[JournalEntry], already_rolled: int) -> RollContext:
    saves = [(at, save) for at, event in enumerate(events) if (save := Saved.of(event))]
    if already_rolled >= len(saves):
        return RollContext()
    at, save = saves[already_rolled]
    aim = fill(" ({name:save}), needs {target}", name=save.name, target=save.target)
    for event in reversed(events[:at]):
        if blow := Attacked.of(event):
            return RollContext(aim, fill("Hit by {who}{weapon:name? (|)}", who=event.who[0][1], weapon=blow.weapon))
        if Unleashed.of(event):
            return RollContext(aim, journal_text.sentence(event))
    return RollContext(aim)


def _of_blow(
    session: Session, need: RollRequest, rolls: Rolls, lines: Sequence[str], events: Sequence[JournalEntry]
) -> RollContext:
    blows = [(event, blow) for event in events if (blow := Attacked.of(event)) and event.who[0][0] == need.creature]
    index = sum((roll.purpose, roll.who) == ("attack", need.who) for roll in rolls.made)
    if need.purpose == "damage":
        index -= 1
    if not 0 <= index < len(blows):
        return RollContext()
    event, blow = blows[index]
    attacker, target = (session.state.creature(key) for key, _name in event.who[:2])
    strike = _strike(session, lines, attacker, index) if attacker else None
    called = None
    if attacker and target and strike:
        roll_of = called_rolls.roll_to_hit if need.purpose == "attack" else called_rolls.roll_for_damage
        called = roll_of(session.tables, session.state.world.options, attacker, strike, target)
    if need.purpose == "damage":
        return RollContext(f" → {event.who[1][1]}", called=called if called and called.dice == need.dice else None)
    least = blow.target + (called.included if called else 0)
    aim = fill(" → {other}{weapon:name? (|)}, needs {target}", other=event.who[1][1], weapon=blow.weapon, target=least)
    return RollContext(aim, called=called)


def _strike(session: Session, lines: Sequence[str], attacker: Creature, index: int) -> attacks.Strike | None:
    """Returns the attacker's blow with this index, or None unless the lines are a single `attack` command."""
    parsed = split(lines[0])
    if len(lines) > 1 or parsed.verb is not fight_verbs.attack:
        return None
    args = bind(parsed, session.scene)
    strikes = attacks.strikes(session.tables, attacker, args.get(fight_verbs.WEAPON))
    strike = [strike for strike in strikes if strike.attack.kind == "blow"][index]
    return strike._replace(backstab=fight_verbs.BACKSTAB in args)
