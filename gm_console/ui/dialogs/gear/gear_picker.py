"""The list for picking gear from the catalogue, or naming something new. It shows what would then be carried."""

import re
from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

from gm_console.model.gear import Item
from gm_console.model.refusal import Refusal
from gm_console.model.spelling import fold
from gm_console.model.vocabulary import ITEM_KINDS, ItemKind
from gm_console.reading import item_secrets, values
from gm_console.rules.classic import items
from gm_console.rules.classic.armour_and_load import load_limits
from gm_console.rules.classic.items import item_name
from gm_console.rules.tables import Tables
from gm_console.text import sheet_text
from gm_console.text.language import _
from gm_console.text.phrases import fill, phrase_text, to_text
from gm_console.ui.dialogs.playing import command, preview
from gm_console.ui.session import Session
from gm_console.ui.toolkit.lines import Span
from gm_console.ui.toolkit.pages.field import Field
from gm_console.ui.toolkit.pages.form import Form
from gm_console.ui.toolkit.pages.menu import Menu
from gm_console.ui.toolkit.pages.options import Option, filtered
from gm_console.ui.toolkit.pages.page import AGAIN, Again, Dialog, Key, Paragraph

WEAPON_KINDS: tuple[ItemKind, ...] = ("small-weapon", "weapon", "large-weapon")
# The first kind, which weighs nothing, is the default for a new thing.
_KINDS: tuple[ItemKind, ...] = ("pocket", "small", "bulky", "ammo", *WEAPON_KINDS)
KINDS_OFFERED = [ITEM_KINDS[kind] for kind in _KINDS]


class GearPick(NamedTuple):
    """A thing chosen from a list, with the arguments that a command needs to name it."""

    item: str
    number: int
    kind: str | None = None
    packed: bool = False
    damage: str | None = None
    charges: int | None = None

    def given_to(self, who: str) -> str:
        details = {"kind": self.kind, "damage": self.damage, "charges": self.charges, "packed": self.packed}
        return command("give", who=who, item=self.item, count=self.number, **details)


def counted(typed: str) -> tuple[str, int | None]:
    """Splits `torch 6` or `6 torch` into the name and the number. In double quotes, a number is part of the name."""
    found = re.fullmatch(r'(?:([0-9]{1,9})(?: +|$))?("[^"]*"?|.*?)(?: +([0-9]{1,9}))?', typed)
    assert found, "the pattern matches any text"
    number = found[1] or found[3]
    return found[2].strip('"'), int(number) if number else None


def pick_gear(
    session: Session, title: str, picks: list[GearPick], lines: Callable[[], Sequence[str]], name: str, done: str
) -> Dialog[bool | None]:
    """Asks for one thing after another, appending each to `picks`. Returns True when finished, or None on Escape.

    `done` is the label of the row that finishes. `lines` returns the commands that would give all the picks. They are
    tried, not saved, to show what the creature called `name` would carry.
    """
    catalogue = cache(lambda bonus: filtered(_catalogue(session.tables, bonus), fuzzy=False))
    finish = Option(GearPick("", 0), [Span(done, "accent")])

    def options(typed: str) -> list[Option[GearPick]]:
        words = counted(items.without_charges(item_secrets.split(typed)[0])[0])[0]
        plain_name, bonus = items.without_bonus(words)
        if known := items.known(session.tables, words):
            if known.silver or (not known.damage and bonus):
                name = to_text(item_name(session.tables, known))
                return [
                    Option(GearPick(name, 1), [name, Span(to_text(ITEM_KINDS[known.kind]), "dim"), known.damage or ""])
                ]
            return catalogue(bonus)(to_text(session.tables.gear[known.name].term))
        new = (
            Option(GearPick(words, 1, to_text(kind)), [f"“{words}”", Span(to_text(kind), "dim")])
            for kind in KINDS_OFFERED
        )
        return [*catalogue(bonus)(plain_name), *new] if words else [finish, *catalogue(0)("")]

    def carried() -> list[Paragraph]:
        outcome = preview(session, *lines())
        if isinstance(outcome, Refusal):
            return [Span(phrase_text(outcome), "danger")]
        creature = next(c for c in outcome.campaign.state.creatures if fold(c.name) == fold(name))
        passed = [burden for burden in load_limits(session.tables, creature) if burden.excess and creature.classic]
        held = sheet_text.pack_text(session.tables, creature.pack) or Span(
            _("Type part of a name: torch 6, longsword +1, wand (7 charges)"), "dim"
        )
        return [held, *([Span(fill("! Encumbered: {burdens:burdens}", burdens=passed), "warn")] if passed else [])]

    def take_back() -> None:
        del picks[-1:]

    def add(pick: GearPick) -> Dialog[bool | Again]:
        if pick is finish.value:
            return True
        public, secret = item_secrets.split(menu.text)
        words, charges = items.without_charges(public)
        if secret:
            pick = pick._replace(item=f"{pick.item} ({secret})")
        number, damage = counted(words)[1], None
        if ITEM_KINDS.find(pick.kind or "") in WEAPON_KINDS:
            damage = yield from _ask_damage(pick.item)
            if not damage:
                return AGAIN
        picks.append(pick._replace(number=1 if number is None else number, damage=damage, charges=charges))
        why = preview(session, *lines())
        if isinstance(why, Refusal):
            take_back()
            raise why
        menu.retype("")
        return AGAIN

    menu = Menu(title, options, prompt=_("Add"), above=carried, keys=[Key("ctrl+z", _("take back"), take_back)])
    return menu.until(add)


def _catalogue(tables: Tables, bonus: int) -> list[Option[GearPick]]:
    """Returns a row for each thing in the gear table. With a magic `bonus`, such as +1, only weapons are listed."""

    def option(key: str, packed: bool) -> Option[GearPick]:
        row = tables.gear[key]
        name = to_text(item_name(tables, Item(key, row.kind, bonus=bonus)))
        note = Span(_("packed") if packed else to_text(ITEM_KINDS[row.kind]), "dim")
        return Option(GearPick(name, 1, packed=packed), [name, note, row.damage or ""])

    keys = [key for key, row in tables.gear.items() if row.damage or not bonus]
    return [*(option(key, False) for key in keys), *(option(k, True) for k in keys if tables.gear[k].kind == "weapon")]


def _ask_damage(weapon: str) -> Dialog[str | None]:
    form = Form(f"“{weapon}”", [[Field("damage", _("Damage"), "1d6", required=True)]])
    return form.until(lambda _done: str(values.amount(form["damage"])))
