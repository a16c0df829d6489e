"""The coins, and the patterns in which treasure is written, in both languages."""

from gm_console.model.duration import COUNTS
from gm_console.model.gear import COINS, Coin


def spellings(coin: Coin) -> str:
    """A metal alone is a coin only where no noun follows it, since `3 silver daggers` are no coins."""
    codes = "|".join(rf"{code[0]}\.?{code[1]}s?\b\.?" for code in coin.term)
    metal = f"(?:{coin.metal})"
    named = rf"{metal} (?:pieces?|coins?)\b|(?:monet[ae]|pezz[io]|pieces?|coins?) (?:d['’] ?|di |in |of ){metal}\b"
    return rf"{codes}|{named}|(?:d['’]|di )?{metal}(?= ?(?:$|[),.]|(?:each|apiece|and|e|in)\b|\d))"


NUMBER = r"(?:[1-9]\d{0,2}(?:[.,'’]\d{3})+(?!\d)|\d+)"
_DICE = r"\d*d(?:\d+|%)"
AMOUNT = (
    rf"(?:(?:{_DICE}|\({_DICE} ?[+-] ?\d+\))(?: ?[-+x×*] ?(?:{_DICE}|{NUMBER}))*"
    rf"|{NUMBER}[-–]{NUMBER}(?: ?[x×*] ?{NUMBER})?|{NUMBER}(?:[.,]\d\d?)?)"
)
COIN = f"(?:{'|'.join(map(spellings, COINS))})"
# An amount and its coin, which are not the tail of a longer number.
SUM = rf"(?i)(?<![\w.,'’/+−–-])(?P<amount>{AMOUNT}) ?(?P<coin>{COIN})"
AND = r"(?:and|plus|e|ed|più|[+&])"
# The number of `50 ft rope` is no count.
_MEASURE = r"(?:ft|foot|feet|lbs?|inch(?:es)?|m|cm|kg|metri|piedi)\b"
COUNTED = rf"(?i)(?P<count>{AMOUNT})(?: ?[x×])?(?: (?!{_MEASURE})|$)(?P<name>.*)"
COUNTED_AFTER = rf"(?i)(?P<name>.+?) (?:\(?[x×] ?|\()(?P<count>{AMOUNT})\)?"
STRAY_NUMBER = rf"(?i)(?<![^\s(]){AMOUNT}(?![^\s)])(?! {_MEASURE}| charges?\b| caric)"
WORTH = r"worth|valued|value|at|of|with|da|di|del valore di|valore|che va(?:le|lgono)|per|con"
EACH = r"each|ea\b\.?|apiece|ciascun[oa]?|ognun[oa]|l['’]un[oa]|cad(?:aun[oa]|\b\.?)"
IN_ALL = (
    r"in all|(?:in )?total[ei]?|altogether|together|combined|(?:for the|as a|the) (?:set|lot|pair)|for (?:all|both)"
    r"|in tutto|complessiv\w+|in blocco|(?:tutt[ie] )?insieme|(?:il|la) (?:paio|coppia|lotto|serie)"
)
# Several things, each with its own value: `3 gems (10, 50, 100 gp)`.
_AND_COMMA = r"(?:,? (?:and|e) |[,;] )"
LISTED_VALUES = rf"(?i)(?P<things>[^()]+?) ?\((?P<values>(?:{NUMBER}(?: ?{COIN})?{_AND_COMMA})+{NUMBER} ?{COIN})\)"
LISTED_VALUE = rf"(?i)({NUMBER}) ?({COIN})?"
# A comma parts nothing in `1,200`, inside brackets, or before a thing's value: `2 rings, 30 gp each`.
_ITS_VALUE = rf"\s+(?:(?:worth|valued?|da|del valore|valore|{EACH}) |{AMOUNT} ?{COIN} (?:{EACH}))"
_AND_ANOTHER = rf" (?:and|e|ed) (?=\d|{_DICE}|(?:an?|un[oa]?) |un['’])"
PARTING = rf"(?i)(?:,(?=\s|$)(?!{_ITS_VALUE})|[;\n]|{_AND_ANOTHER})(?![^()]*\))"
# Once a value is stated, `and` or another sum starts the next thing: `10 pp 400 sp`.
GAP_AFTER_A_SUM = rf"{SUM}(?: (?:{EACH}))?\)?(?P<gap> {AND} |[ ,]?(?={AMOUNT} ?{COIN}))(?![^()]*\))"
# A full stop that ends a sentence, as that of `St. Cuthbert` does not.
NEW_SENTENCE = r"(?-i:(?<!\b[A-Z])(?<!\b(?:St|Mt|Mr|Dr|vs))\. (?=[A-ZÀ-Þ]))"
NO_TREASURE = r"(?i)none|nothing|nessuno|niente|nulla"
_MORE_COUNTS = {
    12: "a dozen|una dozzina di", 15: "fifteen|quindici", 20: "twenty|venti", 30: "thirty|trenta",
    40: "forty|quaranta", 50: "fifty|cinquanta", 100: "a hundred|one hundred|cento",
}  # fmt: skip
NUMERALS = {word: count for count, words in _MORE_COUNTS.items() for word in words.split("|")} | COUNTS
START_OF_A_THING = rf"(?i)(?:{AND} )?(?:\d|{_DICE}|un['’]|(?:{'|'.join(NUMERALS)}) )"
# After a comma, these go on about the thing before it: `sword +1, +3 against trolls`, `a ring, cursed`.
MORE_OF_ITS_MAGIC = r"(?i)[+−-]\d{1,2} (?:vs|versus|against|contro|to|ai?)\b.*|cursed|maledett[oaie]"
