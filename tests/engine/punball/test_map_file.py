"""Any map file is either loaded, or refused with its fault and the place named."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from punball.engine.punball.map_file import check_map, read_map
from punball.engine.punball.map_format import BadMap
from tests.support.fuzz import mutations
from tests.support.maps import DUEL, box, disc, largest_map, sketch, small

TEXT = json.dumps({**DUEL, "name": "Río 川"}, indent=2, ensure_ascii=False)


@pytest.mark.parametrize(
    "saved",
    [TEXT.encode("utf-8-sig"), TEXT.encode("utf-16"), TEXT.encode("utf-16-be"),
     TEXT.replace("\n", "\r\n").encode(), TEXT.replace('"kind": "tank"', '"Kind": "TANK"').encode(),
     TEXT.replace('"side": 0', '"side": 0.0, "note": "mine"').encode()],
)  # fmt: skip
def test_a_file_as_people_save_it_loads_the_same(saved):
    assert read_map(saved).file == read_map(TEXT.encode()).file


@pytest.mark.parametrize(
    ("saved", "fault"),
    [(b"", "empty"), (b'{\n "size": [1, 2,],\n}', "line 2, column 15: a stray comma"),
     (b'{"a": 1,, "b": 2}', "column 9: a stray comma"), (b'{"a": [1', "ends before"),
     (b"// mine\n{}", "no comments"), (b"{'a': 1}", "double quotes"), (b'{"a" 1}', "not JSON"),
     (TEXT.encode("cp1252", "replace"), "line 3: .* UTF-8"), (b"[]", "one JSON object"),
     (b'{"name": 1, "NAME": 2}', "name: .* twice"), (b"[" * 100_000, "nests"),
     (b'{"a":' + b"[" * 20 + b"]" * 20 + b"}", "nests"), (b" " * 262_145, "256 KiB"),
     (b"# mine\n{}", "no comments"), (b'{\r"a": 1,\r}', "line 2, column 7"),
     (TEXT.replace("30", "9" * 5000, 1).encode(), "size: a sheet"),
     (b'{"name": "\\ud800"}', "name: .* broken Unicode")],
    ids=lambda value: value if isinstance(value, str) else "",
)  # fmt: skip
def test_a_damaged_file_is_refused_with_the_cause_and_place(saved, fault):
    with pytest.raises(BadMap, match=fault):
        read_map(saved)


def small_map(*terrain, **units):
    return sketch(*terrain, **{"t1": (5, 5), "T1": (20, 20), **units})


def with_unit(**fields):
    return {**DUEL, "units": [*DUEL["units"], {**DUEL["units"][0], "at": [3, 3], **fields}]}


FAULTS = {
    "format: ": {**DUEL, "format": 3},
    "format: .* 1 to 2": {**DUEL, "format": 0},
    "base_hits: .* 1 to 4": small(DUEL, base_hits=0),
    "base_hits: expected a whole number, got true or false": small(DUEL, base_hits=True),
    "turn_limit: .* 1 to 1000": small(DUEL, turn_limit=1001),
    "turn_limit: expected a whole number, got a number": small(DUEL, turn_limit=2.5),
    "still: expected true or false, got text": small(DUEL, still="yes"),
    "par: .* 1 to 1000": small(DUEL, still=True, par=0),
    "name: a map's name": {**DUEL, "name": " "},
    "name: U.0007": {**DUEL, "name": "a\a"},
    "size: a sheet": {**DUEL, "size": [101, 30]},
    "name: .* 1 to 80": {**DUEL, "name": "x" * 81},
    "size: .* 1 to 100": {**DUEL, "size": [30, 0.9]},
    r"bases\[1\]: .* off": {**DUEL, "bases": [[5, 5], [9, 30.1]]},
    "size: expected a list": {**DUEL, "size": "big"},
    "^name: .* missing": {"format": 1},
    r"^terrain\[0\].kind: .* missing": small_map({"circle": [9, 9, 1]}),
    "size: expected a list of length 2": {**DUEL, "size": [9]},
    r"size\[0\]: expected a number, got text": {**DUEL, "size": ["30", 30]},
    r"size\[1\]: numbers must be finite": {**DUEL, "size": [30, 10**400]},
    "format: expected a whole number, got a number": {**DUEL, "format": 1.5},
    "name: expected text, got true or false": {**DUEL, "name": True},
    r"terrain\[0\]: expected an object, got null": {**DUEL, "terrain": [None]},
    r"terrain\[0\].circle: expected a list, got an object": small_map(
        {"kind": "tree", "circle": {}}
    ),
    r"^\\ud800: .* broken Unicode": {**DUEL, "\ud800": 1},
    "256 KiB": {**DUEL, "note": "x" * 262_144},
    r"bases\[0\]: .* off": {**DUEL, "bases": [[-1, 5], [9, 9]]},
    r"bases\[1\]: .* overlaps": {**DUEL, "bases": [[5, 5], [6.99, 5]]},
    "terrain: 501 shapes": small_map(*[disc("tree", 9, 9, 1)] * 501),
    "terrain: 5001 vertices": small_map({"kind": "rock", "polygon": [[9, 9]] * 5001}),
    r"terrain\[0\].kind: 'lava' is not one of": small_map(disc("lava", 9, 9, 1)),
    r"terrain\[0\]: .* either": small_map({"kind": "tree"}),
    "either a circle or": small_map({**disc("tree", 9, 9, 1), **box("tree", 8, 8, 9, 9)}),
    r"terrain\[0\].polygon\[1\]: .* within": small_map(box("rock", 9, 9, 10_001, 10)),
    r"terrain\[0\].circle: the radius": small_map(disc("tree", 9, 9, 0)),
    r"terrain\[0\].circle: .* finite": small_map(disc("tree", float("nan"), 9, 1)),
    r"terrain\[0\].polygon: .* 3 different": small_map(box("rock", 9, 9, 9, 10)),
    r"terrain\[0\].polygon: .* at \[9, 9\]": small_map(
        {"kind": "rock", "polygon": [[8, 8], [10, 10], [10, 8], [8, 10]]}
    ),
    "units: side 1 has 0": sketch(t1=(5, 5)),
    "units: side 0 has 65": small_map(**{f"s{n}": (1 + n % 9, 8 + n // 9) for n in range(64)}),
    "units: side 1 needs": sketch(box("water", 8, 8, 12, 12), t1=(5, 5), B1=(10, 10)),
    r"units\[3\].id: an id is": with_unit(id="_x"),
    r"units\[3\].id: .* 1 to 16": with_unit(id="x" * 17),
    r"units\[0\].at: .* finite": small_map(t1=(float("nan"), 5)),
    r"units\[1\].at: .* not wholly": small_map(T1=(20, 29.56)),
    r"units\[0\].at: .* overlaps the ruin": small_map(box("ruin", 5.44, 3, 7, 7)),
    "t1 is in water": small_map(disc("water", 5.5, 5, 1)),
    r"units\[3\].id: t1 is taken": with_unit(),
    r"units\[3\].side: 2 is not 0 or 1": with_unit(side=2),
    r"units\[0\].at: .* not wholly": small_map(t1=(0.44, 5)),
    r"units\[0\].at: .* overlaps the tree at terrain\[0\]": small_map(disc("tree", 6, 5, 0.56)),
    r"units\[0\].at: .* overlaps the base": small_map(t1=(3, 28)),
    r"units\[2\].at: .* overlaps t1": small_map(s1=(5.7, 5)),
    r"units\[0\].at: .* in water": small_map(box("water", 3, 3, 5, 7), box("water", 5, 3, 7, 7)),
    r"units\[2\].at: .* not on water": small_map(b1=(9, 9)),
}


@pytest.mark.parametrize(("fault", "document"), FAULTS.items(), ids=FAULTS)
def test_a_fault_is_named_with_its_place(fault, document):
    with pytest.raises(BadMap, match=fault):
        check_map(document)


JUST_ALLOWED = {
    "the longest name": {**DUEL, "name": "x" * 80},
    "the longest id": with_unit(id="x" * 16),
    "bases that touch": {**DUEL, "bases": [[5, 5], [7, 5]]},
    "the farthest corner": small_map(box("rock", 9, 9, 10_000, 10)),
    "a tank on a shore": small_map(box("water", 5, 3, 9, 7)),
    "a boat on a shore": small_map(box("water", 9, 7, 12, 12), b1=(9, 9)),
    "a tank on a bridge": small_map(box("water", 3, 3, 7, 7), box("bridge", 4, 2, 6, 8)),
}


@pytest.mark.parametrize("document", JUST_ALLOWED.values(), ids=JUST_ALLOWED)
def test_what_is_only_just_allowed_loads(document):
    assert check_map(document).name == document["name"]


def test_a_file_of_exactly_256_kib_loads():
    assert read_map(TEXT.encode().ljust(262_144)).name == "Río 川"


def test_a_map_at_every_limit_loads():
    assert len(check_map(largest_map()).armies) == 128


@pytest.mark.slow
def test_any_changed_map_is_loaded_or_refused():
    sound = small_map(disc("tree", 9, 9, 1), box("water", 12, 3, 15, 9), b1=(13, 5))
    sound = small(sound, base_hits=2, turn_limit=9, still=True, par=3)
    load_some_and_refuse_some(mutations(sound).map(lambda m: json.dumps(m).encode()), 1500)


@pytest.mark.slow
def test_any_damaged_file_is_loaded_or_refused():
    damaged = st.builds(
        lambda at, cut, damage: TEXT.encode()[:at] + damage + TEXT.encode()[at + cut :],
        st.integers(0, len(TEXT)),
        st.integers(0, 4),
        st.binary(max_size=4),
    )
    load_some_and_refuse_some(damaged, 1000)


def load_some_and_refuse_some(files, examples):
    loaded = set()

    @settings(max_examples=examples)
    @given(files)
    def load(saved):
        loaded.add(load_or_refuse(saved))

    load()
    assert loaded == {True, False}


def load_or_refuse(saved):
    """Whether it was loaded."""
    try:
        file = read_map(saved).file
    except BadMap as fault:
        for each in [fault, *(listed.failure for listed in fault.faults)]:
            assert str(each).encode().endswith(b".")
        return False
    else:
        assert read_map(file).file == file
        return True


def faults_of(document):
    with pytest.raises(BadMap) as refused:
        check_map(document)
    assert refused.value.faults[0].failure is refused.value
    return [(fault.params["path"], fault.reason, at) for fault, at in refused.value.faults]


def test_every_fault_is_listed_with_its_point_on_the_sheet():
    bow_tie = {"kind": "rock", "polygon": [[8, 8], [10, 10], [10, 8], [8, 10]]}
    terrain = [bow_tie, disc("tree", 5, 5, 1), box("water", 18, 18, 22, 22), disc("tree", 3, 9, 0)]
    document = small_map(*terrain, s1=(35, 4), b1=(12, 12), s2=(float("inf"), 3))
    assert faults_of(small(document, name="", base_hits=5, bases=[[2, 28], [28, -4]])) == [
        ("name", "map_name_length", None),
        ("base_hits", "count_range", None),
        ("terrain[0].polygon", "polygon_crosses", (9, 9)),
        ("terrain[3].circle", "circle_radius", (3, 9)),
        ("bases[1]", "base_off_sheet", (28, 0)),
        ("units[4].at", "number_range", None),
        ("units[2].at", "unit_off_sheet", (30, 4)),
        ("units[0].at", "unit_overlaps", (5, 5)),
        ("units[3].at", "boat_on_land", (12, 12)),
        ("units[1].at", "unit_in_water", (20, 20)),
    ]


def test_at_most_20_faults_are_listed():
    assert len(faults_of(small_map(**{f"s{n}": (9, 9) for n in range(60)}))) == 20


@pytest.mark.parametrize(
    "document",
    [small_map(disc("water", 9, 9, -1), b1=(9, 9)), {**DUEL, "size": [0, 30]},
     {**DUEL, "bases": [[5, 5], [float("nan"), 9]]}],
    ids=["a boat on broken water", "no size", "a base nowhere"],
)  # fmt: skip
def test_one_fault_does_not_bring_false_ones(document):
    assert len(faults_of(document)) == 1


def test_format_2_keeps_its_fields_and_format_1_ignores_them():
    rules = {"base_hits": 1, "turn_limit": 1000, "still": True, "par": 3}
    assert json.loads(check_map(small(DUEL, **rules)).file) == small(DUEL, **rules)
    assert check_map({**DUEL, **rules, "par": "junk"}).file == check_map(DUEL).file
    spelt_out = small(DUEL, base_hits=4.0, still=False, turn_limit=None)
    assert check_map(spelt_out).file == check_map(small(DUEL)).file
