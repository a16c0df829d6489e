"""The columns of a party's spreadsheet, shared by export and import."""

import re

from gm_console.model.lexicon import Lexicon
from gm_console.model.sheet_fields import SHEET_FIELDS
from gm_console.model.spelling import fold
from gm_console.model.vocabulary import ABILITIES

_FIELD_HEADINGS = {name: field.headings for name, field in SHEET_FIELDS.items()}

# English heading, Italian heading, then other spellings. An export has its columns in this order.
COLUMNS = Lexicon(
    {
        "name": "Name|Nome|character|character name|pc|personaggio|pg|nome personaggio|nome del personaggio|nome pg",
        "player": _FIELD_HEADINGS["player"],
        "role": "Role|Ruolo",
        "rank": "Rank|Fila",
        "class": "Class|Classe",
        "race": "Race|Razza",
        "level": "Level|Livello|liv|lvl|lv|lev",
        "xp": "XP|PX|exp|pe|experience|experience points|esperienza|punti esperienza",
        "xp_bonus": "XP bonus|Bonus PX|bonus xp|px bonus",
        **{str(ability): "|".join(ABILITIES[ability]) for ability in ABILITIES},
        "hp": "HP|PF|hit points|current hp|hp current|punti ferita|pf attuali|pv|punti vita",
        "max_hp": "Max HP|PF max|hp max|maximum hp|max hit points|max pf|pf massimi|pf totali|punti ferita massimi",
        "ac": "AC|CA|armour class|armor class|classe armatura|classe d'armatura|classe di armatura",
        "ac_bonus": _FIELD_HEADINGS["ac_bonus"],
        "armour": "Armour|Armatura|armor",
        "armour_damage": _FIELD_HEADINGS["armour_damage"],
        "shield": _FIELD_HEADINGS["shield"],
        "helmet": _FIELD_HEADINGS["helmet"],
        "encumbered": "Encumbered|Appesantito|appesantita|sovraccarico",
        "gold": "Gold|Oro|gp|mo|gold pieces|monete d'oro",
        "banked": "Bank|Banca|banked|in the bank|in banca",
        "share": "Share|Quota",
        "wage": "Wage|Salario|wages|daily wage|paga",
        "owed": "Owed|Arretrati|wages owed|dovuto",
        "morale": "Morale|Morale|ml|loyalty|lealtà",
        "regenerate": "Regenerates|Rigenera",
        "hd": "HD|DV|hit dice|dadi vita",
        "attacks": "Attacks|Attacchi",
        "save": "Saves as|Tiri salvezza come",
        "undead": "Undead|Non morto",
        "hurt_only_by": "Hurt only by|Ferito solo da",
        "immune": "Immune to|Immune a",
        "gets_up": "Gets up|Si rialza",
        "disguised": "Disguised|Camuffato|camuffata",
        "spells": "Spells|Incantesimi|prepared spells|memorised spells|memorized spells|incantesimi memorizzati",
        "gear": "Gear|Equipaggiamento|equipment|items|inventory|oggetti|inventario",
        "dispari": "Dispari|Dispari|cor/des/ego/men",
        "cor": "COR|COR",
        "dispari_des": "Dispari DES|DES Dispari",
        "ego": "EGO|EGO",
        "men": "MEN|MEN",
        "professions": "Professions|Professioni|profession|professione",
        "magic": "Magic|Magia",
        "pf_track": "PF suffered|PF subiti",
        "pp_track": "PP|PP|pp suffered|pp subiti",
        "ps_track": "PS|PS|ps suffered|ps subiti",
        "pf_limit": "PF limit|Limite PF",
        "pp_limit": "PP limit|Limite PP|pp max",
        "ps_limit": "PS limit|Limite PS|ps max",
        "care": "Care|Degenza",
        "absent": _FIELD_HEADINGS["absent"],
        "status": "Status|Stato",
        "notes": _FIELD_HEADINGS["notes"],
    }
    | _FIELD_HEADINGS
)
# Only an ally with no class has these columns. A character's row ignores them, since the class decides.
OF_MONSTERS = ("hd", "attacks", "save", "undead", "hurt_only_by", "immune", "gets_up", "disguised")
CHARACTERISTICS = {"cor": "cor", "dispari_des": "des", "ego": "ego", "men": "men"}
STATUSES = Lexicon(
    {
        "alive": "alive|in vita|up|in piedi|ok|vivo|viva|active|attivo|attiva",
        "unconscious": "unconscious|senza sensi|svenuto|svenuta",
        "dead": "dead|morto|morta|deceased|caduto|caduta",
    }
)
# The words that may stand in square brackets after a thing or a profession, as in `rope [packed]`.
MARKS = Lexicon(
    {
        "packed": "packed|imballato|imballata",
        "identified": "identified|identificato|identificata",
        "charges": "charges|cariche|charge|carica",
        "magic": "magic|magia|magica|magico",
    }
)

_LONGEST_HEADING = 60


def column_for(heading: str) -> str | None:
    """Returns the column that a heading names. Punctuation and a unit are allowed: `Liv.`, `HP (max)`, `Gold (gp)`."""
    if len(heading) > _LONGEST_HEADING:
        return None
    whole = re.sub(r"[.:()%*\ufeff\u200b]", "", heading)
    if column := COLUMNS.find(whole) or ABILITIES.find(whole):
        return column
    with_unit = re.fullmatch(r"(.+)\((.+)\)\s*", heading)
    if with_unit and COLUMNS.find(with_unit[1]) == COLUMNS.find(with_unit[2]):
        return COLUMNS.find(with_unit[1])
    return None


def is_spelt(heading: str, word: str) -> bool:
    return re.sub(r"[\W_]", "", fold(heading)) == word
