"""The dialogs for buying, banking and paying. Each shows the money that would be left."""

from collections.abc import Sequence

from gm_console.commands.sheet_keys import HELMET, SHIELD
from gm_console.commands.who import who_text
from gm_console.model.creature import Creature
from gm_console.model.gear import Item
from gm_console.model.lexicon import Term
from gm_console.model.money import Price, in_gold
from gm_console.model.refusal import Refusal
from gm_console.model.spelling import fold
from gm_console.model.vocabulary import ITEM_KINDS, YES_NO
from gm_console.reading import item_names, values
from gm_console.rules.classic import armour_and_load, items, prices
from gm_console.rules.tables import Tables
from gm_console.text.language import _
from gm_console.text.phrases import fill, phrase_text, to_text
from gm_console.text.sheet_text import item_label
from gm_console.ui.console.captions import heading
from gm_console.ui.dialogs.gear.gear_picker import KINDS_OFFERED, WEAPON_KINDS, counted
from gm_console.ui.dialogs.playing import command, play, preview, submit
from gm_console.ui.session import Session
from gm_console.ui.toolkit.lines import Span
from gm_console.ui.toolkit.pages.field import Field
from gm_console.ui.toolkit.pages.form import Form
from gm_console.ui.toolkit.pages.page import AGAIN, Again, Dialog, Paragraph

_MOST_BALANCES_SHOWN = 4


