"""The grammar of attacks, for `attacks=`, `damage=`, and a stat line's fields of attacks and of damage.

text    choice (or choice)...
choice  phrase (, phrase)...  |  TOTAL (choice (or choice)...)
phrase  [COUNT] [NAME] [DICE] [NAME] [(DICE or NAME or RIDER)] (+ RIDER)...

A choice is one of the routines that a monster can choose between, and a phrase is one attack as it is written.
"""

import re
from typing import Literal

from gm_console.dice.notation import Formula
from gm_console.model import limits
from gm_console.model.formula import parse_dice_or_range
from gm_console.model.monster_words import ATTACKS, OTHER_RIDERS
from gm_console.model.monsters import AttackKind, Rider
from gm_console.model.refusal import Refusal
from gm_console.model.stored_value import StoredValue
from gm_console.reading import counts, lexer, riders
from gm_console.reading.lexer import AND, DICE_START, DICE_WITH_BONUS, IN_BRACKETS, OR, RANGE, TIMES, without
from gm_console.rules.tables import Tables

_BONUS = r"(?: ?[+-] ?(?:\d{0,4}d)?\d{1,4}(?![\d%]|-\d))"
# In a book, `1d6x10` multiplies the dice, but with less than ten, as in `1d4x2`, the number counts attacks.
_BOOK_DICE = rf"\d{{0,4}}d\d{{1,4}}(?!\d)(?: ?{TIMES} ?\d{{2,3}}(?!\d))?{_BONUS}{{0,3}}"
_BOOK_ROLL = rf"(?<![^\Wx])(?<!\.)(?:(?P<dice>{_BOOK_DICE})|(?P<range>{RANGE})(?![\dd])(?P<plus>{_BONUS})?)"
# Dice before one of these words measure a time or a distance, and are no damage: `ages 1d4x10 years`.
_MEASURE = r" ?(?:years?|days?|hours?|turns?|rounds?|feet|ft|anni|giorni|ore|turni|metri)\b"
_TYPED_ROLL = rf"(?<![\w.×*+-])(?<! [x×] )(?P<dice>{lexer.FORMULA})(?![\w%'])"
_FIXED_DAMAGE = r"(?<![\w+-])\d{1,4}(?:hp|pf)?(?![\w%'])"
# Brackets that are part of typed dice: `(1d4+1)x10`, `10*(1d4+1)`.
_ARITHMETIC = rf"[\d%]\)+ ?(?:[+-]|{TIMES}) ?[\d(d]|[\d%](?: ?[+*-] ?|[x×])\(+d?\d"

# A plus starts a rider unless it adds to the damage. In `1d8 + 1d6 fire`, the word makes the second dice a rider.
_BEFORE_RIDER = (
    rf"\+(?! ?d?[\d%])|\+(?= ?(?:{DICE_WITH_BONUS} (?!dam|dmg|dann|each|x )[a-z]|\d+ {riders.UNITS}))"
    rf"|(?<=[a-z)]) ?\+(?= ?{DICE_START})|\b(?:plus|più) "
)
# A new phrase also starts at a count: `2 fins (1d2) 1 bite (1d8)`, `1 bite + 1 tail`.
_COUNT_AHEAD = rf"(?=\d\d? ?[x× ] ?(?!per|for|dam|dmg|dann|melee|ranged|missile|mischia|{riders.UNITS})[^\W\d]{{3}})"
_BEFORE_PHRASE = rf"{AND}|(?<=\)) ?{_COUNT_AHEAD}|(?<=[a-z)]) ?\+ ?{_COUNT_AHEAD}"

# The start of brackets that hold damage: `d8`, `1-4 each`, `1hp`.
_DAMAGE_FIRST = rf"(?>{_BOOK_ROLL})(?!{_MEASURE}| per round)|\d+ ?(?:hp|pf|points?|each|$)"

