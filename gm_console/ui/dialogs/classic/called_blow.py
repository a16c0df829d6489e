"""The line on which the master types what a player calls, such as `14 5`, and the blow that it plays."""

from gm_console.campaign.history import CommandResult
from gm_console.commands.who import who_text
from gm_console.dice.rolls import DiceMode, Roll
from gm_console.events.check_events import Attacked
from gm_console.model.creature import Creature
from gm_console.model.refusal import Refusal
from gm_console.reading import called_dice
from gm_console.reading.called_dice import Call, read_call
from gm_console.rules.classic import attacks, called_rolls
from gm_console.rules.classic.called_rolls import CalledRoll
from gm_console.text.language import _
from gm_console.text.phrases import fill, phrase_text
from gm_console.ui.dialogs.classic.attack_options import AttackOption
from gm_console.ui.dialogs.playing import attempt, command
from gm_console.ui.session import Session
from gm_console.ui.toolkit.lines import Span
from gm_console.ui.toolkit.pages.page import Dialog

_CHARACTERS = frozenset("0123456789 ,+-")
_BOX_WIDTH = 7


class CallLine:
    """The text of a call as it is typed. It takes only numbers, which leaves the letters free to pick a target."""

    def __init__(self) -> None:
        self.text = ""

    def press(self, key: str) -> bool:
        """Types or erases, and returns whether the key was one of the line's."""
        if key == "backspace":
            self.text = self.text[:-1]
        elif key in _CHARACTERS:
            self.text = (self.text + key).lstrip()[: called_dice.LONGEST]
        else:
            return False
        return True

    def paste(self, pasted: str) -> None:
        """Adds the text if that makes a call. Other text is refused whole, since a letter in it may name a target."""
        text = " ".join((self.text + pasted).split())
        read_call(text)
        self.text = text

    def read(self) -> Call:
        return read_call(self.text)

    def box(self) -> Span:
        return Span(f" {self.text}_".ljust(_BOX_WIDTH), "field")


def no_such_letter(letter: str) -> Refusal:
    return Refusal("No foe here has the letter {letter}. Pick a target.", letter=letter)


