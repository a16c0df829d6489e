"""The acts of the gear screen. Each asks for what it lacks and writes commands, and then the screen stays open."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from gm_console.commands.who import who_text
from gm_console.model.gear import Item
from gm_console.model.money import COPPER_IN_GOLD, gold_text, in_gold
from gm_console.model.refusal import Refusal
from gm_console.model.vocabulary import GOLD, LIGHTS, STASH, Light
from gm_console.reading import values
from gm_console.rules.classic import items, prices, purses, wages
from gm_console.text.language import _
from gm_console.text.phrases import fill, to_text
from gm_console.text.sheet_text import item_label
from gm_console.ui.console.captions import name_span
from gm_console.ui.dialogs.gear.gear_drawing import label
from gm_console.ui.dialogs.gear.gear_pages import ActPage, FindPage, LinePage, WhomPage
from gm_console.ui.dialogs.gear.holdings import OWN, GearRow, Holdings
from gm_console.ui.dialogs.gear.shopping import shop
from gm_console.ui.dialogs.playing import command
from gm_console.ui.dialogs.target_lists import tag_key
from gm_console.ui.selection import in_order
from gm_console.ui.toolkit.pages.options import Option, OwnKey
from gm_console.ui.toolkit.pages.page import AGAIN, Again, Dialog, Key

# The keys of the acts that are offered while a new character is not yet saved. None of these acts rolls dice.
_KEYS_OF_A_DRAFT = "bshdiu/"


class Act(NamedTuple):
    """An act that the screen offers now. Its `label` is for the footer, which leaves out an act that has none."""

    key: str
    label: str
    begin: Callable[[], Dialog[object]]


def show_gear(holdings: Holdings, first_key: str = "") -> Dialog[bool | None]:
    """Shows the screen until Escape, or until Enter accepts a draft, which returns True.

    The act of `first_key` begins at once, if it is on offer.
    """

    def offered() -> list[Key]:
        done = [Key("enter", _("make the character"))] if holdings.is_draft else []
        return [*done, *(Key(act.key, act.label) for act in acts(holdings))]

    def perform(key: str) -> Dialog[bool | Again]:
        if key == "enter":
            return True
        for act in acts(holdings):
            if act.key == key:
                yield from act.begin()
        # An undo may have taken away the creature that was shown.
        return AGAIN if holdings.state.creature(holdings.shown.id) else False

    yield from perform(first_key)
    return (yield from ActPage(holdings, offered).until(perform))


def acts(holdings: Holdings) -> list[Act]:
    """Returns the acts that apply to the highlighted row and to the creature shown."""
    buy = Act("b", _("buy") if holdings.with_money else _("get"), partial(shop, holdings))
    every = [
        *([buy] if holdings.shown.alive else []),
        *(_acts_on_a_row(holdings, holdings.row) if holdings.row else ()),
        *(_acts_of_the_living(holdings) if holdings.shown.alive else ()),
        Act("+", _("gold") if holdings.with_money else "", partial(_add_gold, holdings)),
        Act("u", _("undo"), holdings.undo),
        Act("U", "", partial(holdings.play, command("redo"))),
        Act("c", "", partial(_change_creature, holdings)),
        Act("/", "", lambda: FindPage(holdings).ask()),
    ]
    return [act for act in every if not holdings.is_draft or act.key in _KEYS_OF_A_DRAFT]


def _acts_on_a_row(holdings: Holdings, row: GearRow) -> Iterator[Act]:
    item, own, owner = row.item, holdings.side == OWN, row.place.owner
    if item and item.count and holdings.with_money and (isinstance(owner, str) or owner.alive):
        yield Act("s", _("sell"), partial(_sell, holdings, row, item))
    if own or holdings.shown.alive:
        yield Act("h", _("hand over") if own else _("take"), partial(_hand, holdings, row))
    if item and item.count and own and holdings.shown.alive:
        yield Act("a", _("use"), partial(_use, holdings, row, item))
    if item and item.known_as:
        yield Act("i", _("identify"), partial(_identify, holdings, row, item))
    if item and owner != "haul":
        yield Act("d", _("drop"), partial(_drop, holdings, row, item))


def _acts_of_the_living(holdings: Holdings) -> Iterator[Act]:
    def plays(verb: str, **texts: str) -> Callable[[], Dialog[bool]]:
        return partial(holdings.play, command(verb, who=holdings.who, **texts))

    if holdings.side == OWN:
        item = holdings.row and holdings.row.item
        source: Light = "lantern" if item and item.name in ("lantern", "oil") else "torch"
        yield Act("l", fill("light {name}", name=LIGHTS[source]), plays("light", source=to_text(LIGHTS[source])))
    if holdings.with_money:
        yield Act("p", _("pay"), partial(_pay, holdings))
        if purses.bank_in_reach(holdings.state.world):
            yield Act("k", _("bank"), partial(_bank, holdings))
    owed = sum(ally.account.owed for ally in wages.unpaid(holdings.state.creatures))
    if owed and all(payer.is_character for payer in holdings.actors):
        yield Act("w", fill("wages {owed}", owed=in_gold(owed)), plays("wages"))
    if any(creature.armour_damage for creature in holdings.actors):
        yield Act("r", _("repair"), plays("repair"))


def _ask_and_play(holdings: Holdings, prompt: str, text: str, line: Callable[[str], str]) -> Dialog[object]:
    """Asks on the screen's line, starting from `text`, and plays the command that `line` makes of the answer."""
    return LinePage(holdings, prompt, text, line).until(lambda answer: holdings.play(line(answer)))


