"""A spell as the wizard holds it, until it becomes a `cast` command."""

from dataclasses import dataclass, field

from gm_console.commands.who import who_text
from gm_console.model import limits
from gm_console.model.creature import Creature
from gm_console.model.duration import Duration
from gm_console.model.sheets import Profession
from gm_console.model.spells import FOREVER, Spell
from gm_console.model.state import State
from gm_console.model.vocabulary import CONDITIONS, CURES, TRACKS, Characteristic
from gm_console.rules.dispari.casting import action_dice, living_targets
from gm_console.rules.dispari.consent import starts_willing
from gm_console.rules.dispari.spell_odds import SpellOdds, lowered_level
from gm_console.rules.tables import Tables
from gm_console.text.language import _
from gm_console.text.phrases import fill, to_text
from gm_console.ui.dialogs.playing import command
from gm_console.ui.toolkit.lines import Cell, Span


@dataclass
class Draft:
    """The answers given so far in the wizard for a free-form spell.

    `declared` holds the first step's fields as typed, and `spell` is what the rules read in them.

    `target_ids` is None until targets are chosen. Whether a creature is willing is looked up by its id, first in
    `willing_by_hand` and then in `willing_last_time`, which comes from a spell that is cast again. The unwilling resist
    with the characteristic `against`, and `typed_ratings` holds the ratings that their sheets lack.

    `time` is a ritual's length in rounds, or 0. `success` is how many dice go on success rather than against madness,
    or None for the suggested number. `split_by_hand` is set once the master has moved a die.
    """

    state: State
    tables: Tables
    caster: Creature
    profession: Profession
    declared: dict[str, str] = field(default_factory=dict)
    spell: Spell = field(default_factory=lambda: Spell("", "", level=1))
    target_ids: tuple[int, ...] | None = None
    willing_by_hand: dict[int, bool] = field(default_factory=dict)
    willing_last_time: dict[int, bool] = field(default_factory=dict)
    against: Characteristic = "des"
    typed_ratings: dict[tuple[int, Characteristic], int] = field(default_factory=dict)
    level: int = 3
    time: int = 0
    success: int | None = None
    split_by_hand: bool = False

    @property
    def da(self) -> int:
        return action_dice(self.caster, self.profession.name)

    def title(self, step: int, about: str) -> str:
        return fill("{who}, spell {step}/3 · {about}", who=self.caster.name, step=step, about=about)

    def summary(self) -> list[Cell]:
        effect = self.spell.effect[: limits.NAME]
        return [Span(fill("“{effect}”", effect=effect), "strong"), f" · {self.da} DA"]

    def declare(self, declared: dict[str, str], spell: Spell) -> None:
        """Takes the first step's answers. If they have changed, only the attitudes that were set by hand are kept."""
        if declared != self.declared:
            self.willing_last_time = {}
        self.declared, self.spell = declared, spell

    def is_willing(self, target: Creature) -> bool:
        usual = self.willing_last_time.get(target.id, starts_willing(self.spell, self.caster, target))
        return self.willing_by_hand.get(target.id, usual)

    def targets(self, *, willing: bool) -> list[Creature]:
        living = living_targets(self.state, self.target_ids or ())
        return [target for target in living if self.is_willing(target) == willing]

    def needs_typed_rating(self, target: Creature) -> bool:
        """Returns whether the target resists with a characteristic that its sheet lacks."""
        return not self.is_willing(target) and target.characteristic(self.against) is None

    def rating(self, target: Creature) -> int | None:
        """Returns the rating that the target resists with, or None if it is not on its sheet and was not typed."""
        own = target.characteristic(self.against)
        return self.typed_ratings.get((target.id, self.against)) if own is None else own

    def odds(self) -> SpellOdds:
        lowered = lowered_level(self.tables, self.level, self.time)
        resists = tuple(self.rating(target) or 0 for target in self.targets(willing=False))
        return SpellOdds(self.state.world.options, self.da, lowered, resists, bool(self.targets(willing=True)))

    def recall(self, spell: Spell) -> None:
        """Fills the draft from an earlier spell."""
        lasts = _("forever") if spell.lasts == FOREVER else spell.duration
        texts = {
            "effect": spell.effect,
            "lasts": lasts,
            "damage": spell.damage or None,
            "heals": CURES[spell.heals] if isinstance(spell.heals, str) else spell.heals,
            "drain": spell.damage_per_round or None,
            "state": spell.state and CONDITIONS[spell.state],
            "track": TRACKS[spell.track] if spell.track != "pf" else None,
        }
        self.declared = {key: to_text(text) for key, text in texts.items() if text is not None}
        self.spell, self.target_ids = spell, spell.unwilling + spell.willing
        self.willing_last_time = dict.fromkeys(spell.unwilling, False) | dict.fromkeys(spell.willing, True)
        self.against, self.level, self.time = spell.against or self.against, spell.level, spell.time
        self.success = spell.split[0] if spell.split and sum(spell.split) == self.da else None
        self.willing_by_hand, self.split_by_hand = {}, False

    def split(self, success: int) -> str:
        return f"{success}/{self.da - success}"

    def commands(self, success: int) -> list[str]:
        """Returns the commands that write the typed ratings on their sheets, and cast with `success` dice on success.

        A ritual keeps its split only if it is not the suggested one, which is worked out again when its time is up.
        """
        unwilling, willing = self.targets(willing=False), self.targets(willing=True)
        by_rating: dict[int | None, list[Creature]] = {}
        for target in filter(self.needs_typed_rating, unwilling):
            by_rating.setdefault(self.rating(target), []).append(target)
        ratings = [
            command("dispari", who=who_text(targets), **{str(self.against): rating})
            for rating, targets in by_rating.items()
        ]
        cast = command(
            "cast",
            who=who_text([self.caster]),
            level=self.level,
            split=None if self.time and self.success is None else self.split(success),
            time=Duration.fixed(self.time) if self.time else None,
            on=who_text(unwilling) if unwilling else None,
            against=self.against if unwilling else None,
            **{"as": self.profession.name, "for": who_text(willing) if willing else None},
            **self.declared,
        )
        return [*ratings, cast]