class Blow:
    """One attacker's attack on one target. If it is a routine of several blows, a line gives the first of them."""

    def __init__(self, session: Session, attacker: Creature, way: AttackOption, target: Creature) -> None:
        self._session, self.attacker, self.way, self.target = session, attacker, way, target
        self._options = session.state.world.options
        self._damage = called_rolls.roll_for_damage(session.tables, self._options, attacker, way.strike, target)
        self._can_hurt = attacks.can_hurt(session.tables, attacker, way.strike, target)

    def _to_hit(self, modifier: int | None) -> CalledRoll:
        tables, strike = self._session.tables, self.way.strike
        return called_rolls.roll_to_hit(tables, self._options, self.attacker, strike, self.target, modifier or 0)

    def _least_face(self, modifier: int | None) -> int:
        return attacks.to_hit(self._session.tables, self.attacker, self.way.strike, self.target, modifier or 0).target

    def needs(self, modifier: int | None = None) -> Span:
        """Returns the least number that hits, as the player would call it, or says that a hit would do nothing."""
        if not self._can_hurt:
            return Span(_("cannot hurt"), "warn")
        least = self._least_face(modifier) + self._to_hit(modifier).included
        return Span(fill("needs {number}", number=least), "accent")

    def prompt(self) -> list[Span]:
        """Returns the words that say which numbers are wanted: bare dice or totals."""
        dice = ", ".join(roll.notation for roll in (self._to_hit(None), self._damage) if roll)
        if not called_rolls.calls_totals(self._options, self.attacker):
            wanted = fill("Dice only, no bonuses ({dice}).", dice=dice)
        elif self.way.strike.backstab:
            wanted = fill("Totals, before doubling ({dice}).", dice=dice)
        else:
            wanted = fill("Totals, with bonuses ({dice}).", dice=dice)
        rest = _("The first blow: the others are asked.") if self.way.blows > 1 else _("Empty: the console rolls.")
        return [Span(f"{wanted} "), Span(rest, "dim")]

    def preview(self, line: CallLine) -> list[Span]:
        """Returns the sums of what has been typed so far, or what is wrong with it."""
        try:
            call = line.read()
            if call.to_hit is None:
                return [self.needs(call.modifier)] if call.modifier else []
            return self._sums(*self._faces(call), call.modifier)
        except Refusal as why:
            return [Span(phrase_text(why), "warn")]

    def _faces(self, call: Call) -> tuple[int, int | None]:
        """Returns what the dice showed to hit and for damage. Damage that is called with a miss is not read."""
        assert call.to_hit is not None
        face, formula = self._to_hit(call.modifier).bare(call.to_hit), self.way.strike.attack.damage
        if call.damage is None or face < self._least_face(call.modifier):
            return face, None
        if self._damage:
            return face, self._damage.bare(call.damage)
        if formula and formula.terms:
            raise Refusal("Type only the roll to hit: the dice of {dice} are asked one by one.", dice=str(formula))
        return face, None

    def _sums(self, face: int, damage_face: int | None, modifier: int | None) -> list[Span]:
        to_hit, strike = _sum(self._to_hit(modifier), face), self.way.strike
        if face < self._least_face(modifier):
            return [Span(fill("{sum} misses", sum=to_hit), "dim")]
        hit = Span(fill("{sum} hits", sum=to_hit), "good")
        if not self._can_hurt:
            return [hit, Span(f"  {_('cannot hurt')}", "warn")]
        if damage_face is None or not self._damage or not strike.attack.damage:
            return [hit]
        aimed = attacks.aimed(self._session.tables, self.attacker, strike, self.target)
        dealt = attacks.damage_dealt(self.attacker, aimed, damage_face + strike.attack.damage.constant)
        damage = _sum(self._damage, damage_face)
        if strike.backstab:
            damage += f" ×{attacks.BACKSTAB_TIMES} = {dealt}"
        elif dealt != damage_face + self._damage.bonus:
            damage += f" → {dealt}"
        return [hit, Span(f"  {damage}", "strong")]

    def attempt(self, call: Call) -> Dialog[CommandResult | None]:
        """Returns what the blow would do, without saving it. The console rolls it all if no roll is called."""
        who, target = who_text([self.attacker]), who_text([self.target])
        modifier = f"{call.modifier:+}" if call.modifier else None
        line = command("attack", who=who, target=target, modifier=modifier, **self.way.arguments)
        if call.to_hit is None:
            return attempt(self._session, [line], asking="console")
        called = zip((self._to_hit(call.modifier), self._damage), self._faces(call), strict=True)
        kept = [Roll(r.purpose, self.attacker.name, str(r.dice), face) for r, face in called if r and face is not None]
        asking: DiceMode = self._options.dice
        if asking == "console" and (self.way.blows > 1 or not self._damage):
            # The player has rolled dice for which the line has no place.
            asking = "players"
        return attempt(self._session, [line], kept, asking)

    def result(self, call: Call, outcome: CommandResult) -> list[Span]:
        """Returns the blow in a few words, once it is played: its sums, and what became of the target."""
        made = [(event, check) for event in outcome.events if (check := Attacked.of(event))]
        if len(made) == 1:
            event, check = made[0]
            damage_face = next((roll.total for roll in event.rolls if roll.purpose == "damage"), None)
            sums = self._sums(check.roll, damage_face, call.modifier)
        else:
            hits = sum(check.success for _event, check in made)
            sums = [Span(fill("hits: {hits} of {count}", hits=hits, count=len(made)), "good" if hits else "dim")]
        before, after = self.target, outcome.campaign.state.creature(self.target.id)
        if not after or after.hp == before.hp:
            return [*sums, Span(f"  {before.name}", "dim")]
        return [*sums, Span(f"  {before.name}: {before.hp} → {after.hp}{'' if after.alive else ' †'}")]


def _sum(roll: CalledRoll, face: int) -> str:
    """Returns the number as it was called, and what the console adds to it: `14 +2 = 16`."""
    called, added = face + roll.included, roll.bonus - roll.included
    return f"{called} {added:+} = {called + added}" if added else str(called)
