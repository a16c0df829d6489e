"""The party's sheets as a page to export. The players' web page shows the same sheets, one at a time."""

from gm_console.exchange.exporting.document import ExportLine, ExportPage, Section
from gm_console.public.view import Member, PublicView
from gm_console.text.language import _
from gm_console.text.phrases import fill


def page(view: PublicView) -> ExportPage:
    sheets = [sheet(member) for member in sorted(view.party, key=lambda member: not member.alive)]
    shared = ((_("Gear"), view.stash), (_("Treasure"), view.haul))
    common = [ExportLine(label, text) for label, text in shared if text]
    if common:
        sheets.append(Section(_("Stash"), "", common))
    return ExportPage("party", view.name, fill("The party on {moment:when}", moment=view.moment), sheets)


def sheet(member: Member) -> Section:
    lines = [ExportLine(label, text, numbers=member.numbers.get(label, ())) for label, text in member.sheet]
    return Section(member.name, member.subtitle, lines)
