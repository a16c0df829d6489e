"""The next round and the launch, in turn with the stock app."""

import re
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

from gm_console.model.time import time_of
from tests.bench.campaigns import aged, save
from tests.terminal import CONSOLE, Terminal

STOCK = (sys.executable, Path(__file__).with_name("stock_app.py"))
LAUNCHES = 9
PRESSES = 25


def _stock_file(folder, entries):
    path = folder / f"stock-{entries}.json"
    subprocess.run([*STOCK, path, "--fill", str(entries)], check=True)
    return path


def _launch(*command, ready):
    with Terminal(*command) as terminal:
        return terminal.written(ready) - terminal.started


def _press(terminal, expected):
    terminal.settle()
    sent = terminal.send("n")
    return terminal.written(expected) - sent


def _status(terminal, field):
    return int(re.search(rf"{field}:\s+(\d+)", Path(f"/proc/{terminal.process.pid}/status").read_text())[1])


def _processor_seconds(terminal):
    tasks = Path(f"/proc/{terminal.process.pid}/task").glob("*/schedstat")
    return sum(int(task.read_text().split()[0]) for task in tasks) / 1e9


def run(folder):
    print("| Journal entries | `n` | Stock | Ratio | Launch | Stock, empty | Ratio | Peak memory | Idle processor |")
    print("|---|---|---|---|---|---|---|---|---|")
    empty = _stock_file(folder, 0)
    for entries in (0, 5000, 50_000):
        campaign = aged(entries, hp=900)
        ours, theirs = save(folder / f"ours-{entries}.json", campaign), _stock_file(folder, entries)
        launches = [
            (_launch(*CONSOLE, ours, ready="HeroH"), _launch(*STOCK, empty, ready="Hero7")) for _ in range(LAUNCHES)
        ]
        with Terminal(*CONSOLE, ours) as console, Terminal(*STOCK, theirs) as stock:
            console.written("HeroH"), stock.written("Hero7")
            presses = [
                (_press(console, time_of(campaign.state.world.moment + n)), _press(stock, f"round {n}"))
                for n in range(1, PRESSES + 1)
            ]
            console.settle(0.5)
            busy = _processor_seconds(console)
            time.sleep(5)
            idle, peak = (_processor_seconds(console) - busy) / 5, _status(console, "VmHWM") / 1024
        cells = []
        for pairs in (presses, launches):
            mine, other = (median(times) * 1000 for times in zip(*pairs, strict=True))
            cells += [f"{mine:.1f} ms" if mine < 100 else f"{mine:.0f} ms", f"{other:.0f} ms", f"{mine / other:.3g}×"]
        print(f"| {entries:,} | {' | '.join(cells)} | {peak:.0f} MB | {idle:.2%} |", flush=True)
