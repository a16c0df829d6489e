"""Showing and editing a creature's whole sheet, and listing the party's dead."""

from msgspec import structs

from gm_console.commands.parser import ArgumentError
from gm_console.commands.verb_table import VERBS
from gm_console.commands.who import who_text
from gm_console.model.creature import Creature
from gm_console.model.money import in_gold
from gm_console.model.refusal import Refusal
from gm_console.model.sheet_fields import SHEET_FIELDS, NumberValue
from gm_console.model.vocabulary import RANKS, ROLES
from gm_console.rules.classic import armour_and_load
from gm_console.rules.classic.ranks import rank_of
from gm_console.rules.games import plays_classic
from gm_console.text import roster_text
from gm_console.text.language import _
from gm_console.text.monster_text import key_texts
from gm_console.text.phrases import death, fill, to_text
from gm_console.text.quantities import when
from gm_console.text.sheet_text import GAP
from gm_console.ui.console.work_pane import sheet_lines, sheet_title
from gm_console.ui.dialogs.creatures.sheet_form import (
    PROFESSIONS,
    dispari_lines,
    for_editing,
    keys_of,
    sheet_form,
    wage_rows,
)
from gm_console.ui.dialogs.one_game_form import unplayed_keys
from gm_console.ui.dialogs.playing import command, submit
from gm_console.ui.session import Session
from gm_console.ui.toolkit.labelled import labelled
from gm_console.ui.toolkit.pages.field import TICKED, Field
from gm_console.ui.toolkit.pages.page import Dialog
from gm_console.ui.toolkit.pages.reader import Reader


def _as_typed(session: Session, creature: Creature) -> dict[str, str]:
    """Returns the text that each field of the sheet form starts with, by key."""
    tables, sheet, stats, dispari = session.tables, creature.classic, creature.stats, creature.dispari

    texts: dict[str, object] = {
        "name": creature.name, "hidden": TICKED if creature.hidden else None, "gold": creature.pack.gold,
        "hp": creature.hp, "max_hp": creature.max_hp, "armour": tables.armour[creature.armour].term,
        "race": creature.race and tables.races[creature.race].gendered(creature.feminine),
        "role": ROLES[creature.role], "share": creature.share,
        "encumbered": {None: "auto", True: _("yes"), False: _("no")}[creature.encumbered],
    }  # fmt: skip
    for name, copper in structs.asdict(creature.account).items():
        texts[name] = in_gold(copper) or None
    if rank := rank_of(creature):
        texts["rank"] = RANKS[rank]
    for name in SHEET_FIELDS:
        if value := getattr(creature, name):
            texts[name] = TICKED if value is True else value
    if sheet:
        texts |= {
            "class": tables.classes[sheet.class_key].gendered(creature.feminine),
            "level": sheet.level,
            "xp": sheet.xp,
            "morale": sheet.morale,
        }
        texts |= sheet.scores.items()
        texts |= {
            "xp_bonus": sheet.xp_bonus,
            "ac": armour_and_load.standing_armour_class(tables, creature),
        }
    if stats:
        texts |= key_texts(tables, stats).items()
    if dispari:
        texts |= dispari.characteristics.items()
        texts |= {f"{track}_max": limit for track, limit in dispari.limits.items()}
        for key, magic in PROFESSIONS.items():
            texts[key] = [f"{p.name} {p.rating}" for p in dispari.professions if p.magic == magic]
    return {key: to_text(value) for key, value in texts.items() if value is not None}


def _when_emptied(field: Field) -> str:
    """Returns the value that an emptied field stands for, such as "no" for a tick box, or "" if it has none."""
    if field.switch or field.key == "undead":
        return _("no")
    if field.key in SHEET_FIELDS and isinstance(SHEET_FIELDS[field.key].kind, NumberValue):
        return "0"
    return {"regenerate": "0", "wage": "0", "owed": "0", "hurt_only_by": "none", "immune": "none"}.get(field.key, "")


def edit_sheet(session: Session, creature: Creature) -> Dialog[object]:
    """Opens the form that edits the creature's sheet, and saves only the fields that the master changed.

    Damaged armour is therefore not replaced by new, and an armour class that was not edited is still worked out from
    the armour.
    """
    title = fill("The sheet of {who}", who=creature.name)
    classic = plays_classic(session.state) or creature.hp is not None
    layout, unplayed = for_editing(creature, dispari_only=not classic), unplayed_keys(session.state, [creature])
    if creature.is_ally:
        layout = [*layout, *wage_rows(session)]
    form = sheet_form(session, title, layout, _as_typed(session, creature), unplayed=unplayed)
    if "role" in form.fields:
        form.fields["role"].choices = [ROLES["character"], ROLES["ally"]]

    def lines(_done: bool) -> list[str]:
        fields = (form.fields[key] for key in keys_of(form, "set"))
        changed = {field.key: field.text or _when_emptied(field) for field in fields if field.changed}
        for key, text in changed.items():
            if not text and key not in SHEET_FIELDS:
                raise ArgumentError(VERBS["set"].by_key[key], Refusal("It cannot be empty."))
        first = [command("set", who=who_text([creature]), **changed)] if changed else []
        return first + dispari_lines(form, creature.dispari.professions if creature.dispari else ())

    return submit(session, form, lines)


def show_sheet(session: Session, chosen: Creature | None = None) -> Dialog[None]:
    creature, tables, world = chosen or session.selected or session.targets()[0], session.tables, session.state.world
    page = Reader(
        sheet_title(tables, creature),
        lambda width: sheet_lines(tables, world, creature, width),
        fleeting=True,
        enter=_("edit"),
    )
    if (yield from page.ask()):
        yield from edit_sheet(session, creature)


def fallen(session: Session) -> Dialog[object]:
    dead = [(c.death, c) for c in session.state.creatures if c.in_party and c.death]
    rows = []
    for end, creature in sorted(dead, key=lambda pair: pair[0].at):
        heir = session.state.creature(end.heir)
        parts = [roster_text.class_text(session.tables, creature), creature.player, when(end.at), death(end)]
        if heir:
            parts.append(fill("then {who}", who=heir.name))
        rows.append((creature.name, GAP.join(filter(None, parts))))
    rows = rows or [("", _("No character has died."))]
    return Reader(_("The roll of the fallen"), lambda width: labelled(rows, width), fleeting=True).ask()
