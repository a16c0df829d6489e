"""The parts that dialogs are made of, each on the real screen."""

import asyncio
from contextlib import asynccontextmanager
from threading import Event

import pytest
from textual.timer import Timer

from gm_console.model.refusal import Refusal
from gm_console.ui.toolkit.lines import line
from gm_console.ui.toolkit.pages.board import Board
from gm_console.ui.toolkit.pages.field import Field
from gm_console.ui.toolkit.pages.form import Form
from gm_console.ui.toolkit.pages.markdown_page import MarkdownPage
from gm_console.ui.toolkit.pages.menu import Menu
from gm_console.ui.toolkit.pages.options import Option, filtered
from gm_console.ui.toolkit.pages.progress import run_with_progress
from gm_console.ui.toolkit.pages.reader import Reader
from gm_console.ui.toolkit.pages.tick_list import TickList
from tests.table import AWKWARD
from tests.ui.driver import LARGE, PARTY, SMALL, console

NAMES = ("Ada", "Bruno", "Durgan", AWKWARD)


def named(names=NAMES):
    return [Option(name, [name]) for name in names]


@asynccontextmanager
async def asking(path, flow, size=SMALL):
    """`gm.answers` gets what the flow returns."""

    def kept():
        gm.answers.append((yield from flow))

    async with console(path, *PARTY, size=size) as gm:
        gm.answers, screen = [], gm.app.screen
        screen.call_later(screen.answer, lambda: screen.dialogs.start(kept))
        await gm.pilot.pause()
        await gm.pilot.pause()
        yield gm


@pytest.mark.parametrize(
    ("keys", "answers"),
    [
        (["3"], ["Durgan"]),
        ([*"durg", "enter"], ["Durgan"]),
        ([*"drgn", "enter"], ["Durgan"]),
        ([*"NICCOLO", "enter"], [AWKWARD]),
        ([*"[/]", "enter"], [AWKWARD]),
        ([*"zz", "enter"], []),
        (["8", "enter"], []),
        (["z", "backspace", "2"], ["Bruno"]),
    ],
)
async def test_a_list_takes_digits_and_letters_and_never_another_row(path, keys, answers):
    async with asking(path, Menu("Who", named()).ask()) as gm:
        await gm.press(*keys)
        assert gm.answers == answers


async def test_within_a_word_a_rows_key_is_only_a_letter(path):
    options = [Option("attack", ["Attack"], "a"), Option("heal", ["Heal"], "1"), Option("rat", ["Rat 1"], "2")]
    async with asking(path, Menu("What", options).ask()) as gm:
        await gm.press(*"rat 1", "enter")
        assert gm.answers == ["rat"]


def test_the_closest_match_comes_first_and_a_loose_one_only_if_there_is_no_other():
    options = named(["Hobgoblin", "Goblin chief", "Great goblin", "Goblin", "Golden bull"])
    assert [option.value for option in filtered(options)("goblin")] == [
        "Goblin", "Goblin chief", "Great goblin", "Hobgoblin",
    ]  # fmt: skip
    assert [option.value for option in filtered(options)("gldbl")] == ["Golden bull"]
    assert filtered(options, fuzzy=False)("gldbl") == []


async def test_the_wheel_scrolls_a_long_list_and_leaves_its_highlight(path):
    menu = Menu("Room", named([f"Room {n}" for n in range(500)]), above=lambda: ["Pinned"])
    async with asking(path, menu.ask()) as gm:
        await gm.wheel("Room 3", 10)
        assert (menu.current, "Room 3 " in gm.text, "Pinned" in gm.text) == ("Room 0", False, True)
        await gm.click("Room 25")
        assert gm.answers == ["Room 25"]


async def test_a_page_that_came_unasked_takes_no_play_key(path):
    async with asking(path, Menu("Conflict", named()).unasked().ask()) as gm:
        await gm.press("2", "-", "5", "enter", "n", " ", "down", "-", "enter", *"bruno", "enter")
        await gm.paste("Bruno")
        assert (gm.answers, gm.saved["clock"]) == ([], 0)
        await gm.press("down", "down", "enter")
        assert gm.answers == ["Bruno"]


