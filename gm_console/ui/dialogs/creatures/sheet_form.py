"""The form for a whole sheet, whether classic, Dispari or both, and the dialog that makes a new creature with it."""

import re
from collections.abc import Collection, Iterator, Sequence

from gm_console.commands.verb_table import VERBS
from gm_console.commands.who import who_text
from gm_console.model import limits
from gm_console.model.creature import Creature
from gm_console.model.refusal import N_, Refusal
from gm_console.model.sheet_fields import TRAILING_FIELDS
from gm_console.model.sheets import Profession
from gm_console.model.spelling import fold
from gm_console.model.vocabulary import ABILITIES, CHARACTERISTICS, ROLES, TRACKS
from gm_console.reading import values
from gm_console.rules.classic.levels import inheritance
from gm_console.rules.games import keeps_money, plays_classic
from gm_console.rules.roster import barred_to_heir
from gm_console.text.language import _, language
from gm_console.text.phrases import fill, to_text
from gm_console.ui.dialogs.one_game_form import OneGameForm, unplayed_keys
from gm_console.ui.dialogs.playing import command, dry_run, submit
from gm_console.ui.dialogs.verb_form import Layout, field_for, laid_out
from gm_console.ui.session import Session
from gm_console.ui.toolkit.lines import Span
from gm_console.ui.toolkit.pages.field import Field
from gm_console.ui.toolkit.pages.form import Form
from gm_console.ui.toolkit.pages.page import Dialog, Paragraph

LIMITS = tuple(f"{track}_max" for track in TRACKS)
RANK_HINT = N_("Foes strike those in front. Unless set, magic-users and allies with no class are at the back")
_EXAMPLES = {
    **dict.fromkeys(CHARACTERISTICS, "3"),
    **dict.fromkeys(LIMITS, "12"),
    "attacks": N_("2 claws 1d3 + paralysis, bite 1d6"),
    "hd": "2+1",
    "hurt_only_by": N_("silver or magic"),
    "magical": N_("druid 4"),
    "save": N_("F2"),
    "trades": N_("soldier 3, cook 1"),
}

# The form's two fields for professions, each with whether the professions typed in it are magical.
PROFESSIONS = {"magical": True, "trades": False}
_WHO: Layout = (("name", "player"),)
_LAST: Layout = (*((field.name,) for field in TRAILING_FIELDS), ("notes",))
_CLASSIC: Layout = (
    N_("Class and scores"),
    ("class", "race"),
    ("level", "xp"),
    tuple(ABILITIES),
    N_("Hit points, armour and gold"),
    ("hp", "max_hp"),
    ("armour", "ac"),
    ("shield", "helmet"),
    ("gold", "xp_bonus"),
)
_MONSTER: Layout = (
    N_("In a fight"),
    ("hd", "ac"),
    ("hp", "max_hp"),
    ("attacks",),
    ("save", "morale"),
    ("xp", "regenerate"),
    ("undead", "hurt_only_by"),
    ("immune", "gets_up"),
)
_DISPARI: Layout = (
    N_("Dispari: characteristics and professions"),
    tuple(CHARACTERISTICS),
    ("trades",),
    ("magical",),
    N_("Dispari: the limits of the tracks (optional)"),
    LIMITS,
)


def _italian_only() -> Layout:
    return (("feminine",),) if language() == "it" else ()


def heirs_rule(session: Session, dead: Creature | None) -> list[Paragraph]:
    old_class, old_race = barred_to_heir(dead) if dead else (None, None)
    if not (dead and old_class and old_race):
        return []
    tables = session.tables
    name, race = tables.classes[old_class].term, tables.races[old_race].term
    text = fill(
        "In place of {who}, with {xp} XP: any class but {name}, any race but {race}.",
        who=dead.name,
        xp=inheritance(tables, dead),
        name=name,
        race=race,
    )
    return [Span(text, "dim")]


def sheet_form(
    session: Session,
    title: str,
    layout: Layout,
    texts: dict[str, str],
    extra: Sequence[Field] = (),
    above: Sequence[Paragraph] = (),
    unplayed: Collection[str] = (),
) -> Form:
    params, scene = VERBS["replace"].by_key | VERBS["dispari"].by_key | VERBS["set"].by_key, session.scene
    own = {
        "trades": (_("Professions"), _("Each with its rating, which adds that many dice to a test")),
        "magical": (_("Magic"), _("A magical profession: its rating and MEN are the DA, the dice to cast with")),
    }

    def field(key: str) -> Field:
        text, example = texts.get(key, ""), _(_EXAMPLES[key]) if key in _EXAMPLES else ""
        if key in own:
            return Field(key, own[key][0], text, hint=own[key][1], example=example)
        if key == "rank":
            return field_for(params[key], scene, text, required=bool(text), hint=_(RANK_HINT))
        return field_for(params[key], scene, text, required=key in ("name", "role"), example=example)

    rows = [*laid_out(layout, field), *([extra] if extra else [])]
    return OneGameForm(title, rows, unplayed, above=above, stepwise=True)


