"""Every verb does the same in English and in Italian."""

import pytest

from gm_console.commands.parser import split
from gm_console.commands.verb_table import VERBS
from gm_console.model.lexicon import word_key
from tests.table import Table

# One game, told twice.
GAME = (
    (
        "pc Ada class=fighter level=2 race=gnome player=Eva str=9 dex=10 con=18 int=12 wis=13 cha=14 hp=30 max_hp=60"
        " armour=chain shield=yes helmet=no ac=2 gold=5 absent=no dispari=2/3/3/5 magic=druido:4",
        "PG Ada Classe=Guerriero livello=2 razza=gnomo giocatore=Eva for=9 des=10 cos=18 int=12 sag=13 car=14 pf=30"
        " pf_max=60 armatura=cotta di maglia scudo=SÌ elmo=no ca=2 oro=5 assente=no dispari=2/3/3/5 magia=druido:4",
    ),
    ("pc Ugo class=thief xp=1300", "pg Ugo classe=ladro px=1300"),
    (
        "foe Orco count=2 hd=2 hp=90 ac=6 damage=1d8 save=F2 morale=8 xp=20 hidden=no",
        "nemico Orco numero=2 dv=2 pf=90 ca=6 danni=1d8 ts=F2 morale=8 px=20 nascosto=no",
    ),
    ("monster Troll hd=6", "mostro Troll dv=6"),
    ("forget troll", "dimentica troll"),
    ("dispari ugo cor=2 pp_max=9", "dispari ugo cor=2 pp_max=9"),
    ("profession ugo mago 2 magic", "professione ugo mago 2 magia"),
    ("set ugo name=Ugone encumbered=yes status=up", "imposta ugo nome=Ugone appesantito=si stato=su"),
    ("damage foes 1d6 pp", "danno nemici 1d6 pp"),
    ("heal party light", "cura gruppo leggere"),
    ("set ugo hp=1", "imposta ugo pf=1"),
    ("damage ugo 2", "danno ugo 2"),
    ("stay ugo", "resta ugo"),
    ("rise ugo = 20 8", "rinvieni ugo = 20 8"),
    ("choose ugo wis", "scegli ugo sag"),
    ("staunch ugo", "tampona ugo"),
    ("wound ada 4 where=mano", "ferita ada 4 dove=mano"),
    ("cauterise ada", "cauterizza ada"),
    ("bleed ada", "emorragia ada"),
    ("staunch ada", "ferma ada"),
    ("bandage ada", "benda ada"),
    ("wound ada 6", "ferita ada 6"),
    ("splint ada", "stecca ada"),
    ("push ada", "sforza ada"),
    ("heal ada serious", "cura ada gravi"),
    ("heal ugo critical", "cura ugo critiche"),
    ("repair ada", "ripara ada"),
    ("effect o1 bound 2 turns damage=1", "effetto o1 legato 2 turni danni=1"),
    ("effect o2 unconscious", "effetto o2 svenuto"),
    ("clear o2 unconscious", "termina o2 svenuto"),
    ("round 2 force", "round 2 comunque"),
    ("finish o1", "uccidi o1"),
    ("turn", "turno"),
    ("wait until 6:00", "attendi fino 6:00"),
    ("rest 2d", "riposo 2g"),
    ("clock day=9 time=12:00", "orologio giorno=9 ora=12:00"),
    ("care ugo hospital", "degenza ugo ospedale"),
    ("care ugo asylum", "degenza ugo manicomio"),
    ("care ugo none", "degenza ugo nessuna"),
    ("light ada lantern", "accendi ada lanterna"),
    ("alarm guardia 1w", "avviso guardia 1sett"),
    ("dungeon on", "labirinto on"),
    (
        "cast ada spine level=simple split=7/2 as=druido on=o2 against=des resist=2 damage=1 track=ps state=bound"
        " drain=1 lasts=forever = 2 7 0",
        "lancia ada spine livello=semplice dadi=7/2 come=druido su=o2 contro=des resistenza=2 danni=1 traccia=ps"
        " stato=legato logora=1 durata=sempre = 2 7 0",
    ),
    ("cast ada linfa level=2 time=1r for=ugo heals=serious", "lancia ada linfa livello=2 tempo=1r per=ugo cura=gravi"),
    ("round", "round"),
    ("resolve ada split=9/0", "risolvi ada dadi=9/0"),
    ("deny ada fuoco", "nega ada fuoco"),
    ("odds 9 level=medium time=1h resist=3,2", "probabilita 9 livello=medio tempo=1h resistenza=3,2"),
    ("test ada men druido difficulty=3", "test ada men druido difficoltà=3"),
    ("check ada str +1 secret", "prova ada for +1 segreto"),
    ("save ada petrify", "ts ada paralisi"),
    ("skill ugo pockets", "abilità ugo borseggiare"),
    ("search party doors", "cerca gruppo porte"),
    ("listen ada", "ascolta ada"),
    ("give ada mace packed", "dai ada mazza imballato"),
    ("give ada idolo 2 kind=small", "dai ada idolo 2 tipo=piccolo"),
    ("attack ada o2 mace 1", "attacca ada o2 mazza 1"),
    ("morale o2", "morale o2"),
    ("reaction ada", "reazione ada"),
    ("endfight beaten=o2 keep=o2", "finescontro battuti=o2 tieni=o2"),
    ("remove o2", "elimina o2"),
    ("roll d% secret", "tira d% segreto"),
    ("drop ada mace", "lascia ada mazza"),
    ("hand ada stash gold 2", "passa ada deposito oro 2"),
    ("gold party 10", "oro gruppo 10"),
    ("xp ugo 2000", "px ugo 2000"),
    ("levelup ugo", "sali ugo"),
    ("set ugo status=dead", "imposta ugo stato=morto"),
    ("replace ugo Rea class=thief force", "sostituisci ugo Rea classe=ladro comunque"),
    ("ally Mulo hd=2 hp=9 share=1/2", "alleato Mulo dv=2 pf=9 quota=1/2"),
    ("pc Sor class=cleric level=3 role=ally", "pg Sor classe=chierico livello=3 ruolo=alleato"),
    ("foe Osso hd=1 undead=yes regenerate=1 attacks=1d4", "nemico Osso dv=1 nonmorto=sì rigenera=1 attacchi=1d4"),
    ("repel sor foes", "scaccia sor nemici"),
    ("leveldown sor", "scendi sor"),
    ("prepare sor bless", "memorizza sor benedizione"),
    ("spell sor bless party", "incantesimo sor benedizione gruppo"),
    ("spell sor cure light wounds ada scroll", "incantesimo sor cura ferite leggere ada pergamena"),
    (
        "save mulo breath damage=2 half state=asleep lasts=1d4 turns",
        "ts mulo soffio danni=2 metà stato=addormentato durata=1d4 turni",
    ),
    ("dispari rea ps_max=1", "dispari rea ps_max=1"),
    ("damage rea 1 ps", "danno rea 1 ps"),
    ("endure rea", "resiste rea"),
    ("loot 900 gp, 1d6 sp", "bottino 900 mo, 1d6 ma"),
    ("divide", "dividi"),
    ("dungeon off", "labirinto no"),
    ("bank ada 10", "banca ada 10"),
    ('give ada "longsword (+1)"', 'dai ada "spada lunga (+1)"'),
    ("identify ada longsword", 'identifica ada "spada lunga"'),
    ("door ada +1", "porta ada +1"),
    ("set ada rank=back", "imposta ada fila=dietro"),
    ("effect ada poisoned", "effetto ada avvelenato"),
    ("venom ada weakens lasts=2t to_hit=-1", "veleno ada indebolisce durata=2t al_colpire=-1"),
    ("pay ada 5sp", "paga ada 5ma"),
    ("price torch 8 cost=3sp", "listino torcia 8 costo=3ma"),
    ("give ada chalk", "dai ada gesso"),
    ("sell ada chalk price=1,5", "vendi ada gesso prezzo=1,5"),
    ("ally Facchino hp=3 wage=1", "alleato Facchino pf=3 salario=1"),
    ("set facchino owed=2", "imposta facchino arretrati=2"),
    ("wages ada", "salari ada"),
    ("give ada idolo kind=pocket charges=2 cost=5", "dai ada idolo tipo=tasca cariche=2 costo=5"),
    ("use ada idolo", "usa ada idolo"),
    ('describe 1 name=Cripta text="Foes: 2 Osso"', 'descrivi 1 nome=Cripta testo="Foes: 2 Osso"'),
    ('table Voci dice=1d2 rows="1-2 un tesoro"', 'tabella Voci dadi=1d2 righe="1-2 un tesoro"'),
    ("evening", "serata"),
    ("room 1", "stanza 1"),
    ("encounter hidden=yes", "incontro nascosto=sì"),
    ("surprise", "sorpresa"),
    ("roll on=voci", "tira su=voci"),
    ("ascending 11", "ascendente 11"),
    ("erase table=voci", "cancella tabella=voci"),
    ("note una porta", "nota una porta"),
    ("title La cripta", "titolo La cripta"),
    ("option dice=table glancing=one", "opzione dadi=tavolo striscio=uno"),
    ("tables default", "tabelle predefinite"),
    ("undo", "annulla"),
    ("redo", "ripristina"),
    ("amend 2 option dice=players", "correggi 2 opzione dadi=giocatori"),
    ("insert force 2 round", "inserisci comunque 2 round"),
)


def test_the_game_uses_every_verb():
    assert {split(english).verb.term.en for english, _ in GAME} == set(VERBS)


def test_both_languages_play_the_same_game():
    one, other = Table(), Table()
    for english, italian in GAME:
        told = [[(e.kind, e.rolls, e.to) for e in events] for events in (one.do(english), other.do(italian))]
        assert (one.state, told[0]) == (other.state, told[1]), italian


def test_no_two_verbs_share_a_name():
    names = [name for verb in VERBS.values() for name in {*map(word_key, verb.names.split("|"))}]
    assert len(names) == len(set(names))


@pytest.mark.parametrize("verb", VERBS)
def test_no_two_keys_of_a_verb_share_a_name(verb):
    keys = [param for param in VERBS[verb].params if param.form != "position"]
    names = [name for param in keys for name in {*map(word_key, param.names.split("|"))}]
    assert len(names) == len(set(names))
    assert len(VERBS[verb].by_key) == len(VERBS[verb].params)
