"""Foes that the party has not seen yet: what they are, who is surprised, and how they react."""

from collections.abc import Iterable

from gm_console.commands.who import who_text
from gm_console.events.adventure import Surprise, TableRolled
from gm_console.events.checks import Reacted
from gm_console.model.event import JournalEntry
from gm_console.model.monsters import ONE, Band
from gm_console.rules import bestiary
from gm_console.text import journal, roster, sheet
from gm_console.text.language import _
from gm_console.text.phrases import fill
from gm_console.ui.flows.captions import short_list
from gm_console.ui.flows.play import command, play
from gm_console.ui.lines import Span
from gm_console.ui.pages.menu import Menu
from gm_console.ui.pages.options import Option, numbered
from gm_console.ui.pages.page import Dialog, Paragraph
from gm_console.ui.session import Notice, Session

_FOES_LISTED = 12


def named(bands: Iterable[Band]) -> str:
    return ", ".join(band.monster.name if band.count == ONE else f"{band.monster.name} ×{band.count}" for band in bands)


def meet(session: Session, title: str, *lines: str) -> Dialog[bool]:
    """The lines bring the foes hidden, so that the players' screen does not speak before the master has."""
    before = {creature.id for creature in session.state.creatures}
    if not (outcome := (yield from play(session, *lines))):
        return False
    foes = [creature for creature in session.state.creatures if creature.id not in before]
    rolled = [journal.sentence(event) for event in outcome.events if TableRolled.of(event)]
    if not foes:
        session.notice = Notice(" · ".join(rolled), "accent")
        return True
    listed = short_list([f"{foe.name} {roster.hit_points(foe)}".strip() for foe in foes], _FOES_LISTED)
    said: list[Paragraph] = [*rolled, [Span(f"{len(foes)} × ", "accent"), Span(listed, "strong")]]
    speaker = session.selected if session.selected and session.selected.in_party and session.selected.classic else None
    appear = command("set", who=who_text(foes), hidden="no")
    options = [
        Option(appear, [_("They appear"), Span(_("Esc leaves them hidden"), "dim")]),
        Option(command("surprise"), [_("Surprise")]),
        Option(
            command("reaction", who=speaker and who_text([speaker])),
            [_("Reaction"), Span(fill("to {who}", who=speaker.name) if speaker else "", "dim")],
        ),
    ]
    while line := (yield from Menu(title, numbered(options), above=said.copy).ask()):
        if outcome := (yield from play(session, line)):
            said += [Span(journal.sentence(event), "accent") for event in outcome.events if _is_verdict(event)]
            if line == appear:
                break
    return True


def _is_verdict(event: JournalEntry) -> bool:
    return bool(Surprise.of(event) or Reacted.of(event))


def look_up(session: Session, name: str) -> Dialog[bool]:
    """A monster of a bestiary, with the choice to bring it."""
    if not (monster := bestiary.find(session.state, session.tables, name)):
        return False
    counts = dict.fromkeys([Band.usual(monster).count, monster.appearing or ONE])
    options = [Option(str(count), [fill("Bring {count}", count=str(count))]) for count in counts]
    about = [sheet.monster_text(session.tables, monster), *filter(None, [monster.notes and Span(monster.notes, "dim")])]
    count = yield from Menu(monster.name, options, above=lambda: about).ask()
    return bool(count and (yield from play(session, command("foe", name=monster.name, count=count))))
