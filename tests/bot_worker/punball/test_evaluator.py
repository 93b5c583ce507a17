import numpy as np
from pytest import approx  # noqa: PT013

from punball.bot_worker.punball.aim_error import AimError
from punball.bot_worker.punball.bearings import RAY_COUNT
from punball.bot_worker.punball.evaluator import Evaluator
from punball.bot_worker.punball.ladder import skill
from punball.bot_worker.punball.ray_casts import RayCasts
from punball.bot_worker.punball.strikes import expected_values
from tests.support.table import Table


def test_a_sure_shot_is_worth_an_enemys_points_and_costs_more_than_a_friends():
    table = Table.on(t1=(15, 15), T1=(17, 15), t2=(13, 15))
    casts = RayCasts(table.state, table.sheet)
    shooters = np.array([casts.names.index("t1")])
    [by_ray] = expected_values(casts, shooters, casts.value, AimError(0.5, 10))
    east, south, west = by_ray[[0, RAY_COUNT // 4, RAY_COUNT // 2]]
    assert (east, south, west) == approx((120, 0, -180), abs=0.1)


def test_a_place_under_fire_counts_against_a_move_until_caution_fades_in_quiet_turns():
    def gain(quiet, caution=1):
        table = Table.on(s1=(10, 22), T1=(10, 10)).given(quiet=quiet)
        casts = RayCasts(table.state, table.sheet)
        evaluator = Evaluator(casts, skill(99)._replace(caution=caution, attack_weight=0))
        return evaluator.gain_function(casts.names.index("s1"))([10], [18])[0]

    assert gain(0) == gain(6) < gain(14) < gain(21) < gain(22) == gain(50) == gain(0, caution=0)
