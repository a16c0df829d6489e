"""The grammar of a field of attacks or of damage. Both are lists of the same phrase, with different parts left out.

field   choice (or choice)...
choice  phrase (, phrase)...  |  TOTAL (choice (or choice)...)
phrase  [COUNT] [NAME] [DICE] [NAME] [(DICE or NAME or RIDER)] (+ RIDER)...
"""

import re

from gm_console.dice.notation import Formula
from gm_console.model.monster_words import ATTACKS, OTHER_RIDERS
from gm_console.model.monsters import Rider
from gm_console.model.stored_value import StoredValue
from gm_console.reading import riders, routines
from gm_console.reading.routines import split
from gm_console.rules.tables import Tables

_BONUS = r"(?: ?[+-] ?(?:\d{0,4}d)?\d{1,4}(?![\d%]|-\d))"
# A multiplier is ten or more; less is a number of attacks.
_DICE = rf"(?P<dice>\d{{0,4}}d\d{{1,4}}(?!\d)(?: ?[x×*] ?\d{{2,3}}(?!\d))?{_BONUS}{{0,3}})"
_RANGE = rf"(?P<range>\d{{1,3}} ?- ?\d{{1,3}})(?![\dd])(?P<plus>{_BONUS})?"
_ROLL = rf"(?<![^\Wx])(?<!\.)(?:{_DICE}|{_RANGE})"
_FLAT = r"(?<![\w+-])\d{1,4}(?:hp|pf)?(?![\w%'])"
_COUNT = r"(?P<count>\d\d?)(?P<most> ?(?:-|to|a|or|o) ?\d\d?)?(?![\dd])"
_COUNT_BEFORE_DICE = r"(?P<count>\d\d?)(?P<most>)(?=[ x×*][^+-]*\d[d-]\d| ?[x×*] ?d\d)"
_TIMES = r"(?:×|\*|(?<![a-z])x) ?(\d\d?)(?![\dd])"
_PLUS = rf"{routines.PLUS}|(?<=[a-z)]) ?\+(?= ?\d*d\d)|\b(?:plus|più) "
# A new phrase also starts at a count: `2 fins (1d2) 1 bite (1d8)`, `1 bite + 1 tail`.
_COUNTED = r"(?=\d\d? ?[x× ] ?(?!per|for|dam|dmg|dann|melee|ranged|missile|mischia)[^\W\d]{3})"
_NEXT = rf"{routines.AND}|(?<=\)) ?{_COUNTED}|(?<=[a-z)]) ?\+ ?{_COUNTED}"
_EACH_ROUND = r"(?: ?/ ?| per | a | al | each )(?:round|rd|rnd|turno?)\b"
_FOR_ALL = r"\b(?:all|each|tutti|ciascun[oa]|ognuno)\b"
_FILLER = (
    rf"{_FOR_ALL}|\b(?:per head|per testa|by|as|per|with|an?|the|type|damage|dmg|dam|hp|pf|points?|pts?|of"
    r"|melee|ranged|attacks?|for strength|see (?:below|text)|given below|come|con|da(?= ?arma)|un[ao]?|dann[oi]"
    r"|punt[oi]|attacc(?:o|hi)|vedi sotto|secondo|l'(?=arma))\b|[:.*×]|(?<![a-z])x(?![a-z])"
)
_DOUBTFUL_RIDER = r"poison|venom|velen|paral[iy]|petrif|pietrific|(?<!blood )drain(?! blood)|risucchi|^\d"
_WORDS_IN_A_NAME = 4


class AttackPhrase(StoredValue, frozen=True):
    """`count` is None where none is written. `recurring` is damage taken each round, which no blow does."""

    count: int | None = None
    name: str = ""
    dice: Formula | None = None
    riders: tuple[Rider, ...] = ()
    for_all: bool = False
    recurring: bool = False
    plural: bool = False

    @property
    def times(self) -> int:
        return 1 if self.count is None else self.count

    @property
    def only_riders(self) -> bool:
        return bool(self.riders) and not self.name and self.dice is None

    def plus(self, more: tuple[Rider, ...]) -> "AttackPhrase":
        # `hug` and `2d6 hug` are one rider.
        by_kind = {(rider.kind, re.sub(r"^\d\S* ", "", rider.text)): rider for rider in (*self.riders, *more)}
        if ("deadly_poison", "") in by_kind:
            by_kind.pop(("poison", ""), None)
        return self.replace(riders=tuple(by_kind.values()))


AttackChoice = list[AttackPhrase]


