"""New foes: by keys, from a pasted stat line, or from the bestiary."""

from gm_console.commands import statline
from gm_console.commands.table import VERBS
from gm_console.model.monsters import Monster
from gm_console.model.refusal import Refusal
from gm_console.model.spelling import fold
from gm_console.text import journal
from gm_console.text.language import _
from gm_console.text.phrases import fill, say
from gm_console.text.sheet import GAP, monster_text
from gm_console.ui.flows.play import command, play, preview
from gm_console.ui.flows.verb_form import field_for
from gm_console.ui.lines import Span
from gm_console.ui.pages.form import Form
from gm_console.ui.pages.menu import Menu, Option, filtered
from gm_console.ui.pages.page import AGAIN, Again, Flow, Key, Paragraph
from gm_console.ui.session import Session

_ROWS = (("name",), ("count", "as"), ("hd", "hp"), ("ac", "damage"), ("morale", "save"), ("xp", "hidden"), ("dispari",))
_DISPARI_ROWS = (("name",), ("count", "dispari"), ("magic", "hidden"), ("hd", "hp"), ("ac", "damage"))
_NOTES_SHOWN = 150


def _pick_monster(session: Session) -> Flow[Monster | None]:
    tables, monsters = session.tables, sorted(session.state.bestiary, key=lambda monster: fold(monster.name))
    options = [
        Option(monster, [monster.name, Span(f"{monster.stats.hd if monster.stats else ''}", "dim")])
        for monster in monsters
    ]
    return Menu(
        _("The bestiary"),
        filtered(options),
        prompt=_("Search"),
        header=("", _("Hit dice")),
        below=lambda monster: [
            Span(monster_text(tables, monster), "accent"),
            Span(monster.notes[:_NOTES_SHOWN], "dim"),
        ],
    ).ask()


def from_bestiary(session: Session) -> Flow[None]:
    if monster := (yield from _pick_monster(session)):
        yield from new_foes(session, monster)


def _as_read(session: Session, line: str) -> list[Paragraph]:
    """How the form was understood, from a trial run of its command."""
    if isinstance(outcome := preview(session, line), Refusal):
        return [Span(say(outcome), "warn")]
    new = outcome.campaign.state.creatures[len(session.state.creatures) :]
    first, rolled = new[0], any(event.rolls for event in outcome.events)
    each = () if rolled else tuple(dict.fromkeys(foe.hp for foe in new if foe.hp))
    numbers = monster_text(session.tables, Monster(first.name, first.stats, first.dispari, each)).split(GAP)
    names = first.name if len(new) == 1 else f"{first.name} … {new[-1].name}"
    rows: list[Paragraph] = [[Span(names, "accent"), *(f"{GAP}{part}" for part in numbers if part)]]
    if not first.stats and not first.dispari:
        rows.append(Span(f"! {_('With no hit dice or hit points, its harm goes on the PF track.')}", "warn"))
    rows += [Span(f"! {journal.sentence(e)}", "warn") for e in outcome.events if e.kind.startswith("warning")]
    return [*rows, *([Span(fill("Notes: {notes}", notes=first.notes[:_NOTES_SHOWN]), "dim")] if first.notes else [])]


def new_foes(session: Session, monster: Monster | None = None) -> Flow[None]:
    params, scene = VERBS["foe"].by_key, session.scene
    layout = _DISPARI_ROWS if session.dispari_only else _ROWS
    rows = [[field_for(params[key], scene) for key in row] for row in layout]
    rows[0][0].join, rows[0][0].hint = statline.one_line, _("Type a name, or paste a stat line")

    def line() -> str:
        return command("foe", **form.given())

    def use(monster: Monster | None) -> None:
        if monster:
            form.fill(name=monster.name, count=str(len(monster.hp) or 1))
            form.go_to(form.fields["count"])

    form = Form(
        _("New foes"),
        rows,
        below=lambda: _as_read(session, line()) if form["name"] else [],
        keys=[Key("ctrl+f", _("bestiary"), lambda: form.close(False))] * bool(session.state.bestiary),
        enter=_("add"),
    )
    use(monster)

    def add(done: bool) -> Flow[Again | None]:
        if not done:
            use((yield from _pick_monster(session)))
            return AGAIN
        if outcome := (yield from play(session, line())):
            session.select_newcomer(outcome)
        return None

    return form.until(add)
