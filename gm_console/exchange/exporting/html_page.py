"""Writing an exported page as HTML. The templates escape every value, so users' text is never read as markup."""

from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from gm_console.exchange.exporting.document import ExportPage
from gm_console.text.language import language


@cache
def templates(*folders: Path) -> Environment:
    """Returns the templates of the exports, together with those in `folders`."""
    loader = FileSystemLoader([*folders, Path(__file__).with_name("templates")])
    return Environment(
        loader=loader,
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        auto_reload=False,
    )


def html(document: ExportPage) -> str:
    return templates().get_template("document.html").render(document=document, language=language())
