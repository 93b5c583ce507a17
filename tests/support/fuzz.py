"""Hypothesis strategies for input that is nearly right."""

from copy import deepcopy

import msgpack
from hypothesis import strategies as st

from tests.support.maps import land, strike

LETTERS = 'aT1 -_."\\/<\n\x7f\x85é李\u200b\u202e\u2028🙂'
"""Some of each kind. All of Unicode would cost each process seconds, to build its tables."""
ODD = [None, True, "", "\ud800", "\0", "x" * 300, -1, 0.5, 2**63, -(2**63), 1e308, [], {}]
numbers = st.floats() | st.integers(-5, 120)
texts = st.text(LETTERS, max_size=8)
NESTED = [[[]], [[1, 2], [3]], [{"a": None}], {"a": [1, {"b": "c"}]}]
scalars = st.sampled_from(ODD + NESTED) | numbers | texts
values = scalars | st.lists(scalars, max_size=3) | st.dictionaries(texts, scalars, max_size=2)
OF_THE_SAME_TYPE = {int: numbers, float: numbers, str: texts}


def _slots(value):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from _slots(value[key])


@st.composite
def mutations(draw, *documents):
    """One of the documents, with one or two of its values replaced or removed, or one added.

    Half the replacements keep their type, or nearly every result would fail the first check.
    """
    document = deepcopy(draw(st.sampled_from(documents)))
    for _ in range(draw(st.integers(1, 2))):
        if slots := list(_slots(document)):
            holder, key = slots[draw(st.integers(0, len(slots) - 1))]
            match draw(st.sampled_from(["alike", "alike", "any", "any", "remove", "add"])):
                case "alike":
                    holder[key] = deepcopy(draw(OF_THE_SAME_TYPE.get(type(holder[key]), values)))
                case "any":
                    holder[key] = deepcopy(draw(values))
                case "remove":
                    del holder[key]
                case "add":
                    document[draw(texts)] = deepcopy(draw(values))
    return document


ACTIONS = [strike("t1"), land(1), {"do": "board", "unit": "s1", "boat": "b1"}]
MESSAGES = [
    {"t": "press", "unit": "t1", "do": "move"},
    {"t": "aim", "pull": [1, 2]},
    {"t": "hello", "v": 1, "token": "x"},
    *({"t": "act", "id": "a", "seq": 0, "action": action} for action in ACTIONS),
]
packed_messages = mutations(*MESSAGES).map(
    lambda message: msgpack.packb(message, unicode_errors="surrogatepass")
)
damaged_messages = st.builds(
    lambda frame, at, damage: frame[:at] + damage + frame[at + 1 :],
    packed_messages,
    st.integers(0, 60),
    st.binary(max_size=5),
)
