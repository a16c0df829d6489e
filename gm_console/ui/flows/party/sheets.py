"""Things to read: a whole sheet, and the roll of the fallen."""

from gm_console.model.creature import Creature
from gm_console.text import roster
from gm_console.text.language import _
from gm_console.text.phrases import death, fill
from gm_console.text.quantities import when
from gm_console.text.sheet import GAP
from gm_console.ui.flows.party.editing import edit_sheet
from gm_console.ui.labelled import labelled
from gm_console.ui.pages.page import Dialog
from gm_console.ui.pages.reader import Reader
from gm_console.ui.session import Session
from gm_console.ui.sheet_lines import sheet_lines, sheet_title


def show_sheet(session: Session, chosen: Creature | None = None) -> Dialog[None]:
    creature, tables, world = chosen or session.selected or session.targets()[0], session.tables, session.state.world
    page = Reader(
        sheet_title(tables, creature),
        lambda width: sheet_lines(tables, world, creature, width),
        fleeting=True,
        enter=_("edit"),
    )
    if (yield from page.ask()):
        yield from edit_sheet(session, creature)


def fallen(session: Session) -> Dialog[object]:
    dead = [(c.death, c) for c in session.state.creatures if c.in_party and c.death]
    rows = []
    for end, creature in sorted(dead, key=lambda pair: pair[0].at):
        heir = session.state.creature(end.heir)
        parts = [roster.class_text(session.tables, creature), creature.player, when(end.at), death(end)]
        rows.append(
            (creature.name, GAP.join(filter(None, [*parts, fill("then {who}", who=heir.name) if heir else ""])))
        )
    rows = rows or [("", _("No character has died."))]
    return Reader(_("The roll of the fallen"), lambda width: labelled(rows, width), fleeting=True).ask()
