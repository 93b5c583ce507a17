from punball.engine.punball.map_drawing import draw_map
from punball.engine.punball.map_file import check_map
from tests.support.maps import box, sketch


def test_a_wall_thinner_than_a_character_is_drawn():
    wall = box("ruin", 3.1, 0, 3.11, 2)
    document = sketch(wall, size=(6, 2), bases=((1, 1), (5, 1)), s1=(2.5, 0.5), S1=(3.5, 1.5))
    assert draw_map(check_map(document)).splitlines() == [
        "+------------+",
        "|0000 s# 1111|",
        "|0000  #S1111|",
        "+------------+",
    ]
