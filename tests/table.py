"""A campaign in memory, played by commands."""

import subprocess
import sys
from random import Random

import pytest

from gm_console.campaign.create import new_campaign
from gm_console.campaign.open_campaign import attempt
from gm_console.dice.rolls import Rolls
from gm_console.model.refusal import Refusal
from gm_console.text import journal_text
from gm_console.text.json_view import view
from gm_console.text.phrases import phrase_text

# Text that markup would crash on, or swallow.
AWKWARD = "Niccolò [/] [PNG]"
SCORES = "str=10 dex=10 con=10 int=10 wis=10 cha=10"


class Table:
    def __init__(self, *lines, seed=1, campaign=None):
        self.campaign = campaign or new_campaign("Test")
        self.random = Random(seed)
        self.events = []
        self.do(*lines)

    def do(self, *lines):
        """Plays each line as a step. Returns the last one's events."""
        for line in lines:
            self.campaign, self.events = attempt(self.campaign, [line], Rolls(self.random))
        return self.events

    def refused(self, line):
        """The words of the refusal that the line must meet."""
        with pytest.raises(Refusal) as refusal:
            self.do(line)
        return phrase_text(refusal.value)

    def accepts(self, line):
        try:
            self.do(line)
        except Refusal:
            return False
        return True

    @property
    def state(self):
        return self.campaign.state

    @property
    def view(self):
        return view(self.state, "en")

    def __getitem__(self, name):
        """A creature, as `--json` shows it."""
        return next(creature for creature in self.view["creatures"] if creature["name"] == name)

    @property
    def told(self):
        return [journal_text.sentence(event) for event in self.events]


def run_cli(*arguments, stdin=""):
    command = [sys.executable, "-m", "gm_console", *map(str, arguments)]
    return subprocess.run(command, input=stdin, capture_output=True, encoding="utf-8", timeout=120, check=False)
