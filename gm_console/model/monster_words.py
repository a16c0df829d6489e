"""The words for what monsters do. A known word is saved as its key, and so is shown in either language."""

from gm_console.model.lexicon import Lexicon, Term
from gm_console.model.monsters import Gait, Rider, RiderKind, WeaponQuality

# The singular and the plural in English, the same in Italian, then any other spellings.
_ATTACKS = """
    antenna antennae antenna antenne
    arm arms braccio braccia
    axe axes ascia asce
    beak beaks becco becchi beccata beccate
    bite bites morso morsi
    bow bows arco archi
    branch branches ramo rami
    breath breaths soffio soffi breathe
    burrow burrows scavo scavi
    butt butts testata testate
    charge charges carica cariche
    claw claws artiglio artigli artigliata artigliate
    club clubs clava clave randello randelli
    constrict constricts stritolamento stritolamenti constriction costrizione
    dagger daggers pugnale pugnali
    fang fangs dente denti
    feeler feelers barbiglio barbigli
    fin fins pinna pinne
    fist fists pugno pugni
    gaze gazes sguardo sguardi
    gore gores cornata cornate incornata
    hoof hooves zoccolo zoccoli hoofs
    horn horns corno corna corni
    hug hugs abbraccio abbracci
    kick kicks calcio calci
    leg legs zampa zampe
    lightning lightnings fulmine fulmini
    pincer pincers chela chele pincher pinchers
    pseudopod pseudopods pseudopodo pseudopodi
    rock rocks masso massi
    shriek shrieks strillo strilli
    slam slams schianto schianti
    snakebite snakebites morso_di_serpe morsi_di_serpe
    song songs canto canti
    spear spears lancia lance
    spell spells incantesimo incantesimi
    spike spikes aculeo aculei
    spine spines spina spine
    spit spits sputo sputi
    spore spores spora spore
    spray sprays spruzzo spruzzi
    sting stings pungiglione pungiglioni stinger stingers puntura
    swarm swarms sciame sciami
    sword swords spada spade
    tail tails coda code
    talon talons sperone speroni
    tentacle tentacles tentacolo tentacoli
    tongue tongues lingua lingue
    touch touches tocco tocchi
    trample tramples calpestamento calpestamenti
    tusk tusks zanna zanne
    weapon weapons arma armi
    whirlwind whirlwinds turbine turbini
    wing wings ala ali
    acid_breath acid_breaths soffio_acido soffi_acidi
    cold_breath cold_breaths soffio_gelido soffi_gelidi
    fire_breath fire_breaths soffio_di_fuoco soffi_di_fuoco
    gas_breath gas_breaths soffio_di_gas soffi_di_gas
    lightning_breath lightning_breaths soffio_di_fulmini soffi_di_fulmini
    steam_breath steam_breaths soffio_di_vapore soffi_di_vapore
"""
_FORMS = [[form.replace("_", " ") for form in line.split()] for line in _ATTACKS.strip().splitlines()]

ATTACKS = Lexicon({en: "|".join((en, it, ens, *rest)) for en, ens, it, *rest in _FORMS})
ATTACK_PLURALS = {en: Term(ens, its) for en, ens, _, its, *_rest in _FORMS}

RIDERS = Lexicon[RiderKind](
    {
        "paralysis": "paralysis|paralisi|paralyse|paralyze|paralyses|paralyzes|paralysation|paralyzation|paralizza"
        "|paralysing|paralyzing|paralizzante",
        "poison": "poison|veleno|venom|poisonous|venomous|velenoso|velenosa",
        "deadly_poison": "deadly poison|veleno mortale|lethal poison|fatal poison|veleno letale",
        "petrification": "petrification|pietrificazione|petrify|petrifies|petrifaction|turn to stone|pietrifica"
        "|petrifying|pietrificante",
        "drain": "drain|risucchio|energy drain|level drain|life drain|drain energy|drain life energy|drains"
        "|risucchio di energia|risucchio d'energia|risucchio energetico|risucchio di livello",
    }
)
# Riders that are left to the master, but have a name in both languages.
OTHER_RIDERS = Lexicon(
    {
        "acid": "acid|acido",
        "blindness": "blindness|cecità",
        "blood drain": "blood drain|salasso|drain blood|blood sucking",
        "charm": "charm|ammaliamento|charme",
        "choking": "choking|soffocamento",
        "cold": "cold|freddo|gelo",
        "confusion": "confusion|confusione",
        "curse": "curse|maledizione",
        "digestion": "digestion|digestione",
        "disease": "disease|malattia",
        "fire": "fire|fuoco",
        "grab": "grab|presa",
        "heat": "heat|calore",
        "infestation": "infestation|infestazione",
        "rust": "rust|ruggine",
        "special": "special|speciale",
        "stench": "stench|fetore",
        "toxic spray": "toxic spray|spruzzo tossico",
        "weakness": "weakness|debolezza",
    }
)
WEAPON_QUALITIES = Lexicon[WeaponQuality]({"silver": "silver|argento", "magic": "magic|magia", "fire": "fire|fuoco"})
GAITS = Lexicon[Gait]({"walk": "move|movimento", "fly": "fly|volo", "swim": "swim|nuoto"})


def attack_term(name: str, count: int = 1) -> Term:
    """Returns the name of an attack, in the plural unless `count` is 1.

    An unknown name is the same in both languages.
    """
    if name not in ATTACKS:
        return Term(name, name)
    return ATTACKS[name] if count == 1 else ATTACK_PLURALS[name]


def rider_term(rider: Rider) -> Term:
    if rider.kind != "other":
        return RIDERS[rider.kind]
    return OTHER_RIDERS[rider.text] if rider.text in OTHER_RIDERS else Term(rider.text, rider.text)
