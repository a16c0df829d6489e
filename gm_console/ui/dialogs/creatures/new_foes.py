"""New foes and allies: from the bestiary, from a pasted stat line, or by their numbers."""

from typing import Literal

from gm_console.commands.verb_table import VERBS
from gm_console.model.money import gold_text
from gm_console.model.refusal import N_
from gm_console.model.vocabulary import CHARACTERISTICS
from gm_console.reading import amounts
from gm_console.reading.stat_lines.pasted_text import one_line
from gm_console.rules.classic.wages import PLAIN_HIRELING
from gm_console.rules.games import keeps_money, plays_classic
from gm_console.text.language import _
from gm_console.text.phrases import fill, to_text
from gm_console.ui.dialogs.action import Action, Hint
from gm_console.ui.dialogs.creatures.foe_preview import as_read, numbers_of
from gm_console.ui.dialogs.creatures.monster_list import Catalogue, MonsterPick
from gm_console.ui.dialogs.creatures.sheet_form import RANK_HINT, type_in_sheet
from gm_console.ui.dialogs.glossary import CHARACTERISTIC_MEANINGS, track_meaning
from gm_console.ui.dialogs.one_game_form import OneGameForm, unplayed_keys
from gm_console.ui.dialogs.playing import command, play
from gm_console.ui.dialogs.verb_form import field_for
from gm_console.ui.session import Session
from gm_console.ui.toolkit.lines import Span
from gm_console.ui.toolkit.pages.field import Field
from gm_console.ui.toolkit.pages.page import AGAIN, Again, Dialog, Paragraph

BringVerb = Literal["foe", "ally"]

_TITLES = {"foe": N_("New foes"), "ally": N_("New ally")}
_CLASSIC_LAYOUT = (
    ("hd", "hp"), ("ac", "morale"), ("attacks",), ("save", "xp"),
    N_("Specials"), ("undead", "regenerate"), ("hurt_only_by", "dispari"), ("notes",),
)  # fmt: skip
_DISPARI_LAYOUT = (tuple(CHARACTERISTICS), ("pf_limit", "magic"), ("notes",))
_EXAMPLES: dict[str, str] = {
    "cor": "2",
    "des": "3",
    "ego": "2",
    "men": "1",
    "hd": "2+1",
    "hp": "9",
    "ac": "9",
    "morale": "7",
    "attacks": N_("2 claws 1d3 + paralysis, bite 1d6"),
    "save": N_("F2"),
    "regenerate": "3",
    "dispari": "2/3/2/1",
    "pf_limit": "8",
    "magic": N_("druid 4"),
}
_HINTS = {
    "name": N_("Type a name, or paste a stat line"),
    "as": N_("What it is called at the table, if that is not the name above"),
    "count": N_("A number, or dice. Empty is one"),
    "hp": N_("One number for all, or one each: 9,7,4. Empty is rolled"),
    "attacks": N_("A comma parts attacks, and “or” whole routines. Riders: paralysis, poison, petrification, drain"),
    "undead": N_("Yes, or the hit dice that it is turned as"),
    "rank": RANK_HINT,
    "regenerate": N_("Hit points back each round"),
    "hidden": N_("Players see nothing of it until it is revealed"),
}


def bring(session: Session, verb: BringVerb) -> Dialog[object]:
    def line(pick: MonsterPick) -> str:
        return command(verb, name=pick.name, count=pick.how_many or None, **_own_keys(session, pick))

    def preview(pick: MonsterPick) -> list[Paragraph]:
        if pick.then != "bring":
            return []
        wage = [fill("{wage} a day", wage=gold_text(amounts.read(pick.wage).copper))] if pick.wage else []
        return [*as_read(session, line(pick)), *(Span(text, "strong") for text in wage)]

    def use(pick: MonsterPick) -> Dialog[Again | None]:
        """Adds the monster picked, or opens its form. Returns AGAIN, which reopens the list, if that is cancelled."""
        if pick.then == "sheet":
            classic = plays_classic(session.state)
            yield from type_in_sheet(session, None, classic=classic, ally=True, name=pick.name, wage=pick.wage)
            return None
        added = yield from _add(session, line(pick)) if pick.then == "bring" else _foe_form(session, verb, pick)
        return None if added else AGAIN

    catalogue = Catalogue(session, _(_TITLES[verb]), preview, sheet=verb == "ally")
    return _foe_form(session, verb, MonsterPick()) if catalogue.empty and verb == "foe" else catalogue.until(use)


