"""What to point out before time is skipped."""

from collections.abc import Sequence

from gm_console.dice.rolls import DiceMode
from gm_console.engine.skip import DeadlySkipError
from gm_console.model.creature import Creature
from gm_console.text.language import _
from gm_console.text.phrases import fill, phrase_text
from gm_console.ui.lines import Span
from gm_console.ui.pages.menu import Menu
from gm_console.ui.pages.options import Option, numbered
from gm_console.ui.pages.page import Dialog


def face_deaths(deadly: DeadlySkipError, short: str, going_on: str) -> Dialog[str | None]:
    """The command to run instead of a skip that would kill, if any."""
    options = [Option("", [_("Cancel")]), Option(going_on, [Span(_("Go on regardless"), "danger")])]
    if rounds := deadly.first - 1:
        options.insert(1, Option(short, [fill("Stop one round short, after {rounds:duration}", rounds=rounds)]))
    warnings = [Span(f"! {phrase_text(death)}", "danger") for death in deadly.deaths]
    return Menu(_("Someone would die"), options, above=lambda: warnings).unasked().ask()


def splint_first(limping: Sequence[Creature]) -> Dialog[bool | None]:
    options = [Option(True, [_("Splint first, then go on")]), Option(False, [_("Go on without a splint")])]
    warnings = [
        Span(fill("! {who} has a broken limb that will not knit unsplinted", who=c.name), "warn") for c in limping
    ]
    return Menu(_("Before time passes"), numbered(options), above=lambda: warnings).ask()


def who_rolls_many(rounds: int, asking: DiceMode) -> Dialog[DiceMode | None]:
    options = [
        Option[DiceMode]("console", [_("Let the console roll them all")]),
        Option(asking, [_("Ask for each roll")]),
    ]
    many = fill("Recovering for {rounds:duration} takes many rolls.", rounds=rounds)
    return Menu(_("Before time passes"), numbered(options), above=lambda: [many]).ask()
