"""The one registry of actions. It feeds the keys, the footer, the palette and the help."""

from collections.abc import Callable
from importlib import import_module
from typing import NamedTuple

from gm_console.model.refusal import N_
from gm_console.text.language import _
from gm_console.ui.flows.play import command, play
from gm_console.ui.pages.page import Flow, Key
from gm_console.ui.session import Session
from gm_console.views.agenda import Entry

Run = Callable[[Session], Flow[object] | None]


class Action(NamedTuple):
    """`short` is its word in the footer, for those that have a place there."""

    keys: tuple[str, ...]
    help: str
    run: Run
    short: str = ""
    applies: Callable[[Session], object] = lambda session: True


def _flow(module: str, name: str) -> Run:
    """Dialogs load when first used, to keep them out of the launch."""
    return lambda session: getattr(import_module(f"gm_console.ui.flows.{module}"), name)(session)


def _command(verb: str, *, on_selection: bool = False) -> Run:
    return lambda session: play(session, command(verb, **({"who": session.who} if on_selection else {})))


def _switch_dungeon(session: Session) -> Flow[object]:
    return play(session, command("dungeon", state="off" if session.state.world.dungeon else "on"))


def _fold(session: Session) -> None:
    session.selection.unfolded = not session.selection.unfolded


def _anyone(session: Session) -> object:
    return session.state.creatures


def _any_foe(session: Session) -> bool:
    return any(creature.side == "foes" for creature in session.state.creatures)


def _any_dead(session: Session) -> bool:
    return any(creature.death for creature in session.state.creatures)


def _any_classic(session: Session) -> bool:
    return any(creature.hp is not None for creature in session.state.creatures)


ACTIONS = (
    Action(("n",), N_("Next round"), _command("round"), N_("round")),
    Action(("-",), N_("Damage"), _flow("fight.harm", "damage"), N_("damage"), _anyone),
    Action(("+",), N_("Heal"), _flow("fight.harm", "heal"), N_("heal"), _anyone),
    Action(("c",), N_("Cast a spell"), _flow("magic.spell", "cast"), N_("spell"), _anyone),
    Action(("u", "ctrl+z"), N_("Undo"), _command("undo"), N_("undo"), lambda s: s.desk.campaign.steps),
    Action(("U", "ctrl+y"), N_("Redo"), _command("redo"), N_("redo"), lambda s: s.desk.campaign.undone),
    Action((":",), N_("Command bar"), _flow("lookup.commands", "command_bar"), N_("command")),
    Action(
        ("enter",),
        N_("What can be done to this row"),
        _flow("rows.creature_menu", "creature_menu"),
        N_("actions"),
        _anyone,
    ),
    Action(("p",), N_("New character"), _flow("party.creation", "new_character"), N_("character")),
    Action(("f",), N_("New foes"), _flow("fight.foes", "new_foes"), N_("foes")),
    Action(("s",), N_("Staunch"), _command("staunch", on_selection=True), N_("staunch"), _anyone),
    Action(("b",), N_("Bandage"), _command("bandage", on_selection=True), "", _any_classic),
    Action(("e",), N_("Timed effect"), _flow("fight.harm", "effect"), N_("effect"), _anyone),
    Action(("a",), N_("Attack"), _flow("fight.attacks", "attack"), "", _anyone),
    Action(("k",), N_("Check, save, skill or test"), _flow("fight.attacks", "checks"), "", _anyone),
    Action(("E",), N_("End the fight"), _flow("fight.attacks", "end_fight"), "", _any_foe),
    Action(("t",), N_("Pass a turn"), _command("turn")),
    Action(("w",), N_("Wait"), _flow("clock.skips", "wait")),
    Action(("r",), N_("Rest"), _flow("clock.skips", "rest")),
    Action(("D",), N_("Enter or leave the dungeon"), _switch_dungeon),
    Action(("i",), N_("The whole sheet"), _flow("party.sheets", "show_sheet"), N_("sheet"), _anyone),
    Action(("g",), N_("Gear and gold"), _flow("gear.gear", "gear_menu"), "", _anyone),
    Action(("z",), N_("Show or fold away the dead"), _fold, "", _any_dead),
    Action(("/",), N_("Search the journal"), _flow("campaign.search", "search")),
    Action(
        ("m",),
        N_("Correct an earlier command"),
        _flow("campaign.amend", "pick_step"),
        "",
        lambda s: s.desk.campaign.steps,
    ),
    Action(("d",), N_("Who rolls the dice"), _flow("campaign.settings", "who_rolls")),
    Action(("o",), N_("Settings: language, theme, rulings"), _flow("campaign.settings", "settings")),
    Action((), N_("The roll of the fallen"), _flow("party.sheets", "fallen"), "", _any_dead),
    Action((), N_("The bestiary"), _flow("fight.foes", "from_bestiary"), "", lambda s: s.state.bestiary),
    Action((), N_("Import a party or monsters"), _flow("campaign.exchange", "import_file")),
    Action((), N_("Export the journal or the party"), _flow("campaign.exchange", "export_file")),
    Action((), N_("Load the table's own numbers"), _flow("campaign.exchange", "load_overrides")),
    Action((), N_("Open another campaign"), _flow("campaign.campaigns", "switch_campaign")),
    Action(("ctrl+s",), N_("Save under another name"), _flow("campaign.saving", "save_options")),
    Action(("ctrl+p",), N_("Palette: every action and verb"), _flow("lookup.commands", "palette"), N_("palette")),
    Action(("ctrl+q", "ctrl+c"), N_("Quit"), _flow("campaign.saving", "leave")),
    Action(("?", "f1"), N_("Help"), _flow("lookup.help", "show_help"), N_("help")),
)

_BY_KEY = {key: action for action in ACTIONS for key in action.keys}


def perform(session: Session, key: str, entry: Entry | None) -> Flow[object] | None:
    """Enter acts on the row in focus: `entry` in the round pane, or the journal's line."""
    if key == "enter" and session.reading is not None:
        return _flow("campaign.amend", "amend_line")(session)
    if key == "enter" and entry:
        from gm_console.ui.flows.rows.entry_menu import entry_menu

        return entry_menu(session, entry)
    return _BY_KEY[key].run(session) if key in _BY_KEY else None


def footer_keys(session: Session, own: list[Key]) -> list[Key]:
    """What applies now: the focused pane's `own` keys first."""
    taken = {key.key for key in own}
    shown = (action for action in ACTIONS if action.short and action.keys[0] not in taken and action.applies(session))
    return [*own, *(Key(action.keys[0], _(action.short)) for action in shown)]
