"""Dates as the server sees them, and daily sheets that need no making."""

import json
from datetime import UTC, datetime, timedelta

from punball.storage import keys
from tests.support.maps import PUZZLE, strike


def day(offset=0):
    """Today's date in UTC, moved by that many days."""
    return datetime.now(UTC).date() + timedelta(offset)


def store_sheet(redis, date, document=PUZZLE, actions=None):
    """Store this map as the date's sheet, as if a node had made it. Returns its id."""
    solution = json.dumps({"actions": actions or [strike("t1")]})
    fields = {"format": 2, "file": json.dumps(document), "solution": solution}
    redis.client.hset(keys.daily(date, "sheet"), mapping=fields)
    return f"daily-{date}"
