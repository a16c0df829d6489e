"""The other words by which the palette finds its rows, and the game that some rows belong to.

A row is named here by its action's first key, by the English help of an action that has no key, or by its verb.
"""

# The words of both languages are searched, whichever is in use. To add one, put it on its row's line.
SYNONYMS = {
    "New campaign": "new campaign|nuova campagna|new game|nuova partita|create campaign|crea campagna",
    "Open another campaign": "open|apri|load|carica|load campaign|carica campagna|switch campaign|cambia campagna",
    "Open the players' screen": "players|giocatori|second screen|secondo schermo|monitor|projector|proiettore",
    "Recap of the last evening": "summary|riepilogo|last session|ultima sessione",
    "Export the journal, the party or a recap": "print|stampa",
    "The roll of the fallen": "graveyard|cimitero",
    "ctrl+s": "save campaign|salva campagna|salva|backup|copy|copia",
    "ctrl+q": "exit|close|chiudi|uscire",
    "o": "options|opzioni|preferences|preferenze|language|lingua|italiano|english|inglese|colours|colors|colori",
    "d": "real dice|dadi veri",
    "?": "manual|manuale|guida|keys|tasti|legend|legenda",
    "/": "log|history|cronologia|journal|diario",
    "m": "mistake|errore|sbaglio|fix",
    "r": "sleep|dormi|dormire|camp|accampati|accampamento|night|notte|riposa",
    "w": "travel|viaggio|viaggia|aspetta",
    "-": "hurt|ferisci",
    "+": "potion|pozione|guarisci|guarigione",
    "e": "condition|condizione|status|stato|paralysis|paralisi",
    "a": "hit|colpisci|shoot|attacco|backstab|furtivo",
    "f": "monster|monsters|mostri|enemy|enemies|nemici|fight|combat|combattimento|scontro",
    "P": "npc|png|henchman|retainer|mercenary|mercenario|gregario|horse|cavallo",
    "p": "character|personaggio|create character|crea personaggio",
    "i": "sheet|scheda|edit|modifica|stats|statistiche",
    "c": "magic|magia",
    "g": "stash|deposito|inventory|inventario|equipment|equipaggiamento|backpack|zaino|buy|compra|shop|negozio",
    "L": "sell|vendi|vendere|treasure|tesoro|gems|gemme",
    "R": "map|mappa",
    "drop": "sell|vendi|vendere|discard|butta|getta",
    "gold": "money|soldi|denaro|coins|monete",
    "pay": "inn|locanda|wages|stipendio",
    "care": "hospital|ospedale|asylum|manicomio",
    "light": "torch|torcia|lantern|lanterna|luce",
    "xp": "experience|esperienza",
    "levelup": "level|level up|livello|sali di livello",
    "finish": "kill|coup de grace",
    "remove": "delete|rimuovi",
    "set": "rename|rinomina|rank|fila|resurrect|revive|resuscita",
    "morale": "flee|fuga|surrender|resa",
    "repel": "turn undead|scacciare",
    "search": "trap|traps|trappola|trappole|secret door|porta segreta",
    "skill": "lock|pick lock|scassina|serratura|climb|scalare|hide|nascondersi|sneak|steal|borseggia",
    "door": "bash|sfonda",
    "reaction": "parley|negotiate|parlamentare",
    "roll": "dice|dadi|dado|d20|d6|d100",
    "alarm": "timer|reminder|promemoria|sveglia",
    "clock": "time|ora|date|data|calendar|calendario",
    "venom": "poison",
}

CLASSIC_ONLY = (
    "t", "D", "s", "b", "M", "W", "The party saves: a trap, a breath, a spell", "Roll for surprise",
    "Cast a class spell from a scroll", "stay", "rise", "wound", "choose", "bleed", "venom", "staunch", "cauterise",
    "bandage", "splint", "push", "turn", "dungeon", "prepare", "spell", "check", "save", "skill", "search", "listen",
    "door", "attack", "repel", "morale", "reaction", "xp", "levelup", "leveldown", "repair", "surprise",
)  # fmt: skip
DISPARI_ONLY = ("endure", "cast", "resolve", "deny", "odds", "dispari", "profession", "test")
