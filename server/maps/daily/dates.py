"""When a date's sheet is served. Times are Unix ms.

A date lasts 50 hours on Earth, from its first midnight at UTC+14 to its last at UTC-12.
"""

import re
from datetime import date

from ...engine.errors import Failure
from ...protocol import limits
from ...protocol.reasons import Reasons

_HOUR_MS = 3600 * 1000
_DAY_MS = 24 * _HOUR_MS


def parse(text: str) -> date:
    """Only the form 2027-01-31 is taken, so that a sheet has one id. Raises `Failure`."""
    try:
        if re.fullmatch("[0-9]{4}-[0-9]{2}-[0-9]{2}", text):
            return date.fromisoformat(text)
    except ValueError:
        pass
    raise not_served()


def not_served() -> Failure:
    return Failure(Reasons.NO_SUCH_DAY, days=limits.DAILY_SHEET_DAYS)


def served_from(day: date) -> int:
    return _utc_midnight(day) - 14 * _HOUR_MS


def served_until(day: date) -> int:
    return served_from(day) + limits.DAILY_SHEET_DAYS * _DAY_MS


def ended_everywhere(day: date) -> int:
    return _utc_midnight(day) + _DAY_MS + 12 * _HOUR_MS


def _utc_midnight(day: date) -> int:
    return (day - date(1970, 1, 1)).days * _DAY_MS
