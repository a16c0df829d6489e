import pytest

from gm_console.text.language import set_language
from tests.ui.monkey import monkey


@pytest.mark.parametrize(("seed", "language"), [(1, "en"), (2, "it")])
async def test_random_keys_and_tiny_windows_bring_out_no_bug(path, seed, language):
    set_language(language)
    seen = await monkey(path.parent, 500, seed)
    assert {"Menu", "NoneType"} <= seen.keys()
    assert any(page.endswith("Form") for page in seen)
