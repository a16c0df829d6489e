"""Dice and lengths of time, as they are typed and written back."""

import msgspec
import pytest

from gm_console.dice.notation import Dice
from gm_console.model import duration, time
from gm_console.model.duration import Duration
from gm_console.model.formula import parse_dice
from gm_console.model.refusal import Refusal


@pytest.mark.parametrize(
    ("text", "written", "lowest", "highest"),
    [
        ("4d6kh3", "4d6kh3", 3, 18),
        ("2D20KL1", "2d20kl1", 1, 20),
        ("2d20kh + 2", "2d20kh1+2", 3, 22),
        ("(1d4+1)x10", "1d4x10+10", 20, 50),
        ("2 * (1d6 - (1d4 - 1))", "1d6x2-1d4x2+2", -4, 12),
        ("10x1d6", "1d6x10", 10, 60),
        ("d66", "d66", 11, 66),
        ("1d66+1", "d66+1", 12, 67),
    ],
)
def test_dice_read_back_as_they_are_written(text, written, lowest, highest):
    dice = parse_dice(text)
    assert (str(dice), dice.lowest, dice.highest) == (written, lowest, highest)
    assert parse_dice(written) == dice


@pytest.mark.parametrize("text", ["4d6kh5", "4d6kh0", "3ddkh1", "(1d6", "1d6)", "()", "1d6x1d6", "2(1d6)", "(" * 999])
def test_bad_dice_are_refused(text):
    with pytest.raises(Refusal):
        parse_dice(text)


def test_only_the_kept_faces_count():
    assert Dice(4, 6, keep=3).read((2, 6, 1, 5)) == 13
    assert Dice(2, 20, keep=-1).read((17, 4)) == 4


@pytest.mark.parametrize(
    ("text", "written", "shortest", "longest"),
    [
        ("2d4t", "2d4t", 2 * time.TURN, 8 * time.TURN),
        ("2d4 Turni", "2d4t", 2 * time.TURN, 8 * time.TURN),
        ("1d6", "1d6r", 1, 6),
        ("1d4 + 1 weeks", "1d4+1w", 2 * time.WEEK, 5 * time.WEEK),
        ("1d12h", "1d12h", time.HOUR, 12 * time.HOUR),
        ("2d4d", "2d4d", 2 * time.DAY, 8 * time.DAY),
        ("1d4-2 turns", "1d4-2t", time.TURN, 2 * time.TURN),
        ("1d6 x 10 min", "1d6x10min", time.TURN, time.HOUR),
        ("1d 12h", "36h", 36 * time.HOUR, 36 * time.HOUR),
        ("one day", "1d", time.DAY, time.DAY),
        ("un'ora", "1h", time.HOUR, time.HOUR),
        ("7", "7r", 7, 7),
    ],
)
def test_durations_read_back_and_are_saved(text, written, shortest, longest):
    length = duration.parse_duration(text)
    assert (str(length), length.shortest, length.longest) == (written, shortest, longest)
    assert duration.parse_duration(written) == length
    assert msgspec.json.decode(msgspec.json.encode(length), type=Duration) == length


@pytest.mark.parametrize("text", ["", "0", "1w2d3h", "1d6h 30min", "1h 1d6", "2d4 moons", "1h 30", "one", "9999y"])
def test_bad_durations_are_refused(text):
    with pytest.raises(Refusal):
        duration.parse_duration(text)