@pytest.mark.parametrize(
    ("keys", "ticked"),
    [
        ([" ", "down", " "], ["Ada", "Bruno"]),
        (["down"], ["Bruno"]),
        (["1", "3", "1"], ["Durgan"]),
        ([*"dur", " ", *"br"], ["Durgan", "Bruno"]),
    ],
)
async def test_rows_are_ticked_by_space_digit_or_name(path, keys, ticked):
    async with asking(path, TickList("Targets", named()).ask()) as gm:
        await gm.press(*keys, "enter")
        assert gm.answers == [ticked]


async def test_a_click_ticks(path):
    async with asking(path, TickList("Targets", named()).ask()) as gm:
        await gm.click("Bruno")
        await gm.click("Durgan")
        await gm.click("Enter go on")
        assert gm.answers == [["Bruno", "Durgan"]]


async def test_a_boards_rows_change_by_keys_and_clicks(path):
    counts = dict.fromkeys(NAMES, 0)
    board = Board(
        "Counts",
        lambda: [Option(name, [name, f"x{count}"]) for name, count in counts.items()],
        lambda name, by: counts.update({name: counts[name] + by}),
    )
    async with asking(path, board.ask()) as gm:
        await gm.press("right", " ", "2", "left", *"dur", "right")
        await gm.click("›", 3)
        assert (list(counts.values()), "x-1" in gm.text, gm.answers) == ([2, -1, 1, 1], True, [])
        await gm.press("enter")
        assert gm.answers == [True]


def form():
    return Form(
        "Sheet",
        [
            "Who it is",
            [Field("name", "Name", "Bruno")],
            [Field("side", "Side", "left", choices=["left", "middle", "right"], closed=True, required=True)],
            "What it has",
            [Field("weapon", "Weapon", choices=["short bow", "short sword", "10 darts"], example="[/] a club")],
            [Field("notes", "Notes", rows=4)],
        ],
    )


async def test_a_form_shows_sections_examples_and_choices(path):
    page = form()
    async with asking(path, page.ask()) as gm:
        for shown in ("Who it is ──", "◉ left  ○ middle  ○ right", "[/] a club"):
            assert shown in gm.text
        await gm.click("right")
        await gm.click("Weapon")
        assert "[/] a club" in gm.text
        await gm.click("short sword")
        assert (page["side"], page["weapon"]) == ("right", "short sword")


@pytest.mark.parametrize("away", [[], ["tab"]])
async def test_a_click_in_a_field_moves_the_caret(path, away):
    page = form()
    async with asking(path, page.ask()) as gm:
        await gm.press(*away)
        await gm.click("uno")
        await gm.press(*"[b]")
        assert (page["name"], "Br[b]uno" in gm.text) == ("Br[b]uno", True)


@pytest.mark.parametrize(
    ("keys", "text"),
    [
        ([*"Ada"], "Ada"),
        (["end", "shift+left", "shift+left", *"tus"], "Brutus"),
        (["end", *" the Bold", "ctrl+backspace", *"Old"], "Bruno the Old"),
        (["ctrl+x", *"Sir ", "ctrl+v"], "Sir Bruno"),
    ],
)
async def test_text_is_selected_and_edited_as_anywhere(path, keys, text):
    page = form()
    async with asking(path, page.ask()) as gm:
        await gm.press(*keys, "enter")
        assert (gm.answers, page["name"]) == ([True], text)


@pytest.mark.parametrize(
    ("keys", "text"),
    [([*"short b"], "short bow"), ([*"short b", "delete"], "short b"), ([*"short"], "short"), (["1"], "1")],
)
async def test_the_completion_that_shows_is_the_one_used(path, keys, text):
    page = form()
    async with asking(path, page.ask()) as gm:
        await gm.go_to_field("Weapon")
        await gm.press(*keys)
        await gm.settle()
        assert next(row for row in gm.rows if "Weapon" in row).strip("│ ▸").removeprefix("Weapon ").strip() == text
        await gm.press("enter")
        assert page["weapon"] == text


async def test_a_tall_field_keeps_its_lines(path):
    page = form()
    async with asking(path, page.ask()) as gm:
        await gm.go_to_field("Notes")
        await gm.press(*"one [/]", "enter")
        await gm.paste("two\r\nthree\x1b")
        await gm.press("up", "end", "!")
        assert "one [/]" in gm.text
        await gm.press("up", "up")
        assert page.field.key == "weapon"
        await gm.press("ctrl+s")
        assert (gm.answers, page["notes"]) == ([True], "one [/]\ntwo!\nthree\ufffd")


