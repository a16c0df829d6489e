import csv
import io
import os
import re
from html.parser import HTMLParser

import pytest
from hypothesis import HealthCheck, assume, given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from gm_console.campaign.create import new_campaign
from gm_console.campaign.export_file import write_export
from gm_console.campaign.open_campaign import OpenCampaign
from gm_console.commands.tokens import quote
from gm_console.exchange.exporting import party_rows
from gm_console.exchange.exporting.any_export import export
from gm_console.exchange.importing.any_file import read_import
from gm_console.model.refusal import Refusal
from gm_console.public.projection import view
from gm_console.rules.classic.ranks import rank_of
from gm_console.rules.tables import tables_for
from gm_console.storage import backups
from gm_console.text.language import set_language
from tests.exchange.files import imported
from tests.table import AWKWARD, SCORES, Table

MARKUP = "<b>*a*</b> [x](y) `z` &amp; ~~q~~ www.a.bc #"


def cells(text, separator=","):
    assert text.startswith("\ufeff") and text.endswith("\r\n")
    return list(csv.reader(io.StringIO(text[1:]), delimiter=separator))


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = set(), ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)

    def handle_data(self, data):
        self.text += data


def test_the_chronicle():
    table = Table("pc Ada", "round", "round", "roll 1d6 secret", "round", "wait 1d", "note Dawn", "roll 2d6 = 7")
    assert export(table.campaign, "journal", "md").split("\n\n")[2:] == [
        "## Day 1",
        "- **08:00:00** Ada joins the party\n- **08:00:10** Time passes: 3 rounds\n- **08:00:30** Time passes: 1 day",
        "## Day 2",
        "- **08:00:30** Note: Dawn\n- **08:00:30** 2d6 gives 7 \\[2d6: 7\\]\n",
    ]
    assert cells(export(table.campaign, "journal", "csv", day=2)) == [
        ["Day", "Time of day", "Entry", "Dice"],
        ["2", "08:00:30", "Note: Dawn", ""],
        ["2", "08:00:30", "2d6 gives 7", "2d6: 7"],
    ]
    assert "(secret) 1d6 gives" in export(table.campaign, "journal", "html", secrets=True)


@pytest.mark.parametrize("what", ["journal", "party"])
def test_names_are_never_markup(what):
    campaign = Table(f"title {quote(MARKUP)}", f"pc {quote(MARKUP)} gold=3", f"pc {quote(AWKWARD)}").campaign
    for html in (export(campaign, what, "html"), MarkdownIt("gfm-like").render(export(campaign, what, "md"))):
        page = Page(html)
        assert page.text.count(MARKUP) >= 2 and AWKWARD in page.text
        assert not page.tags & {"a", "b", "code", "s", "script", "link", "img"}


@pytest.mark.parametrize(
    "name", ["=1+1", "+A1", "-x", "@x", "'=x", "007", "3/4", "TRUE", "1 May", "mag-1", "5 PM", "€5"]
)
def test_names_are_never_formulas(name):
    campaign = Table(f"pc {quote(name)}").campaign
    assert cells(export(campaign, "party", "csv"))[1][0] == f"'{name}"
    assert cells(export(campaign, "journal", "csv"))[1][2][0] not in "=+-@"


@pytest.mark.parametrize("language", ["en", "it"])
@pytest.mark.parametrize("text", ["a;=1+1", "a,=1+1", 'a;"=1+1"', "a, @x;-2;+3"])
def test_no_formula_whichever_separator_is_expected(language, text):
    campaign = Table(f"pc Ada player={quote(text)}", f"note {quote(text)}").campaign
    set_language(language)
    for what in ("journal", "party"):
        pieces = re.split("[,;]", export(campaign, what, "csv"))
        assert not [piece for piece in pieces if piece.lstrip('" ').startswith(tuple("=+-@"))]


def sheets(table):
    """Without what a sheet does not carry."""
    return [
        c.replace(id=0, seat=None, letter=None, rank=rank_of(c), down=bool(c.down), death=bool(c.death))
        for c in table.state.creatures
    ]


def again(table, saved, language):
    set_language(language)
    text = export(table.campaign, "party", "csv", secrets=True)
    set_language("en")
    return imported(saved(text))


