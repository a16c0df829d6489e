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
from gm_console.rules.dispari.spell_odds import SpellOdds, lowered_level
from gm_console.rules.tables import Tables
from gm_console.text.language import _
from gm_console.text.phrases import fill, to_text
from gm_console.ui.dialogs.playing import command
from gm_console.ui.toolkit.lines import Cell, Span


@dataclass
class Draft:
    """The answers given so far in the wizard for a free-form spell.

    `declared` holds the first step's fields as typed. `willing` maps each target's id to whether it is willing.
    Unwilling targets resist with the characteristic `against`, and `resist` is its rating for those whose sheet lacks
    it. `time` is a ritual's length in rounds, or 0. `success` is how many dice go on success rather than against
    madness. `repeating` is set when an earlier spell is cast again, so that the wizard skips steps.
    """

    state: State
    tables: Tables
    caster: Creature
    profession: Profession
    declared: dict[str, str] = field(default_factory=dict)
    willing: dict[int, bool] = field(default_factory=dict)
    against: Characteristic = "des"
    resist: int | None = None
    level: int = 3
    time: int = 0
    success: int | None = None
    repeating: bool = False

    @property
    def da(self) -> int:
        return action_dice(self.caster, self.profession.name)

    def title(self, step: int, about: str) -> str:
        return fill("{who}, spell {step}/4 · {about}", who=self.caster.name, step=step, about=about)

    def summary(self) -> list[Cell]:
        effect = self.declared["effect"][: limits.NAME]
        return [Span(fill("“{effect}”", effect=effect), "strong"), f" · {self.da} DA"]

    def targets(self, *, willing: bool) -> list[Creature]:
        return living_targets(self.state, tuple(key for key, value in self.willing.items() if value == willing))

    def unrated_targets(self) -> list[Creature]:
        """Returns the unwilling targets whose sheet lacks the characteristic that they resist with."""
        return [target for target in self.targets(willing=False) if target.characteristic(self.against) is None]

    def rating(self, target: Creature) -> int:
        own = target.characteristic(self.against)
        return (self.resist or 0) if own is None else own

    def odds(self, level: int | None = None) -> SpellOdds:
        """Returns the spell's odds at its own level, or at the level given."""
        lowered = lowered_level(self.tables, level or self.level, self.time)
        resists = tuple(map(self.rating, self.targets(willing=False)))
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
        self.willing = dict.fromkeys(spell.unwilling, False) | dict.fromkeys(spell.willing, True)
        self.against, self.level, self.time = spell.against or self.against, spell.level, spell.time
        self.success = spell.split[0] if spell.split and sum(spell.split) == self.da else None

    def split(self) -> str | None:
        return None if self.success is None else f"{self.success}/{self.da - self.success}"

    def command(self) -> str:
        unwilling, willing = self.targets(willing=False), self.targets(willing=True)
        return command(
            "cast",
            who=who_text([self.caster]),
            level=self.level,
            split=None if self.time else self.split(),
            time=Duration.fixed(self.time) if self.time else None,
            on=who_text(unwilling) if unwilling else None,
            against=self.against if unwilling else None,
            resist=self.resist if self.unrated_targets() else None,
            **{"as": self.profession.name, "for": who_text(willing) if willing else None},
            **self.declared,
        )
