"""What a venom may do. Venoms differ, so a failed save only marks its victim, and the master says the rest."""

from collections.abc import Iterator
from functools import partial

from gm_console.commands.table import VERBS
from gm_console.commands.who import spell_out
from gm_console.model.creature import Creature
from gm_console.model.refusal import N_
from gm_console.model.timer import Bonuses, Timer
from gm_console.model.words import CONDITIONS, Condition
from gm_console.text.language import _
from gm_console.text.phrases import plain
from gm_console.ui.flows.captions import heading
from gm_console.ui.flows.fight.choices import killed
from gm_console.ui.flows.offers import RowAction, dialog, offer
from gm_console.ui.flows.play import command, play, submit
from gm_console.ui.flows.verb_form import field_for
from gm_console.ui.pages.field import TICKED
from gm_console.ui.pages.form import Form
from gm_console.ui.pages.menu import Option
from gm_console.ui.pages.page import Flow
from gm_console.ui.session import Session

# The state that each leaves, and the fields of `effect` that it asks for, with a likely answer.
_LASTING: tuple[tuple[str, Condition, dict[str, str]], ...] = (
    (N_("Kills after a while"), "poisoned", {"duration": "1d4t", "kills": TICKED}),
    (N_("Hurts each round"), "poisoned", {"damage": "1", "duration": "2d6"}),
    (N_("Weakens"), "poisoned", {"duration": "1d6t", "to_hit": "-2", "to_damage": "", "to_ac": "", "to_save": "-2"}),
    (N_("Paralyses"), "paralysed", {"duration": "2d4t"}),
    (N_("Puts to sleep"), "asleep", {"duration": "2d4t"}),
)


def undecided(timer: Timer) -> bool:
    return timer.state == "poisoned" and timer.ends is None and not timer.drain and timer.bonuses == Bonuses()


def venoms(session: Session, victim: Creature) -> Iterator[RowAction]:
    for digit, (label, state, texts) in enumerate(_LASTING, 1):
        fixed = {"label": plain(CONDITIONS[state])}
        yield dialog(_(label), partial(_ask, session, victim, _(label), "effect", fixed, texts), str(digit))
    hurts = _("Hurts once")
    yield dialog(hurts, partial(_ask, session, victim, hurts, "damage", {}, {"amount": "2d6"}), "6")
    yield Option(partial(play, session, killed(spell_out([victim]))), [_("Kills now")], "7")


def venom_menu(session: Session, victim: Creature) -> Flow[None]:
    return offer(heading(_("What the venom does"), [victim]), list(venoms(session, victim)))


def _ask(
    session: Session, victim: Creature, title: str, verb: str, fixed: dict[str, str], texts: dict[str, str]
) -> Flow[object]:
    """It takes the place of the bare mark, unless ending that would end another poison with it."""
    who, scene = spell_out([victim]), session.scene
    form = Form(
        heading(title, [victim]), [[field_for(VERBS[verb].by_key[k], scene, text)] for k, text in texts.items()]
    )
    secret = verb == "effect" and any(timer.secret for timer in victim.timers if undecided(timer))
    alone = all(undecided(timer) for timer in victim.timers if timer.state == "poisoned")
    first = [command("clear", who=who, label=plain(CONDITIONS["poisoned"]))] * alone
    more = {"secret": True} if secret else {}
    return submit(session, form, lambda _done: [*first, command(verb, who=who, **fixed, **more, **form.given())])