@pytest.mark.parametrize("language", ["en", "it"])
def test_a_party_imports_again_unchanged(saved, language):
    table = Table(
        f'pc "=1+1" class=fighter race=half-orc level=2 xp=9000 {SCORES} hp=7/20 armour=chain armour_damage=2 '
        'shield=yes helmet=yes ac_bonus=-1 xp_bonus=10 gold=1200 player=Gio notes="a; b, ""c""" encumbered=no',
        *('give "=1+1" spear 2 packed', 'give "=1+1" sword damage=1d8+1', 'give "=1+1" rope kind=small'),
        'give "=1+1" "Odo\'s blade; [old] x2" 3 kind=weapon damage=2d4',
        f'pc "\'x" class=elf {SCORES} hp=-4/8 absent=yes dispari=0/1/2/3 magic="witch, 2nd:4"',
        *('profession "\'x" smith 0', 'damage "\'x" 3 pp', 'dispari "\'x" pp_max=2 ps_max=7', 'care "\'x" asylum'),
        *("pc Total race=gnome armour=leather", "dispari total des=2 pf_max=9", "damage total 4", "damage total 1 ps"),
        *(f"pc Fallen class=thief {SCORES} hp=5", "give fallen torch", "damage fallen 30"),
        *(f"pc Slain class=thief {SCORES} hp=5", "set slain status=dead", "pc Name"),
        f"pc Squire class=cleric level=3 {SCORES} hp=9 role=ally morale=9 share=1 banked=700.5 gold=3sp wage=5sp",
        *('prepare squire "bless, light, entangle:1"', 'give squire "longsword +1"', 'give squire "dagger -1" 2'),
        *("give squire wand kind=small charges=0", 'give squire "Old Tooth +2" kind=weapon damage=1d6 charges=3'),
        'ally Pony as="3 Legs" hd=2+1 hp=9 ac=7 attacks="kick 1d4 + paralysis or bite 1d3" morale=8 share=1/2',
        *('damage "3 Legs" 2', 'gold "3 Legs" 40', 'give "3 Legs" rope', "ally Mule", "damage mule 99"),
    )
    back, report = again(table, saved, language)
    assert sheets(back) == sheets(table) and len(report) == 1


TEXTS = st.text(" ,;\"'=-+@[]()×x1aè/|“”\\.", min_size=1, max_size=8).map(str.strip).filter(bool).map(quote)


@settings(
    derandomize=True, deadline=None, max_examples=120, suppress_health_check=[HealthCheck.function_scoped_fixture]
)
@given(TEXTS, TEXTS, TEXTS, TEXTS, st.sampled_from(["en", "it"]))
def test_any_text_imports_again_unchanged(saved, name, notes, item, trade, language):
    try:
        table = Table(f"pc {name} notes={notes}", f"give party {item} 2 kind=small", f"profession party {trade} 3")
    except Refusal:
        assume(False)
    assert sheets(again(table, saved, language)[0]) == sheets(table)


@pytest.fixture
def campaign(tmp_path):
    for name in ("other.json", "mine.json"):
        OpenCampaign.create(tmp_path / name, new_campaign("Test")).close()
    with OpenCampaign.open(tmp_path / "mine.json"):
        yield tmp_path / "mine.json"


def test_an_export_never_lands_on_a_campaign(campaign, tmp_path):
    (tmp_path / "link.md").symlink_to(campaign)
    os.link(campaign, tmp_path / "hard.md")
    (tmp_path / "cut.json").write_bytes(campaign.read_bytes()[:40])
    names = ["mine.json", "link.md", "hard.md", "other.json", "cut.json", "mine.json.lock", "mine.json.holder"]
    names += ["other.json.lock", "other.json.backups", ".mine.json.tmp", "mine.json.backups/new.md"]
    before = {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()}
    for target in (*(tmp_path / name for name in names), backups.listed(campaign)[0].path):
        with pytest.raises(Refusal, match="is a campaign"):
            write_export(campaign, target, "text")
    assert {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()} == before


def test_an_export_replaces_an_older_one(campaign, tmp_path):
    for text in ("old", "è\r\n"):
        write_export(campaign, tmp_path / "out.csv", text)
    assert (tmp_path / "out.csv").read_bytes() == "è\r\n".encode()
    for target, cause in ((tmp_path, "folder"), (tmp_path / "no" / "out.md", "no such file")):
        with pytest.raises(Refusal, match=cause):
            write_export(campaign, target, "text")


def test_a_monster_ally_keeps_its_armour_class_and_its_bonus_through_a_party_file(tmp_path):
    party = view(Table("ally Mule hd=2 ac=7", "set mule ac_bonus=2").campaign).party
    file = tmp_path / "party.csv"
    table = Table()
    with file.open("w", newline="") as out:
        csv.writer(out).writerows(party_rows.rows(tables_for(table.state.world.overrides), party))
    table.do(*read_import(file, table.state).lines)
    assert (table["Mule"]["ac"], table["Mule"]["ac_bonus"]) == (5, 2)