class Parser:
    """It is left `unsure` by a guess or a number that it could not place, and `partial` by a remark passed over."""

    def __init__(self, tables: Tables) -> None:
        self.tables = tables
        self.unsure = self.partial = False

    def choices(self, text: str, *, counting: bool) -> list[AttackChoice]:
        """In a field that is `counting` attacks, a number that stands first is how many; elsewhere it is damage."""
        text = re.sub(r", ?\(", " (", text.lower().replace("[", "(").replace("]", ")").replace("w/", "with "))
        text = re.sub(r"(levels?\)?) ?(?:/|per) ?(?:touch|hit)\b", r"\1", re.sub(_EACH_ROUND, " per round", text))
        if counting and (rate := re.fullmatch(r"([1-9]) ?/ ?([1-9])", text)):
            # So many attacks in so many rounds.
            self.unsure = True
            return [[AttackPhrase(max(int(rate[1]) // int(rate[2]), 1))]]
        if counting and (found := re.fullmatch(r"(\d\d?) (?:or|o) (\d\d?) ?\((.* (?:or|o) .*)\)", text)):
            return self._totalled([int(found[1]), int(found[2])], found[3])
        return [choice for part in split(text, routines.OR) if part for choice in self._choice(part, counting)]

    def _choice(self, text: str, counting: bool) -> list[AttackChoice]:
        if re.fullmatch(r"\((?:[^()]|\([^()]*\))*\)", text):
            return self.choices(text[1:-1], counting=counting)
        if counting and (found := re.fullmatch(rf"{_COUNT} ?[x×]? ?\(((?:[^()]|\([^()]*\))*)\)", text)):
            self.unsure |= bool(found["most"])
            return self._totalled([int(found["count"])], found[3])
        phrases = [phrase for part in split(text, _NEXT) if part for phrase in self._phrases(part, counting)]
        phrases = [phrase for phrase in phrases if phrase != AttackPhrase()]
        if phrases and phrases[0].dice:
            remarks = [phrase for phrase in phrases[1:] if self._is_remark(phrase, phrases[0])]
            self.partial |= bool(remarks)
            self.unsure |= any(remark.dice for remark in remarks)
            phrases = [phrase for phrase in phrases if phrase not in remarks]
        return [phrases] if phrases else []

    def _is_remark(self, phrase: AttackPhrase, first: AttackPhrase) -> bool:
        """What follows the dice after a comma may be no attack: `1d6, fireproof`, `1d6, surprises on 1-3`."""
        if not phrase.name or phrase.count or phrase.riders or phrase.recurring or (phrase.dice and first.name):
            return False
        words = (phrase.name, *phrase.name.split())
        return not any(lexicon.find(w) for lexicon in (ATTACKS, OTHER_RIDERS, self.tables.words["gear"]) for w in words)

    def _totalled(self, totals: list[int], inner: str) -> list[AttackChoice]:
        """`3 (2 claws, bite)`, `2 (tusks)`, `1 (bite, slam or spit)`, `2 (1d4/1d4)`."""
        choices = self.choices(inner, counting=not re.match(r"\d+(?: ?- ?\d|$)", inner)) or [[AttackPhrase()]]
        if totals == [1]:
            each = [[phrase] for choice in choices for phrase in with_riders_attached(choice)]
            self.unsure |= len(choices) == 1 < len(each)
            return each
        return [*map(self._making, totals, choices), *choices[len(totals) :]]

    def _making(self, total: int, choice: AttackChoice) -> AttackChoice:
        """What the total has over the list goes to the one phrase that could take it."""
        if (short := total - sum(phrase.times for phrase in choice)) <= 0:
            return choice
        open_ = [p for p in choice if p.count is None and not p.only_riders]
        takers = open_ if len(open_) == 1 else [p for p in open_ if p.plural]
        self.unsure |= len(takers) != 1
        return [p.replace(count=1 + short) if len(takers) == 1 and p is takers[0] else p for p in choice]

    def _phrases(self, text: str, counting: bool) -> list[AttackPhrase]:
        body, *extras = split(text, _PLUS)
        outside, _, inside = body.partition("(")
        if riders.has_rule(body):
            phrases = [AttackPhrase(riders=(self._rider(body),))]
        elif inside:
            inside, _, tail = inside.rpartition(")") if ")" in inside else (inside, "", "")
            phrases = self._bracketed(self._flat(f"{outside} {tail}".strip(), counting), inside)
        else:
            phrases = [self._flat(body, counting)]
        for extra in filter(None, extras):
            if counting and (routines.kind_of(extra) != "blow" or re.match(r"[^\W\d]+ ?\(?\d*d\d", extra)):
                phrases += self._phrases(extra, counting)
            elif (named := extra.rpartition(" "))[0] and riders.has_rule(named[0]) and ATTACKS.find(named[2]):
                # `1d6 + poison sting` names its attack last.
                phrases = [p.plus((self._rider(named[0]),)).replace(name=p.name or named[2]) for p in phrases]
            else:
                phrases = [phrase.plus((self._rider(extra),)) for phrase in phrases]
        return phrases

    def _bracketed(self, phrase: AttackPhrase, inside: str) -> list[AttackPhrase]:
        """Brackets hold whichever of the name, the count, the dice and the riders stand not outside them."""
        if times := re.fullmatch(_TIMES, inside):
            return [phrase.replace(count=int(times[1]))]
        # Every breath allows that save.
        inside = re.sub(r"[^,;()]*\b(?:for half|half damage|dimezza|metà)\b[^,;()]*", "", inside)
        first, *others = split(f" {inside}", routines.OR)
        self.partial |= bool(others)
        parts = [
            part for part in split(first, routines.AND) if part and not re.fullmatch(r"[+-] ?\d\d?(?: to hit)?", part)
        ]
        inner = [found for part in parts for found in self._phrases(part, counting=False)]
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

    def _flat(self, text: str, counting: bool) -> AttackPhrase:
        count, dice = None, None
        if leading := re.match(_COUNT if counting else _COUNT_BEFORE_DICE, text):
            count, text = int(leading["count"]), text[leading.end() :]
            self.unsure |= bool(leading["most"])
        if found := re.search(_ROLL, text):
            written = found["dice"] or f"{routines.damage(found['range'])}{found['plus'] or ''}"
            dice, text = routines.damage(written), _without(found)
        if count is None and (found := re.search(_TIMES, text)):
            count, text = int(found[1]), _without(found)
        if dice is None and not riders.at_the_end(text) and (found := re.search(_FLAT, text)):
            dice, text = routines.damage(found[0].rstrip("hpf")), _without(found)
        phrase = AttackPhrase(count, dice=dice, for_all=bool(re.search(_FOR_ALL, text)), recurring="per round" in text)
        return self._worded(phrase, " ".join(text.replace("per round", " ").split()))

    def _worded(self, phrase: AttackPhrase, text: str) -> AttackPhrase:
        """The words that are left are the name, and a rider if they end in one that has a rule."""
        if start := riders.at_the_end(text):
            phrase, text = phrase.plus((self._rider(text[start.start() :]),)), text[: start.start()]
        if each := re.search(r"(?:per|a|/) ?(?:hd|dv|hit die|dado vita)\b", text):
            self.unsure, text = True, _without(each)
        if bonus := re.search(r"(?<!\S)[+-] ?\d\d?(?!\S)", text):
            # A bonus to hit: the console works out its own.
            self.partial, text = True, _without(bonus)
        words = re.sub(_FILLER, " ", text).split()
        if len(words) > _WORDS_IN_A_NAME or not all(re.fullmatch(r"[^\W\d_]+(?:['-][^\W\d_]+)*", w) for w in words):
            self.unsure = True
            return phrase
        if words[1:] and ATTACKS.find(words[-1]) and riders.has_rule(kind := " ".join(words[:-1])):
            # `poisonous bite`.
            phrase, words = phrase.plus((self._rider(kind),)), words[-1:]
        name = " ".join(words)
        return phrase.replace(name=ATTACKS.find(name) or name, plural=name.endswith(("s", "i")))

    def _rider(self, text: str) -> Rider:
        """One left to the master is a doubt if it hints at one that has a rule, as `paralysing slime` does.

        So are dice that may be meant for every hit, and that the console will not roll.
        """
        rider, unread = riders.read_leniently(re.sub(rf" ?{_FOR_ALL}", "", text).strip() or text, self.tables)
        self.unsure |= bool(unread) or (rider.kind == "other" and bool(re.search(_DOUBTFUL_RIDER, text)))
        if not riders.is_plain(rider):
            self.unsure = True
            return Rider("other", text="special")
        return rider


def _without(found: re.Match[str]) -> str:
    return f"{found.string[: found.start()]} {found.string[found.end() :]}"


def with_riders_attached(choice: AttackChoice) -> AttackChoice:
    """`1d12, disease`: a rider by itself goes with the phrase before it."""
    joined: AttackChoice = []
    for phrase in choice:
        if phrase.name and phrase.dice is None and phrase.count is None and (other := OTHER_RIDERS.find(phrase.name)):
            phrase = phrase.replace(name="").plus((Rider("other", text=other),))
        if phrase.only_riders and phrase.count is None and joined:
            joined[-1] = joined[-1].plus(phrase.riders).replace(for_all=phrase.for_all or joined[-1].for_all)
        else:
            joined.append(phrase)
    return joined
