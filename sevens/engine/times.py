"""Times are whole milliseconds since 1970, written as `2026-01-31T09:30:00.123Z`."""

import re
from datetime import UTC, datetime, timedelta
from functools import lru_cache

Millis = int

SECOND: Millis = 1000
MINUTE: Millis = 60 * SECOND
HOUR: Millis = 3600 * SECOND
DAY: Millis = 86_400 * SECOND
LATEST: Millis = 253_402_300_799_999  # The end of the year 9999.

_EPOCH = datetime(1970, 1, 1)
_MILLISECOND = timedelta(milliseconds=1)
_MINUTES = [f"{hour:02}:{minute:02}" for hour in range(24) for minute in range(60)]
_SECONDS = [f"{second:02}" for second in range(60)]
_MILLIS = [f"{milli:03}" for milli in range(SECOND)]
_WRITTEN = re.compile(r"\d{4}-\d\d-\d\dT([01]\d|2[0-3]):\d\d:\d\d\.\d{3}Z", re.ASCII)
_DATE_THEN_BREAK = re.compile(r"\d{4}-?(\d\d-?\d\d|W\d\d(-?\d)?)($|[^\d.,])", re.ASCII)


# The events of one change, and then its views, all show the same few times.
@lru_cache(maxsize=256)
def format_time(at: Millis) -> str:
    # Every event's hash needs this, so it uses lookup tables.
    day, rest = divmod(at, DAY)
    minute, second, milli = rest // MINUTE, rest // SECOND % 60, rest % SECOND
    return f"{_date(day)}T{_MINUTES[minute]}:{_SECONDS[second]}.{_MILLIS[milli]}Z"


@lru_cache(maxsize=1024)
def _date(day: int) -> str:
    return (_EPOCH + timedelta(day)).date().isoformat()


def parse_time(text: str) -> Millis:
    if not _WRITTEN.fullmatch(text):
        raise ValueError("not a time in the form 2026-01-31T09:30:00.123Z")
    return (datetime.fromisoformat(text[:-1]) - _EPOCH) // _MILLISECOND


def read_moment(typed: str) -> Millis:
    """A date or a time as a person writes it, in UTC unless it has a zone. Or `ValueError`."""
    # Python would take any character between date and time, and so read a count of milliseconds.
    if not _DATE_THEN_BREAK.match(typed := typed.strip()):
        raise ValueError("it does not begin with a date")
    moment = datetime.fromisoformat(typed)
    return round(moment.replace(tzinfo=moment.tzinfo or UTC).timestamp() * SECOND)
