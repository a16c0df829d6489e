"""Casting a class spell from memory or a scroll, and the menu entries for the cures that a patient can be given."""

from collections.abc import Iterator, Sequence
from functools import partial

from gm_console.commands.who import who_text
from gm_console.model.creature import Creature
from gm_console.model.refusal import N_
from gm_console.model.timer import Timer
from gm_console.reading import spell_names
from gm_console.rules import needs
from gm_console.rules.classic import magic_items, spell_lists
from gm_console.rules.classic.class_spells import would_help
from gm_console.rules.classic.cures_at_hand import able_to_help, helpful_cure_in
from gm_console.rules.classic.items import item_name
from gm_console.rules.classic.spell_lists import SPELLS, ClassSpell
from gm_console.text import spell_text
from gm_console.text.language import _
from gm_console.text.phrases import fill, to_text
from gm_console.ui.console.cards.card_choice import summary_card
from gm_console.ui.dialogs.action import Action, any_classic
from gm_console.ui.dialogs.classic.class_spell_targets import target_page
from gm_console.ui.dialogs.classic.preparing_spells import prepare_for
from gm_console.ui.dialogs.gear.supplies import use_up, within_reach
from gm_console.ui.dialogs.menu_entries import RowAction, StartDialog, dialog_entry
from gm_console.ui.dialogs.playing import command, play
from gm_console.ui.selection import in_order
from gm_console.ui.session import Session
from gm_console.ui.toolkit.lines import Span
from gm_console.ui.toolkit.pages.menu import Menu
from gm_console.ui.toolkit.pages.options import Option, filtered, numbered
from gm_console.ui.toolkit.pages.page import AGAIN, Dialog, Key


class _SpellMenu(Menu[StartDialog]):
    """The menu of a caster's spells.

    If `free_form` is set, typing a letter starts that dialog, and the letter begins the text of the spell's effect.
    """

    free_form: StartDialog | None = None

    def ask(self) -> Dialog[StartDialog | None]:
        self.held = ()
        return super().ask()

    def press(self, key: str) -> bool:
        if self.held or (self.free_form and len(key) == 1 and key.isalpha() and not self.searching):
            self.held = [*self.held, key]
            return True
        return super().press(key)

    def work(self) -> bool:
        """Closes the menu with `free_form` as its answer, if a letter has been typed.

        The keys typed so far are in `held`, and are passed on to the next page.
        """
        if self.held:
            self.close(self.free_form)
        return False

    def keys(self) -> list[Key]:
        *own, back = super().keys()
        if self.free_form:
            own.append(Key("a-z", _("free-form")))
        return [*own, back]


def cast_memorised(session: Session, caster: Creature, others: Sequence[RowAction] = ()) -> Dialog[object]:
    """Shows a menu of the caster's prepared spells and scrolls, and casts the one chosen.

    `others` are more entries for the menu, which start free-form spells. A spent spell stays in the list, dimmed, so
    that every spell keeps its digit.
    """
    tables, book = session.tables, caster.memorised

    def row(key: str) -> RowAction:
        marks = sorted(("○" if spell.spent else "●" for spell in book.spells if spell.spell == key), reverse=True)
        known = SPELLS.of(tables).get(key)
        summary = spell_text.summary(tables, caster, known) if known else ""
        cells = [Span(to_text(spell_lists.name_of(tables, key))), Span("".join(marks), "good"), Span(summary, "dim")]
        return Option(partial(_cast, session, caster, key), cells, dim="●" not in marks)

    spells = [row(key) for key in dict.fromkeys(spell.spell for spell in book.spells)]
    options = [
        *spells,
        *others,
        *_scrolls(session, caster),
        dialog_entry(_("Prepare spells"), partial(prepare_for, session, caster)),
        dialog_entry(_("From a scroll"), partial(read_scroll, session, caster)),
    ]
    start = next(place for place, option in enumerate(options) if not option.dim)
    free_form = others[0].value if len(others) == 1 and not caster.ready_ritual else None
    hint = [Span(_("Pick a spell, or type the effect of a free-form one."), "dim")] if free_form else []
    menu = _SpellMenu(f"{_('Cast a spell')} · {caster.name}", numbered(options), start=start, above=lambda: hint)
    menu.free_form = free_form

    def begin(chosen: StartDialog) -> Dialog[object]:
        before = session.state
        yield from chosen()
        return AGAIN if session.state is before else None

    return menu.until(begin)


def _scrolls(session: Session, caster: Creature) -> Iterator[RowAction]:
    """Yields a menu entry for each scroll, in the caster's pack or the stash, whose name says which spell it holds.

    Choosing the entry casts the spell and uses the scroll up.
    """
    for scroll in within_reach(session, caster):
        if key := magic_items.spell_of(session.tables, scroll.item):
            summary = spell_text.summary(session.tables, caster, SPELLS.of(session.tables)[key])
            name, spend = to_text(item_name(session.tables, scroll.item)), scroll.used_by(session, caster)
            cells = [Span(name), Span(f"×{scroll.item.count}", "good"), Span(summary, "dim")]
            yield Option(partial(_cast, session, caster, key, scroll=True, spend=spend), cells)


