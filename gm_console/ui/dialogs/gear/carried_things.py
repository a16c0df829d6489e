"""The dialogs that drop, use, identify and hand over carried things, and the supplies within a creature's reach."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from gm_console.commands.who import who_text
from gm_console.model.creature import Creature
from gm_console.model.gear import Item, Pack
from gm_console.model.refusal import Refusal
from gm_console.model.vocabulary import GOLD, HAUL, STASH
from gm_console.rules.classic import belongings, items
from gm_console.rules.classic.items import item_name
from gm_console.rules.classic.magic_items import cure_of
from gm_console.text.language import _
from gm_console.text.phrases import fill, to_text
from gm_console.text.sheet_text import item_notes
from gm_console.ui.console.captions import heading
from gm_console.ui.console.cards.card_choice import summary_card
from gm_console.ui.dialogs.gear.gear_picker import GearPick, counted
from gm_console.ui.dialogs.playing import command, play, submit
from gm_console.ui.dialogs.target_lists import tag_key
from gm_console.ui.selection import in_order
from gm_console.ui.session import Session
from gm_console.ui.toolkit.lines import Span
from gm_console.ui.toolkit.pages.menu import Menu
from gm_console.ui.toolkit.pages.options import Option, filtered, numbered
from gm_console.ui.toolkit.pages.page import Dialog


def drop(session: Session, holder: Creature) -> Dialog[object]:
    menu = _menu_with_count(heading(_("Drop"), session.targets()), _options(session, holder.pack, holder.pack.items))

    def lines(pick: GearPick) -> list[str]:
        return [command("drop", who=session.who, count=counted(menu.text)[1], **_pile_arguments(pick))]

    return submit(session, menu, lines)


def use(session: Session, holder: Creature) -> Dialog[object]:
    """Asks which thing to use. Things with charges are listed first, and weapons last."""
    things = sorted(_not_empty(holder.pack), key=lambda item: (not item.charges, bool(item.damage)))
    options = _refuse_if_empty(_options(session, holder.pack, things))
    potions = [option.value for option, item in zip(options, things, strict=True) if cure_of(item)]

    def spend(pick: GearPick) -> Dialog[object]:
        lines = [command("use", who=session.who, item=pick.item, left=pick.charges)]
        return use_up(session, session.targets(), lines, pick.item) if pick in potions else play(session, *lines)

    return Menu(heading(_("Use a thing, or a charge"), session.targets()), options).until(spend)


def secrets(session: Session, holder: Creature) -> list[Option[str]]:
    """Returns a menu row for each unidentified thing that the holder carries, or that is in the stash or the haul.

    The value of a row is the `identify` command that tells the players what the thing really is.
    """
    world, tables = session.state.world, session.tables
    places = {
        who_text([holder]): holder.pack.items,
        to_text(STASH["stash"]): world.stash.items,
        to_text(HAUL["haul"]): world.treasury.things,
    }
    return [
        Option(
            command("identify", who=place, item=to_text(item_name(tables, item))),
            [to_text(item_name(tables, item)), Span(f"“{to_text(item_name(tables, item.as_known))}” · {place}", "dim")],
        )
        for place, things in places.items()
        for item in things
        if item.known_as
    ]


def identify(session: Session, holder: Creature) -> Dialog[object]:
    menu = Menu(_("Tell the players what it is"), numbered(secrets(session, holder)))
    return submit(session, menu, lambda line: [line])


def _not_empty(pack: Pack) -> list[Item]:
    """Returns the pack's items whose count is not 0, which leaves out arrows that have all been shot."""
    return [item for item in pack.items if item.count]


def hand(session: Session, giver: Creature) -> Dialog[None]:
    """Asks who receives things from the giver, a creature or the stash, and then what is handed over."""
    creatures = [c for c in in_order(session.state.creatures) if c.alive and not c.hidden]
    stash = to_text(STASH["stash"])
    takers = (Option(c.name, [c.name], tag_key(c)) for c in creatures if c is not giver)
    options = [Option(stash, [stash], "0"), *takers]
    if taker := (yield from Menu(fill("From {who} to whom?", who=giver.name), options).ask()):
        yield from hand_to(session, giver, taker)


def hand_to(session: Session, giver: Creature, taker: str) -> Dialog[object]:
    return _move(session, f"{giver.name} → {taker}", on_offer(giver), giver.name, taker)


