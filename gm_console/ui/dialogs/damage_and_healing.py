"""The dialogs for damage and healing, and the list of a fight's actions."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from gm_console.commands.who import who_text
from gm_console.model.creature import Creature
from gm_console.model.refusal import N_, Refusal, allows
from gm_console.model.timer import Timer
from gm_console.model.vocabulary import CURES, TRACKS, Cure, Track
from gm_console.reading import values
from gm_console.reading.amount_line import AmountLine
from gm_console.rules.classic.care import care_of, require_can_be_bandaged, require_treatable, treatable, works_on
from gm_console.rules.fights import fighting
from gm_console.rules.schema import CareKind
from gm_console.rules.status import ready_to_attack
from gm_console.rules.tables import Tables
from gm_console.rules.timer_kinds import timer_name
from gm_console.text import roster_text
from gm_console.text.language import _
from gm_console.text.phrases import fill, phrase_text, to_text
from gm_console.ui.console.captions import name_span, short_list
from gm_console.ui.dialogs import effect_dialog, end_of_fight
from gm_console.ui.dialogs.action import Action, Hint, PlayVerb, any_classic, any_dispari, any_foe, anyone
from gm_console.ui.dialogs.amount_menu import AmountMenu
from gm_console.ui.dialogs.classic import attack_dialog, check_menu, foes_round
from gm_console.ui.dialogs.glossary import TRACK_MEANINGS
from gm_console.ui.dialogs.playing import command, play, submit
from gm_console.ui.dialogs.target_lists import reminders, tag_key, vitals
from gm_console.ui.selection import in_order
from gm_console.ui.session import Session
from gm_console.ui.toolkit.lines import Cell, Span
from gm_console.ui.toolkit.pages.menu import Menu
from gm_console.ui.toolkit.pages.options import Option
from gm_console.ui.toolkit.pages.page import Dialog


def _amount_command(verb: str, line: AmountLine, creatures: Sequence[Creature], track: Track) -> str:
    """Returns the command that gives the line's amount to these creatures, or "" if no amount is typed yet."""
    if not line.amount:
        return ""
    named_track = None if track == "pf" else to_text(TRACKS[track])
    text = command(verb, who=who_text(creatures), amount=line.amount, track=named_track)
    return f"{text} ={line.rolls}" if line.rolls else text


def _other_tracks(creatures: list[Creature]) -> list[Track]:
    """Returns PP and PS if any creature has a Dispari sheet, damage on a track, or no hit points, or else []."""
    return ["pp", "ps"] if any(c.dispari or c.tracks or c.hp is None for c in creatures) else []


def _track_label(track: Track) -> str:
    return f"{to_text(TRACKS[track])} · {_(TRACK_MEANINGS[track])}"


def _track_values(creatures: list[Creature], track: Track) -> Span:
    return Span(short_list([roster_text.track(creature, track) for creature in creatures]), "dim")


def _damage_rows(line: AmountLine, victims: list[Creature]) -> list[Option[str]]:
    def row(track: Track) -> Option[str]:
        cells: list[Cell] = [_track_label(track), _track_values(victims, track)]
        if track == "pf" and any(victim.hp is not None for victim in victims):
            cells = [_("Hit points"), Span(short_list([vitals(victim) for victim in victims]), "dim")]
        return Option(_amount_command("damage", line, victims, track), cells)

    return [row(line.track)] if line.track else [row("pf"), *map(row, _other_tracks(victims))]


def damage(session: Session) -> Dialog[object]:
    menu = AmountMenu(session, _("Damage"), _damage_rows, reminders)
    return submit(session, menu, menu.commands)


def treated_by(tables: Tables, timers: Sequence[Timer], care: CareKind) -> str:
    """Returns the names of the timers that this kind of care treats, joined by commas."""
    return ", ".join(dict.fromkeys(to_text(timer_name(timer)) for timer in timers if works_on(tables, care, timer)))


def _treats(tables: Tables, patients: Sequence[Creature], care: CareKind) -> Span:
    names = treated_by(tables, [timer for patient in patients for timer in patient.timers], care)
    return Span(fill("treats: {names}", names=names) if names else "", "good")