def buy(session: Session) -> Dialog[object]:
    """Opens the form in which the selected creatures buy things, one after another, until the master closes it.

    A count or cost that is left empty is taken from the last purchase of that thing.
    """
    buyers, tables = session.targets(), session.tables
    form = Form(
        heading(_("Buy"), buyers),
        [
            [Field("item", _("Item"), choices=[*tables.words["gear"].terms(), *_wearable(tables)])],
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

    def purchase(_done: bool) -> Dialog[Again | None]:
        if not form.given():
            return None
        if not form["item"]:
            form.fault("item", _("Fill this in."))
            return AGAIN
        if meant := _weapons_meant(session, form, buyers[0]):
            form.fault("item", fill("Pick one of {names}.", names=meant))
            return AGAIN
        lines = _lines(session, form, buyers)
        if not lines:
            _ask_for(form, "cost")
        elif ITEM_KINDS.find(form["kind"]) in WEAPON_KINDS and not (form["damage"] or _known(session, form, buyers[0])):
            _ask_for(form, "damage")
        elif (yield from play(session, *lines)):
            form.go_to(form.fields["item"])
            form.fill(**dict.fromkeys(form.fields, ""))
        return AGAIN

    return form.until(purchase)


def _ask_for(form: Form, key: str) -> None:
    """Moves to a field that must be filled in. If the cursor is already there, shows an error instead."""
    if form.field.key == key:
        form.fault(key, _("Fill this in."))
    else:
        form.go_to(form.fields[key])


def _wearable(tables: Tables) -> list[Term]:
    armour = tables.words["armour"]
    return [*(armour[key] for key in armour if key != "none"), SHIELD.term, HELMET.term]


def _worn(tables: Tables, form: Form) -> dict[str, str]:
    """Returns the arguments of the `set` command that put on the armour, shield or helmet named in the form.

    Returns {} for any other thing. It also does if the form gives a count other than 1, a kind, damage or charges,
    since the thing is then only to be carried.
    """
    if form.given().keys() - {"item", "count", "cost"} or form["count"] not in ("", "1"):
        return {}
    if (key := tables.words["armour"].find(form["item"])) and key != "none":
        return {"armour": to_text(tables.words["armour"][key])}
    return {part.key: to_text(YES_NO["yes"]) for part in (SHIELD, HELMET) if fold(form["item"]) in map(fold, part.term)}


def _known(session: Session, form: Form, buyer: Creature) -> Item | None:
    pack = (session.state.creature(buyer.id) or buyer).pack
    return item_names.recognised(session.tables, pack, counted(form["item"])[0])


def _weapons_meant(session: Session, form: Form, buyer: Creature) -> list[str]:
    """Returns the names of the known weapons that a vague name in the form may mean, such as the bows for `bow`.

    The master must then pick one. Returns [] if the name is known gear, or the form gives a kind or damage for it.
    """
    if form["kind"] or form["damage"] or _known(session, form, buyer):
        return []
    word = fold(items.without_bonus(counted(form["item"])[0])[0])
    names = (to_text(row.term) for row in session.tables.gear.values() if row.damage)
    return [name for name in names if word and any(fold(part).endswith(word) for part in name.split())]


def _last_price(session: Session, form: Form, buyer: Creature) -> Price | None:
    name, bonus = items.without_bonus(counted(form["item"])[0])
    item = _known(session, form, buyer) or Item(name, "pocket", bonus=bonus)
    return prices.last_paid(session.state.world.treasury, item)


def _order(session: Session, form: Form, buyer: Creature) -> dict[str, str]:
    """Returns the arguments of `give`, with defaults for the fields that were left empty."""
    name, number = counted(form["item"])
    order, last = form.given() | {"item": name}, _last_price(session, form, buyer)
    if number is None:
        number = last.count if last else 1
    order.setdefault("count", str(number))
    if last and values.is_number(order["count"]):
        order.setdefault("cost", str(in_gold(last.of(values.number(order["count"])))))
    if not _known(session, form, buyer):
        order.setdefault("kind", to_text(ITEM_KINDS["weapon"] if form["damage"] else KINDS_OFFERED[0]))
    return order


def _lines(session: Session, form: Form, buyers: Sequence[Creature]) -> list[str]:
    """Returns the commands that make the purchase, or none while its cost is unknown."""
    who, order = who_text(buyers), _order(session, form, buyers[0])
    if "cost" not in order:
        return []
    if worn := _worn(session.tables, form):
        return [command("set", who=who, **worn), command("pay", who=who, cost=order["cost"])]
    return [command("give", who=who, **order)]


def _item_summary(session: Session, form: Form, buyer: Creature) -> Span:
    """Returns a line that says which thing the typed name was understood as."""
    if _worn(session.tables, form):
        return Span(_("It is put on at once."), "accent")
    if item := _known(session, form, buyer):
        parts = (item_label(session.tables, item), to_text(ITEM_KINDS[item.kind]), item.damage)
        return Span(" · ".join(filter(None, parts)), "accent")
    return Span("" if form["kind"] or form["damage"] else _("Not known gear: with no kind, it weighs nothing."), "dim")


def _bill(session: Session, form: Form, buyers: Sequence[Creature]) -> list[Paragraph]:
    """Returns the lines under the form: the thing being bought, its last price and the buyers' money.

    It also shows the default count and cost as placeholders in their fields.
    """
    try:
        order = _order(session, form, buyers[0]) if form["item"] else {}
    except Refusal as why:
        return [Span(phrase_text(why), "warn")]
    for key in ("count", "cost"):
        form.fields[key].box.example = order.get(key, "")
    if not order or form.error:
        return balances(session, buyers, [])
    said = [_item_summary(session, form, buyers[0])]
    if last := _last_price(session, form, buyers[0]):
        said.append(
            Span(fill("Paid last: {cost} gp for {count}", cost=in_gold(last.copper), count=last.count), "accent")
        )
    return [*(span for span in said if span.text), *balances(session, buyers, _lines(session, form, buyers))]


def funds(creature: Creature) -> str:
    return fill(
        "purse {gold} gp{banked:?, bank | gp}", gold=creature.pack.gold, banked=in_gold(creature.account.banked)
    )


def bank(session: Session) -> Dialog[object]:
    """Asks how much gold to bank, and suggests the amount by which the purse is over its limit."""
    excess = min(creature.pack.gold for creature in session.targets()) - session.tables.load.gold
    hint = _("Gold pieces for the bank; with a minus, from the bank")
    amount = Field("amount", _("Amount"), str(excess) if excess > 0 else "", required=True, hint=hint)
    return _ask_amount(session, _("Bank"), "bank", amount)


def pay(session: Session) -> Dialog[object]:
    hint = _("Gold pieces from each, out of the purse and then the bank")
    return _ask_amount(session, _("Pay"), "pay", Field("cost", _("Amount"), required=True, hint=hint))


def _ask_amount(session: Session, title: str, verb: str, pieces: Field) -> Dialog[object]:
    creatures = session.targets()

    def lines(_done: bool = True) -> list[str]:
        return [command(verb, who=who_text(creatures), **{pieces.key: pieces.text})]

    def after() -> list[Paragraph]:
        return balances(session, creatures, lines() if values.is_number(pieces.text) else [])

    return submit(session, Form(heading(title, creatures), [[pieces]], below=after), lines)


def balances(session: Session, creatures: Sequence[Creature], lines: Sequence[str]) -> list[Paragraph]:
    """Returns a row for each creature, with its money now and after the commands in `lines`."""
    outcome = preview(session, *lines) if lines else None
    state = outcome.campaign.state if outcome and not isinstance(outcome, Refusal) else session.state
    rows: list[Paragraph] = []
    for creature in creatures[:_MOST_BALANCES_SHOWN]:
        now, then = (each.creature(creature.id) or creature for each in (session.state, state))
        change = [Span(" → ", "dim"), Span(funds(then), "strong")] if funds(then) != funds(now) else []
        over = [Span(f"  ! {_('encumbered')}", "warn")] if armour_and_load.encumbered(session.tables, then) else []
        rows.append([Span(f"{now.name}: ", "dim"), funds(now), *change, *over])
    if isinstance(outcome, Refusal):
        rows.append(Span(phrase_text(outcome), "warn"))
    return rows
