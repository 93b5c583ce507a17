"""Decoding what a client sends, and framing what the server sends."""

from collections import Counter

import msgpack
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace
from websockets.frames import Frame, Opcode

from punball.engine.errors import Refusal
from punball.engine.registry import GAMES
from punball.protocol import frames
from punball.protocol.messages import Act
from punball.rooms.referee import read_action
from tests.support.fuzz import MESSAGES, damaged_messages, packed_messages


def decoded(payload):
    """The message as plain data, after all the checks that come before the rules."""
    message = frames.decode(payload)
    if isinstance(message, Act):
        message = replace(message, action=read_action(GAMES["punball"], message.action))
    return msgpack.unpackb(frames.encode(message))


def is_part_of(part, whole):
    if isinstance(part, dict):
        return all(is_part_of(value, whole[key]) for key, value in part.items())
    if isinstance(part, list):
        return len(part) == len(whole) and all(map(is_part_of, part, whole))
    return part == (float(whole) if isinstance(part, float) else whole)


@pytest.mark.parametrize("message", MESSAGES, ids=str)
@pytest.mark.parametrize(
    "extra", [{}, {"new": None}, {"new": "x" * 200}], ids=["plain", "nil", "long"]
)
def test_a_sound_message_is_decoded_whole_and_unknown_fields_are_ignored(message, extra):
    assert decoded(msgpack.packb(message | extra)) == message


@pytest.mark.parametrize("number", [float("nan"), float("inf")])
def test_an_aim_must_be_finite(number):
    with pytest.raises(Refusal, match="pull"):
        frames.decode(msgpack.packb({"t": "aim", "pull": [number, 0]}))


@pytest.mark.slow
def test_any_payload_gives_what_was_sent_or_is_refused_as_malformed():
    outcomes = Counter()

    @settings(max_examples=3000)
    @given(packed_messages | damaged_messages | st.binary(max_size=40))
    def decode(payload):
        assert isinstance(frames.action_id(payload), str | None)
        try:
            message = decoded(payload)
        except Refusal as refusal:
            outcomes[refusal.code] += 1
        else:
            outcomes[message["t"]] += 1
            sent = msgpack.unpackb(payload, unicode_errors="surrogateescape", strict_map_key=False)
            assert is_part_of(message, sent)

    decode()
    assert outcomes.keys() >= {"malformed", "hello", "press", "aim", "act"}
    assert outcomes.total() - outcomes["malformed"] > 50


@pytest.mark.parametrize("size", [0, 125, 126, 65535, 65536])
def test_a_frame_is_what_the_websockets_library_would_send(size):
    payload = b"x" * size
    assert frames.frame_payload(payload) == Frame(Opcode.BINARY, payload).serialize(mask=False)