_EACH_ROUND = r"(?: ?/ ?| per | a | al | each )(?:round|rd|rnd|turno?)\b"
_FOR_ALL = r"\b(?:all|each|tutti|ciascun[oa]|ognuno)\b"
_PER_HIT_DIE = r"(?:per|a|/) ?(?:hd|dv|hit die|dado vita)\b"
_SAVE_FOR_HALF = r"[^,;()]*\b(?:for half|half damage|dimezza|metà)\b[^,;()]*"
# Words that books put around the name of an attack.
_FILLER = (
    rf"{_FOR_ALL}|\b(?:per head|per testa|by|as|per|with|an?|the|type|damage|dmg|dam|hp|pf|points?|pts?|of"
    r"|melee|ranged|attacks?|for strength|see (?:below|text)|given below|come|con|da(?= ?arma)|un[ao]?|dann[oi]"
    r"|punt[oi]|attacc(?:o|hi)|vedi sotto|secondo|l'(?=arma))\b|[:.*×]|(?<![a-z])x(?![a-z])"
)
_WORD = r"[^\W\d_]+(?:['-][^\W\d_]+)*"
_TYPED_NAME = r"(?:[^\W\d_](?:[^\W\d_]|[ '.-])*)?"
_MOST_WORDS_IN_A_NAME = 4
# A rider with no rule is doubtful in a book if it resembles one that has a rule (`paralysing slime`), or if it starts
# with dice for the same blow, which the console will not roll.
_DOUBTFUL_RIDER = (
    r"poison|venom|velen|paral[iy]|petrif|pietrific|(?<!blood )drain(?! blood)|risucchi"
    rf"|^{DICE_START}(?!.*per round)"
)


class AttackPhrase(StoredValue, frozen=True):
    """One attack as it is written, with any part left out.

    `count` is None where none is written. `for_all` is set by a word such as "each". `recurring` marks damage that is
    taken each round and not from a blow. `plural` says that the name was written in the plural. `harmless`
    says that its only dice measure something other than damage.
    """

    count: int | None = None
    name: str = ""
    dice: Formula | None = None
    riders: tuple[Rider, ...] = ()
    for_all: bool = False
    recurring: bool = False
    plural: bool = False
    harmless: bool = False

    @property
    def times(self) -> int:
        return 1 if self.count is None else self.count

    @property
    def kind(self) -> AttackKind:
        return kind_of(self.name)

    @property
    def only_riders(self) -> bool:
        return bool(self.riders) and not self.name and self.dice is None

    def plus(self, more: tuple[Rider, ...]) -> "AttackPhrase":
        """Returns the phrase with more riders.

        A new rider replaces an earlier one like it: `2d6 hug` replaces `hug`, and deadly poison replaces plain poison.
        """
        by_kind = {(rider.kind, re.sub(r"^\d\S* ", "", rider.text)): rider for rider in (*self.riders, *more)}
        if ("deadly_poison", "") in by_kind:
            by_kind.pop(("poison", ""), None)
        return self.replace(riders=tuple(by_kind.values()))


AttackChoice = list[AttackPhrase]
# The field of a stat line that a text stands in. A typed text is read as a field of damage.
AttackField = Literal["attacks", "damage"]


