"""Game time, counted in rounds."""

ROUND_SECONDS = 10
MINUTE = 6
TURN = 10 * MINUTE
HOUR = 60 * MINUTE
DAY = 24 * HOUR
WEEK = 7 * DAY
MONTH = 30 * DAY
YEAR = 365 * DAY

CAMPAIGN_START = 8 * HOUR


def day_of(moment: int) -> int:
    """Returns the number of the day. A moment counts the rounds since the midnight that began day 1."""
    return moment // DAY + 1


def time_of(moment: int) -> str:
    hours, rounds = divmod(moment % DAY, HOUR)
    minutes, rounds = divmod(rounds, MINUTE)
    return f"{hours:02}:{minutes:02}:{rounds * ROUND_SECONDS:02}"
