"""Checks an installed copy, away from the checkout: `python -m tests.installed PATH/TO/gm-console`."""

import os
import subprocess
import sys
from tempfile import TemporaryDirectory

from tests.terminal import Terminal

if __name__ == "__main__":
    program = sys.argv[1]
    with TemporaryDirectory() as folder:
        os.chdir(folder)
        os.environ["GM_CONSOLE_HOME"] = folder
        for language, before, after in (("en", "dies: 5 rounds", "dies: 4 rounds"), ("it", "muore: 5", "muore: 4")):
            with Terminal(program, "--lang", language, "--demo") as terminal:
                terminal.shows(before)
                terminal.send("n")
                terminal.shows(after)
        subprocess.run([program, "new", "campaign.json"], check=True, capture_output=True)
        page = subprocess.check_output([program, "export", "campaign.json", "party", "--format", "html"])
        assert b"<style>" in page
    print("The installed console runs the demo in both languages.")
