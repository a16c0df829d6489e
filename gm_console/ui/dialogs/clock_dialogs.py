"""The clock's actions: passing time, resting, entering the dungeon, and writing a note in the journal."""

from gm_console.commands.verbs.clock_verbs import HOW_LONG
from gm_console.model.duration import Duration
from gm_console.model.refusal import N_, Refusal
from gm_console.model.vocabulary import TRACKS
from gm_console.rules.agenda import agenda
from gm_console.rules.clock.dungeon_clock import until_rest
from gm_console.rules.clock.unfinished_rest import rest_left
from gm_console.rules.games import plays_classic
from gm_console.text.language import _
from gm_console.text.phrases import fill, to_text
from gm_console.text.quantities import duration, when
from gm_console.ui.console.captions import short_list
from gm_console.ui.dialogs.action import Action, Hint, PlayVerb, anyone
from gm_console.ui.dialogs.playing import command, play, submit
from gm_console.ui.session import Session
from gm_console.ui.toolkit.lines import Span
from gm_console.ui.toolkit.pages.menu import Menu
from gm_console.ui.toolkit.pages.options import Option
from gm_console.ui.toolkit.pages.page import Dialog

_WAITS_OFFERED = 3


def wait(session: Session) -> Dialog[object]:
    needs_rest = any(entry.kind == "recovery" and entry.paused for entry in session.agenda)
    title = _("Wait, without resting: r rests and heals") if needs_rest else _("Wait")
    return _pass_time(session, "wait", title, dict.fromkeys(["1h", "4h", _("until 6:00"), "1d", "1w"], ""), "1h")


def rest(session: Session) -> Dialog[object]:
    """Asks how long the party rests.

    The list starts on what is left of a rest that was cut short, or else on a turn if the dungeon calls for one, or
    else on a rest that heals.
    """
    world, classic = session.state.world, plays_classic(session.state)
    due = bool(world.dungeon and not until_rest(session.tables, world.dungeon))
    night, waits = f"{session.tables.body.rest_hours}h", _track_waits(session)
    usual = {night: _("a night's rest")} | dict.fromkeys([_("until 6:00"), "1d", "1w", "1mo"], "") | waits
    if classic or due:
        usual["1t"] = _("the rest that is due") if due else usual.get("1t", "")
    if left := rest_left(session.open_campaign.campaign.journal, world.moment):
        start = str(Duration.fixed(left))
        usual[start] = _("what is left of the rest")
    elif due:
        start = "1t"
    else:
        start = night if classic else next(iter(waits), night)
    return _pass_time(session, "rest", _("The party rests"), usual, start)


def _track_waits(session: Session) -> dict[str, str]:
    """Returns the few shortest rests that would heal some of a party member's PF, PP or PS.

    Each duration, as it would be typed, maps to a note such as "a stage of healing: Ada PS".
    """
    healing: dict[int, list[str]] = {}
    for entry in agenda(session.state, session.tables):
        if entry.track and entry.rounds and entry.creature and entry.creature.in_party:
            healing.setdefault(entry.rounds, []).append(f"{entry.creature.name} {to_text(TRACKS[entry.track])}")
    return {
        str(Duration.fixed(rounds)): fill("a stage of healing: {who}", who=short_list(healing[rounds]))
        for rounds in sorted(healing)[:_WAITS_OFFERED]
    }


def _pass_time(session: Session, verb: str, title: str, usual: dict[str, str], start: str) -> Dialog[object]:
    """Asks for a duration, and plays the verb with it. `usual` maps each suggested duration to its note.

    The suggestions are listed from the shortest, with the highlight on `start`.
    """
    in_order = sorted(usual, key=lambda text: HOW_LONG.kind.read(text, session.scene).longest)

    def option(text: str) -> Option[str]:
        try:
            span = HOW_LONG.kind.read(text, session.scene)
        except Refusal:
            return Option(text, [text, Span(_("like 3r, 2t, 10min, 8h, 2d, 1d6t, until 6:00"), "dim")])
        if span.rolled:
            return Option(text, [text, Span(f"{duration(span.shortest)} – {duration(span.longest)}", "dim")])
        label = text if text[0].isalpha() else duration(span.longest)
        ends = when(session.state.world.moment + span.longest)
        return Option(text, [label, Span(f"→ {ends}", "dim"), Span(usual.get(text, ""), "good")])

    def options(typed: str) -> list[Option[str]]:
        return [option(text) for text in ([typed] if typed else in_order)]

    menu = Menu(title, options, prompt=_("How long"), start=in_order.index(start))
    return submit(session, menu, lambda text: [f"{command(verb)} {text}"])


def toggle_dungeon(session: Session) -> Dialog[object]:
    return play(session, command("dungeon", state="off" if session.state.world.dungeon else "on"))


def note(session: Session) -> Dialog[object]:
    """Asks for a note. It is secret by default, since what the players have read cannot be taken back."""
    options = [
        Option(True, [_("For the master alone")]),
        Option(False, [_("For everyone"), Span(_("on the players' screen and in the recap"), "dim")]),
    ]
    menu: Menu[bool] = Menu(_("A note in the journal"), lambda _typed: options, prompt=_("Note"), enter=_("write it"))
    return submit(session, menu, lambda secret: [command("note", text=menu.text, secret=secret)])


ACTIONS: tuple[Action, ...] = (
    Action(("n",), N_("Next round"), PlayVerb("round"), hint=Hint(N_("round"))),
    Action(
        ("t",), N_("Pass a turn"), PlayVerb("turn"), hint=Hint(N_("turn"), lambda session: session.state.world.dungeon)
    ),
    Action(("w",), N_("Wait"), wait),
    Action(("r",), N_("Rest"), rest, hint=Hint(N_("rest"), anyone)),
    Action(("D",), N_("Enter or leave the dungeon"), toggle_dungeon),
    Action(("N",), N_("A note in the journal"), note, hint=Hint(N_("note"))),
)
