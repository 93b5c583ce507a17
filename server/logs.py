"""Logs as one JSON object a line. Whatever a call passes as `extra`, such as `room`, is a field."""

import json
import logging
from datetime import UTC, datetime

from typing_extensions import override

_BUILT_IN = {*vars(logging.makeLogRecord({})), "message", "color_message"}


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


def configure() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(JsonLines())
    logging.basicConfig(handlers=[handler], level=logging.WARNING)
    logging.getLogger(__package__).setLevel(logging.INFO)
    logging.captureWarnings(True)
