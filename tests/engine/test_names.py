"""Which names count as none. test_match.py has those that are refused."""

import pytest

from punball.engine.names import clean_name


@pytest.mark.parametrize(
    "name",
    ["\u200b", "\u3164", "\u2800", "\uffa0", "\u115f\u1160", "\u200d\u200c", "\u0301\u0301", "\u093e",
     "\ufe0f", "\u20e3", "\ufeff", "\u00ad", "\u200e", "\U000e0020", "\U000e0fff", "\U0001d159",
     "\u200b \u3000\u2060"],
    ids=ascii,
)  # fmt: skip
def test_a_name_that_cannot_be_seen_is_no_name(name):
    assert clean_name(name) == ""


@pytest.mark.parametrize(
    "name",
    ["👩\u200d👩\u200d👧", "❤\ufe0f", "1\ufe0f\u20e3", "🏴\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f",
     "\U0001fae9", "Zoe\u0308", "می\u200cروم", "श्री", "민준", "น้ำ", "\u2801\u2800\u2803", "."],
    ids=ascii,
)  # fmt: skip
def test_a_name_with_anything_to_see_stays_whole(name):
    assert clean_name(name) == name
