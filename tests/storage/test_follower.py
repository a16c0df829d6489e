import pytest

from gm_console.campaign.open_campaign import OpenCampaign
from gm_console.public.view import Split
from gm_console.storage import follower as following
from gm_console.storage.follower import Follower
from tests.storage.support import play, posix
from tests.stress.rich import rich

SPLIT = Split("Ada", "fog", 7, 2, 0.5, 1.5)


def clock(follower):
    campaign = follower.campaign()
    return campaign and campaign.state.world.clock


def test_it_gives_each_version_once(open_campaign, path):
    follower = Follower(path)
    assert [clock(follower), clock(follower)] == [0, None]
    play(open_campaign, "round")
    assert [clock(follower), clock(follower)] == [1, None]


def test_a_read_that_failed_is_tried_again_though_the_file_has_not_changed(path, monkeypatch):
    def held(_):
        raise PermissionError

    follower = Follower(path)
    monkeypatch.setattr(following, "_RETRY_SECONDS", 0)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(type(path), "read_bytes", held)
        assert clock(follower) is None
    assert clock(follower) == 0


@posix
def test_it_follows_play_to_other_files_even_when_the_first_folder_is_gone(open_campaign, path, tmp_path):
    follower = Follower(path)
    path.parent.rename(tmp_path / "unplugged")
    for round_, name in enumerate(["second.json", "third.json"], 1):
        open_campaign.save_as(tmp_path / name)
        play(open_campaign, "round")
        assert (clock(follower), follower.path.name) == (round_, name)


def test_one_that_is_started_on_the_old_file_afterwards_shows_the_old_file(open_campaign, path, tmp_path):
    open_campaign.save_as(tmp_path / "second.json")
    play(open_campaign, "round")
    assert clock(Follower(path)) == 0


def test_the_odds_of_a_split_are_up_only_while_it_is_being_chosen(open_campaign, path):
    follower = Follower(path)
    for split in (SPLIT, SPLIT._replace(on_success=10), None, SPLIT):
        open_campaign.file.live_status.post(split)
        assert follower.split() == split
    open_campaign.close()
    assert follower.split() is None


def test_odds_that_a_killed_console_left_up_are_not_shown_for_long(open_campaign, path, monkeypatch):
    follower = Follower(path)
    open_campaign.file.live_status.post(SPLIT)
    monkeypatch.setattr(following, "_SPLIT_SECONDS", 0)
    assert follower.split() is Follower(path).split() is None


def test_it_reads_a_campaign_that_uses_everything_though_it_leaves_most_tables_out(tmp_path):
    campaign = rich(notes=1)
    OpenCampaign.create(tmp_path / "rich.json", campaign).close()
    seen = Follower(tmp_path / "rich.json").campaign().state
    assert (seen.world, seen.creatures) == (campaign.state.world, campaign.state.creatures)
