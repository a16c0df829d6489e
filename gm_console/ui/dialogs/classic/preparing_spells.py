"""Picking the day's spells from a list, starting from those of the day before."""

from collections import Counter
from functools import partial

from gm_console.commands.who import who_text
from gm_console.model.creature import Creature
from gm_console.model.refusal import N_, Refusal
from gm_console.model.spells import MOST_SPELLS, Prepared
from gm_console.reading import spell_names
from gm_console.rules.classic import prepared_spells, spell_lists
from gm_console.rules.classic.spell_choices import preparable
from gm_console.rules.classic.spell_lists import SPELLS
from gm_console.rules.tables import Tables
from gm_console.text import spell_text
from gm_console.text.language import _, language
from gm_console.text.phrases import fill, things, to_text
from gm_console.ui.dialogs.action import Action, Hint, any_classic
from gm_console.ui.dialogs.playing import command, play
from gm_console.ui.dialogs.target_lists import pick_caster
from gm_console.ui.selection import in_order
from gm_console.ui.session import Session
from gm_console.ui.toolkit.lines import Span
from gm_console.ui.toolkit.pages.board import Board
from gm_console.ui.toolkit.pages.field import Field
from gm_console.ui.toolkit.pages.form import Form
from gm_console.ui.toolkit.pages.options import Option
from gm_console.ui.toolkit.pages.page import AGAIN, Again, Dialog, Key, Paragraph


class _SpellBoard(Board[Prepared]):
    """The list of spells to prepare. During a search, Space is part of the name and Enter adds the spell found."""

    def handle(self, key: str) -> bool:
        if self.searching and key == " ":
            return self.surface.edit(self.box, key)
        return super().handle("right" if self.searching and key == "enter" and self.options else key)

    def keys(self) -> list[Key]:
        enter, *others = super().keys()
        return [enter._replace(label=_("add")) if self.searching else enter, *others]


def prepare(session: Session) -> Dialog[None]:
    """Asks which spells each selected caster prepares, one caster after another.

    If no caster is selected, the party's caster is used, and the master picks one if there are several.
    """
    casts = partial(prepared_spells.prepares, session.tables)
    casters = [creature for creature in session.targets() if casts(creature) or creature.is_foe]
    if not casters:
        casters = [c for c in in_order(session.state.creatures) if c.in_party and casts(c)]
        if not casters:
            raise Refusal("Nobody has a class that prepares spells.")
        if len(casters) > 1:
            picked = yield from pick_caster(_("Who prepares spells?"), casters)
            casters = [picked] if picked else []
    for caster in casters:
        if not (yield from prepare_for(session, caster)):
            return


def prepare_for(session: Session, caster: Creature) -> Dialog[object]:
    tables = session.tables
    chosen = Counter(spell.replace(spent=False) for spell in caster.memorised.spells)
    listed = _in_order(tables, {*preparable(tables, caster), *chosen})

    def rows() -> list[Option[Prepared]]:
        return [_row(tables, spell, chosen[spell]) for spell in listed]

    def change(spell: Prepared, by: int) -> None:
        if chosen[spell] + by >= 0 and chosen.total() + by <= MOST_SPELLS:
            chosen[spell] += by

    def picked() -> list[Prepared]:
        return [spell for spell in listed for _copy in range(chosen[spell])]

    def type_others() -> Dialog[Again]:
        for spell in (yield from _ask_unlisted(tables, caster)) or ():
            listed[:] = _in_order(tables, {*listed, spell})
            change(spell, 1)
            board.retype("")
            board.cursor = listed.index(spell)
        return AGAIN

    def answer(done: bool) -> Dialog[object]:
        line = command(
            "prepare", who=who_text([caster]), spells=spell_names.written(tables, caster, language(), picked())
        )
        return play(session, line) if done else type_others()

    board = _SpellBoard(
        fill("Prepare spells · {who}", who=caster.name),
        rows,
        change,
        above=lambda: _summary(tables, caster, picked()),
        below=lambda spell: _about(tables, caster, spell),
        keys=[Key("+", _("not listed"), lambda: board.close(False)), Key("delete", _("start afresh"), chosen.clear)],
        enter=_("prepare"),
    )
    if not listed:
        yield from type_others()
    return (yield from board.until(answer)) if listed else None


def _in_order(tables: Tables, spells: set[Prepared]) -> list[Prepared]:
    return sorted(spells, key=lambda spell: (spell.level, to_text(spell_lists.name_of(tables, spell.spell)).casefold()))


def _row(tables: Tables, spell: Prepared, count: int) -> Option[Prepared]:
    name = Span(to_text(spell_lists.name_of(tables, spell.spell)), "strong" if count else "plain")
    level = Span(fill("level {level}", level=spell.level), "dim")
    return Option(spell, [name, level, Span("●" * count, "good") if count else Span("·", "faint")])


def _summary(tables: Tables, caster: Creature, spells: list[Prepared]) -> list[Paragraph]:
    """Returns the lines above the list: the slots used at each level, and the spells picked so far."""
    slots, used = spell_lists.slots(tables, caster), Counter(spell.level for spell in spells)
    tally = []
    for level in sorted({*slots, *used}):
        count, most = used[level], slots.get(level, 0)
        over = count > most and not caster.stats
        figure = str(count) if caster.stats else f"{count}/{most}"
        if over:
            used_slots = Span(f"{figure} !   ", "warn")
        else:
            used_slots = Span(f"{figure}   ", "good" if count == most else "strong")
        tally += [Span(fill("level {level}", level=level) + " ", "dim"), used_slots]
    names = things(prepared_spells.counted(tables, spells))
    picked = names or Span(_("Type part of a name; → adds one, ← takes one away."), "dim")
    return [tally, picked] if tally else [picked]


def _about(tables: Tables, caster: Creature, spell: Prepared) -> list[Paragraph]:
    row = SPELLS.of(tables).get(spell.spell)
    return [Span(spell_text.about(tables, caster, row) if row else " ", "dim")]


def _ask_unlisted(tables: Tables, caster: Creature) -> Dialog[list[Prepared] | None]:
    hint = _("Any spell by its name. One that the console does not know takes its level after a colon.")
    known = spell_lists.names(tables).terms()
    field = Field("spells", _("Spells"), choices=known, required=True, hint=hint, example=_("thorn whip:1, bless"))
    form = Form(fill("Prepare spells · {who}", who=caster.name), [[field]], enter=_("add"))
    return form.until(lambda _done: spell_names.read(tables, caster, field.text))


def any_ready(session: Session) -> bool:
    return any(creature.memorised.ready for creature in session.state.creatures if creature.alive)


def _selected_prepares(session: Session) -> bool:
    return bool(session.selected and session.selected.memorised.spells)


ACTIONS: tuple[Action, ...] = (
    Action(("M",), N_("Prepare class spells"), prepare, any_classic, Hint(N_("prepare"), _selected_prepares)),
)
