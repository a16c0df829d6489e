"""What must hold after any input, however wild."""

import msgspec

from gm_console.campaign.open_campaign import attempt
from gm_console.dice.rolls import Rolls
from gm_console.model.campaign import Campaign
from gm_console.model.journal import Journal
from gm_console.model.refusal import Refusal
from gm_console.model.spelling import printable
from gm_console.public import projection
from gm_console.rules.tables import tables_for
from gm_console.storage.database import Database
from gm_console.text import journal_text, roster_text, sheet_text
from gm_console.text.json_view import event_view, view
from gm_console.text.phrases import phrase_text
from tests.storage.support import Memory, decoded


def shown(*texts):
    for text in texts:
        assert printable(text) == text, f"a control character reaches the screen: {text!r}"


def tell(events):
    for event in events:
        shown(journal_text.line(event))
        msgspec.json.encode(event_view(event, ""))
    shown(*(entry.text for entry in projection.entries(events)))


def look(state):
    """All that a screen would word."""
    tables = tables_for(state.world.overrides)
    msgspec.json.encode(view(state, "en"))
    shown(*roster_text.overview(state).split("\n"))
    shown(*(text for member in projection.view(Campaign(state, Journal())).party for _, text in member.sheet))
    for creature in state.creatures:
        shown(
            sheet_text.subtitle(tables, creature),
            *(text for _, text in sheet_text.sheet(tables, state.world, creature)),
        )
    shown(*(sheet_text.monster_summary(tables, monster) for monster in state.bestiary))


def play(campaign, line, random):
    """The campaign after the line: the same one if the line is refused."""
    try:
        campaign, events = attempt(campaign, [line], Rolls(random))
    except Refusal as refusal:
        shown(phrase_text(refusal))
        return campaign
    tell(events)
    return campaign


def must_reload(campaign, database=None):
    """Here even a Refusal is a failure: whatever was accepted must be saved, and load again the same."""
    try:
        database = database or Database(Memory())
        database.save(campaign)
        loaded = decoded(database.disk.data)
    except Refusal as refusal:
        raise AssertionError(f"accepted, but does not save and load: {phrase_text(refusal)}") from None
    assert loaded.state == campaign.state
    assert len(loaded.journal) == len(campaign.journal)
