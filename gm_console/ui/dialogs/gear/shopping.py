"""The gear screen's shopping line, which shows how each thing was understood, and the total, before Enter."""

from gm_console.model.money import gold_text, in_gold
from gm_console.model.refusal import Refusal
from gm_console.model.spelling import fold, has_words
from gm_console.model.state import State
from gm_console.model.vocabulary import ITEM_KINDS, YES_NO
from gm_console.reading import shopping_list
from gm_console.reading.purchases import WEAPON_KINDS, Carried, Purchase, read_purchase
from gm_console.rules.classic import items, prices
from gm_console.text.language import _
from gm_console.text.phrases import fill, phrase_text, to_text
from gm_console.text.sheet_text import GAP, item_label
from gm_console.ui.dialogs.gear.gear_drawing import balances
from gm_console.ui.dialogs.gear.gear_pages import GearScreenPage, prompt_line
from gm_console.ui.dialogs.gear.holdings import Holdings
from gm_console.ui.dialogs.playing import command
from gm_console.ui.toolkit.clicks import ClickTarget, PickChoice, PickRow
from gm_console.ui.toolkit.lines import BLANK, Cell, Line, Span, clipped, columns, cut, line
from gm_console.ui.toolkit.pages.page import STEPS, Dialog, Key, PageView, Paragraph, TextBox, paragraphs

_MOST_LISTED_OFFERED = 40


def shop(holdings: Holdings) -> Dialog[object]:
    page = ShoppingPage(holdings)
    return page.until(lambda _done: holdings.play(*page.commands()))


