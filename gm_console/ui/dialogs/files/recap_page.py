"""The recap page, which shows where the party is and what happened on the last evening of play."""

from gm_console.campaign.evenings import next_number
from gm_console.exchange.exporting import recap
from gm_console.public import projection
from gm_console.rules import rooms
from gm_console.text.language import _
from gm_console.text.phrases import fill
from gm_console.ui.dialogs.files.import_and_export import export_file
from gm_console.ui.session import Session
from gm_console.ui.toolkit.labelled import labelled
from gm_console.ui.toolkit.lines import Line, Span
from gm_console.ui.toolkit.pages.page import Dialog, Key, Paragraph, paragraphs
from gm_console.ui.toolkit.pages.reader import Reader

# The recap reads at most this many journal entries, which is more than one evening writes. Without a limit, a campaign
# with no marked evenings would be read back to its first day.
_MOST_ENTRIES_READ = 2000


def welcome_back(session: Session) -> Dialog[None]:
    if any(creature.in_party for creature in session.state.creatures):
        number = next_number(session.state)
        coming = Span(fill("Evening {number} begins with your first command.", number=number), "dim")
        yield from _recap(session, _("Where you left off"), coming)


def show_recap(session: Session) -> Dialog[None]:
    yield from _recap(session, _("Recap"))


def _recap(session: Session, title: str, *remarks: Paragraph) -> Dialog[None]:
    page = recap.page(projection.view(session.open_campaign.campaign, reach=_MOST_ENTRIES_READ))
    room = rooms.current_room(session.state)
    place = fill("{moment:when}{room:?, in room |}", moment=session.state.world.moment, room=room and room.title)
    rows = []
    for section in page.sections:
        for index, line in enumerate(section.lines):
            text = f"{line.label}: {line.text}" if line.is_named else line.text
            rows.append((section.title if index == 0 else "", text))

    def content(width: int) -> list[Line]:
        above = [Span(place, "accent"), *remarks, "", Span(page.subtitle, "strong")]
        return [*paragraphs(above, width), *labelled(rows, width)]

    to_export = False

    def leave_to_export() -> None:
        nonlocal to_export
        to_export = True
        reader.close()

    reader = Reader(title, content, fleeting=True, keys=[Key("ctrl+e", _("export"), leave_to_export)])
    yield from reader.ask()
    if to_export:
        yield from export_file(session, "recap")
