"""Which names hold a blocked word."""

# ruff: noqa: RUF001 (letters that look like others are the subject)

import pytest

from punball.pairing.names import made_up_name
from punball.protocol.blocked_words import BlockedWords
from punball.protocol.made_up_names import NAME_ADJECTIVES

WORDS = BlockedWords(
    [
        "runt",
        "cunt",
        "  Crétin ",
        "",
        "STRASSE",
        "big fool",
        "a$$",
        "дурак",
        "バカ",
        "कुल",
        "🖕",
        "\u200b",
    ]
)


@pytest.mark.parametrize(
    "name",
    ["runt", "a RUNT!", "x_Runt_x", "runt's", "(runt)", "runt🙂", "ｒｕｎｔ", "𝐑𝐔𝐍𝐓", "ⓡⓤⓝⓣ", "řüñt",
     "ru\u0308nt", "r\u0336u\u0336n\u0336t\u0336", "runt\u0e31", "runŧ", "cretin", "CRETİN", "cretın",
     "Straße", "ru\u200bnt", "ru\u00adn\u2060t", "you\u200brunt", "you\u3164ru\u200dnt", "ru\ufe0fnt",
     "Big Fool", "big\u3000 fool", "a big-fool too", "big\u200bfool", "A$$", "ДУРАК", "ﾊﾞｶ", "कुल",
     "hi🖕🏽"],
)  # fmt: skip
def test_a_whole_word_is_found_however_it_is_written(name):
    assert WORDS.are_in(name)


@pytest.mark.parametrize(
    "name",
    ["", "Scunthorpe", "ＧＲＵＮＴ", "runts", "érunt", "runté", "Mr Unt", "r unt", "big", "fool",
     "fool big", "big old fool", "big foolish", "bigfool", "A", "a$", "дураки", "ハカ", "कल", "\u200b"],
)  # fmt: skip
def test_a_part_of_a_word_or_of_an_entry_is_not(name):
    assert not WORDS.are_in(name)


def test_if_every_made_up_name_is_blocked_a_player_gets_a_number():
    assert made_up_name({"1"}, BlockedWords([*NAME_ADJECTIVES, "2"])) == "3"
