"""The state of a running console: the open campaign, the selection, the focus and the last message."""

from typing import TYPE_CHECKING, NamedTuple, Protocol

from gm_console.campaign.open_campaign import OpenCampaign
from gm_console.model.creature import Creature
from gm_console.model.journal_entry import JournalEntry
from gm_console.model.refusal import Refusal
from gm_console.model.state import State
from gm_console.rules.agenda import AgendaItem, agenda
from gm_console.rules.scene import Scene
from gm_console.rules.tables import Tables
from gm_console.text.phrases import phrase_text
from gm_console.ui.selection import Selection
from gm_console.ui.toolkit.lines import Style
from gm_console.ui.toolkit.pages.card import Card

if TYPE_CHECKING:
    from gm_console.campaign.history import CommandResult
    from gm_console.ui.web_process import WebProcess


class Host(Protocol):
    """The part of the application that dialogs may use."""

    @property
    def theme(self) -> str: ...

    def use_theme(self, name: str) -> None: ...

    def draw_soon(self) -> None: ...

    def exit(self) -> None: ...


class Notice(NamedTuple):
    """A message that the footer shows until the next key."""

    text: str
    style: Style = "plain"


class Session:
    """The state that the panes draw and the dialogs change.

    The party pane has the focus, unless `in_round` is True or `reading` holds the index of a journal entry.

    `news` holds the entries written since the open dialog began, and `card` the result that the dialog leaves on show.
    `habits` holds the answers last given for a creature in a dialog, which starts from them the next time. `typed` is
    the command bar's history. `web_server` serves the players' phones, once the master has asked for it.
    """

    def __init__(self, open_campaign: OpenCampaign, host: Host, *, throwaway: bool = False) -> None:
        self.host = host
        self.web_server: WebProcess | None = None
        self._begin(open_campaign, throwaway)

    def switch_to(self, open_campaign: OpenCampaign, throwaway: bool) -> None:
        """Goes on with another campaign. Its players may be other people, so the old one's web page is stopped."""
        self.close()
        self._begin(open_campaign, throwaway)

    def close(self) -> None:
        self.open_campaign.close()
        self.stop_web_server()

    def stop_web_server(self) -> None:
        if self.web_server:
            self.web_server.stop()
            self.web_server = None

    def _begin(self, open_campaign: OpenCampaign, throwaway: bool) -> None:
        self.open_campaign = open_campaign
        self.throwaway = throwaway
        self.selection = Selection()
        self.notice = Notice(phrase_text(open_campaign.file.warning), "warn") if open_campaign.file.warning else None
        self.in_round = False
        self.reading: int | None = None
        self.typed: list[str] = []
        self.habits: dict[tuple[int, str], dict[str, str]] = {}
        self.news: list[JournalEntry] = []
        self.card: Card | None = None
        self._agenda: tuple[State, list[AgendaItem]] | None = None

    @property
    def state(self) -> State:
        return self.open_campaign.state

    @property
    def tables(self) -> Tables:
        return self.open_campaign.tables

    @property
    def agenda(self) -> list[AgendaItem]:
        """The agenda of the current state, which is worked out once for all the panes."""
        if not self._agenda or self._agenda[0] is not self.state:
            self._agenda = self.state, agenda(self.state, self.tables)
        return self._agenda[1]

    @property
    def scene(self) -> Scene:
        """A scratch scene of the current state, for asking the rules a question without changing the campaign."""
        from gm_console.commands.apply import scratch_scene  # Imported late, to keep the launch fast.

        return scratch_scene(self.state)

    @property
    def selected(self) -> Creature | None:
        return self.state.creature(self.selection.current)

    def select_newcomer(self, outcome: "CommandResult") -> None:
        """Selects the first creature that the command's events name."""
        self.selection.cursor = next(event.who[0][0] for event in outcome.events if event.who)
        self.in_round = False

    def refuse(self, why: Refusal) -> None:
        self.notice = Notice(f"✗ {phrase_text(why)}", "danger")

    def targets(self) -> list[Creature]:
        """Returns the selected creatures, and refuses if there are none."""
        creatures = self.selection.creatures(self.state)
        if not creatures:
            raise Refusal("There is nobody yet. Press p for a character, or f for foes.")
        return creatures

    @property
    def who(self) -> str:
        """The selected creatures, written as the argument of a command."""
        from gm_console.commands.who import who_text  # Imported late, to keep the launch fast.

        return who_text(self.targets())
