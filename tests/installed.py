"""Checks an installed copy, away from the checkout: `python -m tests.installed PATH/TO/gm-console`."""

import asyncio
import os
import re
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from openpyxl import Workbook

from tests.terminal import Terminal
from tests.web.serving import fetch

DATA = Path(__file__).resolve().parent.parent / "data"
STAT_BLOCK = "```statblock\nname: Newt\nac: 7\nhit_dice: 2\n```\n"


def check_imports(program):
    """Each kind of file is read by another library, which loads only when such a file comes."""
    workbook = Workbook()
    workbook.active.append(["Name", "Class", "HP"])
    workbook.active.append(["Ada", "fighter", 8])
    workbook.save("party.xlsx")
    Path("party.csv").write_text("Name,Class,HP\nNiccolò,fighter,8\n", "cp1252")
    Path("monsters.md").write_text(STAT_BLOCK, "utf-8")
    sources = {"party.xlsx": "Ada", "party.csv": "Niccolò", "monsters.md": "Newt", DATA / "adventure.md": "rooms"}
    for source, word in sources.items():
        report = subprocess.check_output([program, "--lang", "en", "import", "campaign.json", source], encoding="utf-8")
        assert word in report, report


def check_web_page(program):
    with Terminal(
        program, "--lang", "en", "players", "campaign.json", "--web", "--host", "127.0.0.1", "--port", "0"
    ) as terminal:
        terminal.shows("Press ctrl+c")
        address = re.search(r"http://\S+", terminal.text)[0]
        for path in ("", "recap", "players.css", "live.js", "icon.svg"):
            assert asyncio.run(fetch(address + path)).status == 200


if __name__ == "__main__":
    program = sys.argv[1]
    with TemporaryDirectory() as folder:
        os.chdir(folder)
        os.environ["GM_CONSOLE_HOME"] = folder
        for language, dies in (("en", "dies in"), ("it", "muore tra")):
            with Terminal(program, "--lang", language, "--demo") as terminal:
                terminal.shows(f"{dies} 5 round")
                terminal.send("n")
                terminal.shows(f"{dies} 4 round")
        subprocess.run([program, "new", "campaign.json"], check=True, capture_output=True)
        page = subprocess.check_output([program, "export", "campaign.json", "party", "--format", "html"])
        assert b"<style>" in page
        check_imports(program)
        check_web_page(program)
    print("The installed console runs the demo in both languages, and makes, exports, imports and serves a campaign.")
