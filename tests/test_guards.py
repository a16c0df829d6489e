"""The checks that keep the core growable do fail when they should."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent

SLIPS = {
    "scene.emit(harm.HurtHP(1, 2, 3), creature)": "HurtHP",
    "scene.emit(harm.HurtHp(amuont=1, hp=2, max=3), creature)": "amuont",
    'scene.emit("hurt.hp", creature)': "Event",
    "scene.change(creature, hitpoints=1)": "hitpoints",
    "update(scene, creature, timer=())": "timer",
    "creature.replace(hiden=True)": "hiden",
    'creature.replace(role="friend")': "friend",
    "scene.change_world(clok=1)": "clok",
}
HEAD = """from gm_console.events import harm_events as harm
from gm_console.model.creature import Creature
from gm_console.rules.scene import Scene
from gm_console.rules.status_changes import update
def slips(scene: Scene, creature: Creature) -> None:
"""


def test_mypy_names_a_misspelt_event_fact_or_field(tmp_path):
    source = tmp_path / "slips.py"
    source.write_text(HEAD + "".join(f"    {line}\n" for line in SLIPS))
    command = [sys.executable, "-m", "mypy", "--cache-dir", tmp_path / "cache", source]
    said = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False).stdout.splitlines()
    for number, word in enumerate(SLIPS.values(), HEAD.count("\n") + 1):
        assert any(f"slips.py:{number}: error" in line and word in line for line in said), word


@pytest.mark.parametrize(
    ("module", "imported", "contract"),
    [
        ("ui/dialogs/playing.py", "gm_console.ui.dialogs.verb_form", "No cycle"),
        ("ui/web/pages.py", "gm_console.model.state", "The players' side"),
    ],
)
def test_import_linter_names_a_cycle_or_a_way_to_the_masters_state(tmp_path, module, imported, contract):
    shutil.copytree(ROOT / "gm_console", tmp_path / "gm_console", ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    with (tmp_path / "gm_console" / module).open("a", encoding="utf-8") as file:
        file.write(f"\n\ndef hidden():\n    import {imported}\n")
    program = shutil.which("lint-imports", path=Path(sys.executable).parent)
    done = subprocess.run([program], cwd=tmp_path, capture_output=True, encoding="utf-8", check=False)
    assert [line for line in done.stdout.splitlines() if line.endswith("BROKEN") and contract in line]
