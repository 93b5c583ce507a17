from punball.app.socket.hold_timer import HoldTimer
from punball.protocol.messages import Act, Press


def test_a_press_serves_one_gesture_and_its_resends():
    timer = HoldTimer()
    timer.press(Press("t1", "strike"))
    assert timer.release(Act("rename", 0, {"do": "name"})) is None
    hold = timer.release(Act("first", 0, {"do": "strike"}))
    assert (hold.unit, hold.do) == ("t1", "strike")
    assert timer.release(Act("second", 0, {"do": "strike"})) is None
    assert timer.release(Act("first", 0, {"do": "strike"})) is hold
