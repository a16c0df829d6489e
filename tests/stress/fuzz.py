"""Fuzzers: `python -m tests.stress.fuzz CASES [TARGET...] [--seed N]`. Only a Refusal may come out."""

import argparse
import json
import re
import sys
import time
import traceback
from collections import Counter
from contextlib import suppress
from functools import cache
from itertools import islice
from pathlib import Path
from random import Random

import msgspec

from gm_console.commands.apply import scratch_scene
from gm_console.commands.completion import complete
from gm_console.commands.tokens import quote
from gm_console.model.campaign import Campaign
from gm_console.model.duration import parse_duration
from gm_console.model.formula import parse_dice
from gm_console.model.journal import Journal
from gm_console.model.refusal import Refusal
from gm_console.rules import consistency
from gm_console.rules.tables import _shipped, tables_for
from gm_console.storage.database import Database
from gm_console.text.phrases import phrase_text
from gm_console.text.reference import reference
from tests.storage.support import Memory, encoded
from tests.stress import documents, inputs
from tests.stress.checks import look, must_reload, play, shown, tell
from tests.stress.rich import rich
from tests.table import Table

PATH = Path("fuzzed.json")
# A counter edited to its very ceiling loads, and the save that would pass the ceiling is rightly refused.
SPENT_COUNTER = re.compile(r"<= 10{9,} - at `\$\.(id|world\.serial)`")
# Between them, these read every table.
PLAY = [
    "pc New class=magic-user level=4", "pc Short class=halfling xp=9000", "xp party 90000", "levelup Brunilde",
    "foe Orc count=2 hd=3+1* save=F3", "attack Brunilde g1", "attack g1 Lia", "rise Brunilde", "wound Gorm", "push Lia",
    "splint Lia", "staunch party", "cauterise Niccolò", "heal party serious", "bandage Brunilde", "save party death",
    "skill Niccolò locks", "search party doors", "listen party", "reaction Lia", "morale foes", "light Gorm lantern",
    "odds 7 level=simple time=1h", "resolve Ugo split=5/2", "endfight beaten=foes", "round", "rest 2d force",
]  # fmt: skip


@cache
def start():
    return rich(notes=0)


# Each fuzzer yields (input, check). A check returns whether its input was accepted.


def commands(random):
    """Evenings of 40 commands, each saved and loaded at its end."""
    campaign = None

    def check(line, last):
        nonlocal campaign
        complete(line[: random.randint(0, len(line))], scratch_scene(campaign.state), "it")
        before, campaign = campaign, play(campaign, line, random)
        if campaign.state != before.state:
            try:
                consistency.check(msgspec.json.decode(msgspec.json.encode(campaign.state), type=type(campaign.state)))
            except (Refusal, msgspec.ValidationError) as why:
                campaign = before
                raise AssertionError(f"accepted, but would not load: {why}") from None
        if last:
            look(campaign.state)
            must_reload(campaign)
        return campaign is not before

    while True:
        campaign = start()
        for left in reversed(range(40)):
            line = inputs.command(random, scratch_scene(campaign.state))
            yield line, lambda line, last=not left: check(line, last)


def _typed(random, make, *templates, parser=None):
    empty = Table("pc Ada class=fighter").campaign

    def check(text):
        if parser:
            with suppress(Refusal):
                parser(text)
        after = play(empty, random.choice(templates).format(text), random)
        if after is not empty:
            look(after.state)
            must_reload(after)
        return after is not empty

    while True:
        yield make(random), check


def dice(random):
    return _typed(random, inputs.dice, "roll {}", "damage Ada {}", "foe Orc hd=1 damage={}", parser=parse_dice)


def durations(random):
    return _typed(random, inputs.duration, "wait {}", "effect Ada x {}", "alarm x {}", parser=parse_duration)


def stat_lines(random):
    return _typed(random, lambda random: quote(inputs.stat_line(random)), "foe {}", "monster {}")


def overrides(random):
    shipped = _shipped()
    sections = [[(name,), *inputs.places(table, (name,))] for name, table in shipped.items()]

    def check(text):
        if (campaign := play(start(), f"tables {quote(text)}", random)) is start():
            return False
        for table in reference(tables_for(campaign.state.world.overrides)):
            shown(*str(table).split("\n"))
        for line in random.sample(PLAY, 6):
            campaign = play(campaign, line, random)
        look(campaign.state)
        must_reload(Campaign(campaign.state, Journal()))
        return True

    while True:
        yield inputs.overrides(random, shipped, random.choice(sections)), check


def files(random):
    whole = start()
    tree = json.loads(encoded(Campaign(whole.state, whole.journal, whole.steps[-12:], whole.undone)))
    sections = [[(name,), *inputs.places(table, (name,))] for name, table in tree.items()]

    def check(case):
        database = Database(Memory(case.data))
        try:
            campaign = database.load()
        except Refusal as refusal:
            shown(phrase_text(refusal))
            return False
        look(campaign.state)
        tell(list(campaign.journal))
        history = ["undo", "undo", "redo", "redo", "redo", f"amend {random.randint(1, 12)}", "wait 2d force"]
        for line in random.sample(history, 4) + random.sample(PLAY, 1):
            campaign = play(campaign, line, random)
        try:
            database.save(campaign)
        except Refusal as refusal:
            if not SPENT_COUNTER.search(phrase_text(refusal)):
                raise
            return False
        must_reload(campaign, database)
        return True

    while True:
        changed, path = inputs.edited(random, tree, random.choice(sections))
        data, what = msgspec.json.encode(changed), f"{path} in {json.dumps(inputs.value_at(changed, path[:-1]))[:500]}"
        if random.random() < 0.15:
            at, junk = random.randrange(len(data)), random.randbytes(random.randint(0, 2))
            end = at + random.choice([0, 1, 1, 30, len(data)])
            data, what = data[:at] + junk + data[end:], f"{what}, then {junk!r} for bytes {at} to {end}"
        yield EditedFile(what, data), check


class EditedFile(msgspec.Struct):
    what: str
    data: bytes

    def __repr__(self):
        return self.what


TARGETS = {
    fuzzer.__name__: fuzzer for fuzzer in (commands, dice, durations, stat_lines, overrides, files, *documents.TARGETS)
}


def run(target, cases, seed=1):
    """Counts of the cases accepted, refused and failed, and the first input to fail in each place."""
    counts, failures = Counter(), {}
    for case, check in islice(TARGETS[target](Random(seed)), cases):
        try:
            counts["accepted" if check(case) else "refused"] += 1
        except Exception as error:
            counts["failed"] += 1
            frame = traceback.extract_tb(error.__traceback__)[-1]
            report = f"{case!r:.900}\n{''.join(traceback.format_exception(error, limit=-3)):.1500}"
            failures.setdefault((frame.filename, frame.lineno, str(error)[-20:]), report)
    return counts, list(failures.values())


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", type=int)
    parser.add_argument("targets", nargs="*", default=list(TARGETS), help=", ".join(TARGETS))
    parser.add_argument("--seed", type=int, default=1)
    arguments, failed = parser.parse_args(), False
    for target in arguments.targets:
        began = time.monotonic()
        counts, failures = run(target, arguments.cases, arguments.seed)
        print(f"{target}: {dict(counts)} in {time.monotonic() - began:.0f} s", *failures, sep="\n", flush=True)
        failed |= bool(failures)
    sys.exit(failed)


if __name__ == "__main__":
    main()
