"""The manual's links lead somewhere, and its Italian examples work."""

import re
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
from markdown_it import MarkdownIt

from tests.table import SCORES, Table

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").rglob("*.md"))]


def tokens(page):
    return MarkdownIt().enable("table").parse(page.read_text(encoding="utf-8"))


def links(page):
    inline = [child for token in tokens(page) for child in token.children or ()]
    return [child.attrs.get("href") or child.attrs["src"] for child in inline if child.type in ("link_open", "image")]


def anchors(page):
    """Of each heading, as GitHub makes them."""
    parsed = tokens(page)
    headings = [parsed[place + 1].content for place, token in enumerate(parsed) if token.type == "heading_open"]
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


def leads_somewhere(page, link):
    parts = urlsplit(link)
    target = page.parent / unquote(parts.path) if parts.path else page
    return target.exists() and (not parts.fragment or unquote(parts.fragment) in anchors(target))


def broken_links(page):
    return [link for link in links(page) if not urlsplit(link).scheme and not leads_somewhere(page, link)]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_every_relative_link_leads_to_a_file_and_its_heading(page):
    assert broken_links(page) == []


def test_a_broken_link_is_noticed(tmp_path):
    page = tmp_path / "page.md"
    page.write_text("# L'ora\n[a](page.md#lora) [b](#gone) [c](gone.md) ![d](gone.svg) `[e](code)`", encoding="utf-8")
    assert broken_links(page) == ["#gone", "gone.md", "gone.svg"]


@pytest.mark.parametrize("name", ["giocare", "mostri", "compagnia"])
def test_the_italian_examples_play_with_no_warning(name):
    table = Table(f"pc Ada class=fighter {SCORES}", f"pc Zeno class=magic-user level=5 {SCORES}", "foe 4 Goblin")
    blocks = [token.content for token in tokens(ROOT / "docs" / "it" / f"{name}.md") if token.info == "gm"]
    events = [event for line in "".join(blocks).splitlines() for event in table.do(line)]
    assert events
    assert [event for event in events if event.kind.startswith("warning")] == []
