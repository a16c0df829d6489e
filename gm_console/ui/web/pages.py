"""The HTML of the players' pages, made from the public view in the same words as their terminal screen."""

from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from gm_console.exchange.exporting import party_page, recap
from gm_console.exchange.exporting.html_page import templates
from gm_console.model.refusal import Refusal
from gm_console.public.view import Member, PublicView, Split
from gm_console.text import track_text
from gm_console.text.language import _, language
from gm_console.ui import gauges
from gm_console.ui.players import action_wording, party_wording
from gm_console.ui.toolkit.lines import Span, Style

_TEMPLATES = templates(Path(__file__).with_name("templates"))
_MOST_FOE_ROWS = 8
_MOST_CARDS_ACROSS = 6
# With more members than this, a television has room only for small cards.
_MOST_WITH_LARGE_CARDS = 14
_TRACK_CELLS = 10


class ViewerChoices(NamedTuple):
    """What one viewer chose: the name of the member whose `sheet` is open, and the `theme`. Either may be empty."""

    sheet: str = ""
    theme: str = ""


class TrackBar(NamedTuple):
    """A Dispari track on a card. Its bar has `full` cells of harm, and then `empty` ones up to the limit."""

    label: str
    number: str
    style: Style
    full: int
    empty: int


class MemberCard(NamedTuple):
    """A member's card.

    `figure` is its large number. If the member is dying, `death_style` is the colour of the countdown, and `time_left`
    has the time in words unless the large number already gives it. `news` are the conditions at the foot of the card.
    """

    member: Member
    figure: party_wording.Figure
    death_style: Style | None
    time_left: str
    tracks: list[TrackBar]
    news: list[Span]
    class_and_armour: str


def game(view: PublicView, split: Split | None, sheet: str, *, is_behind: bool = False) -> str:
    """Returns the part of the main page that changes in play, with the sheet of the member named `sheet` open."""
    members = party_wording.seated(view.party)
    soonest = party_wording.soonest_death(members)
    cards = [_card(member, soonest) for member in members]
    characters = [card for card in cards if card.member.role == "character"]
    allies = [card for card in cards if card.member.role != "character"]
    foes = view.foes if len(view.foes) <= _MOST_FOE_ROWS else action_wording.grouped(view.foes)
    entries = action_wording.latest_entries(view)
    rows_of_cards = max(-(-len(characters) // _MOST_CARDS_ACROSS), 1)
    open_sheet = next((party_page.sheet(member) for member in members if member.name == sheet), None)
    return _render(
        "game.html",
        is_behind=is_behind,
        name=view.name,
        heading=action_wording.heading(view),
        characters=characters,
        allies=sorted(allies, key=lambda card: (not card.death_style, card.member.dies_in or 0)),
        cards_across=-(-len(characters) // rows_of_cards),
        is_crowded=rows_of_cards > 1,
        small_cards=bool(open_sheet) or len(cards) > _MOST_WITH_LARGE_CARDS,
        most_pips=gauges.MOST_PIPS,
        open_sheet=open_sheet,
        split=split,
        odds=action_wording.odds_sides(split) if split else [],
        foes_title=action_wording.foes_title(view.foes),
        foes=[
            (foe, *action_wording.gauge_of(foe), action_wording.foe_words(foe))
            for foe in sorted(foes, key=lambda foe: foe.look == "dead")
        ],
        many_foes=len(foes) > _MOST_FOE_ROWS,
        gauge_steps=action_wording.GAUGE_STEPS,
        rolled=action_wording.last_roll(entries, view.moment),
        entries=entries[::-1],
    )


def main_page(name: str, game_html: str, choices: ViewerChoices) -> str:
    return _render("main.html", name=name, game=game_html, choices=choices)


def recap_page(view: PublicView, choices: ViewerChoices) -> str:
    """Returns the recaps of the last two evenings, since the last may have only just begun."""
    recaps = [recap.page(view)]
    if view.evening > 1:
        # The master may have skipped a number.
        with suppress(Refusal):
            recaps.append(recap.page(view, view.evening - 1))
    return _render("recap.html", name=view.name, recaps=recaps, choices=choices)


def waiting_page(text: str, choices: ViewerChoices) -> str:
    """Returns a page that says why there is nothing to show yet, and loads itself again."""
    return _render("waiting.html", name="gm-console", text=text, choices=choices)


def style_sheet() -> str:
    return _TEMPLATES.get_template("players.css").render()


def _render(template: str, **values: Any) -> str:
    words = {
        "back": _("Back to the game"),
        "behind": _("The campaign cannot be saved or read just now, so this page may be out of date."),
        "close": _("Close the sheet"),
        "dark": _("Dark theme"),
        "journal": _("Journal"),
        "last_roll": _("Last roll"),
        "light": _("Light theme"),
        "lost": _("The console is not answering, so this page may be out of date. If that lasts, scan its code again."),
        "nothing": _("Nothing is written here yet"),
        "recap": _("Recap"),
    }
    return _TEMPLATES.get_template(template).render(language=language(), words=words, **values)


def _card(member: Member, soonest: int) -> MemberCard:
    harms = party_wording.harms_of(member) if member.hp is None and member.alive else []
    figure = party_wording.figure_of(member)
    figure_is_exact = figure.is_countdown and figure.text == str(member.dies_in)
    return MemberCard(
        member,
        figure,
        party_wording.death_style(member, soonest),
        gauges.countdown(member.dies_in, width=100) if member.dies_in and not figure_is_exact else "",
        [_track_bar(harm) for harm in harms],
        party_wording.news_of(member),
        " · ".join(filter(None, [member.class_text, party_wording.armour_of(member)])),
    )


def _track_bar(harm: party_wording.Harm) -> TrackBar:
    full, empty = gauges.track_bar(harm.points, harm.limit, _TRACK_CELLS)
    number = str(harm.points or track_text.NO_HARM)
    return TrackBar(track_text.meaning(harm.track), number, harm.style, len(full.text), len(empty.text))
