"""The open campaign. A command is first attempted, which changes nothing, and its result is then accepted and saved.

The verbs are imported by the first command, so that the console's first frame does not wait for them.
"""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import datetime, timedelta
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from gm_console.dice.rolls import DiceMode, Roll, Rolls
from gm_console.model.campaign import Campaign
from gm_console.model.refusal import Refusal
from gm_console.model.state import State
from gm_console.rules.tables import Tables, tables_for
from gm_console.storage import address_keys, preferences
from gm_console.storage.campaign_file import CampaignFile

if TYPE_CHECKING:
    from gm_console.campaign.history import CommandResult


# When a new command discards at least this many undone steps, they are backed up first.
LONG_REDO = 5
_BETWEEN_EVENINGS = timedelta(hours=4)


def attempt(campaign: Campaign, lines: Sequence[str], rolls: Rolls) -> "CommandResult":
    """Runs the lines as one step and returns the result, without saving anything.

    Raises a Refusal, or RollNeededError if real dice have yet to be rolled.
    """
    from gm_console.campaign import corrections, history
    from gm_console.commands.parser import split
    from gm_console.commands.verbs import campaign_verbs

    commands = [split(line) for line in lines]
    if len(commands) != 1 or commands[0].verb.run:
        return history.play(campaign, commands, rolls)
    command = commands[0]
    if command.verb not in (campaign_verbs.undo, campaign_verbs.redo):
        return corrections.amend(campaign, command, rolls)
    if command.tokens or command.dice:
        raise Refusal("“{verb}” takes nothing after it: one step at a time.", verb=command.verb.term)
    return history.undo(campaign) if command.verb is campaign_verbs.undo else history.redo(campaign)


def _redone(campaign: Campaign) -> Campaign:
    """Returns the campaign with as many of its undone steps redone as possible."""
    from gm_console.campaign import history

    with suppress(Refusal):
        while campaign.undone:
            campaign = history.redo(campaign).campaign
    return campaign


class OpenCampaign:
    """A campaign in memory, together with its file.

    `fault` is the reason that the last save failed, or None. `evening_due` says that the console was opened after some
    hours away, so that the next command of play begins a new evening.
    """

    def __init__(self, file: CampaignFile, campaign: Campaign, random: Random | None = None) -> None:
        self.file = file
        self.campaign = campaign
        self.random = random or Random()
        self.fault: Refusal | None = None
        self.evening_due = False

    @classmethod
    def open(cls, path: Path, random: Random | None = None) -> "OpenCampaign":
        return cls(*CampaignFile.open(path), random)

    @classmethod
    def create(cls, path: Path, campaign: Campaign, random: Random | None = None) -> "OpenCampaign":
        file = CampaignFile.create(path, campaign)
        address_keys.forget(file.path)
        return cls(file, campaign, random)

    def __enter__(self) -> "OpenCampaign":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.file.close()

    def open_for_play(self) -> None:
        """Marks the campaign as opened in the console, and sets `evening_due` if it was last saved hours ago.

        A file in an older format is converted and saved now, so that the first command does not wait for that.
        """
        self.evening_due = datetime.now() - self.file.left >= _BETWEEN_EVENINGS
        self.file.evening = True
        if self.file.outdated:
            self.save()

    @property
    def state(self) -> State:
        return self.campaign.state

    @property
    def tables(self) -> Tables:
        return tables_for(self.state.world.overrides)

    def rolls(self, kept: Iterable[Roll] = (), asking: DiceMode = "console") -> Rolls:
        return Rolls(self.random, kept, asking)

    def attempt(self, lines: Sequence[str], rolls: Rolls | None = None) -> "CommandResult":
        return attempt(self.campaign, lines, rolls or self.rolls())

    def accept(self, outcome: "CommandResult") -> None:
        """Adopts the result and saves it. A failed save does not raise, but sets `fault`, so that play can go on."""
        if outcome.campaign is not self.campaign:
            before, self.campaign = self.campaign, outcome.campaign
            if len(before.undone) >= LONG_REDO and self.campaign.undone[:1] != before.undone[:1]:
                self.file.keep_undone(_redone(before))
            self.save()

    def save(self) -> None:
        try:
            self.file.save(self.campaign)
        except Refusal as fault:
            self.fault = fault
        else:
            self.fault = None
        self.file.live_status.post_unsaved(bool(self.fault))

    def save_as(self, path: Path) -> None:
        """Continues in a new file, and leaves the old one as it is."""
        file = CampaignFile.create(path, self.campaign, after=self.file)
        self.file.close()
        address_keys.carry_over(self.file.path, file.path)
        self.file.live_status.forward(file.path)
        self.file, self.fault = file, None

    def keep_mine(self) -> None:
        """Settles a conflict by saving the campaign in memory. The other program's version is backed up."""
        self.file.set_theirs_aside()
        self.save()

    def take_theirs(self) -> None:
        """Settles a conflict by loading the other program's version. The campaign in memory is backed up."""
        self.campaign = self.file.reload(self.campaign)
        self.fault = None
        self.file.live_status.post_unsaved(False)


def begin_play(open_campaign: OpenCampaign) -> OpenCampaign:
    """Calls `open_for_play`, and saves the file's path in the preferences as the one to open when none is named."""
    open_campaign.open_for_play()
    preferences.remember(campaign=str(open_campaign.file.path))
    return open_campaign


def open_for_console(path: Path) -> OpenCampaign:
    return begin_play(OpenCampaign.open(path))