class Parser:
    """Reads the text of a monster's attacks into choices, and records how sure the reading is.

    `unsure` is set by a guess or by a number that could not be placed, and `partial` by a remark that was skipped.
    With `ranges_expected`, as for a hydra of 5 to 12 hit dice, a count such as `5 to 12` is no guess.

    A `strict` parser refuses the text in both cases. Strict parsing is for typed text, and for text that the console
    wrote, which must read back unchanged. It keeps the words of names and riders as they are, and takes dice in the
    console's own notation.
    """

    def __init__(self, tables: Tables, *, strict: bool = False, ranges_expected: bool = False) -> None:
        self.tables = tables
        self.strict = strict
        self.ranges_expected = ranges_expected
        self.unsure = self.partial = False

    def choices(self, text: str, field: AttackField = "damage") -> list[AttackChoice]:
        """Returns the routines that the text offers, each as a list of phrases: `2 claws or bite` offers two.

        `field` is the stat line's field that holds the text. A number by itself is a count in a field of attacks, and
        otherwise damage.
        """
        text = text.lower().replace("[", "(").replace("]", ")")
        if not self.strict:
            text = _without_shorthand(text)
        if field == "attacks" and (rate := re.fullmatch(r"([1-9]) ?/ ?([1-9])", text)):
            # `3/2` is three attacks in two rounds.
            self.unsure = True
            return [[AttackPhrase(max(int(rate[1]) // int(rate[2]), 1))]]
        if field == "attacks" and (found := re.fullmatch(r"(\d\d?) (?:or|o) (\d\d?) ?\((.* (?:or|o) .*)\)", text)):
            return self._with_totals([int(found[1]), int(found[2])], found[3])
        choices = [choice for part in self._items(text, OR) for choice in self._choice(part, field)]
        self._refuse_if_in_doubt(text)
        return choices

    def _refuse_if_in_doubt(self, text: str) -> None:
        if self.strict and (self.unsure or self.partial):
            raise not_an_attack(text)

    def _doubt_if_strict(self, untidy: object) -> None:
        """Makes a strict parser unsure, so that it refuses the text, if `untidy` is true.

        This is for flaws such as a stray comma, which are harmless in a book but likely slips in typed text.
        """
        self.unsure |= self.strict and bool(untidy)

    def _items(self, text: str, separator: str) -> list[str]:
        parts = split(text, separator)
        self._doubt_if_strict(not all(parts))
        return [part for part in parts if part]

    def _choice(self, text: str, field: AttackField) -> list[AttackChoice]:
        if re.fullmatch(rf"\({IN_BRACKETS}\)", text):
            return self.choices(text[1:-1], field)
        total = re.fullmatch(rf"{counts.IN_ATTACKS_FIELD} ?[x×]? ?\((?P<list>{IN_BRACKETS})\)", text)
        if total and (field == "attacks" or (self.strict and not re.search(_ARITHMETIC, text))):
            self.unsure |= bool(total["most"])
            # With no dice in the brackets, the number in `1 (poison)` could be the damage.
            self._doubt_if_strict(not re.search(rf"{DICE_START}|{RANGE}", total["list"]))
            return self._with_totals([int(total["count"])], total["list"])
        phrases = []
        for part in self._items(text, _BEFORE_PHRASE):
            found = self._phrases(part, field)
            self._doubt_if_strict(any(p.recurring or not (p.name or p.dice or p.riders) for p in found))
            self._refuse_if_in_doubt(part)
            phrases += [phrase for phrase in found if phrase != AttackPhrase()]
        if phrases and phrases[0].dice and not self.strict:
            remarks = [phrase for phrase in phrases[1:] if self._is_remark(phrase, phrases[0])]
            self.partial |= bool(remarks)
            self.unsure |= any(remark.dice for remark in remarks)
            phrases = [phrase for phrase in phrases if phrase not in remarks]
        return [phrases] if phrases else []

    def _is_remark(self, phrase: AttackPhrase, first: AttackPhrase) -> bool:
        """Tells whether a phrase after the dice is a remark, as in `1d6, fireproof` and `1d6, surprises on 1-3`."""
        if not phrase.name or phrase.count or phrase.riders or phrase.recurring or (phrase.dice and first.name):
            return False
        words = (phrase.name, *phrase.name.split())
        return not any(lexicon.find(w) for lexicon in (ATTACKS, OTHER_RIDERS, self.tables.words["gear"]) for w in words)

    def _with_totals(self, totals: list[int], listed: str) -> list[AttackChoice]:
        """Reads `listed`, the text in brackets after a total number of attacks, as in `3 (2 claws, bite)`.

        `totals` has a total for each choice. With a total of 1, as in `1 (bite, slam or spit)`, each attack is a
        choice.
        """
        field: AttackField = "damage" if re.match(r"\d+(?: ?- ?\d|$)", listed) else "attacks"
        choices = self.choices(listed, field) or [[AttackPhrase()]]
        if totals == [1]:
            each = [[phrase] for choice in choices for phrase in with_riders_attached(choice)]
            self.unsure |= len(choices) == 1 < len(each)
            return each
        return [*map(self._raised_to_total, totals, choices), *choices[len(totals) :]]

    def _raised_to_total(self, total: int, choice: AttackChoice) -> AttackChoice:
        """Raises one phrase's count so that the choice has `total` attacks: `3 (claws, bite)` has 2 claws.

        That phrase is the only one with no count, or else the only such plural. Failing both, the parser is unsure.
        """
        missing = total - sum(phrase.times for phrase in choice)
        if missing <= 0:
            self._doubt_if_strict(missing < 0)
            return choice
        uncounted = [phrase for phrase in choice if phrase.count is None and not phrase.only_riders]
        takers = uncounted if len(uncounted) == 1 else [phrase for phrase in uncounted if phrase.plural]
        if len(takers) != 1:
            self.unsure = True
            return choice
        return [phrase.replace(count=1 + missing) if phrase is takers[0] else phrase for phrase in choice]

    def _phrases(self, text: str, field: AttackField) -> list[AttackPhrase]:
        """Reads one item of a list. It may hold several attacks: `2 claws (1d4/1d6)`, `1 bite + gaze`."""
        body, *extras = split(text, _BEFORE_RIDER)
        self._doubt_if_strict(not all(extras) or text.count("(") != text.count(")"))
        phrases = self._body(body, field)
        for extra in filter(None, extras):
            words, _, last_word = extra.rpartition(" ")
            if field == "attacks" and (kind_of(extra) != "blow" or re.match(rf"[^\W\d]+ ?\(?{DICE_START}", extra)):
                phrases += self._phrases(extra, field)
            elif words and "(" not in words and riders.has_rule(words) and ATTACKS.find(last_word):
                # `1d6 + poison sting` names its attack last.
                phrases = [p.plus((self._rider(words),)).replace(name=p.name or last_word) for p in phrases]
            else:
                added = [phrase.plus((self._rider(extra),)) for phrase in phrases]
                self._doubt_if_strict(len(added[0].riders) <= len(phrases[0].riders))
                phrases = added
        return phrases

    def _body(self, text: str, field: AttackField) -> list[AttackPhrase]:
        """Reads the count, name and dice of a list's item. `text` is the part before any `+ rider`."""
        outside, _, inside = text.partition("(")
        if self.strict and not text:
            # In `bite 1d6, + disease`, the rider is an attack of its own.
            return [AttackPhrase(count=1)]
        if riders.has_rule(text):
            return [AttackPhrase(riders=(self._rider(text),))]
        start = riders.at_the_end(text)
        if self.strict and start and start.start() < len(outside):
            # The numbers and brackets in `touch paralysis (1d6r)` are the rider's.
            phrase = self._unbracketed(text[: start.start()], field)
            return [phrase.plus((self._rider(text[start.start() :]),))]
        if not inside or (self.strict and re.search(_ARITHMETIC, text)):
            return [self._unbracketed(text, field)]
        inside, _, tail = inside.rpartition(")") if ")" in inside else (inside, "", "")
        around = f"{outside} {tail}"
        if not self.strict and re.match(_COUNT_AHEAD, outside) and re.match(_DAMAGE_FIRST, inside):
            # The brackets hold the damage, so the number of `2 claws (d8)` is a count, as in a field of attacks.
            field = field if re.search(_BOOK_ROLL, outside) else "attacks"
        # A typed count needs the space after it, which keeps the 2 of `2 (1d6)` from being damage.
        return self._with_brackets(self._unbracketed(around if self.strict else around.strip(), field), inside)

    def _with_brackets(self, phrase: AttackPhrase, inside: str) -> list[AttackPhrase]:
        """Completes a phrase from its brackets, which may hold its name, its count, its dice or its riders."""
        if times := re.fullmatch(counts.AFTER_ATTACK, inside):
            return [phrase.replace(count=int(times["count"]))]
        # Every breath allows a save for half damage, and the console works out its own bonus to hit.
        inside, halved = re.subn(_SAVE_FOR_HALF, "", inside)
        first, *others = split(f" {inside}", OR)
        self.partial |= bool(others)
        items = self._items(first, AND)
        parts = [item for item in items if not re.fullmatch(r"[+-] ?\d\d?(?: to hit)?", item)]
        self._doubt_if_strict(halved or parts != items)
        inner = [found for part in parts for found in self._phrases(part, "damage")]
        self._doubt_if_strict(any(found.recurring or found.count or (found.dice and found.name) for found in inner))
        rolled = [found for found in inner if found.dice is not None and not found.recurring]
        if phrase.dice is not None:
            self.partial |= bool(rolled)
            rolled = []
        for found in inner:
            if found.dice is None and found.name and not phrase.name and not OTHER_RIDERS.find(found.name):
                phrase = phrase.replace(name=found.name)
            elif found.dice is None and found.name and found.name != "weapon":
                phrase = phrase.plus((self._rider(found.name),))
            if not any(found is other for other in rolled) or len(rolled) == 1:
                phrase = phrase.plus(found.riders).replace(for_all=phrase.for_all or found.for_all)
        if len(rolled) > 1:
            self.unsure |= len(rolled) != phrase.times
            return [phrase.plus(found.riders).replace(dice=found.dice, count=1) for found in rolled]
        return [phrase.replace(dice=rolled[0].dice, count=phrase.count or rolled[0].count) if rolled else phrase]

    def _unbracketed(self, text: str, field: AttackField) -> AttackPhrase:
        """Takes the count and the dice out of a text with no brackets, and reads the words that are left."""
        count, text, is_range = counts.before_attack(text, self._count_pattern(field))
        self.unsure |= is_range and not self.ranges_expected
        dice, after_dice = None, ""
        measure = None if self.strict else re.search(rf"(?:(?:for|per) )?(?:{_BOOK_ROLL}){_MEASURE}", text)
        if measure and not riders.at_the_end(text):
            self.partial, text = True, without(measure)
        # The dice in `paralysis for 2d4 turns` are the rider's, and no damage.
        rider_has_the_dice = measure and riders.at_the_end(text)
        found = re.search(_TYPED_ROLL if self.strict else _BOOK_ROLL, text)
        if found and not rider_has_the_dice:
            dice = damage(found["dice"] or f"{damage(found['range'])}{found['plus'] or ''}")
            text, after_dice = without(found), text[found.end() :]
        if count is None:
            count, text = counts.after_attack(text)
        flat = None if dice is not None or riders.at_the_end(text) else re.search(_FIXED_DAMAGE, text)
        if flat:
            dice, text = damage(flat[0].rstrip("hpf")), without(flat)
        phrase = AttackPhrase(count, dice=dice, for_all=bool(re.search(_FOR_ALL, text)), recurring="per round" in text)
        if self.strict:
            return self._named(phrase, self._typed_words(text, after_dice))
        phrase, words = self._book_words(phrase, " ".join(text.replace("per round", " ").split()))
        # In a field of damage, `2 claws` is more likely a count with its dice left out.
        self.unsure |= bool(flat) and len(words) == 1 and words[0].endswith("s") and bool(ATTACKS.find(words[0]))
        return self._named(phrase.replace(harmless=bool(measure and words and not dice)), words)

    def _count_pattern(self, field: AttackField) -> str:
        if self.strict:
            return counts.IN_TYPED_ATTACK
        return counts.IN_ATTACKS_FIELD if field == "attacks" else counts.IN_DAMAGE_FIELD

    def _typed_words(self, text: str, after_dice: str) -> list[str]:
        """Returns the words of a typed attack's name. `after_dice` is the end of `text` that followed the dice.

        A name before the dice is kept whole. A name after them loses words such as `damage` and `with`.
        """
        before = text.removesuffix(after_dice).strip().removesuffix(":")
        after = re.sub(_FILLER, " ", after_dice).strip()
        self.unsure |= bool(before and after) or bool(re.search(_PER_HIT_DIE, after_dice))
        self.unsure |= not re.fullmatch(_TYPED_NAME, before or after)
        return (before or after).split()

    def _book_words(self, phrase: AttackPhrase, text: str) -> tuple[AttackPhrase, list[str]]:
        """Takes a final rider out of a book's `text`, and returns the phrase with that rider and the words of its name.

        Words such as `damage` and `with` are left out of the name. So is a bonus to hit, which marks the reading as
        `partial`, and `per hit die`, which marks it as `unsure`.
        """
        if start := riders.at_the_end(text):
            phrase, text = phrase.plus((self._rider(text[start.start() :]),)), text[: start.start()]
        if per_hit_die := re.search(_PER_HIT_DIE, text):
            self.unsure, text = True, without(per_hit_die)
        if to_hit := re.search(r"(?<!\S)[+-] ?\d\d?(?!\S)", text):
            self.partial, text = True, without(to_hit)
        words = re.sub(_FILLER, " ", text).split()
        if len(words) > _MOST_WORDS_IN_A_NAME or not all(re.fullmatch(_WORD, word) for word in words):
            self.unsure = True
            return phrase, []
        return phrase, words

    def _named(self, phrase: AttackPhrase, words: list[str]) -> AttackPhrase:
        """Returns the phrase with `words` as its name. In `poisonous bite`, the first word becomes a rider instead."""
        adjective = " ".join(words[:-1])
        if adjective and ATTACKS.find(words[-1]) and riders.has_rule(adjective):
            phrase, words = phrase.plus((self._rider(adjective),)), words[-1:]
        name = " ".join(words)
        return phrase.replace(name=ATTACKS.find(name) or name, plural=name.endswith(("s", "i")))

    def _rider(self, text: str) -> Rider:
        """Reads a rider. If its text could not be read back, it is named `special` and the parser is unsure."""
        bare = re.sub(rf" ?{_FOR_ALL}", "", text).strip() or text
        if self.strict:
            return riders.read(bare if riders.has_rule(bare) else text, self.tables)
        rider, unread = riders.read_leniently(bare, self.tables)
        self.unsure |= bool(unread) or (rider.kind == "other" and bool(re.search(_DOUBTFUL_RIDER, text)))
        if not riders.is_plain(rider):
            self.unsure = True
            return Rider("other", text="special")
        return rider


def with_riders_attached(choice: AttackChoice, *, unruled_too: bool = True) -> AttackChoice:
    """Joins a rider that stands by itself to the phrase before it: `bite 1d6, poison` is one poisoned bite.

    With `unruled_too`, a bare name from `OTHER_RIDERS` counts as a rider too, as `disease` does in `1d12, disease`.
    """
    joined: AttackChoice = []
    for phrase in choice:
        is_bare_name = phrase.name and phrase.dice is None and phrase.count is None
        if unruled_too and is_bare_name and (other := OTHER_RIDERS.find(phrase.name)):
            phrase = phrase.replace(name="").plus((Rider("other", text=other),))
        if phrase.only_riders and phrase.count is None and joined:
            joined[-1] = joined[-1].plus(phrase.riders).replace(for_all=phrase.for_all or joined[-1].for_all)
        else:
            joined.append(phrase)
    return joined


def with_riders_shared(choice: AttackChoice) -> AttackChoice:
    """Gives the last attack's riders to every attack of the choice, as in `1d3/1d3/1d3 + paralysis`.

    This is done only if the dice are all equal and the earlier attacks have no name or rider, or if the text says
    "each".
    """
    joined = with_riders_attached(choice)
    *others, last = joined
    equal = last.dice and all(p.dice == last.dice and not p.riders and not p.name for p in others)
    return [phrase.plus(last.riders) for phrase in joined] if others and (equal or last.for_all) else choice


def split(text: str, separator: str) -> list[str]:
    """Splits a text outside its brackets, and never at the "or" of "save or die"."""
    return lexer.split_outside_brackets(text, separator, unbroken=riders.SAVE_OR_DIE)


def kind_of(name: str) -> AttackKind:
    """Returns the kind of attack that any word of the name shows: `fire breath` and `soffio di fuoco` are breaths."""
    words = {ATTACKS.find(word) for word in name.split()}
    if "breath" in words:
        return "breath"
    return "gaze" if "gaze" in words else "blow"


def damage(text: str) -> Formula:
    """Reads dice, a number or a range, and refuses a negative amount."""
    dice = parse_dice_or_range(text)
    if str(dice).startswith("-"):
        raise limits.negative_amount()
    return dice


def not_an_attack(text: str) -> Refusal:
    return Refusal("“{text}” is not an attack such as “2 claw 1d3 + paralysis”.", text=text)


def _without_shorthand(text: str) -> str:
    """Rewrites the short forms of books, such as `w/` and `1d4/rd`, whose signs would be taken for separators."""
    text = re.sub(r", ?\(", " (", text.replace("w/", "with "))
    text = re.sub(_EACH_ROUND, " per round", text)
    return re.sub(r"(levels?\)?) ?(?:/|per) ?(?:touch|hit)\b", r"\1", text)
