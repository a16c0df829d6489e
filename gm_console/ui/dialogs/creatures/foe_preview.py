"""The preview of a new foe or ally, made from a trial run of its command."""

from gm_console.events.creature_events import NoSuchMonster
from gm_console.events.registry import event_of
from gm_console.model.monsters import Monster
from gm_console.model.refusal import Refusal
from gm_console.rules.games import plays_classic
from gm_console.text import journal_text
from gm_console.text.language import _
from gm_console.text.monster_text import key_texts
from gm_console.text.phrases import fill, phrase_text
from gm_console.text.sheet_text import GAP, monster_summary
from gm_console.ui.dialogs.playing import preview
from gm_console.ui.session import Session
from gm_console.ui.toolkit.lines import Span
from gm_console.ui.toolkit.pages.page import Paragraph

_NOTES_SHOWN = 150


def as_read(session: Session, line: str) -> list[Paragraph]:
    """Returns a preview of the creatures that the `foe` or `ally` command in `line` would add.

    The preview has their names, their numbers and any warnings. If the command would be refused, it has the reason.
    """
    outcome = preview(session, line)
    if isinstance(outcome, Refusal):
        return [Span(phrase_text(outcome), "warn")]
    new = outcome.campaign.state.creatures[len(session.state.creatures) :]
    first, rolled = new[0], {roll.purpose for event in outcome.events for roll in event.rolls}
    each = () if "hit_points" in rolled else tuple(dict.fromkeys(creature.hp for creature in new if creature.hp))
    numbers = monster_summary(session.tables, Monster(first.name, first.stats, first.dispari, each)).split(GAP)
    if "count" in rolled:
        # The real command rolls the count again, so the preview cannot say which creature will be the last.
        names = f"{first.name} …"
    elif len(new) > 1:
        names = f"{first.name} … {new[-1].name}"
    else:
        names = first.name
    rows: list[Paragraph] = [[Span(names, "accent"), *(f"{GAP}{part}" for part in numbers if part)]]
    warnings = [event for event in outcome.events if event_of(event).follow_up == "notice"]
    rows += [Span(f"! {journal_text.sentence(event)}", "warn") for event in warnings]
    if not plays_classic(session.state) and not first.stats:
        if first.track_limit("pf") is None:
            rows.append(Span(_("With no PF limit, it never falls by itself: you say when."), "dim"))
    elif not (first.stats or first.dispari or any(map(NoSuchMonster.of, warnings))):
        rows.append(Span(_("With no hit dice or hit points, its harm goes on the PF track."), "dim"))
    if first.notes:
        rows.append(Span(fill("Notes: {notes}", notes=first.notes[:_NOTES_SHOWN]), "dim"))
    return rows


def numbers_of(session: Session, line: str) -> dict[str, str] | None:
    """Returns the statistics of the creature that the command in `line` would add, as the text of each form field.

    An example is `{"hd": "2+1", "ac": "6", ...}`. Returns None if the command would be refused, or the creature would
    have no sheet.
    """
    outcome = preview(session, line)
    if isinstance(outcome, Refusal):
        return None
    new = outcome.campaign.state.creatures[-1]
    if not new.stats and not new.dispari:
        return None
    texts = key_texts(session.tables, new.stats) if new.stats else {}
    if new.dispari:
        for name, rating in new.dispari.characteristics.items():
            texts[name] = str(rating)
    return texts | {"pf_limit": str(new.track_limit("pf") or "")}
