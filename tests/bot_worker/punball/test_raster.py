from punball.bot_worker.punball.raster import rasterize
from punball.engine.punball.shapes import Polygon


def test_shapes_that_overlap_do_not_cancel_out_whichever_way_they_wind():
    corners = [(0.2, 0.2), (0.8, 0.2), (0.8, 0.6), (0.2, 0.6)]
    grid = rasterize([Polygon(corners), Polygon(corners[::-1])], (10, 10), outline=False)
    assert grid[2:6, 2:8].all()
    assert grid.sum() == 4 * 6
