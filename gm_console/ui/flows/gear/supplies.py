"""Potions and scrolls within reach, which are fetched and used up in the same step as what they do."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from gm_console.commands.who import who_text
from gm_console.model.creature import Creature
from gm_console.model.gear import Item, Pack
from gm_console.model.words import STASH
from gm_console.rules.classic import items
from gm_console.text.phrases import to_text
from gm_console.ui.flows.cards.told import summary_card
from gm_console.ui.flows.play import command, play
from gm_console.ui.pages.page import Dialog
from gm_console.ui.session import Session


class Supply(NamedTuple):
    """With no `holder`, it lies in the stash."""

    item: Item
    holder: Creature | None

    @property
    def place(self) -> str:
        return self.holder.name if self.holder else to_text(STASH["stash"])

    def used_by(self, session: Session, user: Creature) -> list[str]:
        who, charges = who_text([user]), self.item.charges
        # The name must tell it from what either of the two carries.
        source = self.holder.pack if self.holder else session.state.world.stash
        name = to_text(items.name_in(session.tables, Pack((*source.items, *user.pack.items)), self.item))
        use = command("use", who=who, item=name, left=charges)
        if self.holder == user:
            return [use]
        giver = who_text([self.holder]) if self.holder else self.place
        return [command("hand", **{"from": giver, "to": who}, item=name, count=1, charges=charges), use]


def within_reach(session: Session, user: Creature, helpers: Iterable[Creature] = ()) -> Iterator[Supply]:
    """Its own things, then those of its helpers, and for one of the party the stash."""
    packs = [(holder.pack, holder) for holder in (user, *(helper for helper in helpers if helper.id != user.id))]
    for pack, holder in [*packs, *[(session.state.world.stash, None)] * user.in_party]:
        yield from (Supply(item, holder) for item in pack.items if item.charges != 0)


def use_up(session: Session, patients: Sequence[Creature], lines: Sequence[str], name: str) -> Dialog[object]:
    """Plays the lines that use a potion, and shows what it did on a card."""
    if outcome := (yield from play(session, *lines)):
        session.card = summary_card(", ".join(patient.name for patient in patients), outcome.events, name)
    return outcome
