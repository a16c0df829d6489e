"""The command line, from start to exit."""

import time
from statistics import median

from tests.bench.campaigns import aged, heroes, save
from tests.table import Table, run_cli

RUNS = 3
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


def _column(folder, scale):
    old, scratch = save(folder / f"cli-{scale}.json", aged(5000 * scale)), folder / "scratch.json"
    party, monsters = folder / "party.csv", folder / "monsters.txt"
    rows = (f"Hero {n};ladro;2;9;16;12;13;10;14;12;cuoio" for n in range(90 * scale))
    party.write_text("\n".join(["Nome;Classe;Livello;FOR;DES;COS;INT;SAG;CAR;PF;Armatura", *rows]))
    monsters.write_text("\n\n".join(f"Imp of pit {n}a: AC 5; HD 2-1; Dmg 2-5; ML 8" for n in range(200 * scale)))
    wounded = Table(*heroes(hp=60), "set party hp=1 dispari=2/2/2/2", "damage party 9 pp").campaign
    script = "\n".join(MIX * (1000 * scale))
    return {
        "`--help`": _seconds("--help"),
        "`show`, 5,000 and 50,000 entries": _seconds("show", old),
        "`do round`, the same": _seconds("do", old, "round"),
        "`export journal` as HTML, the same": _seconds("export", old, "journal", "--format", "html"),
        "`do`, a rest of 1 and 10 years": _seconds("do", scratch, f"rest {scale}y", fresh=wounded),
        "`import`, 90 and 900 characters": _seconds("import", scratch, party, fresh=Table().campaign),
        "`import`, 200 and 2,000 monsters": _seconds("import", scratch, monsters, fresh=Table().campaign),
        "`do`, 5,000 and 50,000 commands": _seconds("do", scratch, stdin=script, fresh=aged(0)),
    }


def run(folder):
    usual, large = _column(folder, 1), _column(folder, 10)
    print("| Call | Usual | Large |\n|---|---|---|")
    for name in usual:
        print(f"| {name} | {usual[name]:.2f} s | {large[name]:.2f} s |")
