"""The settings: language and theme, kept on this computer, and the name, dice and rulings, kept in the campaign."""

from typing import Any

from gm_console.commands.verb import Param
from gm_console.commands.verbs.campaign_verbs import OPTIONS
from gm_console.model.lexicon import Language, Lexicon
from gm_console.model.refusal import N_
from gm_console.model.vocabulary import ROLLERS
from gm_console.rules.scene import Scene
from gm_console.storage import preferences
from gm_console.text.language import LANGUAGES, _, language, set_language
from gm_console.text.phrases import to_text
from gm_console.ui.dialogs.one_game_form import OneGameForm, unplayed_keys
from gm_console.ui.dialogs.playing import command, play, submit
from gm_console.ui.dialogs.verb_form import field_for
from gm_console.ui.session import Session
from gm_console.ui.toolkit.lines import Span
from gm_console.ui.toolkit.pages.field import Field
from gm_console.ui.toolkit.pages.menu import Menu
from gm_console.ui.toolkit.pages.options import Option, numbered
from gm_console.ui.toolkit.pages.page import Dialog

_THEMES = Lexicon({"dark": "dark|scuro", "light": "light|chiaro"})
_HINTS = {
    "calls": N_("With real dice: the bare dice, or totals with the modifiers already added"),
    "foes_health": N_("Whether players see how hurt each foe looks"),
    "failed_rise": N_("Out and wounded, out but unwounded, or dead"),
    "simple_tie": N_("Whether reaching the difficulty passes"),
    "glancing": N_("What a tie deals"),
}


def roller_notes() -> dict[str, str]:
    return {
        "console": _("the console rolls everything"),
        "players": _("it asks for the party's rolls"),
        "table": _("it asks for every roll but the secret ones"),
    }


def use_language(chosen: Language) -> None:
    set_language(chosen)
    preferences.remember(language=chosen)


def who_rolls(session: Session) -> Dialog[None]:
    now = session.state.world.options.dice
    options = [Option(key, [to_text(ROLLERS[key]), Span(roller_notes()[key], "dim")]) for key in ROLLERS]
    chosen = yield from Menu(_("Who rolls the dice"), numbered(options), start=list(ROLLERS).index(now)).ask()
    if chosen and chosen != now:
        yield from play(session, command("option", dice=to_text(ROLLERS[chosen])))


def _choice(key: str, label: str, words: Lexicon[Any], chosen: str) -> list[Field]:
    return [Field(key, label, to_text(words[chosen]), choices=words.terms(), closed=True, required=True)]


def _ruling(param: Param[Any], scene: Scene) -> list[Field]:
    value = getattr(scene.options, param.key)
    names = map(to_text, param.kind.choices(scene))
    text = next((name for name in names if param.kind.read(name, scene) == value), str(value))
    return [field_for(param, scene, text, optional_no=True, required=True, hint=_(_HINTS.get(param.key, "")))]


def settings(session: Session) -> Dialog[object]:
    scene, rulings = session.scene, {param.key for param in OPTIONS}
    form = OneGameForm(
        _("Settings"),
        [
            _("On this computer"),
            _choice("language", _("Language"), LANGUAGES, language()),
            _choice("theme", _("Theme"), _THEMES, session.host.theme),
            _("This campaign"),
            [Field("title", _("Name"), scene.world.name, required=True)],
            *(_ruling(param, scene) for param in OPTIONS),
        ],
        unplayed_keys(session.state),
    )

    def lines(_done: bool) -> list[str]:
        changed = {key: field.text for key, field in form.fields.items() if key in rulings and field.changed}
        if theme := _THEMES.find(form["theme"]):
            session.host.use_theme(theme)
        if chosen := LANGUAGES.find(form["language"]):
            use_language(chosen)
            if session.web_server:
                session.web_server.follow_language()
        commands = []
        if form.fields["title"].changed:
            commands.append(command("title", name=form["title"]))
        if changed:
            commands.append(command("option", **changed))
        return commands

    return submit(session, form, lines)
