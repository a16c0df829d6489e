"""The first frame waits for nothing that it does not show."""

import subprocess
import sys

LATE = (
    "gm_console.commands.verb_table",
    "gm_console.ui.toolkit.pages.form",
    "markdown_it",
    "textual.widgets._text_area",
)


def test_the_console_starts_without_its_verbs_dialogs_or_heavy_widgets():
    script = "import sys, gm_console.ui.launch, gm_console.ui.app; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert "gm_console.ui.console_screen" in loaded
    assert not set(LATE).intersection(loaded)
