"""Buying, and the bank."""

from gm_console.commands import values
from gm_console.commands.who import spell_out
from gm_console.model.creature import Creature
from gm_console.model.gear import Item, Price
from gm_console.model.refusal import Refusal
from gm_console.model.words import ITEM_KINDS
from gm_console.rules.classic import belongings, items, load, purses
from gm_console.text.gear import item_label
from gm_console.text.language import _
from gm_console.text.phrases import fill, plain, say
from gm_console.ui.flows.gear.gear_picker import KINDS_OFFERED, WEAPON_KINDS, counted
from gm_console.ui.flows.play import command, play, preview, submit
from gm_console.ui.flows.prompts import heading
from gm_console.ui.lines import Span
from gm_console.ui.pages.field import Field
from gm_console.ui.pages.form import Form
from gm_console.ui.pages.page import AGAIN, Again, Flow, Paragraph
from gm_console.ui.session import Session

_SHOWN = 4


def funds(creature: Creature) -> str:
    return fill("purse {gold} gp{banked:?, bank | gp}", gold=creature.pack.gold, banked=creature.banked)


def buy(session: Session) -> Flow[object]:
    """It stays open for the next purchase. A count or a cost that is left empty is the one of last time."""
    buyers = session.targets()
    form = Form(
        heading(_("Buy"), buyers),
        [
            [Field("item", _("Item"), choices=session.tables.words["gear"].terms())],
            [Field("count", _("How many")), Field("cost", _("Cost in all"), hint=_("In gold pieces, for each buyer"))],
            [
                Field("kind", _("Kind"), choices=KINDS_OFFERED, closed=True, hint=_("Only for what is not known gear")),
                Field("damage", _("Damage")),
                Field("charges", _("Charges")),
            ],
        ],
        below=lambda: _bill(session, form, buyers),
        enter=_("buy"),
    )

    def pay(_done: bool) -> Flow[Again | None]:
        if not form.given():
            return None
        if not form["item"]:
            form.fault("item", _("Fill this in."))
        elif not (order := _order(session, form, buyers[0])).get("cost"):
            form.fault("cost", _("Fill this in."))
        elif ITEM_KINDS.find(form["kind"]) in WEAPON_KINDS and not (form["damage"] or _known(session, form, buyers[0])):
            form.fault("damage", _("Fill this in."))
        elif (yield from play(session, command("give", who=spell_out(buyers), **order))):
            form.go_to(form.fields["item"])
            form.fill(**dict.fromkeys(form.fields, ""))
        return AGAIN

    return form.until(pay)


def bank(session: Session) -> Flow[object]:
    """It starts from what the purse holds over its limit."""
    savers = session.targets()
    excess = min(creature.pack.gold for creature in savers) - session.tables.load.gold
    hint = _("Gold pieces for the bank; with a minus, from the bank")
    amount = Field("amount", _("Amount"), str(excess) if excess > 0 else "", required=True, hint=hint)

    def lines(_done: bool = True) -> list[str]:
        return [command("bank", who=spell_out(savers), amount=amount.text)]

    def balances() -> list[Paragraph]:
        return _after(session, savers, lines() if values.is_number(amount.text) else [])

    return submit(session, Form(heading(_("Bank"), savers), [[amount]], below=balances), lines)


def _known(session: Session, form: Form, buyer: Creature) -> Item | None:
    pack = (session.state.creature(buyer.id) or buyer).pack
    return belongings.recognised(session.tables, pack, counted(form["item"])[0])


def _last_price(session: Session, form: Form, buyer: Creature) -> Price | None:
    name, bonus = items.without_bonus(counted(form["item"])[0])
    item = _known(session, form, buyer) or Item(name, "pocket", bonus=bonus)
    return purses.last_price(session.state.world.treasury, item)


def _order(session: Session, form: Form, buyer: Creature) -> dict[str, str]:
    """The arguments of `give`, with what was left empty filled in."""
    name, number = counted(form["item"])
    order, last = form.given() | {"item": name}, _last_price(session, form, buyer)
    order.setdefault("count", str(number if number is not None else last.count if last else 1))
    if last and values.is_number(order["count"]):
        order.setdefault("cost", str(last.of(values.number(order["count"]))))
    if not _known(session, form, buyer):
        order.setdefault("kind", plain(ITEM_KINDS["weapon"] if form["damage"] else KINDS_OFFERED[0]))
    return order


def _bill(session: Session, form: Form, buyers: list[Creature]) -> list[Paragraph]:
    """It also shows, in the empty fields, what they stand for."""
    try:
        order = _order(session, form, buyers[0]) if form["item"] else {}
    except Refusal as why:
        return [Span(say(why), "warn")]
    for key in ("count", "cost"):
        form.fields[key].box.example = order.get(key, "")
    last = _last_price(session, form, buyers[0]) if order else None
    paid = [Span(fill("Paid last: {cost} gp for {count}", cost=last.cost, count=last.count), "accent")] if last else []
    lines = [command("give", who=spell_out(buyers), **order)] if "cost" in order and not form.error else []
    return [*paid, *_after(session, buyers, lines)]


def _after(session: Session, creatures: list[Creature], lines: list[str]) -> list[Paragraph]:
    """Each one's money, now and as the lines would leave it."""
    outcome = preview(session, *lines) if lines else None
    state = outcome.campaign.state if outcome and not isinstance(outcome, Refusal) else session.state
    rows: list[Paragraph] = []
    for creature in creatures[:_SHOWN]:
        now, then = (each.creature(creature.id) or creature for each in (session.state, state))
        change = [Span(" → ", "dim"), Span(funds(then), "strong")] if funds(then) != funds(now) else []
        over = [Span(f"  ! {_('encumbered')}", "warn")] if load.encumbered(session.tables, then) else []
        rows.append([Span(f"{now.name}: ", "dim"), funds(now), *change, *over])
    return [*rows, *([Span(say(outcome), "warn")] if isinstance(outcome, Refusal) else [])]