@pytest.mark.parametrize(("button", "answer"), [("Done", True), ("Back", None)])
async def test_a_form_with_room_has_buttons(path, button, answer):
    async with asking(path, form().ask(), LARGE) as gm:
        await gm.click(button)
        assert gm.answers == [answer]


async def test_leaving_a_filled_form_asks_first(path):
    page = form()
    async with asking(path, page.ask()) as gm:
        await gm.press(*"Ermengarda", "escape")
        assert "Discard what you typed?" in gm.text
        await gm.press("enter")
        assert (gm.answers, page["name"], "Discard" in gm.text) == ([], "Ermengarda", False)
        await gm.press("escape", "escape")
        assert gm.answers == [None]


async def test_the_field_being_typed_in_moves_with_a_form_that_scrolls(path):
    page = Form("Long", [[Field(f"f{n}", f"Field {n}", f"text {n}")] for n in range(40)])
    async with asking(path, page.ask()) as gm:
        await gm.press(*["down"] * 30, *"here")
        assert "Field 30 here" in gm.text
        await gm.wheel("Field 29", 1)
        assert "Field 30 here" in gm.text
        await gm.wheel("Field 29", -20)
        assert "here" not in gm.text


async def test_an_open_form_runs_no_timer(path, monkeypatch):
    async with asking(path, form().ask()) as gm:
        await gm.press("x")
        await gm.fill("Notes", "y")
        await gm.settle()
        ticks = []
        with monkeypatch.context() as patched:
            patched.setattr(Timer, "_tick", lambda timer, **_when: ticks.append(timer) or asyncio.sleep(0))
            await asyncio.sleep(0.7)
        assert ticks == []


async def test_a_reader_scrolls_by_keys(path):
    async with asking(path, Reader("Long", lambda _width: [line(f"row {n}.") for n in range(99)]).ask()) as gm:
        await gm.press("end", "up")
        assert ("row 97." in gm.text, "row 98." in gm.text) == (True, False)


async def test_a_document_renders_markdown_as_text_scrolls_and_offers_its_options(path):
    text = f"## Ossuary\n\n**{AWKWARD}** <b>waits</b> \x1b[31m\n\n| d6 | Who |\n|-|-|\n| 1 | [/] |\n\n"
    text += "\n\n".join(f"Bone {n}." for n in range(30))
    async with asking(path, MarkdownPage("Room", text, options=named(["Bring foes", "Take it"])).ask()) as gm:
        await gm.settle()
        assert f"{AWKWARD} <b>waits</b> \ufffd[31m" in gm.text
        await gm.press("end")
        await gm.settle()
        assert ("Bone 29." in gm.text, "Bring foes" in gm.text) == (True, True)
        await gm.click("Take it")
        assert (gm.answers, "Bone" in gm.text) == (["Take it"], False)


def slow_work(release, stopped):
    def work(report):
        try:
            while not release.wait(0.01):
                report(1, 4)
            return "done"
        finally:
            stopped.set()

    return work


async def test_long_work_shows_its_progress_and_keys_wait_for_it(path):
    release = Event()
    async with asking(path, run_with_progress("Importing", slow_work(release, Event()))) as gm:
        gm.send("n")
        await gm.pilot.pause()
        assert ("25%" in gm.text, gm.saved["clock"]) == (True, 0)
        release.set()
        await gm.settle()
        assert (gm.answers, gm.saved["clock"]) == (["done"], 1)


async def test_long_work_is_cancelled_with_the_keys_that_waited(path):
    stopped = Event()
    async with asking(path, run_with_progress("Importing", slow_work(Event(), stopped))) as gm:
        await gm.press("n", "escape")
        assert (gm.answers, gm.saved["clock"], stopped.wait(30)) == ([None], 0, True)


async def test_a_refusal_in_long_work_reaches_the_master(path):
    def work(_report):
        raise Refusal("Fill this in.")

    async with asking(path, run_with_progress("Importing", work)) as gm:
        await gm.settle()
        assert (gm.page, "✗ Fill this in." in gm.text) == (None, True)


async def test_a_click_on_the_label_of_a_switch_turns_it(path):
    page = Form("Kit", [[Field("name", "Name")], [Field("shield", "Shield", switch=True)]])
    async with asking(path, page.ask()) as gm:
        await gm.click("Shield")
        assert page["shield"] == "yes"
