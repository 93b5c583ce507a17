"""Logs as one JSON object a line. Whatever a call passes as `extra`, such as `room`, is a field."""

import json
import logging
import threading
from dataclasses import dataclass
from datetime import UTC, datetime
from time import monotonic
from typing import TextIO

from typing_extensions import override

_BUILT_IN = {*vars(logging.makeLogRecord({})), "message", "color_message"}
REPEATS, WINDOW_SECONDS = 10, 10
"""How often one line of code, ours or a library's, may log a warning or an error."""


class JsonLines(logging.Formatter):
    @override
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": record.getMessage(),
            **{name: value for name, value in vars(record).items() if name not in _BUILT_IN},
        }
        if record.exc_info:
            line["exception"] = self.formatException(record.exc_info)
        return json.dumps(line, default=str)


@dataclass
class _Window:
    ends_at: float
    seen: int = 0
    first_left_out: logging.LogRecord | None = None


class RepeatLimiter(logging.StreamHandler[TextIO]):
    """Leaves out warnings and errors that come too often, since a stranger can cause many.

    When a window ends, one line says how many were left out of it. The start and the end of an
    outage are never left out.
    """

    def __init__(self) -> None:
        super().__init__()
        self._windows: dict[tuple[str, int], _Window] = {}

    @override
    def emit(self, record: logging.LogRecord) -> None:
        if record.levelno < logging.WARNING or hasattr(record, "outage"):
            return super().emit(record)
        place, now = (record.pathname, record.lineno), monotonic()
        window = self._windows.get(place)
        if window is None or now >= window.ends_at:
            window = self._windows[place] = _Window(now + WINDOW_SECONDS)
        window.seen += 1
        if window.seen <= REPEATS:
            super().emit(record)
        elif window.seen == REPEATS + 1:
            window.first_left_out = record
            timer = threading.Timer(window.ends_at - now, self._summarize, [window])
            timer.daemon = True
            timer.start()

    @override
    def close(self) -> None:
        for window in list(self._windows.values()):
            self._summarize(window)
        super().close()

    def _summarize(self, window: _Window) -> None:
        self.acquire()
        try:
            if record := window.first_left_out:
                window.first_left_out, count = None, window.seen - REPEATS
                fields = {name: vars(record)[name] for name in ("name", "levelname", "levelno")}
                message = f"{count} more like this were left out: {record.getMessage()}"
                super().emit(logging.makeLogRecord(fields | {"msg": message, "left_out": count}))
        finally:
            self.release()


def configure() -> None:
    handler = RepeatLimiter()
    handler.setFormatter(JsonLines())
    logging.basicConfig(handlers=[handler], level=logging.WARNING)
    logging.getLogger(__package__).setLevel(logging.INFO)
    logging.captureWarnings(True)
