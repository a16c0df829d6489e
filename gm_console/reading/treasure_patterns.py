"""The regular expressions for treasure as it is written, in both languages: coins, amounts, lists and nouns."""

import re

from gm_console.model.money import COINS, Coin
from gm_console.reading.lexer import DICE_OR_PERCENTILE, TIMES
from gm_console.reading.number_words import NUMERALS
from gm_console.rules.classic.items import CHARGES


def spellings(coin: Coin) -> str:
    """Returns a pattern for the names of a coin: `gp`, `g.p.`, `gold pieces`, `monete d'oro`.

    A metal alone is a coin only where no noun follows it, since `3 silver daggers` are not coins.
    """
    codes = "|".join(rf"{code[0]}\.?{code[1]}s?\b\.?" for code in coin.term)
    metal = f"(?:{coin.metal})"
    named = rf"{metal} (?:pieces?|coins?)\b|(?:monet[ae]|pezz[io]|pieces?|coins?) (?:d['’] ?|di |in |of ){metal}\b"
    return rf"{codes}|{named}|(?:d['’]|di )?{metal}(?= ?(?:$|[),.]|(?:each|apiece|and|e|in)\b|\d))"


def coin_named(text: str) -> Coin | None:
    """Returns the coin that the whole text names, if it names one."""
    return next((coin for coin in COINS if re.fullmatch(f"(?i){spellings(coin)}", text)), None)


def matched_coin(text: str) -> Coin:
    """Returns the coin of a text that `COIN` has matched."""
    coin = coin_named(text)
    assert coin, "the text matched the pattern for coins"
    return coin


