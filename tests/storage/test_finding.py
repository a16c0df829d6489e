"""The index of a page may only ever spare the search work."""

from functools import cache

import msgspec
import pytest

from gm_console.campaign.search import JournalSearch
from gm_console.model.journal import PAGE, Journal, JournalPage, PageIndex
from gm_console.model.journal_entry import JournalEntry
from gm_console.model.packing import pack
from gm_console.text import journal_text
from gm_console.text.language import set_language
from tests.play import Player
from tests.storage.support import long_campaign
from tests.stress.rich import rich
from tests.table import Table

FILLER = JournalEntry("time.round", 0)


def found(entries, typed, creature=None):
    return [hit[0] for hit in JournalSearch(entries).search(typed, creature) if hit]


@cache
def of_every_sort():
    """A few entries of each kind that play brings."""
    events, players = list(rich(notes=1).journal), [Player(seed) for seed in range(6)]
    for player in players:
        for _ in range(200):
            if player.table.accepts(player.line()):
                events += player.table.events
    return list({(event.kind, number % 4): event for number, event in enumerate(events)}.values())


@pytest.mark.parametrize("language", ["en", "it"])
def test_every_entry_is_found_on_a_packed_page_by_all_of_its_own_words(language):
    events = of_every_sort()
    set_language(language)
    for event in events:
        page = Journal().plus([event, *[FILLER] * (PAGE - 1)])
        assert 0 in found(page, journal_text.sentence(page[0])), event


def test_it_goes_newest_first_by_words_and_creature_whatever_the_case_and_accents():
    table = Table("pc Niccolò hp=90 class=thief", "foe Orc count=200 hp=9", "damage Niccolò 3", "damage foes 1")
    table.do("damage Niccolò 4")
    entries = table.campaign.journal
    assert found(entries, "DAMAGE niccolo") == found(entries, "takes", 1) == [402, 201]
    assert found(entries, "orc117 takes") == [318]


def test_a_vain_search_unpacks_no_page(monkeypatch):
    entries = long_campaign(pages=3).journal
    monkeypatch.setattr(JournalPage, "read", None)
    assert found(entries, "wyvern") == found(entries, "9" * 20) == found(entries, "", creature=7) == []


def test_numbers_and_times_are_found_on_a_page_that_format_2_indexed():
    (page,) = Journal().plus([JournalEntry("time.wait", 0, facts={"rounds": 7 * 360})] * PAGE).closed
    old_index = PageIndex((), "", (msgspec.Raw(b'{"kind":"time.wait","at":0,"facts":{"rounds":2}}'),))
    assert len(found(Journal((JournalPage(page.entries, pack(msgspec.json.encode(old_index))),)), "7 hours")) == PAGE


def test_a_page_whose_index_is_spoilt_is_searched_all_the_same():
    (page,) = long_campaign(pages=1).journal.closed
    assert len(found(Journal((JournalPage(page.entries, msgspec.Raw(b'"spoilt"')),)), "note")) == PAGE
