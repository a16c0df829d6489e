"""The verbs for damage, going down, wounds and venoms."""

from gm_console.commands import kinds
from gm_console.commands.verb import WHO, Args, arg, key, verb
from gm_console.commands.verbs.timer_verbs import BONUSES
from gm_console.model import limits
from gm_console.model.lexicon import Lexicon
from gm_console.model.refusal import N_
from gm_console.model.timer import Bonuses
from gm_console.model.vocabulary import ABILITIES, TRACKS
from gm_console.rules import harm, needs
from gm_console.rules.classic import injuries, venoms, wounds
from gm_console.rules.scene import Scene

AMOUNT = arg("amount|quanto", kinds.AMOUNT, N_("Amount"))
TRACK = arg("track|tipo|traccia", kinds.choice(TRACKS), N_("Track")).optional
ROW = arg("row|riga", kinds.number(2, 12), N_("Row (2-12)")).optional
WHERE = key("where|dove", kinds.text(limits.NAME), N_("Where"))
ABILITY = arg("ability|caratteristica", kinds.choice(ABILITIES), N_("Ability"))


@verb("damage|danno|danni", N_("Deal damage, to the body or to a track"), WHO, AMOUNT, TRACK)
def damage(scene: Scene, args: Args) -> None:
    targets = args[WHO].all(needs.alive)
    by_players = all(target.is_foe for target in targets)
    amount = max(scene.total(args[AMOUNT], "damage", by="player" if by_players else "master"), 0)
    for target in targets:
        harm.hurt(scene, target, amount, args.get(TRACK) or "pf")


@verb("stay|resta", N_("Stay down; the try to rise is kept"), WHO)
def stay(scene: Scene, args: Args) -> None:
    for creature in args[WHO].all(wounds.require_can_stay):
        wounds.stay(scene, creature)


@verb("rise|rinvieni", N_("Rise: a save against death, then the wound table"), WHO)
def rise(scene: Scene, args: Args) -> None:
    for creature in args[WHO].all(wounds.require_can_rise):
        wounds.rise(scene, creature)


@verb("wound|ferita", N_("Inflict a row of the wound table, or roll one"), WHO, ROW, WHERE)
def wound(scene: Scene, args: Args) -> None:
    for creature in args[WHO].all(wounds.require_can_be_wounded):
        wounds.wound(scene, creature, args.get(ROW), args.value(WHERE, ""))


@verb("choose|scegli", N_("Choose the score that a wound lowers"), WHO, ABILITY)
def choose(scene: Scene, args: Args) -> None:
    for creature in args[WHO].all(lambda chooser: injuries.require_loss_to_choose(chooser, args[ABILITY])):
        injuries.choose_loss(scene, creature, args[ABILITY])


@verb("bleed|emorragia", N_("Start bleeding: 1 hit point a round"), WHO)
def bleed(scene: Scene, args: Args) -> None:
    for creature in args[WHO].all(needs.alive):
        injuries.start(scene, creature, "bleeding", None, 1, None)


VENOMS = Lexicon[venoms.Venom](
    {
        "kills": "kills|uccide",
        "hurts": "hurts|ferisce",
        "weakens": "weakens|indebolisce",
        "paralyses": "paralyses|paralizza|paralyzes",
        "sleep": "sleep|sonno",
    }
)
VENOM = arg("effect|effetto", kinds.choice(VENOMS), N_("What it does"))
VENOM_LASTS = key("lasts|durata", kinds.SPAN, N_("Lasts"))
VENOM_DAMAGE = key("damage|danni|danno", kinds.AMOUNT, N_("Damage"))


@verb(
    "venom|veleno",
    N_("Say what the venom does to someone who is poisoned"),
    *(WHO, VENOM, VENOM_LASTS, VENOM_DAMAGE, *BONUSES),
)
def venom(scene: Scene, args: Args) -> None:
    victims, what, lasts = args[WHO].all(needs.alive, venoms.mark_of), args[VENOM], args.get(VENOM_LASTS)
    damage = args.get(VENOM_DAMAGE) if what == "hurts" else None
    bonuses = Bonuses(**args.given(*BONUSES)) if what == "weakens" else Bonuses()
    args.refuse_unread()
    for victim in victims:
        venoms.decide(scene, victim, what, lasts, damage, bonuses)


@verb("finish|uccidi", N_("A killing blow on someone helpless"), WHO)
def finish(scene: Scene, args: Args) -> None:
    for creature in args[WHO].all(harm.require_can_be_finished):
        harm.finish(scene, creature)


@verb("endure|resiste|resisti", N_("Go on, though a track is at its limit"), WHO)
def endure_(scene: Scene, args: Args) -> None:
    for creature in args[WHO].all(harm.require_can_endure):
        harm.endure(scene, creature)
