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
        for language, dies in (("en", "dies in"), ("it", "muore tra")):
            with Terminal(program, "--lang", language, "--demo") as terminal:
                terminal.shows(f"{dies} 5 round")
                terminal.send("n")
                terminal.shows(f"{dies} 4 round")
        subprocess.run([program, "new", "campaign.json"], check=True, capture_output=True)
        page = subprocess.check_output([program, "export", "campaign.json", "party", "--format", "html"])
        assert b"<style>" in page
    print("The installed console runs the demo in both languages.")