def _professions(text: str, magic: bool) -> Iterator[Profession]:
    for part in filter(str.strip, re.split(r"(?<=\d)\s*[,;]", text)):
        if not (found := re.fullmatch(r"\s*(.*?[^\s:])[\s:]+(\d+)\s*", part)):
            raise Refusal("“{text}” is not a profession and its rating, such as druid 4.", text=part.strip())
        yield Profession(found[1], values.number(found[2], 0, limits.CHARACTERISTIC), magic)


def dispari_lines(form: Form, before: Sequence[Profession]) -> list[str]:
    """Returns the commands that write the form's Dispari fields, if it shows them."""
    if not form.fields.keys() >= PROFESSIONS.keys():
        return []
    who = form["name"]
    numbers = {key: form[key] or "0" for key in (*CHARACTERISTICS, *LIMITS) if form.fields[key].changed}
    lines = [command("dispari", who=who, **numbers)] if numbers else []
    if not any(form.fields[key].changed for key in PROFESSIONS):
        return lines
    now = [profession for key, magic in PROFESSIONS.items() for profession in _professions(form[key], magic)]
    names = {fold(profession.name) for profession in now}
    lines += [
        command("profession", who=who, profession=p.name, rating="none") for p in before if fold(p.name) not in names
    ]
    return lines + [
        command("profession", who=who, profession=p.name, rating=p.rating, magic=p.magic)
        for p in now
        if p not in before
    ]


def keys_of(form: Form, verb: str) -> list[str]:
    """Returns the keys of the form's fields that the verb also has as parameters."""
    return [key for key in form.fields if key in VERBS[verb].by_key]


def type_in_sheet(
    session: Session, dead: Creature | None, *, classic: bool, ally: bool = False, name: str = "", wage: str = ""
) -> Dialog[None]:
    """Asks for a new character's or ally's whole sheet, and adds the creature, as the heir of `dead` if that is given.

    Without `classic`, the classic fields are left out. Empty scores and hit points are rolled only if the master ticks
    “Roll blanks”.
    """
    layout = for_a_newcomer(classic=classic, ally=ally, heir=bool(dead))
    if ally:
        layout = [*layout, *wage_rows(session, wanted=bool(wage))]
    extra = []
    if classic:
        extra.append(Field("roll", _("Roll blanks"), switch=True, hint=_("Scores and hit points that are left empty")))
    if dead:
        hint = _("Allows it all the same, as “force” does")
        extra.append(Field("force", _("Same race or class"), switch=True, hint=hint))
    if ally:
        title = _("An ally's sheet")
    else:
        title = _("A paper sheet") if classic else _("A Dispari sheet")
    # A sheet of the game that the master has just asked for is shown whole, even at a table that is new to that game.
    unplayed = unplayed_keys(session.state) if classic and plays_classic(session.state) else ()
    texts = {"name": name, "wage": wage, "player": dead.player if dead else ""}
    form = sheet_form(session, title, layout, texts, extra, heirs_rule(session, dead), unplayed)
    verb = "replace" if dead else "pc"

    def lines(_done: bool) -> list[str]:
        texts = {key: form[key] for key in keys_of(form, verb) if form[key]}
        texts |= {"role": to_text(ROLES["ally"])} if ally else {}
        first = command(verb, **({"dead": who_text([dead])} if dead else {}), **texts)
        if any(event.rolls for event in dry_run(session, first).events) and not form["roll"]:
            raise Refusal("Type the six scores and the hit points, or tick “Roll blanks”.")
        return [first, *dispari_lines(form, ())]

    if outcome := (yield from submit(session, form, lines)):
        session.select_newcomer(outcome)


def wage_rows(session: Session, *, wanted: bool = False) -> Layout:
    """Returns the row for an ally's wages, which a table with its money on paper gets only if `wanted`."""
    return [("wage", "owed")] if wanted or keeps_money(session.tables, session.state) else []


def for_a_newcomer(*, classic: bool, ally: bool, heir: bool) -> Layout:
    """Lays out the form for a new sheet. An heir is not asked for level and experience, which are inherited."""
    rows = [*_WHO, *(_CLASSIC if classic else ()), *_DISPARI, N_("The rest")]
    if classic:
        rows.append(("rank",))
    rows += [*_italian_only(), *_LAST]
    if ally:
        rows.append(("share", "morale") if classic else ("share",))
    return [row for row in rows if not (heir and row == ("level", "xp"))]


def for_editing(creature: Creature, *, dispari_only: bool) -> Layout:
    """Returns the layout of the form that edits this creature's sheet.

    The classic fields come first if the creature has hit points. Otherwise the Dispari fields come first, and with
    `dispari_only`, for a campaign that plays only Dispari, the classic ones are left out.
    """
    classic = _MONSTER if creature.stats or creature.is_foe else _CLASSIC
    if creature.hp is not None:
        sheets = [*classic, *_DISPARI]
    elif dispari_only:
        sheets = [*_DISPARI]
    else:
        sheets = [*_DISPARI, *classic]
    if creature.is_foe:
        return [("name", "hidden"), *sheets, N_("The rest"), *_italian_only(), *_LAST]
    if dispari_only:
        return [*_WHO, *sheets, N_("The rest"), ("absent",), *_italian_only(), *_LAST]
    standing = [("share", "rank")] if creature.stats else [("role", "rank"), ("share", "morale")]
    return [*_WHO, *sheets, N_("In the party"), *standing, ("absent", "encumbered"), *_italian_only(), *_LAST]