def _healing_rows(tables: Tables, line: AmountLine, patients: list[Creature]) -> list[Option[str]]:
    classic = any(patient.hp is not None for patient in patients)

    def row(track: Track) -> Option[str]:
        cells: list[Cell] = [_track_label(track), line.amount, _track_values(patients, track)]
        if track == "pf":
            treats = _treats(tables, patients, care_of(CURES.find(line.amount)))
            if classic:
                cells = [_("Any spell or potion"), line.amount, treats]
            elif treats.text:
                cells.append(treats)
        return Option(_amount_command("heal", line, patients, track), cells)

    def cure_row(cure: Cure, dice: str) -> Option[str]:
        return Option(
            command("heal", who=who_text(patients), amount=to_text(CURES[cure])),
            [fill("Cure {name} wounds", name=CURES[cure]), dice, _treats(tables, patients, care_of(cure))],
        )

    if line.track:
        return [row(line.track)]
    if classic and not line.amount:
        return [row("pf"), *(cure_row(cure, dice) for cure, dice in tables.body.cures.items())]
    rows = [row("pf"), *map(row, _other_tracks(patients))]
    if values.is_number(line.amount) and all(patient.hp is not None for patient in patients):
        correct = command("set", who=who_text(patients), hp=line.amount)
        rows.append(Option(correct, [_("Just correct hit points to"), line.amount, Span(_("treats nothing"), "dim")]))
    return rows


def heal(session: Session) -> Dialog[object]:
    menu = AmountMenu(session, _("Heal"), partial(_healing_rows, session.tables))
    return submit(session, menu, menu.commands)


@dataclass(frozen=True, kw_only=True)
class _FirstAid(PlayVerb):
    """The `run` of an action, such as staunching, that plays its verb on the selected creatures at once.

    `require` refuses a creature that cannot be treated. If it refuses a selected one, the master is asked `question`,
    and picks among the creatures that can be.
    """

    care: CareKind
    question: str
    require: Callable[[Tables, Creature], None]

    def __call__(self, session: Session) -> Dialog[object]:
        require = partial(self.require, session.tables)
        try:
            for creature in session.targets():
                require(creature)
        except Refusal as why:
            patients = [creature for creature in in_order(session.state.creatures) if allows(require, creature)]
            if not patients:
                raise
            return self._ask_whom(session, patients, why)
        return play(session, command(self.verb, who=session.who))

    def _ask_whom(self, session: Session, patients: Sequence[Creature], why: Refusal) -> Dialog[object]:
        options = [
            Option(c, [name_span(c), vitals(c), _treats(session.tables, [c], self.care)], tag_key(c)) for c in patients
        ]
        menu = Menu(_(self.question), options, above=lambda: [Span(phrase_text(why), "dim")])
        return submit(session, menu, lambda patient: [command(self.verb, who=who_text([patient]))])


def _require_bleeding(tables: Tables, patient: Creature) -> None:
    require_treatable(tables, patient, "staunch")


def _any_to_staunch(session: Session) -> bool:
    bleeding = (c for c in session.state.creatures if c.timers and treatable(session.tables, c, "staunch"))
    return any(allows(partial(_require_bleeding, session.tables), creature) for creature in bleeding)


def _foe_in_sight(session: Session) -> bool:
    return fighting(session.state)


def _foes_can_attack(session: Session) -> bool:
    return any(c.is_foe and c.stats and not c.hidden and ready_to_attack(c) for c in session.state.creatures)


ACTIONS: tuple[Action, ...] = (
    Action(("-",), N_("Damage"), damage, anyone, Hint(N_("damage"))),
    Action(("+",), N_("Heal"), heal, anyone, Hint(N_("heal"))),
    Action(
        ("s",),
        N_("Staunch"),
        _FirstAid("staunch", care="staunch", question=N_("Staunch whom?"), require=_require_bleeding),
        anyone,
        Hint(N_("staunch"), _any_to_staunch),
    ),
    Action(
        ("b",),
        N_("Bandage"),
        _FirstAid("bandage", care="bandage", question=N_("Bandage whom?"), require=require_can_be_bandaged),
        any_classic,
    ),
    Action(("e",), N_("Timed effect"), effect_dialog.effect, anyone, Hint(N_("effect"))),
    Action(("a",), N_("Attack"), attack_dialog.attack, anyone, Hint(N_("attack"), _foe_in_sight)),
    Action(("A",), N_("Every foe attacks"), foes_round.foes_round, _foes_can_attack, Hint(N_("foes"))),
    Action(("k",), N_("Check, save, skill or test"), check_menu.checks, anyone, Hint(N_("test"), any_dispari)),
    Action((), N_("The party saves: a trap, a breath, a spell"), check_menu.save_dialog, any_classic),
    Action(("E",), N_("End the fight"), end_of_fight.end_fight, any_foe, Hint(N_("end fight"))),
)
