import runpy
from pathlib import Path

from gm_console.model.state import Options
from tests.rules.party import ada

DOCS = Path(__file__).parents[2] / "docs"


def read(name):
    return (DOCS / name).read_text("utf-8")


def test_the_reference_is_up_to_date():
    assert read("commands.md") == runpy.run_path(DOCS / "generate.py")["page"](), "run docs/generate.py"


def test_every_field_of_the_json_is_described():
    view = ada("bleed ada").view
    described = read("commands.md").partition("## JSON")[2].partition("\n## ")[0]
    creature = view["creatures"][0]
    assert [key for key in (*view, *creature, *creature["timers"][0]) if f"`{key}`" not in described] == []


def test_every_option_is_described_with_its_default_first():
    for name in Options.__struct_fields__:
        default = getattr(Options(), name)
        assert f"| `{name}` | `{'yes' if default is True else default}`" in read("rules.md")
