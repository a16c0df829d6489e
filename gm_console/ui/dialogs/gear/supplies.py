"""The carried things that are within a creature's reach, and using one of them up."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from gm_console.commands.who import who_text
from gm_console.model.creature import Creature
from gm_console.model.gear import Item, Pack
from gm_console.model.vocabulary import STASH
from gm_console.rules.classic import items
from gm_console.text.phrases import to_text
from gm_console.ui.console.cards.card_choice import summary_card
from gm_console.ui.dialogs.playing import command, play
from gm_console.ui.session import Session
from gm_console.ui.toolkit.pages.page import Dialog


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
