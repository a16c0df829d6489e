"""The words that name the parts of a stat line, in English and Italian editions."""

import re
from functools import cache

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
# Those without which there is no monster, and all that the console uses.
CORE = ("ac", "hd", "hp")
USED = (*CORE, "ascending", "attacks", "damage", "save", "morale", "xp")
ITALIAN = r"(?i)c\W?a|cl|d\W?v|dad|p\W?[fv]|punti"


@cache
def pattern() -> re.Pattern[str]:
    """Finds a label, with the colon after it. The name of the group that matched is its kind."""
    # Where one label starts another (`attack bonus`, `level/xp`), the longer one's kind must be tried first.
    order = sorted(SPELLINGS, key=lambda kind: kind not in ("xp", "unused"))
    kinds = "|".join(f"(?P<{kind}>{SPELLINGS[kind].replace(' ', '[ .°º]{0,3}')})" for kind in order)
    return re.compile(rf"(?<![\w'#])(?=[#%a-z])(?:{kinds})(?![^\W\d]|')\.?\s?[:=|]?\s?", re.IGNORECASE)