def on_offer(giver: Creature) -> Pack:
    """Returns all that the giver can hand over, which for the dead includes their gold in the bank."""
    return giver.pack.replace(copper=giver.pack.copper + belongings.bank_of_the_dead(giver))


def take_from_stash(session: Session, taker: Creature) -> Dialog[object]:
    title = f"{_('The stash')} → {taker.name}"
    return _move(session, title, session.state.world.stash, to_text(STASH["stash"]), taker.name)


def _move(session: Session, title: str, pack: Pack, giver: str, taker: str) -> Dialog[object]:
    gold = to_text(GOLD["gold"])
    first = [Option(GearPick("", 0), [_("Everything")])] if pack != Pack() else []
    first += [Option(GearPick(gold, 1), [gold, Span(to_text(pack.gold), "dim")])] if pack.gold else []
    menu = _menu_with_count(title, [*first, *_options(session, pack, _not_empty(pack))])

    def lines(pick: GearPick) -> list[str]:
        what = {"count": counted(menu.text)[1], **_pile_arguments(pick)} if pick.item else {}
        return [command("hand", **{"from": giver, "to": taker}, **what)]

    return submit(session, menu, lines)


def _pile_arguments(pick: GearPick) -> dict[str, object]:
    """Returns the command arguments that name the picked item.

    They include its charges and whether it is packed, since two items of a pack may have the same name.
    """
    return {"item": pick.item, "charges": pick.charges, "packed": pick.packed}


def _options(session: Session, pack: Pack, things: Iterable[Item]) -> list[Option[GearPick]]:
    def option(item: Item) -> Option[GearPick]:
        name = to_text(items.name_in(session.tables, pack, item))
        pick = GearPick(name, item.count, packed=item.packed, charges=item.charges)
        return Option(pick, [name, Span(str(item.count), "dim"), Span(", ".join(item_notes(item)), "dim")])

    return [*map(option, things)]


def _refuse_if_empty(options: Sequence[Option[GearPick]]) -> Sequence[Option[GearPick]]:
    if not options:
        raise Refusal("Nothing is carried.")
    return options


def _menu_with_count(title: str, options: Sequence[Option[GearPick]]) -> Menu[GearPick]:
    """Returns a menu that is searched by name, and that takes a number typed with the name as the count."""
    search = filtered(_refuse_if_empty(options), cells=1)
    return Menu(title, lambda typed: search(counted(typed)[0]), prompt=_("What, and how many"))


class Supply(NamedTuple):
    """A thing that a creature could use, and who has it. With no `holder`, the thing is in the stash."""

    item: Item
    holder: Creature | None

    @property
    def place(self) -> str:
        return self.holder.name if self.holder else to_text(STASH["stash"])

    def used_by(self, session: Session, user: Creature) -> list[str]:
        """Returns the commands by which `user` uses the thing, after being handed it if need be."""
        who, charges = who_text([user]), self.item.charges
        # `hand` looks this name up in the holder's pack and `use` in the user's, so it must be unambiguous in both.
        source = self.holder.pack if self.holder else session.state.world.stash
        name = to_text(items.name_in(session.tables, Pack((*source.items, *user.pack.items)), self.item))
        use = command("use", who=who, item=name, left=charges)
        if self.holder == user:
            return [use]
        giver = who_text([self.holder]) if self.holder else self.place
        return [command("hand", **{"from": giver, "to": who}, item=name, count=1, charges=charges), use]


def within_reach(session: Session, user: Creature, helpers: Iterable[Creature] = ()) -> Iterator[Supply]:
    """Yields the things that `user` could use: its own, those of `helpers`, and the stash's if it is in the party.

    Things whose charges have run out are left out.
    """
    packs: list[tuple[Pack, Creature | None]] = [
        (holder.pack, holder) for holder in (user, *(helper for helper in helpers if helper.id != user.id))
    ]
    if user.in_party:
        packs.append((session.state.world.stash, None))
    for pack, holder in packs:
        yield from (Supply(item, holder) for item in pack.items if item.charges != 0)


def use_up(session: Session, patients: Sequence[Creature], lines: Sequence[str], name: str) -> Dialog[object]:
    """Plays the commands in `lines`, by which the patients drink the potion `name`, and shows the result on a card."""
    if outcome := (yield from play(session, *lines)):
        session.card = summary_card(", ".join(patient.name for patient in patients), outcome.events, name)
    return outcome
