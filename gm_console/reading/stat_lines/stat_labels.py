"""Lists the labels of a stat line's fields, such as `AC` and `Hit Dice`, as English and Italian books spell them."""

import re
from functools import cache

# The labels of each kind of field. `unused` fields mean nothing to the console, and `prose` fields are free text.
# A space also stands for dots, or for nothing: `no enc` is `No. Enc.`, and `c a` is `CA` and `C.A.`
SPELLINGS = {
    "ac": "a c|dac|armou?r(?: class)?|c a|classe (?:d'|di |dell')?armatura|armatura",
    "ascending": "aac|ascending (?:ac|armou?r class)|caa|ca ascendente",
    "hd": "h d|hit dice|hit die|d v|dad[io] (?:di )?vita",
    "hp": "h p|hps|hit points?|hits|p f|pv|punti (?:di )?(?:ferita|vita)",
    "attacks": "(?:# )?(?:at|att|atk|atks|atts|attks?|attacks?(?: / round)?|attacc(?:o|hi))"
    "|(?:no|number|#) (?:of )?(?:attacks|att|atk)|(?:n|nr|numero) (?:di |degli )?(?:attacchi|att)",
    "damage": "(?:damage|dmg|dann[io]) (?:/|per) (?:attack|att|attacco)"
    "|damage|dmg|dam|dm|dg|dann[io]|dan|dn|ferite|d|f",
    "save": "saves? as|saving throws?|saves?|svs?|st|t s|tir[io] (?:di )?salvezza",
    "morale": "morale?|ml|mor|mrl?|m",
    "xp": "(?:cl|hde|ls|challenge level|level|lvl|lv|livello) / (?:x p|px|pe)(?: value)?|x p(?: value|v)?|exp"
    "|experience(?: points?)?(?: value)?|(?:valore (?:in )?)?p x|p e|(?:punti )?esperienza",
    "count": "(?:no|number|num|#) (?:enc|encountered|appearing|app)|enc|appearing|na"
    "|(?:n|nr|numero) (?:di )?(?:mostri|incontrati|app|apparizioni)|nm|numero",
    "level": "level|lvl?|livello|liv",
    "unused": "mv|move|movement(?: rate)?|mov|movimento|speed|velocit[aà]|al|all|am|align(?:ment)?"
    "|allineamento|thac[0o]|bab|ab|attack bonus|bonus (?:di |d')?attacco|to hit|txc|init|initiative|iniziativa"
    "|tt|trs?|treasure(?: type| class)?|hoard(?: class)?|hc|(?:tipo (?:di )?|classe (?:di |del )?)?tesoro"
    "|size|sz|taglia|type|tipo|intelligence|intelligenza|int|freq|frequency|frequenza|rarity|(?:% (?:in )?)?lair"
    "|magic resistance|climate / terrain|terrain|habitat|organi[sz]ation|activity cycle|diet|book|page|source",
    "prose": "special (?:attacks?|defen[cs]es?|abilit(?:y|ies)|qualities)|special|sa|sd|sp|notes?|spells|incantesimi"
    "|(?:attacchi|difese|capacit[aà]|abilit[aà]) speciali|speciale|description|descrizione",
}
# A text is a stat line only if it has a field of one of these kinds.
CORE = ("ac", "hd", "hp")
CORE_WITH_ASCENDING = (*CORE, "ascending")
# The kinds of field that the console makes use of. Any other goes to the monster's notes.
USED = (*CORE_WITH_ASCENDING, "attacks", "damage", "save", "morale", "xp")

# Matches the start of an Italian label for a core field.
ITALIAN = r"(?i)c\W?a|cl|d\W?v|dad|p\W?[fv]|punti"
# Labels that are also everyday words, and so need a colon, a number or a separator before them.
EVERYDAY = ("at", "all", "al", "sa", "st", "type", "tipo", "size", "page", "book", "lair", "hits", "level", "special")
# The labels of free text, as opposed to those of a monster's powers or spells.
REMARK = r"(?i)(?:notes?|description|descrizione|speciale?) ?:"
# The label of a monster's name. It is not in `SPELLINGS`, since the name comes before the fields.
NAME = "name|nome|monster|mostro"
SPELLS = "spells?|incantesimi"
# Matches the start of a label for special defences.
DEFENCES = r"(?i)sd|special.d|difese"
HP_ABBREVIATED = "hp|pf"
# The labels that may follow their number, as in `10hp` and `2 HD`.
HP_AFTER_NUMBER = f"{HP_ABBREVIATED}|hit points?|punti ferita"
HD_AFTER_NUMBER = "hd|dv|hit dic?e|dad[io] vita"
# Hit points as a unit inside another field's value, as in `HD 1-4 h.p.` and `XP 10+1/hp`.
HP_AS_UNIT = rf"hps|h\.p\.?|p\.f\.?|punto ferita|{HP_AFTER_NUMBER}"
# After `#`, these words make a label such as `# Attacks`, and not a Markdown heading.
AFTER_NUMBER_SIGN = "at|att|atks?|attacks|app|appearing|enc|of"
# The last word of a label for hit dice.
HD_LAST_WORD = r"h\.?d|d\.?v|dic?e|vita"
# Labels for hit dice as plain strings, for searching a whole adventure faster than `pattern` can.
HD_PLAIN = ("hd", "dv", "hit dice", "hit_dice", "dadi vita")
# The words that may follow a number that holds for every monster of a band: `hp 4 each`.
EACH = r"each|ea\b|apiece|ciascun[oa]?|cad(?:aun[oa])?|ognun[oa]|l'un[oa]|a testa"
# The fields that often come first with neither a colon nor a number: `Wight AL C, MV 90'`, `Orc Int Avg; AL LE`.
OPENING_WITHOUT_NUMBER = (
    r"(?i)(?:al|all|am|align\w*|allineamento)\.? (?:[lcn][gnebm]?|any|lawful|neutral\w?|chaotic|legale|caotic[oa])\b"
    r"|(?:int|sz|size|freq|frequency|taglia)\.? [^\W\d]+(?: [^\W\d]+)?[,;]"
)
# Headings of a table's columns that are labels only there, each with the label that a stat line uses.
COLUMN_SYNONYMS = (
    (r"no|n|nr|nbr|#|qty|count|number|quantit[yà]", "No. Appearing"),
    (r"loot", "Treasure Type"),
    (r"(?:max|avg|average) hp|hp max", "hp"),
)


@cache
def pattern() -> re.Pattern[str]:
    """Returns the pattern for any label, with the colon after it. The name of the group that matched is its kind."""
    # Where one label starts another (`attack bonus`, `level/xp`), the longer one's kind must be tried first.
    order = sorted(SPELLINGS, key=lambda kind: kind not in ("xp", "unused"))
    kinds = "|".join(f"(?P<{kind}>{SPELLINGS[kind].replace(' ', '[ .°º]{0,3}')})" for kind in order)
    return re.compile(rf"(?<![\w'#])(?=[#%a-z])(?:{kinds})(?![^\W\d]|')\.?\s?[:=|]?\s?", re.IGNORECASE)