def _name(holdings: Holdings, row: GearRow, item: Item) -> str:
    return to_text(items.name_in(holdings.tables, row.place.pack, item))


def _pile(holdings: Holdings, row: GearRow, item: Item) -> dict[str, object]:
    """Returns the arguments that tell this pile from others of the same name."""
    worth = {"worth": in_gold(item.worth)} if row.place.owner == "haul" else {}
    return {"item": _name(holdings, row, item), "charges": item.charges, "packed": item.packed, **worth}


def _count(item: Item, text: str) -> int:
    return values.number(text, 1, item.count)


def _sell(holdings: Holdings, row: GearRow, item: Item) -> Dialog[None]:
    count: int | None = item.count
    if item.count > 1:
        question = fill("Sell how many of {thing}?", thing=label(holdings, row))
        count = yield from LinePage(holdings, question, str(count)).until(partial(_count, item))
    if count:
        asked = prices.asking_price(holdings.tables, holdings.state.world, item, count)
        sale = partial(command, "sell", who=row.place.word, count=count, **_pile(holdings, row, item))
        prompt = fill("Price in all for {thing}", thing=item_label(holdings.tables, item.replace(count=count)))
        text = "" if asked is None else to_text(gold_text(asked))
        yield from _ask_and_play(holdings, prompt, text, lambda price: sale(price=price))


def _hand(holdings: Holdings, row: GearRow) -> Dialog[None]:
    """Hands a row of the left column to whoever the master picks, and one of the right column to the creature shown."""
    taker, thing, item = who_text([holdings.shown]), label(holdings, row), row.item
    if holdings.side == OWN:
        others = (c for c in in_order(holdings.state.creatures) if c.alive and not c.hidden and c is not holdings.shown)
        options = [Option(to_text(STASH["stash"]), [_("The stash")], OwnKey("0"))]
        options += [Option(who_text([c]), [c.name], tag_key(c)) for c in others]
        taker = (yield from WhomPage(holdings, _("To whom?"), options).ask()) or ""
    if not taker:
        return
    hand = partial(command, "hand", **{"from": row.place.word, "to": taker})
    if row.what == "money":
        whole, gold = to_text(gold_text(row.place.pack.copper)), to_text(GOLD["gold"])
        prompt = fill("How much to {who}?", who=taker)
        # With no sum, the command also passes on the bank of the dead.
        yield from _ask_and_play(
            holdings, prompt, whole, lambda text: hand(item=gold, count=None if text == whole else text)
        )
    elif not item:
        yield from holdings.play(hand())
    elif item.count > 1:
        prompt, pile = fill("How many of {thing} to {who}?", thing=thing, who=taker), _pile(holdings, row, item)
        yield from _ask_and_play(holdings, prompt, str(item.count), lambda text: hand(count=_count(item, text), **pile))
    else:
        yield from holdings.play(hand(count=1, **_pile(holdings, row, item)))


def _use(holdings: Holdings, row: GearRow, item: Item) -> Dialog[bool]:
    return holdings.play(command("use", who=holdings.who, item=_name(holdings, row, item), left=item.charges))


def _identify(holdings: Holdings, row: GearRow, item: Item) -> Dialog[bool]:
    return holdings.play(command("identify", who=row.place.word, item=_name(holdings, row, item)))


def _drop(holdings: Holdings, row: GearRow, item: Item) -> Dialog[object]:
    who = holdings.who if holdings.side == OWN else row.place.word
    drop = partial(command, "drop", who=who, **_pile(holdings, row, item))
    if item.count <= 1:
        return holdings.play(drop(count=item.count or None))
    prompt = fill("Drop how many of {thing}?", thing=label(holdings, row))
    return _ask_and_play(holdings, prompt, "1", lambda text: drop(count=_count(item, text)))


def _pay(holdings: Holdings) -> Dialog[object]:
    prompt = fill("{names}: pay how much?", names=[creature.name for creature in holdings.actors])
    return _ask_and_play(holdings, prompt, "", lambda text: command("pay", who=holdings.who, cost=text))


def _bank(holdings: Holdings) -> Dialog[object]:
    """Asks how much to bank, and offers the amount by which the purse is over its limit."""
    excess = min(creature.pack.copper for creature in holdings.actors) - holdings.tables.load.gold * COPPER_IN_GOLD
    offer = to_text(gold_text(excess)) if excess > 0 else ""
    prompt = _("Into the bank (with a minus, out of it)")
    return _ask_and_play(holdings, prompt, offer, lambda text: command("bank", who=holdings.who, amount=text))


def _add_gold(holdings: Holdings) -> Dialog[object]:
    prompt = fill("Gold for {names} (a minus takes it)", names=[creature.name for creature in holdings.actors])
    return _ask_and_play(holdings, prompt, "", lambda text: command("gold", who=holdings.who, amount=text))


def _change_creature(holdings: Holdings) -> Dialog[None]:
    options = [Option(c, [name_span(c).text], tag_key(c)) for c in in_order(holdings.state.creatures) if c.alive]
    if not options:
        raise Refusal("Nobody is alive.")
    if creature := (yield from WhomPage(holdings, _("Whose things?"), options).ask()):
        holdings.show(creature)
