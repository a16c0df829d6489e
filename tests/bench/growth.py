"""What a growing journal costs. Each figure is timed in turn with what it is compared to."""

import re
import select
import socket
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from urllib.parse import urlsplit

from gm_console.campaign.open_campaign import OpenCampaign
from gm_console.model.time import time_of
from gm_console.storage import backups
from gm_console.storage.paths import backups_of
from tests.bench.campaigns import aged, save
from tests.terminal import CONSOLE, Terminal

STOCK = (sys.executable, Path(__file__).with_name("stock_app.py"))
SIZES = (0, 5000, 50_000)
LONG, HUGE = 100_000, 1_000_000
LAUNCHES = 9
PRESSES = 51
TRIES = 9
BACKUPS = 40


class Console(Terminal):
    def __init__(self, folder, entries):
        campaign = aged(entries, hp=900)
        self.path, self._moment = folder / f"ours-{entries}.json", campaign.state.world.moment
        self.path.unlink(missing_ok=True)
        super().__init__(*CONSOLE, save(self.path, campaign))
        self.written("HeroH")

    def round(self):
        self._moment += 1
        return _timed(self, "n", time_of(self._moment))


def _timed(terminal, keys, expected, seen_on=None):
    terminal.settle()
    sent = terminal.send(keys)
    return (seen_on or terminal).written(expected) - sent


def _stock_file(folder, entries):
    path = folder / f"stock-{entries}.json"
    subprocess.run([*STOCK, path, "--fill", str(entries)], check=True)
    return path


def _launch(*command, ready):
    with Terminal(*command) as terminal:
        return terminal.written(ready) - terminal.started


def _ms(seconds):
    return f"{seconds * 1000:.{1 if seconds < 0.1 else 0}f} ms"


def _compared(what, pairs):
    ours, other = (median(times) for times in zip(*pairs, strict=True))
    return what, _ms(ours), _ms(other), f"{ours / other:.3g}×"


def _peak_memory(terminal):
    kilobytes = re.search(r"VmHWM:\s+(\d+)", Path(f"/proc/{terminal.process.pid}/status").read_text())[1]
    return f"{int(kilobytes) / 1024:.0f} MB"


def _idle_share(terminal, seconds=5):
    def used():
        tasks = Path(f"/proc/{terminal.process.pid}/task").glob("*/schedstat")
        return sum(int(task.read_text().split()[0]) for task in tasks) / 1e9

    terminal.settle(1)
    before = used()
    time.sleep(seconds)
    return f"{(used() - before) / seconds:.2%}"


def rounds(folder):
    for entries in SIZES:
        with Console(folder, entries) as console, Terminal(*STOCK, _stock_file(folder, entries)) as stock:
            stock.written("Hero7")
            pairs = [(console.round(), _timed(stock, "n", f"round {n + 1}")) for n in range(PRESSES)]
        yield _compared(f"`n` at {entries:,} entries, against the stock app", pairs)


def launches(folder):
    empty = _stock_file(folder, 0)
    for entries in SIZES:
        ours = save(folder / f"launch-{entries}.json", aged(entries))
        pairs = [
            (_launch(*CONSOLE, ours, ready="HeroH"), _launch(*STOCK, empty, ready="Hero7")) for _ in range(LAUNCHES)
        ]
        yield _compared(f"Launch at {entries:,} entries, against the empty stock app", pairs)


def huge(folder):
    with Console(folder, LONG) as old, Console(folder, 0) as new:
        pairs = [(old.round(), new.round()) for _ in range(PRESSES)]
    yield _compared(f"`n` at {LONG:,} entries, against an empty journal", pairs)
    with Console(folder, HUGE) as old, Console(folder, 0) as new:
        pairs = [(old.round(), new.round()) for _ in range(PRESSES)]
        yield _compared(f"`n` at {HUGE:,} entries, against an empty journal", pairs)
        yield f"Peak memory at {HUGE:,} entries, against an empty journal", _peak_memory(old), _peak_memory(new), ""
        yield "An idle console's share of a core, the same", _idle_share(old), _idle_share(new), ""


def long(folder):
    with Console(folder, LONG) as console:
        searches = []
        for _ in range(TRIES):
            console.send("/")
            searches.append(_timed(console, "\x1b[200~wyvern\x1b[201~", " 0 found"))
            console.send("\x03")
        yield f"A vain search of {LONG:,} entries", _ms(median(searches)), "", ""
        with Terminal(*CONSOLE, "players", console.path) as players:
            players.written("HeroH")
            changes = []
            for number in range(TRIES):
                console.send(f":note bell{'x' * number}")
                players.settle(0.2 + number / 100)
                changes.append(_timed(console, "\r", f"bell{'x' * number}", players))
        yield f"A change reaches the players' screen, at {LONG:,} entries", _ms(median(changes)), "", ""


def _join(address, sheet):
    parts = urlsplit(address)
    viewer = socket.create_connection((parts.hostname, parts.port))
    viewer.sendall(f"GET {parts.path}/live?sheet={sheet} HTTP/1.0\r\n\r\n".encode())
    return viewer


def _round_seen(console, viewers, number):
    """Returns the seconds that `n` takes on the console, and those until the last of the viewers has that round."""
    console.settle(0.2 + number / 1000)
    for viewer in viewers:
        while select.select([viewer], [], [], 0)[0]:
            viewer.recv(1 << 20)
    painted = console.round()
    for viewer in viewers:
        received = b""
        while b"</main>" not in received:
            received += viewer.recv(1 << 20)
    return painted, time.perf_counter() - console.sent


def web(folder):
    """Eight viewers each have a different sheet open, and four have none."""
    sheets = [*(f"Hero{letter}" for letter in "ABCDEFGH"), *[""] * 4]
    for entries in (5000, 50_000):
        with Console(folder, entries) as served, Console(folder, entries + 1) as alone:
            for keys in (".", "\x1b[200~phones\x1b[201~", "\r"):
                served.settle()
                served.send(keys)
            served.shows("0 watching")
            viewers = [_join(re.search(r"http://\S+", served.text)[0], sheet) for sheet in sheets]
            served.shows(f"{len(sheets)} watching")
            served.send("\r")
            times = [(*_round_seen(served, viewers, number), alone.round()) for number in range(PRESSES)]
            for viewer in viewers:
                viewer.close()
        where = f"at {entries:,} entries"
        yield _compared(f"`n` with twelve viewers, against none, {where}", [(ours, other) for ours, _, other in times])
        seen = [seen for _, seen, _ in times]
        yield f"It reaches the last of them, {where}; the worst time", _ms(median(seen)), _ms(max(seen)), ""


def weights(folder):
    path = save(folder / "weighed.json", aged(LONG))
    with OpenCampaign.open(path) as open_campaign:
        while len(backups.listed(path)) < BACKUPS:
            open_campaign.accept(open_campaign.attempt(["round"]))
            backups.keep(path, open_campaign.file._database.disk.held, "mine")
    one, kept = path.stat().st_size, sum(file.stat().st_size for file in backups_of(path).rglob("*.*"))
    what = f"{BACKUPS} backups at {LONG:,} entries, against the file"
    yield what, f"{kept / 1e6:.1f} MB", f"{one / 1e6:.1f} MB", f"{kept / one:.3g}×"


TRIALS = {trial.__name__: trial for trial in (rounds, launches, huge, long, web, weights)}


def run(folder, chosen=()):
    print("| What | Measured | Against | Ratio |\n|---|---|---|---|")
    for name in chosen or TRIALS:
        for row in TRIALS[name](folder):
            print(f"| {' | '.join(row)} |", flush=True)