class ShoppingPage(GearScreenPage[bool]):
    """The page on which a list is typed. Each entry is a row, which is a purchase or the reason why it is none."""

    box: TextBox

    def __init__(self, holdings: Holdings) -> None:
        super().__init__(holdings)
        with_prices = _("8 torches 3sp, chain 150gp, shield, 20 arrows")
        plain = _("torch 6, longsword +1, wand (7 charges)")
        self.box = TextBox(example=with_prices if holdings.with_money else plain)
        self._ways: dict[str, Carried] = {}
        self._known: dict[str, Purchase | Refusal] = {}
        self._read()

    def _read(self, cursor: int | None = None) -> None:
        """Reads the line again. Unless `cursor` is given, the highlight goes to the last entry."""
        self._entries = shopping_list.entries(self.box.text)
        self.rows = [self._understood(entry) for entry in self._entries]
        self._purchases = [row for row in self.rows if isinstance(row, Purchase)]
        self._move_to(len(self.rows) - 1 if cursor is None else cursor)
        self._after: State | Refusal = self.holdings.state
        try:
            if self._purchases:
                self._after = self.holdings.tried(self._lines()).campaign.state
        except Refusal as why:
            self._after = why

    def _understood(self, entry: str) -> Purchase | Refusal:
        if entry not in self._known:
            holdings, tables = self.holdings, self.holdings.tables
            try:
                wanted = shopping_list.read(tables, entry, with_money=holdings.with_money)
                self._known[entry] = read_purchase(
                    tables, holdings.state.world, holdings.shown.pack, wanted, self._ways
                )
            except Refusal as why:
                self._known[entry] = why
        return self._known[entry]

    def _move_to(self, row: int) -> None:
        self.cursor = max(min(row, len(self.rows) - 1), 0)
        here = self.rows[self.cursor] if self.rows else None
        self._here = here if isinstance(here, Purchase) else None
        if self._here and self._here.doubtful:
            self._offers = _names_offered(self.holdings, self._here.name)
        else:
            self._offers = [] if self.rows else _names_offered(self.holdings, "")

    def _lines(self) -> list[str]:
        return [text for purchase in self._purchases for text in _commands_to_buy(self.holdings, purchase)]

    def commands(self) -> list[str]:
        """Returns the commands for the whole list. If an entry is unclear, highlights it and refuses instead."""
        for index, row in enumerate(self.rows):
            self._move_to(index)
            if isinstance(row, Refusal):
                raise row
            if self._offers:
                raise Refusal("“{text}” is not known. Pick a name, or put yours in quotes.", text=row.name)
            if row.item.kind in WEAPON_KINDS and not row.item.damage:
                raise Refusal("Type the damage after the name: {text} 1d6.", text=row.name)
        return self._lines()

    def _take_offer(self, name: str) -> None:
        entries, at = self._entries or [name], self.cursor
        if self._here:
            entries[at] = entries[at].replace(items.without_bonus(self._here.name)[0], name, 1)
        self.box.set(", ".join(entries))
        self._read(at)

    def handle(self, key: str) -> bool:
        before = self.box.text
        if key == "enter":
            self.close(True if self.rows else None)
        elif key in ("up", "down"):
            self._move_to(self.cursor + STEPS[key])
        elif key == "tab" and self._here:
            self._ways[self._here.name] = self._here.next_way()
            self._known.clear()
            self._read(self.cursor)
        elif self.surface.edit(self.box, key):
            if self.box.text != before:
                self._read()
        elif key == "right" and self._here and self._offers:
            self._take_offer(self._offers[0])
        else:
            return False
        return True

    def handle_click(self, target: ClickTarget) -> bool:
        match target:
            case PickRow(row):
                self._move_to(row)
            case PickChoice(index):
                self._take_offer(self._offers[index])
            case _:
                return False
        return True

    def paste(self, text: str) -> None:
        self.surface.write(self.box, ", ".join(filter(str.strip, text.splitlines())))
        self._read()

    def keys(self) -> list[Key]:
        keys = [Key("enter", _("buy") if self._total else _("get"))]
        if self._here and self._offers:
            keys.append(Key("right", self._offers[0]))
        if self._here:
            keys.append(Key("tab", _("change its kind")))
        if len(self.rows) > 1:
            keys.append(Key("down", _("row")))
        return [*keys, *super().keys()]

    @property
    def _total(self) -> int:
        return sum(purchase.copper or 0 for purchase in self._purchases)

    @property
    def _with_money(self) -> bool:
        return self.holdings.with_money or bool(self._total)

    def _cells(self, purchase: Purchase) -> list[Cell]:
        """Returns a row's cells: the thing, its kind, and its price with where that comes from."""
        item, tables = purchase.item, self.holdings.tables
        kind = GAP.join(filter(None, (to_text(ITEM_KINDS[item.kind]), item.damage)))
        cells: list[Cell]
        if purchase.worn:
            cells = [to_text(prices.name_for(tables, purchase.name)), Span(_("put on at once"), "dim")]
        elif purchase.known:
            cells = [item_label(tables, item), Span(kind, "dim")]
        else:
            click = (PickRow(self.rows.index(purchase)), "tab")
            cells = [item_label(tables, item), Span(fill("? unknown: {kind}", kind=kind), "warn", click)]
        if not self._with_money:
            return cells
        if purchase.copper is None:
            return [*cells, Span(_("free"), "warn"), Span(_("no price is known"), "dim")]
        source = {"listed": _("price list"), "last": _("paid last"), None: _("as typed")}[purchase.source]
        return [*cells, Span(to_text(gold_text(purchase.copper)), "strong"), Span(source, "dim")]

    def _row_lines(self, width: int) -> list[Line]:
        table = iter(columns([self._cells(purchase) for purchase in self._purchases], width - 4))
        lines = []
        for index, row in enumerate(self.rows):
            cells = next(table) if isinstance(row, Purchase) else [Span(f"✗ {phrase_text(row)}", "warn")]
            here = index == self.cursor
            marked = clipped([Span(" ▸ " if here else "   ", "accent"), *cells], width)
            lines.append(line(*marked, background="cursor" if here else "plain", press=PickRow(index)))
        return lines

    def _summary(self) -> list[Paragraph]:
        """Returns how doubtful numbers were read, the total, and the money and the load after the purchase."""
        rows: list[Paragraph] = []
        counted = [p for p in self._purchases if p.wanted.doubtful and p.wanted.number]
        if counted and self._with_money:
            number = counted[-1].wanted.doubtful
            rows.append(Span(fill("{number} is read as how many. As a price, type {number}gp.", number=number), "dim"))
        if self._purchases and self._with_money:
            several = len(self.holdings.actors) > 1
            total = fill("Total: {worth}{several:= each|}", worth=gold_text(self._total), several=several)
            rows.append(Span(total, "strong"))
        after = self.holdings.state if isinstance(self._after, Refusal) else self._after
        rows += balances(self.holdings, after, with_money=self._with_money)
        if isinstance(self._after, Refusal) and not self.error:
            rows.append(Span(f"! {phrase_text(self._after)}", "warn"))
        return rows

    def view(self, width: int, height: int) -> PageView:
        names = [creature.name for creature in self.holdings.actors]
        head = [prompt_line(fill("For {who}", who=cut(", ".join(names), width // 3)), width), BLANK]
        chips = [cell for n, name in enumerate(self._offers) for cell in (Span(name, "accent", PickChoice(n)), "  ")]
        offers = paragraphs([[Span(f"{_('Or choose:')} ", "dim"), *chips]], width) if chips else []
        body = [*self._row_lines(width), *([BLANK] if self.rows and offers else []), *offers]
        rule = line(Span(f" {'─' * (width - 2)}", "faint"))
        foot = [rule, *paragraphs(self._summary(), width), *self.error_lines(width)][-max(height // 2, 1) :]
        body += [BLANK] * (height - len(head) - len(body) - len(foot))
        return PageView(body, head, foot, [self.cursor])


def _commands_to_buy(holdings: Holdings, purchase: Purchase) -> list[str]:
    who, item, cost = holdings.who, purchase.item, in_gold(purchase.copper) if purchase.copper else None
    if purchase.worn:
        key, value = purchase.worn
        term = holdings.tables.armour[value].term if key == "armour" else YES_NO["yes"]
        payment = [command("pay", who=who, cost=cost, item=purchase.name)] if cost else []
        return [command("set", who=who, **{key: to_text(term)}), *payment]
    is_usual = items.known(holdings.tables, purchase.name) == item.replace(count=1)
    details = {} if is_usual else {"kind": to_text(ITEM_KINDS[item.kind]), "damage": item.damage}
    name = purchase.wanted.name
    return [command("give", who=who, item=name, count=item.count, cost=cost, packed=item.packed, **details)]


def _names_offered(holdings: Holdings, typed: str) -> list[str]:
    """Returns the known names with a word that starts as `typed` does, and weapons such as `longbow` for `bow`."""
    tables, words = holdings.tables, items.without_bonus(typed)[0]
    armour = [to_text(row.term) for key, row in tables.armour.items() if key != "none"]
    gear = [to_text(row.term) for row in tables.gear.values()]
    parts = [to_text(term) for term in prices.WORN_PARTS.terms()]
    listed = [name for name in (*holdings.state.world.price_list, *tables.prices) if fold(words) in fold(name)]
    own = [to_text(prices.name_for(tables, name)) for name in listed[:_MOST_LISTED_OFFERED]]
    weapons = {to_text(row.term) for row in tables.gear.values() if row.damage}
    fitting = (
        name
        for name in dict.fromkeys((*gear, *armour, *parts, *own))
        if not words or has_words(name, words) or (name in weapons and fold(name).endswith(fold(words)))
    )
    return sorted(fitting, key=lambda name: not fold(name).startswith(fold(words)))
