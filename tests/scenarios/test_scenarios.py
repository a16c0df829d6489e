"""Scripts of play. The lines under a command that start with `#>` say what must then hold:

NAME field=value...     of a creature, or with `world` of the campaign, as `--json` shows it
event KIND field=value  of some event of that kind; `rows.6.success` looks inside
some field=value...     of some creature, whatever its name
published WORD          at the end, an export for players holds it; `unpublished`, none does
no-event KIND, absent NAME, refused, may-refuse

A line `#< FILE` imports that file.
"""

import json
import shlex
from functools import reduce
from pathlib import Path

import pytest

from gm_console.exchange.exporting.any_export import export
from gm_console.model.refusal import Refusal
from gm_console.text.json_view import event_view
from tests.exchange.files import imported
from tests.table import Table


def shown(subject, path):
    """A field as a script writes it."""
    value = reduce(lambda inner, key: inner[int(key) if key.isdigit() else key], path.split("."), subject)
    if path == "timers":
        value = [f"{timer['kind']}:{timer['rounds_left']}".removesuffix(":None") for timer in value]
    if path in ("items", "stash"):
        value = [f"{item['name']}:{item['count']}" for item in value]
    if isinstance(value, list | tuple):
        return ",".join(sorted(value))
    return value if isinstance(value, str) else json.dumps(value)


def holds(table, head, *words):
    def kind(name):
        return [event for event in (event_view(event, "") for event in table.events) if event["kind"] == name]

    def fits(subject, pairs):
        wanted = (pair.split("=") for pair in pairs)
        return all(shown(subject, path) == ",".join(sorted(text.strip('"').split(","))) for path, text in wanted)

    match head:
        case "absent":
            return words[0] not in [creature.name for creature in table.state.creatures]
        case "some":
            return any(fits(creature, words) for creature in table.view["creatures"])
        case "no-event":
            return not kind(words[0])
        case "event":
            return any(fits(event, words[1:]) for event in kind(words[0]))
    return fits(table.view if head == "world" else table[head], words)


def steps(script):
    """Each command, with what must then hold."""
    found = []
    for line in script.read_text("utf-8").splitlines():
        if line.startswith("#>"):
            found[-1][1].append(shlex.split(line[2:]))
        elif line.startswith("#<") or (line and not line.startswith("#")):
            found.append((line, []))
    return found


@pytest.mark.parametrize("script", sorted(Path(__file__).parent.glob("*.gm")), ids=lambda path: path.stem)
def test_scenario(script):
    table, at_the_end = Table(), []
    for line, expectations in steps(script):
        if line.startswith("#<"):
            imported(script.parent / line[2:].strip(), table)
        elif ["refused"] in expectations:
            table.refused(line)
        else:
            try:
                table.do(line)
            except Refusal:
                if ["may-refuse"] in expectations:
                    continue
                raise
        for head, *words in expectations:
            if head.endswith("published"):
                at_the_end.append((head, words[0]))
            elif head not in ("refused", "may-refuse"):
                assert holds(table, head, *words), (line, head, words)
    for head, word in at_the_end:
        public = "".join(export(table.campaign, what, "md") for what in ("journal", "party", "recap"))
        assert (word.lower() in public.lower()) == (head == "published"), word
