"""Everything can be done in VS Code's terminal, which keeps some keys for the editor."""

import ast
from pathlib import Path

import pytest

from gm_console import ui
from gm_console.ui.console.navigation import MOVES
from gm_console.ui.dialogs.registry import ACTIONS
from gm_console.ui.toolkit.pages.field import Field
from gm_console.ui.toolkit.pages.form import Form
from gm_console.ui.toolkit.pages.page import Key, Page
from tests.ui.driver import FIGHT, console

# It takes each of these on at least one system, with its default settings.
TAKEN = {
    *(f"ctrl+{key}" for key in ("q", "p", "e", "f", "g", "k", "j", "tab", "pageup", "pagedown", "up", "down")),
    *(f"f{number}" for number in (1, 3, 5, 6, 10, 11)),
}


def keys_of_the_dialogs():
    """Read from the source, so that a dialog that no test opens is counted too."""
    keys = set()
    for file in Path(ui.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            match node:
                case ast.Call(func=ast.Name(id="Key"), args=[ast.Constant(value=key), *_]):
                    keys.add(key)
    return keys


def test_every_action_with_keys_has_one_that_vs_code_leaves_alone():
    """An action with no key is in the palette, and the palette is one of these actions."""
    lists = [action.keys for action in ACTIONS if action.keys] + [keys for keys, _help in MOVES]
    assert [keys for keys in lists if TAKEN.issuperset(keys)] == []


def test_every_key_of_a_dialog_is_offered_as_one_that_vs_code_leaves_alone():
    keys = keys_of_the_dialogs()
    assert {"ctrl+e", "ctrl+s", "*"} <= keys
    for key in sorted(keys - {"escape"}):
        done = []
        page = Page("", [Key(key, "do it", lambda done=done: done.append(True))])
        [offered] = [each.key for each in page.keys() if each.label == "do it"]  # noqa: SIM118 - it is no dict
        page.press(offered)
        page.press(key)
        assert (offered in TAKEN, done) == (False, [True, True]), key


@pytest.mark.parametrize("key", ["ctrl+n", "ctrl+j"])
async def test_either_key_breaks_a_line_in_a_short_text(path, key):
    async with console(path, *FIGHT) as gm:
        gm.app.screen.dialogs.start(Form("Short", [[Field("text", "Text", rows=2)]]).ask)
        gm.app.screen.draw()
        await gm.press("a", key, "b")
        assert (gm.page.box.text, "ctrl+n new line" in gm.text) == ("a\nb", True)


@pytest.mark.parametrize("keys", [["ctrl+c"], [".", *"quit", "enter"]])
async def test_the_console_quits_without_ctrl_q(path, keys):
    async with console(path, *FIGHT) as gm:
        await gm.press(*keys)
        assert gm.app.return_code == 0
