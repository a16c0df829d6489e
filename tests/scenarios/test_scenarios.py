"""Scripts of play. The lines under a command that start with `#>` say what must then hold:

NAME field=value...     of a creature, or with `world` of the campaign, as `--json` shows it
event KIND field=value  of some event of that kind; `rows.6.success` looks inside
no-event KIND, absent NAME, refused
"""

import json
import shlex
from functools import reduce
from pathlib import Path

import pytest

from gm_console.views.plain import event_view
from tests.table import Table


def shown(subject, path):
    """A field as a script writes it."""
    value = reduce(lambda inner, key: inner[int(key) if key.isdigit() else key], path.split("."), subject)
    if path == "timers":
        value = [f"{timer['kind']}:{timer['rounds_left']}".removesuffix(":None") for timer in value]
    if isinstance(value, list | tuple):
        return ",".join(sorted(value))
    return value if isinstance(value, str) else json.dumps(value)


def holds(table, head, *words):
    def kind(name):
        return [event for event in (event_view(event, "") for event in table.events) if event["kind"] == name]

    def fits(subject, pairs):
        wanted = (pair.split("=") for pair in pairs)
        return all(shown(subject, path) == ",".join(sorted(text.split(","))) for path, text in wanted)

    match head:
        case "absent":
            return words[0] not in [creature.name for creature in table.state.creatures]
        case "no-event":
            return not kind(words[0])
        case "event":
            return any(fits(event, words[1:]) for event in kind(words[0]))
    return fits(table.view if head == "world" else table[head], words)


@pytest.mark.parametrize("script", sorted(Path(__file__).parent.glob("*.gm")), ids=lambda path: path.stem)
def test_scenario(script):
    table, lines = Table(), script.read_text("utf-8").splitlines()
    for number, (line, following) in enumerate(zip(lines, [*lines[1:], ""], strict=True), 1):
        if following == "#> refused":
            table.refused(line)
        elif line.startswith("#>") and line != "#> refused":
            assert holds(table, *shlex.split(line[2:])), f"line {number}: {line}"
        elif line and not line.startswith("#"):
            table.do(line)
