"""Each limit, at it and past it, through the real command line: `python -m tests.stress.limits [NAME...]`.

Every process runs under a cap on memory and on time. The caps need Linux.
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random
from typing import NamedTuple

from gm_console.exchange.importing.any_file import MOST_LINES
from gm_console.exchange.importing.grid import MOST_ROWS
from gm_console.model import limits
from gm_console.model.adventure import MOST_ROOMS
from gm_console.model.campaign import Campaign
from gm_console.model.journal import PAGE, Journal
from gm_console.model.journal_entry import JournalEntry
from tests.storage.support import encoded
from tests.table import Table

MEMORY = 2 * 2**30
SECONDS = 120
SECONDS_TO_REFUSE = 3


class Limit(NamedTuple):
    """`line` works with `most` in it, and with one more is refused in words that hold `named`."""

    line: object
    most: int
    named: str
    setup: tuple[str, ...] = ()

    def at(self, number):
        return self.line(number) if callable(self.line) else self.line.format(number)


MAGE = "pc Ada dispari=30/30/30/30 magic=seer:30"
HORDE = tuple(f"foe {name} count=200 hp=5" for name in ("Orc", "Rat", "Imp", "Bat"))
LIMITS = {
    "dice": Limit("roll {}d1000", 1000, "1000 dice"),
    "sides": Limit("roll 1000d{}", 1000, "1000 sides"),
    "terms": Limit(lambda n: "roll " + "+".join(["d6"] * n), 50, "50 terms"),
    "numbers": Limit("gold Ada {}", 10**9, "1000000000", (MAGE,)),
    "foes": Limit("foe Orc hd=1 count={}", 200, "200"),
    "creatures": Limit("foe Elf hp=5 count={}", 199, "1000 creatures", (MAGE, *HORDE)),
    "timers": Limit(lambda n: f"effect {'Ada' if n == 100 else 'Bo'} last", 100, "100 timers",
                    (MAGE, "pc Bo", "effect Bo first", *["effect party haste 9y"] * 99)),
    "skip": Limit("wait {}d", 3650, "10 years", (MAGE, "dungeon on")),
    "DA": Limit("odds {} level=30 resist=30", 60, "60"),
    "level": Limit("cast Ada fog level={} split=30/30", 60, "60", (MAGE,)),
    "characteristic": Limit("dispari Ada men={}", 30, "30", (MAGE,)),
    "targets": Limit("cast Ada fog level=9 split=50/10 on=orc1-{} against=des resist=30", 100, "100 targets",
                     (MAGE, HORDE[0])),
    "name": Limit(lambda n: "pc " + "é" * n, 80, "80 characters"),
    "note": Limit(lambda n: "note " + "é" * n, 10_000, "10000 characters"),
    "command": Limit(lambda n: "note" + " " * (n - 5) + "x", 100_000, "100000 characters"),
}  # fmt: skip


def _cap():
    import resource

    resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    resource.setrlimit(resource.RLIMIT_CPU, (SECONDS, SECONDS))


def measure(what, *arguments, lines=(), refused=None, quick=True):
    """Runs gm-console, and prints what it cost."""
    with tempfile.TemporaryFile() as script, tempfile.TemporaryFile() as errors:
        script.write("\n".join(lines).encode())
        script.seek(0)
        began, command = time.monotonic(), [sys.executable, "-m", "gm_console", "--lang", "en", *map(str, arguments)]
        process = subprocess.Popen(command, stdin=script, stdout=subprocess.DEVNULL, stderr=errors, preexec_fn=_cap)
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        errors.seek(0)
        said, cpu = errors.read().decode(), usage.ru_utime + usage.ru_stime
    good = process.returncode == 0
    if refused:
        good = process.returncode == 1 and refused in said and (cpu < SECONDS_TO_REFUSE or not quick)
    print(
        f"{'ok  ' if good else 'FAIL'} {what:48} {cpu:6.1f} s CPU {time.monotonic() - began:6.1f} s in all "
        f"{usage.ru_maxrss // 1024:5} MB {'' if good else f'exit {process.returncode} {said[-300:]}'}",
        flush=True,
    )
    return good


def write(path, campaign):
    path.write_bytes(encoded(campaign))


def commands(path):
    for name, limit in LIMITS.items():
        write(path, Table(*limit.setup).campaign)
        yield measure(f"{name}: past", "do", path, lines=[limit.at(limit.most + 1)], refused=limit.named)
        yield measure(f"{name}: at", "do", path, lines=[limit.at(limit.most)])


def imports(path):
    source = path.with_name("party.csv")
    write(path, Table().campaign)
    source.write_bytes(b"x" * (limits.IMPORT_BYTES + 1))
    yield measure("import of 5 MB: past", "import", path, source, refused="5 MB")
    source = path.with_name("monsters.txt")
    for rows, refused in ((MOST_ROWS + 1, str(MOST_ROWS)), (MOST_ROWS, None)):
        source.write_text("".join(f"Beast {row}x: AC 5; HD 2; Dmg 1d6\n" for row in range(rows)))
        yield measure(f"import of {rows} monsters", "import", path, source, refused=refused)
    source = path.with_name("adventure.md")
    for rooms, refused in ((MOST_ROOMS + 1, str(MOST_ROOMS)), (MOST_ROOMS, None)):
        write(path, Table().campaign)
        source.write_text("".join(f"## {room + 1}. Cell\n\nDamp straw.\n\nFoes: 2 Orcs\n\n" for room in range(rooms)))
        yield measure(f"import of {rooms} rooms", "import", path, source, refused=refused)
    yield measure("then a round", "do", path, "round")
    source.write_text("prose\n" * (MOST_LINES + 1))
    yield measure(f"import of {MOST_LINES} lines: past", "import", path, source, refused=str(MOST_LINES))
    write(path, Table().campaign)
    source = path.with_name("party.csv")
    source.write_text("name,class,notes\n" + "".join(f"Hero {row}x,fighter,{'n' * 4970}\n" for row in range(1000)))
    yield measure(f"import of {source.stat().st_size / 1e6:.2f} MB", "import", path, source)


def script(path):
    cycle = ["damage Ada 1d4", "round", "heal Ada 4", "effect Ada haste 3", "note The door creaks"]
    for count in (5_000, 50_000):
        write(path, Table("pc Ada class=fighter hp=20").campaign)
        yield measure(f"{count} commands", "do", path, lines=cycle * (count // len(cycle)))
    yield measure(f"then one more, on {path.stat().st_size / 1e6:.1f} MB", "do", path, "round")


def crowd(path):
    write(path, Table(*HORDE, "foe Elf count=200 hp=5").campaign)
    effects = [f"effect foes haste {days}d" for days in range(36, 3601, 36)]
    yield measure("1000 creatures get 100 timers each", "do", path, lines=effects)
    yield measure(f"then show, on {path.stat().st_size / 1e6:.1f} MB", "show", path)
    yield measure("then a round", "do", path, "round")
    yield measure("then 10 years, in which all the timers end", "do", path, "wait 10y")
    yield measure("then undo", "do", path, "undo")


def size(path):
    random = Random(1)
    notes = (JournalEntry("note", 0, facts={"text": random.randbytes(20).hex()}) for _ in range(PAGE))
    (page,) = Journal().plus(list(notes)).closed
    pages = (limits.FILE_BYTES - 50_000) // (
        len(page.entries) + len(page.index) + len('"10000":{"entries":,"index":},\n')
    )
    write(path, Campaign(Table("pc Ada").state, Journal((page,) * pages)))
    yield measure(f"show, on {path.stat().st_size / 1e6:.1f} MB", "show", path)
    yield measure("a round, on the same", "do", path, "round")
    before = path.stat()
    grown = measure(
        "growing past 200 MB", "do", path, lines=["note " + "x" * 10_000] * 20, refused="200 MB", quick=False
    )
    yield grown and path.stat().st_mtime_ns == before.st_mtime_ns
    os.truncate(path, limits.FILE_BYTES + 1)
    yield measure("a file past 200 MB", "show", path, refused="200 MB")


TRIALS = {trial.__name__: trial for trial in (commands, imports, script, crowd, size)}

if __name__ == "__main__":
    results = []
    for name in sys.argv[1:] or TRIALS:
        with tempfile.TemporaryDirectory() as scratch:
            os.environ["GM_CONSOLE_HOME"] = scratch
            results += TRIALS[name](Path(scratch) / "campaign.json")
    sys.exit(not all(results))
