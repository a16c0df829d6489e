"""The spell wizard's second step: the targets, whether each is willing, and what the unwilling resist with."""

from collections.abc import Sequence

from gm_console.model import limits
from gm_console.model.creature import Creature
from gm_console.model.naming import without_number
from gm_console.model.refusal import N_, Refusal
from gm_console.model.vocabulary import CHARACTERISTICS
from gm_console.rules.dispari.consent import harms
from gm_console.text.language import _
from gm_console.text.phrases import fill, to_text
from gm_console.ui.console.captions import carousel, name_span, short_list
from gm_console.ui.dialogs.dispari.spell_draft import Draft
from gm_console.ui.dialogs.target_lists import tag_key, vitals
from gm_console.ui.toolkit.lines import Cell, Line, Span, line
from gm_console.ui.toolkit.pages.options import Option
from gm_console.ui.toolkit.pages.page import STEPS, Key, Paragraph
from gm_console.ui.toolkit.pages.tick_list import TickList

NO_TARGET = 0

# Row 0 is "No target".
_FIRST_CREATURE_ROW = 1
_DIGITS = tuple("0123456789")
_LONGEST_RATING = 3
_GUIDES = {
    "cor": N_("acts on the body"),
    "des": N_("can be dodged"),
    "ego": N_("acts on the will"),
    "men": N_("is an illusion"),
}


