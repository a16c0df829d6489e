"""The verbs for purses, the bank, wages, the price list and the haul."""

from gm_console.commands import kinds
from gm_console.commands.verb import WHO, Args, arg, key, verb
from gm_console.commands.verbs.adventure_verbs import room_treasure
from gm_console.commands.verbs.gear_verbs import COUNT, HOLDERS, ITEM, holders, name_and_count
from gm_console.model import limits
from gm_console.model.money import Amount, Price
from gm_console.model.refusal import N_
from gm_console.reading import treasure_text
from gm_console.rules import needs
from gm_console.rules.classic import prices, purses, treasure, wages
from gm_console.rules.scene import Scene

AMOUNT = arg("amount|quanto", kinds.SIGNED_MONEY, N_("Amount"))
COST = arg("cost|costo", kinds.MONEY, N_("Amount"))
LISTED_COST = key("cost|costo|prezzo", kinds.either(kinds.NONE, kinds.MONEY), N_("Cost in all"), required=True)
BOUGHT = key("item|oggetto", kinds.NAME, N_("The thing bought, whose price is remembered"))
FINDS = arg("treasure|tesoro", kinds.text(limits.NOTE, whole=True), N_("Treasure")).optional


@verb("gold|oro", N_("Give gold to each; a negative amount takes it"), HOLDERS, AMOUNT)
def gold(scene: Scene, args: Args) -> None:
    is_a_gift = not args[AMOUNT].negative and args[AMOUNT] != Amount()
    copper = purses.rolled(scene, args[AMOUNT])
    if is_a_gift:
        takers = holders(args[HOLDERS], needs.alive)
    else:
        takers = holders(args[HOLDERS], in_a_replay=lambda c: purses.require_gold(scene, c, -copper))
    for holder in takers:
        purses.add_gold(scene, holder, copper)


@verb("bank|banca", N_("Move gold from the purse to the bank; a negative amount draws it"), WHO, AMOUNT)
def bank(scene: Scene, args: Args) -> None:
    copper = purses.rolled(scene, args[AMOUNT])
    for creature in args[WHO].all(needs.alive, in_a_replay=lambda c: purses.require_can_bank(scene, c, copper)):
        purses.bank(scene, creature, copper)


@verb("pay|paga", N_("Each pays gold, from the purse and then the bank"), WHO, COST, BOUGHT)
def pay(scene: Scene, args: Args) -> None:
    cost = purses.rolled(scene, args[COST])
    for creature in args[WHO].all(needs.alive, in_a_replay=lambda c: purses.require_can_pay(scene, c, cost)):
        purses.spend(scene, creature, cost)
    if BOUGHT in args:
        prices.remember_paid(scene, prices.named_thing(scene.tables, args[BOUGHT]), cost)


@verb("wages|salari", N_("Pay all that the allies are owed, in equal parts"), WHO)
def wages_(scene: Scene, args: Args) -> None:
    wages.pay(scene, args[WHO].all(needs.alive, args[WHO].unless_named(wages.require_no_ally)))


@verb("price|listino", N_("Put a thing on the price list; cost=none takes it off"), ITEM, COUNT, LISTED_COST)
def price(scene: Scene, args: Args) -> None:
    name, count = name_and_count(scene, args[ITEM], args.get(COUNT))
    limits.check_name(name)
    cost = args[LISTED_COST]
    listed = Price(purses.rolled(scene, cost), count or 1) if isinstance(cost, Amount) else None
    prices.set_listed_price(scene, name, listed)


@verb("loot|bottino", N_("Add treasure to the haul: with no text, the room's"), FINDS)
def loot(scene: Scene, args: Args) -> None:
    text = args[FINDS] if FINDS in args else room_treasure(scene)
    treasure.take(scene, treasure_text.read(scene.tables, text))


@verb("divide|dividi", N_("Divide the haul by shares, with its experience"))
def divide(scene: Scene, _: Args) -> None:
    treasure.divide(scene)
