"""The words that name the parts of a stat line, in English and Italian editions."""

import re
from functools import cache

# A space also stands for dots, or for nothing: `no enc` is `No. Enc.`, and `c a` is `CA` and `C.A.`
SPELLINGS = {
    "ac": "a c|armou?r class|c a|classe (?:d'|di |dell')?armatura",
    "ascending": "aac|ascending (?:ac|armou?r class)|caa|ca ascendente",
    "hd": "h d|hit dice|hit die|d v|dad[io] (?:di )?vita",
    "hp": "h p|hps|hit points?|p f|pv|punti (?:di )?(?:ferita|vita)",
    "attacks": "(?:# )?(?:at|att|atk|atks|atts|attacks?|attacc(?:o|hi))|(?:no|number|#) (?:of )?attacks"
    "|(?:n|nr|numero) (?:di |degli )?attacchi",
    "damage": "(?:damage|dmg|dann[io]) (?:/|per) (?:attack|att|attacco)|damage|dmg|dam|dm|dg|dann[io]|dan|dn|ferite|d",
    "save": "saves? as|saving throws?|saves?|sv|st|t s|tir[io] (?:di )?salvezza",
    "morale": "morale?|ml|mor|mr|m",
    "xp": "(?:cl|hde|ls|challenge level|level) / (?:x p|px|pe)(?: value)?|x p(?: value)?|exp|experience(?: points)?"
    "|(?:valore (?:in )?)?p x|p e|(?:punti )?esperienza",
    "count": "(?:no|number|#) (?:enc|encountered|appearing|app)|na|(?:n|numero) (?:di )?(?:mostri|incontrati)|numero",
    "unused": "mv|move|movement|mov|movimento|speed|velocit[aà]|al|all|align|alignment|allineamento|thac[0o]|thaco|bab"
    "|tt|treasure(?: type)?|hoard(?: class)?|hc|(?:tipo (?:di )?|classe (?:di |del )?)?tesoro|size|sz|taglia"
    "|intelligence|intelligenza|int|frequency|frequenza|% in lair|magic resistance|init|iniziativa",
    "prose": "special (?:attacks?|defen[cs]es?|abilit(?:y|ies))|special|sa|sd|sp|notes?|spells|incantesimi"
    "|(?:attacchi|difese|capacit[aà]|abilit[aà]) speciali|speciale|description|descrizione",
}
ITALIAN = r"(?i)c\W?a|cl|d\W?v|dad|p\W?[fv]|punti"


@cache
def pattern() -> re.Pattern[str]:
    """Finds a label, with the colon after it. The name of the group that matched is its kind."""

    kinds = "|".join(f"(?P<{kind}>{spellings.replace(' ', '[ .°º]{0,3}')})" for kind, spellings in SPELLINGS.items())
    return re.compile(rf"(?<![\w'#])(?:{kinds})(?![^\W\d]|')\.?\s?[:=|]?\s?", re.IGNORECASE)
