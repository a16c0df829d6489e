"""Cards and dialogs over random play, with no screen."""

from contextlib import suppress
from random import Random

import pytest
from rich.cells import cell_len

from gm_console.campaign.open_campaign import OpenCampaign
from gm_console.model.refusal import Refusal
from gm_console.rules.agenda import agenda
from gm_console.text.language import set_language
from gm_console.ui.console.cards.card_choice import card_for, summary_card
from gm_console.ui.dialogs.registry import Actions
from gm_console.ui.session import Session
from gm_console.ui.toolkit.pages.card import fitted_lines, plain_lines
from gm_console.ui.toolkit.pages.dialog_runner import DialogRunner
from tests.play import Player

SEEDS = range(6)
PANES = ((77, 12), (66, 22), (98, 30))


@pytest.mark.parametrize("seed", SEEDS)
def test_a_card_never_outgrows_its_pane_by_being_drawn_large(seed):
    set_language(("en", "it")[seed % 2])
    player, cards = Player(seed), []
    for _ in range(250):
        with suppress(Refusal):
            events = player.table.do(player.line())
            cards += filter(None, (card_for(events, {1}), summary_card("", events)))
    assert len({card.title for card in cards}) > 5
    for card in cards:
        for width, height in PANES:
            lines = fitted_lines(card, width, height)
            assert len(lines) <= max(height, len(plain_lines(card, width)))
            assert all(cell_len(line.text.rstrip()) <= width + 1 for line in lines)


class _NoTyping:
    def edit(self, box, key):
        return False

    def scroll(self, key):
        return False


@pytest.mark.parametrize("seed", SEEDS)
def test_no_dialog_harms_a_hidden_foe_by_its_defaults(path, seed):
    set_language(("en", "it")[seed % 2])
    player, random, played = Player(seed), Random(seed), 0
    with OpenCampaign.create(path, player.table.campaign, random) as open_campaign:
        session = Session(open_campaign, None)
        conversation = DialogRunner(_NoTyping(), session.refuse)
        for _ in range(60):
            open_campaign.campaign = before = player.play(2).campaign
            if not (
                seen := [creature for creature in session.selection.roster(open_campaign.state) if not creature.hidden]
            ):
                break
            session.selection.cursor = random.choice(seen).id
            entries = [
                e for e in agenda(open_campaign.state, open_campaign.tables) if e.creature and not e.creature.hidden
            ]
            entry = random.choice(entries) if entries and random.random() < 0.2 else None
            session.selection.pointed = entry and entry.creature.id
            key = "enter" if entry else random.choice(("a", "A", "k", "c", "E", "enter"))
            conversation.start(lambda key=key, entry=entry: Actions(session).perform(key, entry))
            for _key in range(6):
                if page := conversation.page:
                    assert list(page.view(*PANES[0]).lines)
                    conversation.press(random.choice(("enter", "enter", "right")) if key != "E" else "enter")
            hidden = [creature for creature in before.state.creatures if creature.hidden and creature.alive]
            if open_campaign.state.world.clock == before.state.world.clock:
                assert [open_campaign.state.creature(foe.id) for foe in hidden] == hidden
            played += open_campaign.campaign is not before
    assert played > 5
