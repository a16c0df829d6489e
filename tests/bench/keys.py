"""Every other key, from key sent to screen changed, at a usual size and at ten times that."""

from statistics import median

from tests.bench.campaigns import aged, save
from tests.terminal import CONSOLE, Terminal

ESCAPE, DOWN = "\x03", "\x1b[B"
RUNS = 3

SIZES = {
    "usual": (5000, "foe Goblin count=20 hd=1 hp=900 dispari=2/2/2/2", "dispari=2/3/3/5 magic=druid:4", "g1-2"),
    "large": (50_000, "foe Goblin count=200 hd=1 hp=900 dispari=9/9/9/9", "dispari=2/3/3/30 magic=druid:30", "g1-20"),
}


def _cases(targets):
    """A name, the keys that lead up to it, the timed key, what that must bring up, and the keys that lead out."""
    spell = "cfog\r" + " " * int(targets.split("-")[1]) + "\r3"
    return [
        ("Damage, saved", "2-777", "\r", "takes 777", ""),
        ("Undo, saved", "", "u", "Undone", ""),
        ("Redo, saved", "", "U", "Redone", ""),
        ("Damage to every foe, saved", ":damage foes 13", "\r", "takes 13", ""),
        ("Next round with every foe bleeding, saved", ":bleed foes\r", "n", "loses 1", "uu"),
        ("Open the row's actions", "", "\r", "Staunch", ESCAPE),
        ("Open the heal dialog", "", "+", "Cure light", ESCAPE),
        ("Open the attack dialog", "0", "a", "1d20", ESCAPE),
        ("Open the attack dialog, against every foe", "1", "a", "1d20", ESCAPE),
        ("Open the paper sheet", "p", "2", "Roll blanks", ESCAPE),
        ("Open the new-foes form", "", "f", "Hit dice", ESCAPE),
        ("Open the end of the fight", "", "E", "beaten", ESCAPE),
        ("Open the palette", "", "\x10", "Palette", ESCAPE),
        ("Open the settings", "", "o", "Glancing", ESCAPE),
        ("Open the help's tables", "?", "\x1b[D", "Dismemberment", ESCAPE),
        ("Open the list of steps", "", "m", "Correct which", ESCAPE),
        ("Open the spell's levels", spell[:-2], "\r", "Monstrous", ESCAPE * 3),
        ("Open the split", spell, "\r", "mean PP", ESCAPE * 5),
        ("Move the split", spell + "\r", DOWN, "▸", ESCAPE * 5),
        ("Type in the journal search", "/", "ü", "ü", ESCAPE),
        ("Search the whole journal in vain; keys work meanwhile", "/", "q", " 0 found", ESCAPE),
        ("Amend 10 steps back, saved", ":amend 10 damage herob 4321", "\r", "4321”", "u"),
        ("Amend 190 steps back, saved", ":amend 190 damage herob 4322", "\r", "4322”", "u"),
        ("A year's rest, saved", ":staunch party\r:set party hp=1/60\r:rest 1y", "\r", "by resting", ""),
    ]


def _one_run(path, targets):
    """In a fresh process, so that each dialog pays for its first opening."""
    times = {}
    with Terminal(*CONSOLE, path) as terminal:
        terminal.written("HeroH")
        for name, before, key, expected, after in _cases(targets):
            terminal.send(before)
            terminal.settle(0.4)
            sent = terminal.send(key)
            times[name] = terminal.written(expected, 20) - sent
            terminal.send(after)
            terminal.settle(0.2)
        with Terminal(*CONSOLE, "players", path) as players:
            players.written("HeroH")
            terminal.send(":note a bell tolls")
            terminal.settle(0.4)
            sent = terminal.send("\r")
            times["A note reaches the players' screen"] = players.written("bell tolls") - sent
    return times


def run(folder):
    columns = []
    for size, (entries, foes, caster, targets) in SIZES.items():
        campaign = aged(entries, foes, f"set heroa {caster}")
        runs = [_one_run(save(folder / f"{size}-{n}.json", campaign), targets) for n in range(RUNS)]
        columns.append({name: median(times[name] for times in runs) for name in runs[0]})
    print("| Key | Usual | Large |\n|---|---|---|")
    for name in columns[0]:
        print(f"| {name} | {' | '.join(f'{column[name] * 1000:.0f} ms' for column in columns)} |")
