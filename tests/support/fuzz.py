"""Hypothesis strategies for input that is nearly right."""

from copy import deepcopy

import msgpack
from hypothesis import strategies as st

from tests.support.maps import land, strike

LETTERS = 'aT1 -_."\\/<\n\x7f\x85é李\u200b\u202e\u2028🙂'
"""Some of each kind. All of Unicode would cost each process seconds, to build its tables."""
ODD = [None, True, "", "\ud800", "\0", "x" * 300, -1, 0.5, 2**63, -(2**63), 1e308, [], {}]
values = st.recursive(
    st.sampled_from(ODD) | st.floats() | st.integers(-5, 120) | st.text(LETTERS, max_size=8),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.text(LETTERS, max_size=4), inner, max_size=3)
    ),
    max_leaves=5,
)


def _slots(value):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from _slots(value[key])


@st.composite
def mutations(draw, *documents):
    """One of the documents, with one or two of its values replaced or removed."""
    document = deepcopy(draw(st.sampled_from(documents)))
    for _ in range(draw(st.integers(1, 2))):
        if slots := list(_slots(document)):
            holder, key = slots[draw(st.integers(0, len(slots) - 1))]
            if draw(st.integers(0, 5)):
                holder[key] = deepcopy(draw(values))
            else:
                del holder[key]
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
