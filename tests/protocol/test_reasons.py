"""The tables of reasons. The page's type check fails for a reason that it has no words for."""

import pickle
import re
from pathlib import Path
from typing import get_args

from punball.engine.errors import MatchReasons, Refusal, RefusalCode
from punball.protocol.http import ErrorCode
from tests.support.reasons import REASONS, TABLES, params_of


def test_no_two_reasons_share_a_name_and_every_code_has_one():
    assert len(REASONS) == sum(len(table.__members__) for table in TABLES)
    codes = {*get_args(RefusalCode), *get_args(ErrorCode)}
    assert {reason.code for reason in REASONS.values()} == codes


def test_the_protocol_page_lists_every_reason_with_its_code_and_params():
    page = (Path(__file__).parent.parent.parent / "docs/protocol.md").read_text()
    section = page.partition("\n## Reasons\n")[2].partition("\n## ")[0]
    documented = {
        name: (code, re.findall(r"\w+", params))
        for code, listed in re.findall(r"^\| `(\w+)`[^|]* \| (`.*) \|$", section, re.M)
        for name, params in re.findall(r"`(\w+)( {.*?})?`", listed)
    }
    assert documented == {name: (each.code, params_of(each)) for name, each in REASONS.items()}


def test_a_refusal_crosses_between_processes_whole():
    refusal = pickle.loads(pickle.dumps(Refusal(MatchReasons.NAME_TOO_LONG, most=24)))
    assert (refusal.reason, str(refusal)) == ("name_too_long", "A name has at most 24 characters.")
