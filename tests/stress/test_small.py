"""The long trials of this folder, at a size for every run."""

import pytest

from tests.storage.support import encoded
from tests.stress import crashes, fuzz
from tests.stress.checks import must_reload
from tests.stress.limits import LIMITS
from tests.table import Table


def test_a_killed_process_loses_nothing_that_it_confirmed(tmp_path):
    assert crashes.run(12, tmp_path)["steps confirmed"]


def test_the_crash_check_sees_a_lost_step_and_half_a_step(tmp_path):
    path = tmp_path / "campaign.json"
    path.write_bytes(encoded(Table("pc Ada", "pc Bo", *crashes.step(1)[:2]).campaign))
    with pytest.raises(AssertionError, match="2 steps were confirmed"):
        crashes.check(path, 2)
    with pytest.raises(AssertionError):
        crashes.check(path, 1)


@pytest.mark.parametrize("limit", LIMITS.values(), ids=LIMITS)
def test_a_limit_is_refused_by_name_and_just_under_it_all_works(limit):
    table = Table(*limit.setup)
    assert limit.named in table.refused(limit.at(limit.most + 1))
    assert table.do(limit.at(limit.most))
    must_reload(table.campaign)


@pytest.mark.parametrize("target", fuzz.TARGETS)
def test_only_refusals_come_out_of_random_input(target):
    counts, failures = fuzz.run(target, 600 if target in ("commands", "dice", "durations", "stat_lines") else 120)
    assert not failures, "\n".join(failures)
    assert counts["accepted"]
    assert counts["refused"]
