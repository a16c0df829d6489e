"""What the console holds besides the campaign: the selection, and the last thing it had to say."""

from typing import TYPE_CHECKING, NamedTuple, Protocol

from gm_console.campaign.open_campaign import OpenCampaign
from gm_console.model.creature import Creature
from gm_console.model.journal_entry import JournalEntry
from gm_console.model.refusal import Refusal
from gm_console.model.state import State
from gm_console.rules.scene import Scene
from gm_console.rules.tables import Tables
from gm_console.text.phrases import phrase_text
from gm_console.ui.selection import Selection
from gm_console.ui.toolkit.lines import Style
from gm_console.ui.toolkit.pages.card import Card

if TYPE_CHECKING:
    from gm_console.campaign.history import CommandResult


class Host(Protocol):
    """The little that dialogs need of the application."""

    @property
    def theme(self) -> str: ...

    def use_theme(self, name: str) -> None: ...

    def exit(self) -> None: ...


class Notice(NamedTuple):
    text: str
    style: Style = "plain"


class Session:
    """The keys are in the party pane, unless they are `in_round` or the master is `reading` a journal entry.

    `news` is what has happened since the open dialog began, and `card` the result that it leaves on show.
    `habits` are the answers that a creature last gave a dialog, which starts from them the next time.
    """

    def __init__(self, open_campaign: OpenCampaign, host: Host, *, throwaway: bool = False) -> None:
        self.host = host
        self._begin(open_campaign, throwaway)

    def switch_to(self, open_campaign: OpenCampaign, throwaway: bool) -> None:
        self.open_campaign.close()
        self._begin(open_campaign, throwaway)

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

    @property
    def state(self) -> State:
        return self.open_campaign.state

    @property
    def tables(self) -> Tables:
        return self.open_campaign.tables

    @property
    def scene(self) -> Scene:
        from gm_console.commands.apply import scratch_scene  # The first frame waits for no verb.

        return scratch_scene(self.state)

    @property
    def selected(self) -> Creature | None:
        return self.state.creature(self.selection.current)

    @property
    def dispari_only(self) -> bool:
        party = [creature for creature in self.state.creatures if creature.in_party]
        return bool(party) and not any(creature.classic for creature in party)

    def select_newcomer(self, outcome: "CommandResult") -> None:
        """The first creature that a command tells of."""
        self.selection.cursor, self.in_round = next(event.who[0][0] for event in outcome.events if event.who), False

    def refuse(self, why: Refusal) -> None:
        self.notice = Notice(f"✗ {phrase_text(why)}", "danger")

    def targets(self) -> list[Creature]:
        if not (creatures := self.selection.creatures(self.state)):
            raise Refusal("There is nobody yet. Press p for a character, or f for foes.")
        return creatures

    @property
    def who(self) -> str:
        """The selection as a command names it."""
        from gm_console.commands.who import who_text

        return who_text(self.targets())