NUMBER = r"(?:[1-9]\d{0,2}(?:[.,'’]\d{3})+(?!\d)|\d+)"
AMOUNT = (
    rf"(?:(?:{DICE_OR_PERCENTILE}|\({DICE_OR_PERCENTILE} ?[+-] ?\d+\))(?: ?[-+x×*] ?(?:{DICE_OR_PERCENTILE}|{NUMBER}))*"
    rf"|{NUMBER}[-–]{NUMBER}(?: ?{TIMES} ?{NUMBER})?|{NUMBER}(?:[.,]\d\d?)?)"
)
COIN = f"(?:{'|'.join(map(spellings, COINS))})"
# An amount and its coin, which are not the tail of a longer number.
SUM = rf"(?i)(?<![\w.,'’/+−–-])(?P<amount>{AMOUNT}) ?(?P<coin>{COIN})"
AND = r"(?:and|plus|e|ed|più|[+&])"
# A number before one of these units is not a count: `50 ft rope`.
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
# Finds a word such as `each` anywhere in a text.
SAYS_EACH = rf"(?i)\b(?:{EACH})(?!\w)"
HOLDS = r"holds?|holding|contains?|containing|contiene|contengono|contenent[ei]"
# A word that only links a value to its thing: `worth`, `each`, `in all`.
LINKING_WORD = rf"(?:{WORTH}|{EACH}|{IN_ALL})"
CURSED = r"(?:cursed|maledett[oaie])"
# Several things, each with its own value: `3 gems (10, 50, 100 gp)`.
_AND_COMMA = r"(?:,? (?:and|e) |[,;] )"
LISTED_VALUES = rf"(?i)(?P<things>[^()]+?) ?\((?P<values>(?:{NUMBER}(?: ?{COIN})?{_AND_COMMA})+{NUMBER} ?{COIN})\)"
LISTED_VALUE = rf"(?i)({NUMBER}) ?({COIN})?"
# A comma does not separate things in `1,200`, inside brackets, or before a thing's value: `2 rings, 30 gp each`.
_ITS_VALUE = rf"\s+(?:(?:worth|valued?|da|del valore|valore|{EACH}) |{AMOUNT} ?{COIN} (?:{EACH}))"
_AND_ANOTHER = rf" (?:and|e|ed) (?=\d|{DICE_OR_PERCENTILE}|(?:an?|un[oa]?) |un['’])"
SEPARATOR = rf"(?i)(?:,(?=\s|$)(?!{_ITS_VALUE})|[;\n]|{_AND_ANOTHER})"
# Once a value is stated, `and` or another sum starts the next thing: `10 pp 400 sp`.
GAP_AFTER_A_SUM = rf"{SUM}(?: (?:{EACH}))?\)?(?P<gap> {AND} |[ ,]?(?={AMOUNT} ?{COIN}))(?![^()]*\))"
# A full stop that ends a sentence. The one in `St. Cuthbert` does not match.
NEW_SENTENCE = r"(?-i:(?<!\b[A-Z])(?<!\b(?:St|Mt|Mr|Dr|vs))\. (?=[A-ZÀ-Þ]))"
NEW_SENTENCE_OUTSIDE_BRACKETS = rf"{NEW_SENTENCE}(?![^()]*\))"
NO_TREASURE = r"(?i)none|nothing|nessuno|niente|nulla"
LEADING_COUNT = rf"(?i)^(?:(?:{AMOUNT}(?: ?[x×])?|{'|'.join(NUMERALS)}) |un['’])"
# After a comma, these still describe the thing before it: `sword, +1`, `sword +1, +3 against trolls`, `a ring, cursed`.
MORE_ABOUT_THE_THING = (
    r"(?i)[+−-]\d{1,2}(?: (?:vs|versus|against|contro|to|ai?)\b.*| ?\(.*|\. .*)?"
    rf"|{CURSED}|{CHARGES}"
)
# Words that belong to a sentence or to a rule, and not to the name of a thing: `a save negates`, `3 uses a day`.
WORD_OF_A_RULE = (
    r"(?i)\b(?:is|are|was|has|have|can|will|must|may|if|when|who|which|that|it|they|not|no|but|only|unless|until"
    r"|pays?|sells?|costs?|offers?|saves?|saving|traps?|curse|command|words?|charges?|uses?|doses?|times?|spells?"
    r"|levels?|damage|hp|hd|radius|range|chance|bonus|penalty|rounds|turns?|hours?|days?|weeks?|really|actually|fake"
    r"|è|sono|ha|hanno|può|deve|se|quando|chi|che|non|ma|solo|si|paga|vende|costa|offre|tiro|salvezza|trappol[ae]"
    r"|maledizione|comando|parola|caric(?:a|he)|us[oi]|dos[ei]|volt[ae]|incantesim[oi]|livell[oi]|dann[oi]|pf|dv"
    r"|raggio|gittata|turn[oi]|or[ae]|giorn[oi]|realtà|fals[oaie])\b|%|^(?:\d+ ?['’]|(?:ft|feet|metri|piedi)$)|^1 round"
)
# Words for what anyone can see of a thing, which are therefore never taken for its secret.
APPEARANCE = (
    r"(?i)red|blue|green|yellow|black|white|gr[ae]y|brown|purple|violet|pink|orange|amber|clear|cloudy|murky|dark|pale"
    r"|small|large|big|tiny|long|short|thin|old|ancient|dusty|rusty|torn|sealed|rolled|blank|empty|broken|bubbling"
    r"|gold|golden|silver|copper|bronze|brass|iron|bone|ivory|ebony|oak|wooden|glass|crystal|jade|leather|vellum"
    r"|parchment|papyrus|jewell?ed|carved|spell|cases?|tubes?|bottles?|flasks?|vials?"
    r"|(?:ross|azzurr|giall|ner|grigi|piccol|vecchi|scur|chiar|torbid|vuot|rott|sigillat|arrugginit|dorat|ingioiellat"
    r"|intagliat|strappat)[oaie]|(?:bianc|antic|lung)(?:[oa]|h[ie])|verd[ei]|grand[ei]|blu|viola|rosa"
)
# The start of words that describe a thing already named: `veined with white`, `ammaccate`.
DESCRIPTION = (
    rf"{APPEARANCE}|\w+(?:ed|ing|[aiu]t[ie])|worn|inlaid|set|made|all|very|each|with|in|of|con|di|molto|tutt[ie]"
)
# Usual things in a treasure that the gear table does not have.
TREASURE_NOUN = (
    r"(?i)(?:ring|wand|rod|amulet|necklace|bracelet|bracer|brooch|earring|pendant|medallion|locket|crown|circlet|tiara"
    r"|sceptre|jewel|pearl|diamond|emerald|sapphire|garnet|opal|idol|statue|statuette|figurine|cup|goblet|chalice|bowl"
    r"|plate|vase|urn|comb|box|chest|coffer|casket|bag|pouch|purse|bottle|flask|jar|cloak|robe|boot|glove|gauntlet|belt"
    r"|girdle|hat|mask|helm|helmet|shield|armou?r|mail|bow|crossbow|horn|harp|flute|lamp|letter|tome|diary|journal"
    r"|painting|carpet|rug|fur|pelt|ingot|orb|bell|candlestick|elixir|talisman)(?:e?s)?|rub(?:y|ies)|tapestr(?:y|ies)"
    r"|(?:anell|amulet|braccial|orecchin|ciondol|medaglion|scettr|gioiell|diamant|smerald|zaffir|rubin|idol|calic|vas"
    r"|pettin|scrign|forzier|cofanett|mantell|stival|guant|elm|scud|corn|flaut|tom|tappet|arazz|lingott|talisman)[oei]"
    r"|(?:bacchett|collan|spill|coron|perl|statu|statuett|copp|scatol|bors|bottigli|cintur|mascher|armatur|cott"
    r"|balestr|arp|lampad|letter|sfer)[ae]|verg(?:a|he)|arc(?:o|hi)|diario|elisir"
)
