"""The engine gives the answers in tests/data/rule-tables.json, on which Vitest tests the page."""

import json

import pytest

from scripts.rule_tables import TABLES, TARGET

STORED = json.loads(TARGET.read_text())
ADVICE = "If a rule changed, run `python -m scripts.rule_tables`, then make the page's tests pass."


def test_the_file_has_every_table_and_no_other():
    assert list(STORED) == list(TABLES), ADVICE


@pytest.mark.parametrize("name", TABLES)
def test_the_engine_gives_the_stored_answers(name):
    assert STORED[name]
    assert json.loads(json.dumps(list(TABLES[name]()))) == STORED[name], ADVICE
