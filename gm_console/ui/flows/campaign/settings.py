"""Language and theme, which are the master's, and the rulings' options, which are the campaign's."""

from gm_console.commands.verbs.campaign import OPTIONS
from gm_console.model.lexicon import Language, Lexicon
from gm_console.model.words import ROLLERS
from gm_console.storage import preferences
from gm_console.text.language import LANGUAGES, _, language, set_language
from gm_console.text.phrases import plain
from gm_console.ui.flows.play import command, play, submit
from gm_console.ui.flows.verb_form import field_for
from gm_console.ui.lines import Span
from gm_console.ui.pages.field import Field
from gm_console.ui.pages.form import Form
from gm_console.ui.pages.menu import Menu, Option, numbered
from gm_console.ui.pages.page import Flow
from gm_console.ui.session import Session

_THEMES = Lexicon({"dark": "dark|scuro", "light": "light|chiaro"})


def roller_notes() -> dict[str, str]:
    return {
        "console": _("the console rolls everything"),
        "players": _("it asks for the party's rolls"),
        "table": _("it asks for every roll but the secret ones"),
    }


def use_language(chosen: Language) -> None:
    set_language(chosen)
    preferences.remember(language=chosen)


def who_rolls(session: Session) -> Flow[None]:
    now = session.state.world.options.dice
    options = [Option(key, [plain(ROLLERS[key]), Span(roller_notes()[key], "dim")]) for key in ROLLERS]
    chosen = yield from Menu(_("Who rolls the dice"), numbered(options), start=list(ROLLERS).index(now)).ask()
    if chosen and chosen != now:
        yield from play(session, command("option", dice=plain(ROLLERS[chosen])))


def settings(session: Session) -> Flow[object]:
    scene = session.scene
    hints = {
        "failed_rise": _("Out and wounded, out but unwounded, or dead"),
        "simple_tie": _("Whether reaching the difficulty passes"),
        "glancing": _("What a tie deals"),
    }

    def shown(key: str, choices: list[str]) -> str:
        value = getattr(scene.options, key)
        return next((name for name in choices if params[key].kind.read(name, scene) == value), str(value))

    params = {param.key: param for param in OPTIONS}
    fields = [
        Field(
            "language",
            _("Language"),
            plain(LANGUAGES[language()]),
            choices=LANGUAGES.terms(),
            closed=True,
            required=True,
        ),
        Field(
            "theme", _("Theme"), plain(_THEMES[session.host.theme]), choices=_THEMES.terms(), closed=True, required=True
        ),
        Field("title", _("Campaign"), scene.world.name, required=True),
        *(
            field_for(
                param,
                scene,
                shown(key, [*map(plain, param.kind.choices(scene))]),
                required=True,
                hint=hints.get(key, ""),
            )
            for key, param in params.items()
        ),
    ]
    form = Form(_("Settings"), [[field] for field in fields])

    def lines(_done: bool) -> list[str]:
        changed = {key: form[key] for key in params if form.fields[key].changed}
        if theme := _THEMES.find(form["theme"]):
            session.host.use_theme(theme)
        if chosen := LANGUAGES.find(form["language"]):
            use_language(chosen)
        renamed = [command("title", name=form["title"])] * form.fields["title"].changed
        return [*renamed, *[command("option", **changed)] * bool(changed)]

    return submit(session, form, lines)