class TargetsPage(TickList[int]):
    """The list in which a spell's targets are ticked. It answers their ids, or NO_TARGET.

    Ticking an unwilling target whose sheet lacks the rating opens a field on its row. While that is open, digits are
    the rating and not tags. Attitudes, the characteristic and typed ratings go straight into the draft.
    """

    def __init__(self, draft: Draft, creatures: Sequence[Creature]) -> None:
        self._draft, self._creatures = draft, {creature.id: creature for creature in creatures}
        helping = draft.spell.heals is not None
        self._likely = [c.id for c in creatures if not c.hidden and (c.is_foe == draft.caster.is_foe) == helping]
        self._gone = [key for key in draft.target_ids or () if key not in self._creatures]
        self._rated: Creature | None = None
        self._typed, self._replace_typed = "", False
        ticked = [key for key in draft.target_ids or () if key in self._creatures]
        if ticked:
            start = list(self._creatures).index(ticked[0]) + _FIRST_CREATURE_ROW
        elif draft.target_ids != () and self._likely and (helping or harms(draft.spell)):
            start = _FIRST_CREATURE_ROW
        else:
            start = 0
        super().__init__(
            draft.title(2, _("the targets")),
            lambda _typed: [Option(NO_TARGET, [Span(_("No target"), "dim")], "0"), *map(self._row, creatures)],
            ticked=ticked,
            only_ticked=bool(self._gone),
            above=self._introduction,
            start=start,
            keys=[
                Key("right", _("resist with"), lambda: self._change_characteristic(1)),
                Key("left", "", lambda: self._change_characteristic(-1)),
                Key("*", _("all"), self._tick_likely),
                Key("tab", _("willing or not"), self._toggle_willing),
            ],
        )

    @property
    def _highlighted(self) -> Creature | None:
        return self._creatures.get(self.current or NO_TARGET)

    def _unrated(self, ids: Sequence[int]) -> list[Creature]:
        """Returns those of these targets whose rating has yet to be typed."""
        targets = (self._creatures[key] for key in ids if key != NO_TARGET)
        return [c for c in targets if self._draft.needs_typed_rating(c) and self._draft.rating(c) is None]

    def press(self, key: str) -> bool:
        if key == "backspace" and not self._rated and not self.searching:
            self._open_field()
        if self._rated and key in (*_DIGITS, "backspace", "=", "escape"):
            self.error = ""
            self._press_in_field(self._rated, key)
            return True
        if self._rated and (key in STEPS or key == "/"):
            self._rated = None
        return super().press(key)

    def paste(self, text: str) -> None:
        self._rated = None
        super().paste(text)

    def _press_in_field(self, target: Creature, key: str) -> None:
        if key == "escape":
            self._rated = None
        elif key == "=":
            self._rate_the_rest(target)
        elif key == "backspace":
            self._type_rating(target, self._typed[:-1])
        else:
            self._type_rating(target, key if self._replace_typed else self._typed + key)

    def _type_rating(self, target: Creature, text: str) -> None:
        self._typed, self._replace_typed = text[:_LONGEST_RATING], False
        ratings, key = self._draft.typed_ratings, (target.id, self._draft.against)
        ratings.pop(key, None)
        if self._typed and int(self._typed) > limits.CHARACTERISTIC:
            raise Refusal("A rating goes from 0 to {most}.", most=limits.CHARACTERISTIC)
        if self._typed:
            ratings[key] = int(self._typed)

    def _rate_the_rest(self, target: Creature) -> None:
        """Gives the target's rating to every ticked target that still has none."""
        if (rating := self._draft.rating(target)) is None:
            raise self._missing(target)
        for other in self._unrated(self.ticked):
            self._draft.typed_ratings[other.id, self._draft.against] = rating

    def _missing(self, target: Creature) -> Refusal:
        return Refusal("{who} has no {name:characteristic}: type it.", who=target.name, name=self._draft.against)

    def _open_field(self) -> None:
        """Opens the field of the highlighted row if it is ticked and needs one, and closes any other.

        An empty field is offered the rating that was last typed for a creature of the same kind.
        """
        draft, target, self._rated = self._draft, self._highlighted, None
        if not target or target.id not in self.ticked or not draft.needs_typed_rating(target):
            return
        alike = (
            rating
            for (key, name), rating in reversed(draft.typed_ratings.items())
            if name == draft.against and without_number(self._creatures[key].name) == without_number(target.name)
        )
        rating = draft.typed_ratings.get((target.id, draft.against), next(alike, None))
        self._type_rating(target, "" if rating is None else str(rating))
        self._rated, self._replace_typed = target, True

    def _go_to(self, target: Creature) -> None:
        self.retype("")
        self.cursor = list(self._creatures).index(target.id) + _FIRST_CREATURE_ROW
        self._open_field()

    def pick(self) -> None:
        super().pick()
        self._open_field()

    def accept(self) -> None:
        """Goes on, unless a ticked target has no number to resist with. Then it opens that field and refuses."""
        chosen = self.chosen
        limits.check_targets(len(set(chosen) - {NO_TARGET}))
        if not (unrated := self._unrated(chosen)):
            super().accept()
            return
        target = self._rated if self._rated in unrated else unrated[0]
        assert target, "only creatures are unrated"
        self.ticked = chosen
        if target is not self._rated:
            self._go_to(target)
        if self._draft.rating(target) is None:
            raise self._missing(target)

    def _tick_likely(self) -> None:
        self.tick_all(self._likely)
        self._rated = None
        if unrated := self._unrated(self.ticked):
            self._go_to(unrated[0])

    def _toggle_willing(self) -> None:
        if target := self._highlighted:
            self._draft.willing_by_hand[target.id] = not self._draft.is_willing(target)
            self._open_field()

    def _change_characteristic(self, by: int) -> None:
        names = list(CHARACTERISTICS)
        self._draft.against = names[(names.index(self._draft.against) + by) % len(names)]
        self._open_field()

    def keys(self) -> list[Key]:
        if not self._rated:
            return super().keys()
        others_lack_it = any(other is not self._rated for other in self._unrated(self.ticked))
        return [
            Key("enter", _("go on")),
            Key("=", _("the same for the rest") if others_lack_it else ""),
            Key("down", _("other targets")),
            Key("right", _("resist with")),
            Key("tab", _("willing or not")),
            Key("escape", _("back")),
        ]

    def _introduction(self) -> list[Paragraph]:
        draft = self._draft
        guide = Span(fill(" if it {guide}", guide=_(_GUIDES[draft.against])), "dim")
        rows: list[Paragraph] = [
            draft.summary(),
            [*carousel(_("Resisted with"), to_text(CHARACTERISTICS[draft.against])), guide],
        ]
        if self._gone:
            names = [creature.name if (creature := draft.state.creature(key)) else "?" for key in self._gone]
            rows.append(Span(fill("! No longer among the targets: {names}", names=short_list(names)), "warn"))
        return rows

    def _row(self, creature: Creature) -> Option[int]:
        return Option(creature.id, [name_span(creature), vitals(creature)], tag_key(creature))

    def cells(self, option: Option[int], row: int) -> Sequence[Cell]:
        creature = self._creatures.get(option.value)
        return [*super().cells(option, row), *(self._attitude(creature) if creature else ())]

    def _attitude(self, creature: Creature) -> list[Span]:
        """Returns the cells that say whether the creature is willing, or else what it resists with."""
        draft, rating = self._draft, self._draft.rating(creature)
        if draft.is_willing(creature):
            return [Span(_("willing"), "good")]
        resists = Span(fill("resists with {name:characteristic}", name=draft.against), "warn")
        level = Span(_("+ level"), "dim")
        if creature is self._rated:
            return [resists, Span(f"[{self._typed or '_':^3}]", "caret"), level]
        return [resists, Span(f"{'?' if rating is None else rating:^5}", "warn" if rating is None else "strong"), level]

    def _key_cell(self, option: Option[int]) -> Span:
        """Returns the row's tag, which is left out while its digit would go into the field."""
        return Span(" ") if self._rated and option.key in _DIGITS else super()._key_cell(option)

    def remarks(self) -> Sequence[Paragraph]:
        return [self._digits_line(self._rated)] if self._rated else []

    def _digits_line(self, target: Creature) -> Line:
        """Returns the line that says where digits go, with digits for the mouse."""
        label = fill("{name:characteristic} of {who}, for the sheet:", name=self._draft.against, who=target.name)
        buttons = [Span(f" {digit}", "accent", digit) for digit in _DIGITS]
        return line(Span(f" {label}", "strong"), *buttons, Span(" ⌫", "accent", "backspace"))
