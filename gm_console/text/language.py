"""The language in force, and translation into it. Nothing is translated at import."""

import gettext
import locale
import os
from pathlib import Path

from gm_console.model.lexicon import Language, Lexicon

LANGUAGES = Lexicon[Language]({"it": "Italiano|Italiano", "en": "English|English"})

_DOMAIN = "gm_console"
_LOCALES = Path(__file__).with_name("locale")

_language: Language = "en"
_catalogue = gettext.NullTranslations()


def language() -> Language:
    return _language


def set_language(chosen: Language) -> None:
    global _language, _catalogue
    _language = chosen
    _catalogue = gettext.NullTranslations() if chosen == "en" else gettext.translation(_DOMAIN, _LOCALES, [chosen])


def share_with_libraries() -> None:
    """Makes Click use our catalogue and language. Click reads gettext's process-wide domain, which follows LANGUAGE."""
    os.environ["LANGUAGE"] = _language
    gettext.bindtextdomain(_DOMAIN, _LOCALES)
    gettext.textdomain(_DOMAIN)


def system_language() -> Language:
    names = (os.environ.get(variable) for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    name = next(filter(None, names), None) or locale.setlocale(locale.LC_CTYPE)
    return "it" if name.lower().startswith("it") else "en"


def _(message: str) -> str:
    return _catalogue.gettext(message) if message else ""
