"""The creation wizard: roll six scores, place them, then class, race, armour and gear."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial

from gm_console.commands import sheet_keys
from gm_console.commands.parser import split
from gm_console.commands.tokens import quote
from gm_console.commands.verb_table import VERBS
from gm_console.commands.who import who_text
from gm_console.dice.rolls import Roll, Rolls
from gm_console.model.creature import Creature
from gm_console.model.money import in_gold
from gm_console.model.refusal import Refusal
from gm_console.model.vocabulary import ABILITIES, Ability
from gm_console.rules.classic import purses
from gm_console.rules.classic.ability_scores import roll_scores, shortfalls
from gm_console.rules.classic.heir_choices import open_classes, open_races
from gm_console.rules.games import offers_starting_gold
from gm_console.rules.roster import barred_to_heir
from gm_console.rules.scene import Scene
from gm_console.rules.spawning import check_new_name
from gm_console.rules.tables import Tables, row_for
from gm_console.text import sheet_text
from gm_console.text.language import _
from gm_console.text.phrases import fill, phrase_text, to_text
from gm_console.ui.dialogs.creatures.sheet_form import heirs_rule
from gm_console.ui.dialogs.gear.gear_acts import show_gear
from gm_console.ui.dialogs.gear.holdings import DraftHoldings
from gm_console.ui.dialogs.playing import command, dry_run, play, rolled
from gm_console.ui.dialogs.verb_form import field_for
from gm_console.ui.dialogs.wizard import Direction, walk
from gm_console.ui.session import Session
from gm_console.ui.toolkit.lines import Cell, Span
from gm_console.ui.toolkit.pages.field import Field
from gm_console.ui.toolkit.pages.form import Form
from gm_console.ui.toolkit.pages.menu import Menu
from gm_console.ui.toolkit.pages.options import Option, numbered
from gm_console.ui.toolkit.pages.page import AGAIN, Again, Dialog, Key, Paragraph


@dataclass
class Recruit:
    """The character that the wizard is making. `dead` is the character that it replaces, if any.

    `texts` holds the answers so far as arguments of the `pc` command, such as `{"name": "Ada"}`. The scores and the
    gold are rolled once: going back a step never rolls them again. `gear` holds the commands of each act of the
    gear step.
    """

    dead: Creature | None
    texts: dict[str, str] = field(default_factory=dict)
    rolls: Sequence[Roll] = ()
    scores: dict[Ability, int] = field(default_factory=dict)
    class_sets_race: bool = False
    gear: list[Sequence[str]] = field(default_factory=list)

    def creation(self) -> str:
        texts = dict[str, object]([*self.texts.items(), *self.scores.items()])
        return command("replace", dead=who_text([self.dead]), **texts) if self.dead else command("pc", **texts)

    def lines(self) -> list[str]:
        return [self.creation(), *(line for act in self.gear for line in act)]

    def rename(self, name: str) -> None:
        """Changes the name, also in the commands of the gear step, where it is one of the first two arguments."""

        def renamed(line: str) -> str:
            for token in split(line).tokens[:2]:
                if token.text == who_text([Creature(0, self.texts["name"])]):
                    return line[: token.start] + quote(name) + line[token.end :]
            return line

        self.gear = [[renamed(line) for line in act] for act in self.gear]
        self.texts["name"] = name


def roll_character(session: Session, dead: Creature | None) -> Dialog[bool]:
    recruit = Recruit(dead, {"player": dead.player} if dead and dead.player else {})
    if offers_starting_gold(session.tables, session.state):
        recruit.texts["gold"] = purses.STARTING_GOLD
    return walk(
        session, recruit, (_name_step, _scores_step, _class_step, _race_step, _armour_step, _gear_step, _create)
    )


def _title(step: int, about: str) -> str:
    return fill("New character {step}/6 · {about}", step=step, about=about)


def _fields(session: Session, recruit: Recruit, *keys: str) -> list[list[Field]]:
    return [[field_for(VERBS["pc"].by_key[key], session.scene, recruit.texts.get(key, ""))] for key in keys]


def _name_step(session: Session, recruit: Recruit) -> Dialog[Direction]:
    form = Form(_title(1, _("the name")), _fields(session, recruit, "name", "player"), enter=_("roll the scores"))

    def take(_done: bool) -> bool:
        check_new_name(VERBS["pc"].by_key["name"].kind.read(form["name"], session.scene), session.state.creatures)
        sheet_keys.PLAYER.kind.read(form["player"], session.scene)
        recruit.rename(form["name"])
        recruit.texts.pop("player", None)
        recruit.texts |= form.given()
        return True

    def roll(rolls: Rolls) -> tuple[list[int], list[Roll]]:
        return roll_scores(Scene(session.state, session.tables, rolls), Creature(0, form["name"])), rolls.made

    while (yield from form.until(take)):
        if not recruit.scores:
            result = yield from rolled(session, roll)
            if result:
                totals, recruit.rolls = result
                recruit.scores = dict(zip(ABILITIES, totals, strict=True))
        if recruit.scores:
            return "on"
    return "back"


def _scores_step(session: Session, recruit: Recruit) -> Dialog[Direction]:
    title = _title(2, _("place the scores"))
    return "on" if (yield from place_scores(session.tables, title, recruit.scores, recruit.rolls)) else "back"


def _class_step(session: Session, recruit: Recruit) -> Dialog[Direction]:
    """Asks for the class. A class whose minimum scores are not met is dimmed, but can still be chosen."""
    old_class, old_race = barred_to_heir(recruit.dead) if recruit.dead else (None, None)
    allowed = open_classes(session.tables, old_class, old_race)
    options = []
    for place, (key, char_class) in enumerate(session.tables.classes.items(), 1):
        if key in allowed:
            missed = [
                fill("{name:ability} {least}", name=name, least=n)
                for name, n in shortfalls(char_class, recruit.scores).items()
            ]
            note = Span(fill("! asks for {scores}", scores=missed), "warn") if missed else Span("")
            cells: list[Cell] = [
                to_text(char_class.term).capitalize(),
                fill("hit die d{sides}", sides=char_class.die),
                note,
            ]
            options.append(Option(key, cells, str(place) if place < 10 else "", dim=bool(missed)))
    start = next((index for index, option in enumerate(options) if not option.dim), 0)
    menu = Menu(_title(3, _("the class")), options, above=lambda: heirs_rule(session, recruit.dead), start=start)
    chosen = yield from menu.ask()
    if not chosen:
        return "back"
    recruit.texts["class"] = to_text(session.tables.classes[chosen].term)
    recruit.texts.pop("race", None)
    recruit.class_sets_race = session.tables.classes[chosen].race is not None
    return "on"


def _race_step(session: Session, recruit: Recruit) -> Dialog[Direction]:
    if recruit.class_sets_race:
        return "skip"
    old_race = barred_to_heir(recruit.dead)[1] if recruit.dead else None
    allowed = open_races(session.tables, old_race)
    races = numbered([Option(key, [to_text(race.term).capitalize()]) for key, race in session.tables.races.items()])
    options = [option for option in races if option.value in allowed]
    title = _title(4, fill("{name}: which race?", name=recruit.texts["class"]))
    chosen = yield from Menu(title, options, above=lambda: heirs_rule(session, recruit.dead)).ask()
    if not chosen:
        return "back"
    recruit.texts["race"] = to_text(session.tables.races[chosen].term)
    return "on"


def _armour_step(session: Session, recruit: Recruit) -> Dialog[Direction]:
    with_gold = offers_starting_gold(session.tables, session.state)
    keys = ("armour", "shield", "helmet", *(("gold",) if with_gold else ()), *(() if recruit.dead else ("level",)))

    def trial() -> Creature:
        recruit.texts = {key: text for key, text in recruit.texts.items() if key not in keys} | form.given()
        return dry_run(session, *recruit.lines()).campaign.state.creatures[-1]

    def body() -> list[Paragraph]:
        try:
            creature = trial()
        except Refusal as why:
            return [] if form.error else [Span(phrase_text(why), "warn")]
        assert creature.classic, "the wizard has chosen a class by now"
        hit_points, *rest = sheet_text.body(session.tables, session.state.world, creature)
        rolls_dice = creature.classic.level > session.tables.creation.full_dice
        return [
            Span(
                sheet_text.GAP.join([_("hit dice are rolled at the end") if rolls_dice else hit_points, *rest]),
                "accent",
            )
        ]

    def roll_gold(rolls: Rolls) -> int:
        amount = sheet_keys.GOLD.kind.read(form["gold"], session.scene)
        return purses.rolled(Scene(session.state, session.tables, rolls), amount, Creature(0, recruit.texts["name"]))

    def take(_done: bool) -> Dialog[bool | Again]:
        trial()
        if "gold" in recruit.texts:
            copper = yield from rolled(session, roll_gold)
            if copper is None:
                return AGAIN
            form.fill(gold=str(in_gold(copper)))
            trial()
        return True

    title = _title(5, _("armour and gold") if with_gold else _("the armour"))
    form = Form(title, _fields(session, recruit, *keys), below=body, enter=_("go on"))
    if with_gold:
        for worn in ("armour", "shield", "helmet"):
            form.fields[worn].hint = _("What you pick here is free. To have it paid for, buy it in the next step")
        form.fields["gold"].hint = _("Starting gold, to spend in the next step. Dice are rolled once; empty is none")
    return "on" if (yield from form.until(take)) else "back"


def _gear_step(session: Session, recruit: Recruit) -> Dialog[Direction]:
    holdings = DraftHoldings(session, _title(6, _("the gear")), recruit.creation(), recruit.gear)
    return "on" if (yield from show_gear(holdings)) else "back"


def _create(session: Session, recruit: Recruit) -> Dialog[Direction]:
    outcome = yield from play(session, *recruit.lines())
    if not outcome:
        return "back"
    session.select_newcomer(outcome)
    return "done"


def _dice_shown(tables: Tables, rolls: Sequence[Roll]) -> list[Cell]:
    """Returns a cell for each ability score's roll, as in "6+5+3(1)=14", where the dropped die is in brackets.

    A roll that was too low, and was made again, is dimmed.
    """
    cells: list[Cell] = []
    for roll in rolls:
        dropped, *kept = sorted(roll.faces) or [0]
        faces = f"{'+'.join(map(str, kept[::-1]))}({dropped})=" if kept else ""
        if roll.total < tables.creation.reroll_under:
            cells.append(Span(faces + fill("{total} again", total=roll.total) + "  ", "dim"))
        else:
            cells.append(f"{faces}{roll.total}  ")
    return cells


class _ScoreMenu(Menu[Ability]):
    """The list of ability scores, in which clicking one score and then another swaps the two."""

    swap_with: Callable[[int], None]
    _picked_up = False

    def click(self, row: int) -> None:
        if self._picked_up:
            self.swap_with(row)
        self.cursor, self._picked_up = row, not self._picked_up


def place_scores(
    tables: Tables, title: str, scores: dict[Ability, int], rolls: Sequence[Roll]
) -> Dialog[Ability | None]:
    """Lets the master swap the scores between abilities, changing `scores` in place. Returns None on Escape."""
    abilities = list(ABILITIES)

    def swap_with(row: int) -> None:
        menu.end_search()
        here, there = abilities[menu.cursor], abilities[row]
        scores[here], scores[there] = scores[there], scores[here]
        menu.cursor = (menu.cursor + 1) % len(abilities)

    def move_score(by: int) -> None:
        menu.end_search()
        row = (menu.cursor + by) % len(abilities)
        swap_with(row)
        menu.cursor = row

    def row(name: Ability) -> Option[Ability]:
        modifier = f"{row_for(tables.modifier, scores[name]):+}"
        return Option(name, [to_text(ABILITIES[name]), Span(f"{scores[name]:2}", "strong"), modifier])

    def classes_that_fit(_ability: Ability) -> list[Paragraph]:
        names = [char_class.term for char_class in tables.classes.values() if not shortfalls(char_class, scores)]
        return [Span(fill("Fits: {names}", names=names), "good")]

    how = fill(
        "Each is the best three of four dice; under {least} it is rolled again.", least=tables.creation.reroll_under
    )
    menu: _ScoreMenu = _ScoreMenu(
        title,
        lambda _typed: numbered([row(name) for name in abilities]),
        above=lambda: [Span(how, "dim"), _dice_shown(tables, rolls)],
        below=classes_that_fit,
        keys=[
            Key("1-6", _("swap with that row")),
            Key("right", _("move it"), lambda: move_score(1)),
            Key("left", "", lambda: move_score(-1)),
            *(Key(str(index + 1), "", partial(swap_with, index)) for index in range(len(abilities))),
        ],
        enter=_("go on"),
    )
    menu.swap_with = swap_with
    return menu.ask()
