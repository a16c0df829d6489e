import os

import pytest

from gm_console.desk.desk import Desk
from gm_console.model.refusal import Refusal
from gm_console.storage import reader
from gm_console.text.phrases import say
from tests.table import AWKWARD, SCORES, Table

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX permissions, links or signals")


def party():
    return Table(f"pc Ada class=fighter hp=20 {SCORES}", f'pc "{AWKWARD}" dispari=2/3/3/5').campaign


def play(desk, *lines):
    for line in lines:
        desk.accept(desk.attempt([line]))


def evening(path, *lines):
    """Opens the campaign, plays, and closes it."""
    with Desk.open(path) as desk:
        play(desk, *lines)
        assert desk.fault is None
        return desk.campaign


def notes(path):
    return [event.facts["text"] for event in reader.read(path).journal if event.kind == "note"]


def refusal(action, *arguments, kind=Refusal):
    with pytest.raises(kind) as raised:
        action(*arguments)
    return say(raised.value)
