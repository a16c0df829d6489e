"""Damage and healing: one line to type, and Enter."""

from collections.abc import Callable, Sequence

from gm_console.commands import values
from gm_console.commands.who import who_text
from gm_console.model.creature import Creature
from gm_console.model.refusal import Refusal
from gm_console.model.timer import Timer
from gm_console.model.words import CURES, TRACKS, Track
from gm_console.rules.classic.care import care_of, works_on
from gm_console.rules.schema import CareKind
from gm_console.rules.tables import Tables
from gm_console.rules.timer_kinds import timer_name
from gm_console.text import roster
from gm_console.text.language import _
from gm_console.text.phrases import fill, to_text
from gm_console.ui.flows.captions import heading, short_list
from gm_console.ui.flows.glossary import TRACK_MEANINGS
from gm_console.ui.flows.play import command, submit
from gm_console.ui.flows.targets import reminders, vitals
from gm_console.ui.lines import Span
from gm_console.ui.pages.menu import Menu
from gm_console.ui.pages.options import Option
from gm_console.ui.pages.page import Dialog, Paragraph
from gm_console.ui.session import Session


def _ask(
    session: Session, title: str, options: Callable[[str], list[Option[str]]], below: Sequence[Paragraph] = ()
) -> Dialog[object]:
    """Each option's value is its command, or empty while that lacks its amount."""
    menu = Menu(
        heading(title, session.targets()), options, prompt=_("Amount"), below=lambda _line: below, enter=_("apply")
    )

    def lines(line: str) -> list[str]:
        if not line:
            raise Refusal("Type the amount first.")
        return [line]

    return submit(session, menu, lines)


def _other_tracks(creatures: list[Creature]) -> list[Track]:
    return ["pp", "ps"] if any(c.dispari or c.tracks or c.hp is None for c in creatures) else []


def _body(creatures: list[Creature]) -> str:
    """A creature has one body: hit points if it has them, or else the PF track."""
    return _track("pf") if all(creature.hp is None for creature in creatures) else _("Hit points")


def _track(track: Track) -> str:
    return f"{to_text(TRACKS[track])} · {_(TRACK_MEANINGS[track])}"


def _marked(creatures: list[Creature], track: Track) -> Span:
    return Span(short_list([roster.track(creature, track) for creature in creatures]), "dim")


def damage(session: Session) -> Dialog[object]:
    victims, start = session.targets(), command("damage", who=session.who)

    def options(typed: str) -> list[Option[str]]:
        rows = [
            Option(
                typed and f"{start} {typed}",
                [_body(victims), Span(short_list([vitals(victim) for victim in victims]), "dim")],
            )
        ]
        for track in _other_tracks(victims):
            rows.append(Option(typed and f"{start} {typed} {track}", [_track(track), _marked(victims, track)]))
        return rows

    return _ask(session, _("Damage"), options, [*reminders(victims), Span(_("A number, or dice such as 2d6+1"), "dim")])


def treated_by(tables: Tables, timers: Sequence[Timer], care: CareKind) -> str:
    return ", ".join(dict.fromkeys(to_text(timer_name(timer)) for timer in timers if works_on(tables, care, timer)))


def heal(session: Session) -> Dialog[object]:
    patients, tables = session.targets(), session.tables
    start = command("heal", who=session.who)

    def treats(care: CareKind) -> Span:
        names = treated_by(tables, [timer for patient in patients for timer in patient.timers], care)
        return Span(fill("treats: {names}", names=names) if names else "", "good")

    def options(typed: str) -> list[Option[str]]:
        classic = any(patient.hp is not None for patient in patients)
        label = _("Any spell or potion") if classic else _body(patients)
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
            found.append(Option(typed and f"{start} {typed} {track}", [_track(track), typed, _marked(patients, track)]))
        if values.is_number(typed) and all(patient.hp is not None for patient in patients):
            correct = command("set", who=who_text(patients), hp=typed)
            found.append(Option(correct, [_("Just correct hit points to"), typed, Span(_("treats nothing"), "dim")]))
        return found

    return _ask(session, _("Heal"), options)
