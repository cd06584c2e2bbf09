import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from loremaster.core import hexgrid

GRID = hexgrid.Grid("2625", 30)
light_years = st.floats(-600, 600)


@pytest.mark.parametrize(
    ("x", "y", "hex_id"),
    [(0, 0, "2625"), (266, -111, "3629"), (-213, 152, "1820"), (168, 250, "3317"), (0, 1800, None)],
)
def test_the_grid_fits_the_rulebook(x, y, hex_id):
    assert GRID.locate(x, y) == hex_id


def test_odd_columns_sit_higher():
    assert hexgrid.neighbours("1010") == ("1009", "1110", "1111", "1011", "0911", "0910")
    assert hexgrid.neighbours("0101") == ("0201", "0102")
    assert len(hexgrid.within("1010", 2)) == 19


@given(light_years, light_years)
def test_a_point_is_in_its_nearest_hex(x, y):
    found = GRID.locate(x, y)
    for other in hexgrid.neighbours(found):
        assert hexgrid.distance(found, other) == 1
        assert math.dist(GRID.centre(found), GRID.centre(other)) == pytest.approx(30)
        assert math.dist((x, y), GRID.centre(found)) <= math.dist((x, y), GRID.centre(other)) + 1e-6
