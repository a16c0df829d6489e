"""The dialogs for damage and healing, and the list of a fight's actions."""

from collections.abc import Callable, Sequence

from gm_console.commands.who import who_text
from gm_console.model.creature import Creature
from gm_console.model.refusal import N_, Refusal
from gm_console.model.timer import Timer
from gm_console.model.vocabulary import CURES, TRACKS, Track
from gm_console.reading import values
from gm_console.rules.agenda import fighting
from gm_console.rules.classic.care import care_of, works_on
from gm_console.rules.schema import CareKind
from gm_console.rules.status import ready_to_attack
from gm_console.rules.tables import Tables
from gm_console.rules.timer_kinds import timer_name
from gm_console.text import roster_text
from gm_console.text.language import _
from gm_console.text.phrases import fill, to_text
from gm_console.ui.console.captions import heading, short_list
from gm_console.ui.dialogs import effect_dialog, end_of_fight
from gm_console.ui.dialogs.action import Action, Hint, PlayVerb, any_classic, any_dispari, any_foe, anyone
from gm_console.ui.dialogs.classic import attack_dialog, check_menu, foes_round
from gm_console.ui.dialogs.glossary import TRACK_MEANINGS
from gm_console.ui.dialogs.playing import command, submit
from gm_console.ui.dialogs.target_lists import reminders, vitals
from gm_console.ui.session import Session
from gm_console.ui.toolkit.lines import Span
from gm_console.ui.toolkit.pages.menu import Menu
from gm_console.ui.toolkit.pages.options import Option
from gm_console.ui.toolkit.pages.page import Dialog, Paragraph


def _ask_amount(
    session: Session, title: str, options: Callable[[str], list[Option[str]]], below: Sequence[Paragraph] = ()
) -> Dialog[object]:
    """Asks for an amount, and plays the chosen option.

    An option's value is its command, or "" until an amount is typed.
    """
    menu = Menu(
        heading(title, session.targets()), options, prompt=_("Amount"), below=lambda _line: below, enter=_("apply")
    )

    def lines(line: str) -> list[str]:
        if not line:
            raise Refusal("Type the amount first.")
        return [line]

    return submit(session, menu, lines)


def _other_tracks(creatures: list[Creature]) -> list[Track]:
    """Returns the Dispari tracks besides PF, if any of these creatures uses tracks."""
    return ["pp", "ps"] if any(c.dispari or c.tracks or c.hp is None for c in creatures) else []


def _body_label(creatures: list[Creature]) -> str:
    """Returns the label for bodily harm, which goes on hit points, or on the PF track if there are none."""
    return _track_label("pf") if all(creature.hp is None for creature in creatures) else _("Hit points")


def _track_label(track: Track) -> str:
    return f"{to_text(TRACKS[track])} · {_(TRACK_MEANINGS[track])}"


def _track_values(creatures: list[Creature], track: Track) -> Span:
    return Span(short_list([roster_text.track(creature, track) for creature in creatures]), "dim")


def damage(session: Session) -> Dialog[object]:
    victims, start = session.targets(), command("damage", who=session.who)

    def options(typed: str) -> list[Option[str]]:
        rows = [
            Option(
                typed and f"{start} {typed}",
                [_body_label(victims), Span(short_list([vitals(victim) for victim in victims]), "dim")],
            )
        ]
        for track in _other_tracks(victims):
            rows.append(
                Option(typed and f"{start} {typed} {track}", [_track_label(track), _track_values(victims, track)])
            )
        return rows

    return _ask_amount(
        session, _("Damage"), options, [*reminders(victims), Span(_("A number, or dice such as 2d6+1"), "dim")]
    )


def treated_by(tables: Tables, timers: Sequence[Timer], care: CareKind) -> str:
    """Returns the names of the timers that this kind of care treats, joined by commas."""
    return ", ".join(dict.fromkeys(to_text(timer_name(timer)) for timer in timers if works_on(tables, care, timer)))


def heal(session: Session) -> Dialog[object]:
    patients, tables = session.targets(), session.tables
    start = command("heal", who=session.who)

    def treats(care: CareKind) -> Span:
        names = treated_by(tables, [timer for patient in patients for timer in patient.timers], care)
        return Span(fill("treats: {names}", names=names) if names else "", "good")

    def options(typed: str) -> list[Option[str]]:
        classic = any(patient.hp is not None for patient in patients)
        label = _("Any spell or potion") if classic else _body_label(patients)
        found = [Option(typed and f"{start} {typed}", [label, typed, treats("heal")])]
        if classic and not typed:
            return found + [
                Option(
                    f"{start} {to_text(CURES[cure])}",
                    [fill("Cure {name} wounds", name=CURES[cure]), dice, treats(care_of(cure))],
                )
                for cure, dice in tables.body.cures.items()
            ]
        for track in _other_tracks(patients):
            found.append(
                Option(
                    typed and f"{start} {typed} {track}", [_track_label(track), typed, _track_values(patients, track)]
                )
            )
        if values.is_number(typed) and all(patient.hp is not None for patient in patients):
            correct = command("set", who=who_text(patients), hp=typed)
            found.append(Option(correct, [_("Just correct hit points to"), typed, Span(_("treats nothing"), "dim")]))
        return found

    return _ask_amount(session, _("Heal"), options)


def _any_bleeding(session: Session) -> bool:
    return any(creature.alive and creature.timers_of("bleeding", "severed") for creature in session.state.creatures)


def _foe_in_sight(session: Session) -> bool:
    return fighting(session.state)


def _foes_can_attack(session: Session) -> bool:
    return any(c.is_foe and c.stats and not c.hidden and ready_to_attack(c) for c in session.state.creatures)


ACTIONS: tuple[Action, ...] = (
    Action(
        ("-",),
        N_("Damage"),
        damage,
        anyone,
        Hint(N_("damage"), 20),
    ),
    Action(("+",), N_("Heal"), heal, anyone, Hint(N_("heal"), 30)),
    Action(
        ("s",), N_("Staunch"), PlayVerb("staunch", on_selection=True), anyone, Hint(N_("staunch"), 15, _any_bleeding)
    ),
    Action(("b",), N_("Bandage"), PlayVerb("bandage", on_selection=True), any_classic),
    Action(
        ("e",),
        N_("Timed effect"),
        effect_dialog.effect,
        anyone,
        Hint(N_("effect"), 80),
    ),
    Action(
        ("a",),
        N_("Attack"),
        attack_dialog.attack,
        anyone,
        Hint(N_("attack"), 32, _foe_in_sight),
    ),
    Action(
        ("A",),
        N_("Every foe attacks"),
        foes_round.foes_round,
        _foes_can_attack,
        Hint(N_("foes attack"), 33),
    ),
    Action(
        ("k",),
        N_("Check, save, skill or test"),
        check_menu.checks,
        anyone,
        Hint(N_("test"), 36, any_dispari),
    ),
    Action(
        (),
        N_("The party saves: a trap, a breath, a spell"),
        check_menu.save_dialog,
        any_classic,
    ),
    Action(
        ("E",),
        N_("End the fight"),
        end_of_fight.end_fight,
        any_foe,
        Hint(N_("end fight"), 35),
    ),
)