def read_scroll(session: Session, reader: Creature | None = None) -> Dialog[object]:
    """Lets the master pick any class spell, and casts it as if from a scroll, without spending anything.

    This is for a scroll that is not listed in anyone's gear. `reader` defaults to the selected creature.
    """
    caster, tables = reader or session.targets()[0], session.tables
    needs.able_to_attack(caster)
    spells = sorted(SPELLS.of(tables).items(), key=lambda pair: to_text(pair[1].term))
    levels = (spell_lists.listing_for(tables, caster, spell).level for _key, spell in spells)
    options = [
        Option(key, [to_text(spell.term), Span(fill("level {level}", level=level), "dim")])
        for (key, spell), level in zip(spells, levels, strict=True)
    ]
    menu = Menu(
        fill("From a scroll · {who}", who=caster.name),
        filtered(options, cells=1),
        prompt=_("Spell"),
        below=lambda key: [Span(spell_text.about(tables, caster, SPELLS.of(tables)[key]), "dim")],
    )

    def cast(key: str) -> Dialog[object]:
        return (yield from _cast(session, caster, key, scroll=True)) or AGAIN

    return menu.until(cast)


def _cast(
    session: Session, caster: Creature, key: str, *, scroll: bool = False, spend: Sequence[str] = ()
) -> Dialog[object]:
    """Asks for the spell's targets, if it takes any, and casts it."""
    needs.able_to_attack(caster)
    if not scroll:
        spell_names.ready_spell_named(session.tables, caster, key)
    spell = SPELLS.of(session.tables).get(key)
    cast = partial(cast_on, session, caster, key, scroll=scroll, spend=spend)
    if spell and (page := target_page(session, caster, spell)):
        return page.until(lambda chosen: cast([chosen] if isinstance(chosen, Creature) else chosen))
    return cast([])


def cast_on(
    session: Session,
    caster: Creature,
    key: str,
    targets: Sequence[Creature],
    *,
    scroll: bool,
    spend: Sequence[str] = (),
    paralysis: bool = False,
) -> Dialog[object]:
    """Casts the class spell with this `key` on the targets, and shows the result on a card.

    With `scroll`, no prepared spell is spent, and `spend` holds any commands that use up the scroll. With `paralysis`,
    a cure ends paralysis instead of healing.
    """
    name = to_text(spell_lists.name_of(session.tables, key))
    who, on = who_text([caster]), who_text(targets) or None
    line = command("spell", who=who, spell=name, targets=on, scroll=scroll, paralysis=paralysis)
    if outcome := (yield from play(session, line, *spend)):
        session.card = summary_card(caster.name, outcome.events[1:], name)
    return outcome


def ready_cures(session: Session, patient: Creature, timers: Sequence[Timer] = ()) -> Iterator[RowAction]:
    """Yields a menu entry for each prepared spell or potion that would help the patient, and that its side has at hand.

    If `timers` are given, only the cures that treat one of them are offered.
    """
    tables = session.tables
    helpers = able_to_help(in_order(session.state.creatures), patient)
    for caster in helpers:
        for key in dict.fromkeys(spell.spell for spell in caster.memorised.ready):
            if spell := SPELLS.of(tables).get(key):
                yield from _spell_offers(session, caster, key, spell, patient, timers)
    for potion in within_reach(session, patient, helpers):
        if cure := helpful_cure_in(tables, potion.item, patient, timers):
            note = Span(fill("heals {dice}", dice=tables.body.cures[cure]), "dim")
            name = to_text(item_name(tables, potion.item))
            begin = partial(use_up, session, [patient], potion.used_by(session, patient), name)
            yield Option(begin, [f"{name} · {potion.place}", note])


def _spell_offers(
    session: Session, caster: Creature, key: str, spell: ClassSpell, patient: Creature, timers: Sequence[Timer]
) -> Iterator[RowAction]:
    label = f"{to_text(spell.term)} · {caster.name}"
    cast = partial(cast_on, session, caster, key, [patient], scroll=False)
    world, tables = session.state.world, session.tables
    if would_help(tables, world, spell, patient, timers):
        summary = spell_text.summary(tables, caster, spell) if patient.alive else _("comes back to life")
        yield Option(cast, [label, Span(summary, "dim")])
    if would_help(tables, world, spell, patient, timers, paralysis=True):
        yield Option(partial(cast, paralysis=True), [label, Span(_("ends the paralysis"), "dim")])


ACTIONS: tuple[Action, ...] = (Action((), N_("Cast a class spell from a scroll"), read_scroll, any_classic),)
