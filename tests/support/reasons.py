"""Every reason that the wire can carry."""

from string import Formatter

from punball.engine.errors import MatchReasons
from punball.engine.paperballs import reasons as paperballs
from punball.engine.punball import reasons as punball
from punball.protocol import reasons as protocol

TABLES = [MatchReasons, protocol.Reasons, punball.Reasons, punball.MapFaults, paperballs.Reasons]
REASONS = {reason.name.lower(): reason for table in TABLES for reason in table}


def params_of(reason):
    return [name for _, name, _, _ in Formatter().parse(reason.template) if name]


def check_reason(failure):
    """Check that a `refused` message, or a failure's body, is just what its reason promises."""
    reason = REASONS[failure["reason"]]
    assert (failure["code"], failure["params"].keys()) == (reason.code, {*params_of(reason)})
    assert failure["message"] == reason.template.format_map(failure["params"])
