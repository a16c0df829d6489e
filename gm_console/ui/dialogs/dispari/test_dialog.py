"""The dialog for a Dispari test. It asks for the opponent or difficulty, and then for the dice, showing the odds."""

from collections.abc import Mapping, Sequence
from typing import Literal

from gm_console.commands.verb_table import VERBS
from gm_console.commands.who import who_text
from gm_console.model import limits
from gm_console.model.creature import Creature
from gm_console.model.refusal import Refusal
from gm_console.model.vocabulary import CHARACTERISTICS, Characteristic
from gm_console.reading import values
from gm_console.rules.dispari.spell_odds import SpellOdds
from gm_console.text.language import _
from gm_console.text.phrases import fill, to_text
from gm_console.text.quantities import decimal, percent
from gm_console.ui.console.captions import heading, name_span
from gm_console.ui.dialogs.glossary import CHARACTERISTIC_MEANINGS, dd_meaning
from gm_console.ui.dialogs.playing import command, submit
from gm_console.ui.dialogs.target_lists import in_reach, status_label, tag_key, vitals
from gm_console.ui.dialogs.verb_form import field_for
from gm_console.ui.session import Session
from gm_console.ui.toolkit.lines import Span, bar
from gm_console.ui.toolkit.pages.field import Field
from gm_console.ui.toolkit.pages.form import Form
from gm_console.ui.toolkit.pages.menu import Menu
from gm_console.ui.toolkit.pages.options import Option
from gm_console.ui.toolkit.pages.page import AGAIN, Again, Dialog, Paragraph

Against = Creature | Literal["difficulty", "open"]

_BAR_WIDTH = 12
_ODDS_SHOWN = 4
_USUAL_DIFFICULTY = _USUAL_RATING = "2"


def dispari_test(session: Session, testers: Sequence[Creature], *, attacking: bool = False) -> Dialog[object]:
    """Opens the dialog in which the `testers` make a Dispari test.

    With `attacking`, only opponents are offered if one is in sight, and the second step starts on the damage field.
    """
    others = [c for c in in_reach(session, foes_first=not testers[0].is_foe) if c not in testers]
    hostile = [other for other in others if other.is_foe != testers[0].is_foe and not other.hidden]
    alone: list[Option[Against]] = [
        Option("difficulty", [_("A difficulty"), Span(_("a number of odd faces to reach"), "dim")], "0"),
        Option("open", [_("Nothing: an open test"), Span(_("just count the odd faces"), "dim")], "-"),
    ]
    opposed: list[Option[Against]] = [
        Option(c, [name_span(c), f"{vitals(c)}  {status_label(c).text}"], tag_key(c)) for c in others
    ]
    last = session.habits.get((testers[0].id, "attack"), {}).get("target")
    start = next((n for n, other in enumerate(hostile) if str(other.id) == last), 0)
    title = _("Attack 1/2 · whom?") if attacking else _("Test 1/2 · against what?")
    aimed = attacking and hostile
    menu = Menu(heading(title, testers), opposed if aimed else [*alone, *opposed], start=start if aimed else 0)

    def roll(against: Against) -> Dialog[bool | Again]:
        return (yield from _TestForm(session, testers, against, attacking).roll()) or AGAIN

    return menu.until(roll)


def _ratings(creatures: Sequence[Creature]) -> dict[str, Characteristic]:
    """Returns a map from the label shown in the form to each of the four characteristics.

    For a single creature the label includes its rating, as in "COR 3", or "COR ?" if its sheet has none.
    """

    def number(name: Characteristic) -> str:
        rating = creatures[0].characteristic(name)
        if len(creatures) > 1:
            return ""
        return " ?" if rating is None else f" {rating}"

    return {to_text(CHARACTERISTICS[name]) + number(name): name for name in CHARACTERISTICS}


def _lacks_a_rating(creatures: Sequence[Creature]) -> bool:
    return any(creature.characteristic(name) is None for creature in creatures for name in CHARACTERISTICS)


def _professions(creature: Creature) -> dict[str, int]:
    return (
        {profession.name: profession.rating for profession in creature.dispari.professions} if creature.dispari else {}
    )