def _own_keys(session: Session, pick: MonsterPick) -> dict[str, str]:
    """Returns the keys of `ally` that give the pick its wage and, if it is a hireling, its numbers."""
    numbers = PLAIN_HIRELING if pick.hireling and plays_classic(session.state) else {}
    return numbers | ({"wage": pick.wage} if pick.wage else {})


def _command(verb: BringVerb, texts: dict[str, str]) -> str:
    """Returns the command for the form's `texts`, with COR, DES, EGO and MEN joined as in `dispari=2/3/2/1`."""
    ratings = [texts.get(name, "") for name in CHARACTERISTICS]
    others = {key: text for key, text in texts.items() if key not in CHARACTERISTICS}
    return command(verb, **others | ({"dispari": "/".join(ratings)} if all(ratings) else {}))


def _add(session: Session, line: str) -> Dialog[bool]:
    if outcome := (yield from play(session, line)):
        session.select_newcomer(outcome)
    return outcome is not None


def _foe_form(session: Session, verb: BringVerb, pick: MonsterPick) -> Dialog[bool | None]:
    """Opens the form for a new foe or ally. An empty field keeps the value from the bestiary or the stat line."""
    with_wage = verb == "ally" and (pick.wage or keeps_money(session.tables, session.state))
    layout = (
        ("name", "wage") if with_wage else ("name",),
        *([("count", "as", "hidden")] if verb == "foe" else [("count", "as"), ("share", "rank")]),
        *(_CLASSIC_LAYOUT if plays_classic(session.state) else _DISPARI_LAYOUT),
    )
    texts = {"name": pick.name, "count": pick.how_many} | _own_keys(session, pick)

    def known_numbers() -> dict[str, str] | None:
        return numbers_of(session, command(verb, name=form["name"])) if form["name"] else None

    def line() -> str:
        """Returns the `foe` or `ally` command for the form as it is now filled in.

        Giving some fields makes the command ignore the bestiary's other numbers. In that case those numbers, which the
        form showed in its empty fields, are written into the command too.
        """
        given, known = form.given(), known_numbers() or {}
        kept = {key: text for key, text in known.items() if text and key not in given}
        result = numbers_of(session, _command(verb, given)) or {}
        return _command(verb, given if kept.items() <= result.items() else kept | given)

    def below() -> list[Paragraph]:
        """Returns the preview, and makes each empty field show the monster's own value, or else an example."""
        known = known_numbers()
        for key, field in form.fields.items():
            example = fill("e.g. {example}", example=_(_EXAMPLES[key])) if key in _EXAMPLES else ""
            field.box.example = example if known is None else known.get(key, "")
        return as_read(session, line()) if form["name"] else []

    def add(_done: bool) -> Dialog[bool | Again]:
        empty = [name for name in CHARACTERISTICS if name in form.fields and not form[name]]
        if 0 < len(empty) < len(list(CHARACTERISTICS)) and not (known_numbers() or {}).keys() >= set(empty):
            form.fault(empty[0], _("Give all four characteristics, or none."))
            return AGAIN
        return (yield from _add(session, line()))

    form = OneGameForm(
        _(_TITLES[verb]),
        [
            _(row) if isinstance(row, str) else [_field(session, verb, key, texts.get(key, "")) for key in row]
            for row in layout
        ],
        unplayed_keys(session.state),
        below=below,
        stepwise=True,
        enter=_("add"),
    )
    if pick.name:
        form.go_to(form.fields["count"])
    return form.until(add)


def _field(session: Session, verb: BringVerb, key: str, text: str) -> Field:
    if name := CHARACTERISTICS.find(key):
        return Field(key, to_text(CHARACTERISTICS[name]), hint=_(CHARACTERISTIC_MEANINGS[name]))
    hint = track_meaning("pf") if key == "pf_limit" else _(_HINTS.get(key, ""))
    field = field_for(VERBS[verb].by_key[key], session.scene, text, hint=hint)
    if key == "name":
        # Known names were offered in the list. Completing them here would turn a new name into a known one.
        field.choices, field.join = (), one_line
        if not plays_classic(session.state):
            field.label, field.hint = _("Name"), ""
    return field


ACTIONS: tuple[Action, ...] = (
    Action(("f",), N_("New foes, and the bestiary"), lambda session: bring(session, "foe"), hint=Hint(N_("foes"))),
    Action(("P",), N_("New ally: a hireling, a mule, a war dog"), lambda session: bring(session, "ally")),
)
