"""Damage, healing and effects: one line to type, and Enter."""

from collections.abc import Callable, Sequence

from gm_console.commands import values
from gm_console.commands.who import spell_out
from gm_console.model.creature import Creature
from gm_console.model.timer import Timer
from gm_console.model.words import CONDITIONS, CURES, Track
from gm_console.rules.classic.care import care_of, works_on
from gm_console.rules.schema import CareKind
from gm_console.rules.status import timer_name
from gm_console.rules.tables import Tables
from gm_console.text.language import _
from gm_console.text.phrases import fill, plain
from gm_console.ui.flows.play import command, submit
from gm_console.ui.flows.prompts import heading
from gm_console.ui.lines import Span
from gm_console.ui.pages.menu import Menu, Option
from gm_console.ui.pages.page import Flow
from gm_console.ui.session import Session


def _ask(session: Session, title: str, prompt: str, options: Callable[[str], list[Option[str]]]) -> Flow[object]:
    """Each option's value is its command."""
    return submit(session, Menu(heading(title, session.targets()), options, prompt=prompt), lambda line: [line])


def _other_tracks(creatures: list[Creature]) -> list[Track]:
    return ["pp", "ps"] if any(c.dispari or c.tracks or c.hp is None for c in creatures) else []


def damage(session: Session) -> Flow[object]:
    start, tracks = command("damage", who=session.who), _other_tracks(session.targets())

    def options(typed: str) -> list[Option[str]]:
        body = Option(f"{start} {typed}", [_("To the body"), Span(_("a number, or dice such as 2d6+1"), "dim")])
        others = (Option(f"{start} {typed} {t}", [fill("To the {track:track} track", track=t)]) for t in tracks)
        return [body, *others]

    return _ask(session, _("Damage"), _("Amount"), options)


def treated_by(tables: Tables, timers: Sequence[Timer], care: CareKind) -> str:
    return ", ".join(dict.fromkeys(plain(timer_name(timer)) for timer in timers if works_on(tables, care, timer)))


def heal(session: Session) -> Flow[object]:
    patients, tables = session.targets(), session.tables
    start = command("heal", who=session.who)

    def treats(care: CareKind) -> Span:
        names = treated_by(tables, [timer for patient in patients for timer in patient.timers], care)
        return Span(fill("treats: {names}", names=names) if names else "", "good")

    def options(typed: str) -> list[Option[str]]:
        found = [Option(f"{start} {typed}", [_("Any spell or potion"), typed, treats("heal")])]
        if not typed:
            return found + [
                Option(
                    f"{start} {plain(CURES[cure])}",
                    [fill("Cure {name} wounds", name=CURES[cure]), dice, treats(care_of(cure))],
                )
                for cure, dice in tables.body.cures.items()
            ]
        for track in _other_tracks(patients):
            found.append(Option(f"{start} {typed} {track}", [fill("The {track:track} track", track=track), typed]))
        if values.is_number(typed) and all(patient.hp is not None for patient in patients):
            correct = command("set", who=spell_out(patients), hp=typed)
            found.append(Option(correct, [_("Just correct hit points to"), typed, Span(_("treats nothing"), "dim")]))
        return found

    return _ask(session, _("Heal"), _("Amount"), options)


def effect(session: Session) -> Flow[object]:
    start = command("effect", who=session.who)

    def options(typed: str) -> list[Option[str]]:
        example = Span(_("a label, how long, any loss: poison 3r damage=2"), "dim")
        own = [] if typed[:1].isdigit() else [Option(f"{start} {typed}", [typed or _("Any effect"), example])]
        if typed and own:
            return own
        rules = Span(_("with its rules; type how long, or leave it open"), "dim")
        return own + [
            Option(f"{start} {plain(name)} {typed}", [f"{plain(name)} {typed}", rules]) for name in CONDITIONS.terms()
        ]

    return _ask(session, _("Effect"), _("What"), options)
