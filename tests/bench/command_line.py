"""The command line, from start to exit."""

import time
from functools import partial
from statistics import median

from tests.bench.campaigns import aged, heroes, prepared, save
from tests.table import Table, run_cli

RUNS = 3
FIGHT = ("save party breath damage=6d6 half", "repel Pia foes", 'spell Pia "flame strike" foes')
TOWN = (
    "endfight",
    "dungeon off",
    "staunch party",
    "gold party 3d8x10",
    "set mule wage=5sp",
    "sell herob longsword price=5",
    "give party torch 8 cost=3sp",
    "rest 1w",
    "wages party",
)
MIX = ("damage herob 1d6", "round", "heal herob 1d4", "check party dex", 'note "the door creaks"')


def _seconds(*arguments, stdin="", fresh=None):
    """`fresh` is a campaign to start each run from."""
    times = []
    for _ in range(RUNS):
        if fresh:
            arguments[1].unlink(missing_ok=True)
            save(arguments[1], fresh)
        began = time.perf_counter()
        result = run_cli(*arguments, stdin=stdin)
        times.append(time.perf_counter() - began)
        assert result.returncode == 0, result.stderr
    return median(times)


def _calls(folder, scale):
    """Each call's name, and what times it."""
    whole, empty, scratch = prepared(folder, scale), Table().campaign, folder / "scratch.json"
    party = folder / "party.csv"
    rows = (f"Hero {n};ladro;2;9;16;12;13;10;14;12;cuoio" for n in range(90 * scale))
    party.write_text("\n".join(["Nome;Classe;Livello;FOR;DES;COS;INT;SAG;CAR;PF;Armatura", *rows]))
    prices = folder / "prices.csv"
    prices.write_text("\n".join(["Item,Price", *(f"Trinket {n}a,{n % 90 + 1} sp" for n in range(90 * scale))]))
    wounded = Table(*heroes(hp=60), "set party hp=1 dispari=2/2/2/2", "damage party 9 pp").campaign

    def call(subcommand, *arguments, on=whole, stdin=""):
        return partial(_seconds, subcommand, scratch, *arguments, fresh=on, stdin=stdin)

    return {
        "`--help`": partial(_seconds, "--help"),
        "`show`": call("show"),
        "`do`, a round": call("do", "round"),
        "`do`, every foe attacks": call("do", "attack foes party"),
        "`do`, a breath, turning and a class spell": call("do", *FIGHT),
        "`do`, a monster of the bestiary": call("do", "foe 2d4 Trolls"),
        "`do`, a room, its foes and its treasure, divided": call("do", "room 42", "encounter", "loot", "divide"),
        "`do`, a correction 190 steps back": call("do", "amend 190 damage herob 4"),
        "`do`, a week in town": call("do", *TOWN),
        "`export party` as HTML": call("export", "party", "--format", "html"),
        "`export journal` as HTML": call("export", "journal", "--format", "html"),
        "`export journal` as JSON": call("export", "journal", "--format", "json", "--secrets"),
        "`export recap`": call("export", "recap"),
        "`import`, 90 and 900 characters": call("import", party, on=empty),
        "`import`, 90 and 900 prices": call("import", prices, on=empty),
        "`import`, 200 and 2,000 monsters": call("import", folder / "monsters.txt", on=empty),
        "`import`, 50 and 500 rooms": call("import", folder / "deep.md", on=empty),
        "`import`, the same rooms again": call("import", folder / "deep.md"),
        "`do`, a rest of 1 and 10 years": call("do", f"rest {scale}y", on=wounded),
        "`do`, 5,000 and 50,000 commands": call("do", on=aged(0), stdin="\n".join(MIX * 1000 * scale)),
    }


def run(folder, chosen=()):
    usual, large = (
        {name: timed() for name, timed in _calls(folder, scale).items() if not chosen or any(w in name for w in chosen)}
        for scale in (1, 10)
    )
    print("| Call | Usual | Large |\n|---|---|---|")
    for name in usual:
        print(f"| {name} | {usual[name]:.2f} s | {large[name]:.2f} s |")