class _TestForm:
    """The second step of a Dispari test: the form that asks what is rolled, and shows the odds.

    Its fields start as they were in the first tester's last test or, with `attacking`, last attack.
    """

    def __init__(self, session: Session, testers: Sequence[Creature], against: Against, attacking: bool) -> None:
        self._session, self._testers = session, testers
        self._opponent = against if isinstance(against, Creature) else None
        self._last_used = session.habits.setdefault((testers[0].id, "attack" if attacking else "test"), {})
        self._own_ratings = _ratings(testers)
        self._opponent_ratings = _ratings([self._opponent]) if self._opponent else {}
        shared = [name for name in _professions(testers[0]) if all(name in _professions(other) for other in testers)]
        self._professions = {
            f"{name} +{_professions(testers[0])[name]}" if len(testers) == 1 else name: name for name in shared
        }

        meanings = " · ".join(f"{to_text(CHARACTERISTICS[k])} {_(text)}" for k, text in CHARACTERISTIC_MEANINGS.items())
        rows: list[str | list[Field]] = [
            [self._choice("characteristic", _("Rolls"), self._own_ratings, "cor", meanings)]
        ]
        missing = _("Used where the sheet has a ?, and then written on it")
        if _lacks_a_rating(testers):
            rows.append([Field("rating", _("Its rating, if missing"), _USUAL_RATING, required=True, hint=missing)])
        if self._professions:
            choices = {_("none"): "", **self._professions}
            rows.append(
                [self._choice("profession", _("Profession"), choices, "", _("It adds its dice, if it applies"))]
            )
        if self._opponent:
            rows += [
                self._opponent.name,
                [self._choice("against", _("Resists with"), self._opponent_ratings, "des", meanings)],
            ]
            if _lacks_a_rating([self._opponent]):
                rows.append([self._field("resist", _USUAL_RATING, hint=missing)])
            rows += [
                [self._field("damage", hint=_("Dealt if it succeeds, and less on a tie"))],
                [self._field("track", "PF")],
            ]
        elif against == "difficulty":
            rows.append([self._field("difficulty", _USUAL_DIFFICULTY, hint=_("How many odd faces are needed"))])
        rows.append([self._field("secret", hint=_("Players are told nothing of it"))])
        title = _("Attack 2/2 · the dice") if attacking else _("Test 2/2 · the dice")
        self.form = Form(heading(title, testers), rows, below=self._odds, enter=_("roll"))
        if attacking and self._opponent:
            self.form.go_to(self.form.fields["damage"])

    def roll(self) -> Dialog[bool]:
        outcome = yield from submit(self._session, self.form, lambda _done: self._lines())
        if outcome:
            self._last_used |= {key: text or "" for key, text in self._texts().items() if key != "resist"}
            self._last_used["target"] = str(self._opponent.id) if self._opponent else ""
        return bool(outcome)

    def _choice(self, key: str, label: str, choices: Mapping[str, str], usual: str, hint: str) -> Field:
        wanted = self._last_used.get(key, usual)
        text = next((text for text, value in choices.items() if value == wanted), next(iter(choices)))
        return Field(key, label, text, choices=list(choices), closed=True, required=True, hint=hint)

    def _field(self, key: str, usual: str = "", hint: str = "") -> Field:
        field = field_for(VERBS["test"].by_key[key], self._session.scene, self._last_used.get(key) or usual)
        field.hint, field.required = hint or field.hint, bool(usual)
        return field

    def _texts(self) -> dict[str, str | None]:
        """Returns the named arguments of the `test` command, as the form is now filled in. An empty one is None."""
        given = self.form.given()
        texts: dict[str, str | None] = {key: given.get(key) for key in self.form.fields if key != "rating"}
        for key, choices in (
            ("characteristic", self._own_ratings),
            ("profession", self._professions),
            ("against", self._opponent_ratings),
        ):
            if key in texts:
                texts[key] = choices.get(given.get(key, ""))
        if self._opponent and self._resistance() is not None:
            texts.pop("resist", None)
        return texts if texts.get("damage") else texts | {"track": None}

    def _resistance(self) -> int | None:
        against = self._opponent_ratings.get(self.form["against"])
        return self._opponent.characteristic(against) if self._opponent and against else None

    def _lines(self) -> list[str]:
        """Returns the commands that make the test.

        If a tester's sheet lacks the characteristic rolled, a first command writes the rating typed in the form on it.
        """
        name, on = (
            self._own_ratings.get(self.form["characteristic"]),
            who_text([self._opponent]) if self._opponent else None,
        )
        lacking = [tester for tester in self._testers if name and tester.characteristic(name) is None]
        rated = [command("dispari", who=who_text(lacking), **{str(name): self.form["rating"]})] if lacking else []
        return [*rated, command("test", who=who_text(self._testers), on=on, **self._texts())]

    def _typed_rating(self, key: str) -> int:
        return values.number(self.form[key], 0, limits.CHARACTERISTIC)

    def _odds(self) -> list[Paragraph]:
        try:
            rows = [row for tester in self._testers[:_ODDS_SHOWN] if (row := self._odds_of(tester))]
        except Refusal:
            rows = []
        return [*rows, Span(dd_meaning(), "dim")]

    def _odds_of(self, tester: Creature) -> Paragraph | None:
        form, options = self.form, self._session.state.world.options
        name = self._own_ratings.get(form["characteristic"])
        if not name:
            return None
        own = tester.characteristic(name)
        dice = self._typed_rating("rating") if own is None else own
        dice += _professions(tester).get(self._texts().get("profession") or "", 0)
        who = f"{tester.name}: " if len(self._testers) > 1 else ""
        if self._opponent:
            theirs = self._resistance()
            rating = self._typed_rating("resist") if theirs is None else theirs
            chances = SpellOdds(options, dice, 0, (rating,)).against(dice, rating)
            rolls = fill("{dice} DD against {other} DD", dice=dice, other=rating)
        elif "difficulty" in form.fields:
            chances = SpellOdds(options, dice, values.number(form["difficulty"], 0)).against(dice, None)
            rolls = f"{dice} DD"
        else:
            return Span(
                who + fill("{dice} DD: {mean} odd faces on average", dice=dice, mean=decimal(dice / 2)), "accent"
            )
        tie = percent(chances.tie) if chances.tie else ""
        wins = fill("succeeds {chance}{tie:?, and ties |}", chance=percent(chances.success), tie=tie)
        return [f"{who}{rolls}  ", *bar(chances.success, _BAR_WIDTH, "good"), Span(f" {wins}", "accent")]
