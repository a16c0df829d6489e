"""Reads the steps of "Your first evening" from the page itself, and plays them on the real console.

A step is a table's row of three cells: what it is for, what to press, and what is then seen. Text in backticks is typed
in the second cell, and expected on the screen in the third. A picture shows the screen after the step above it.
"""

import re
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from unittest.mock import patch

from markdown_it import MarkdownIt

from gm_console.text.language import set_language
from gm_console.ui.launch import run_console
from tests.ui.driver import SMALL, running

DOCS = Path(__file__).parent.parent / "docs"
PAGES = {"en": DOCS / "first-evening.md", "it": DOCS / "it" / "prima-serata.md"}

KEYS = {
    "Enter": "enter",
    "Invio": "enter",
    "Tab": "tab",
    "Esc": "escape",
    "↓": "down",
    "←": "left",
    "→": "right",
    "ctrl+s": "ctrl+s",
    "ctrl+c": "ctrl+c",
}


@dataclass
class Step:
    purpose: str
    keys: list[str]
    sees: list[str]
    pictures: list[Path] = field(default_factory=list)


def _keys(cell):
    keys = []
    for part in cell.children:
        keys += part.content if part.type == "code_inline" else [KEYS[name] for name in part.content.split()]
    return keys


def read_steps(page):
    steps, cells = [], []
    tokens = MarkdownIt().enable("table").parse(page.read_text(encoding="utf-8"))
    for place, token in enumerate(tokens):
        if token.type == "td_open":
            cells.append(tokens[place + 1])
        elif token.type == "tr_close" and cells:
            purpose, press, see = cells
            sees = [part.content for part in see.children if part.type == "code_inline"]
            steps.append(Step(purpose.content, _keys(press), sees))
            cells = []
        for part in token.children or ():
            if part.type == "image":
                steps[-1].pictures.append((page.parent / part.attrs["src"]).resolve())
    return steps


def _launched_by(step):
    """Returns the application that the step's shell command would put on the terminal."""
    *typed, last = step.keys
    command = re.fullmatch(r"gm-console(?: --lang (\w+))?", "".join(typed))
    assert command, f"“{step.purpose}” does not start the console"
    assert last == "enter"
    if command[1]:
        set_language(command[1])
    with patch("gm_console.ui.launch._run") as run:
        run_console(None, demo=False)
    return run.call_args.args[0]


async def play(page, look, seed):
    """Plays the page in the current folder, and calls `look` with each step and the driver once its keys are handled.

    A step with nothing to see must quit the console, and the step after it must start the console again.
    """
    steps = iter(read_steps(page))
    with patch("gm_console.campaign.open_campaign.Random", lambda: Random(seed)):
        for start in steps:
            async with running(_launched_by(start), SMALL) as driver:
                look(start, driver)
                for step in steps:
                    await driver.press(*step.keys)
                    if not step.sees:
                        assert driver.app.return_code == 0, f"The console still runs after “{step.purpose}”"
                        break
                    look(step, driver)
