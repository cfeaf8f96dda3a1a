"""Reading the wind chill chart. Its cells are checked with the classic tables."""

import pytest

from engine.systems.table_files import standard_tables
from tests.support.campaigns import all_day, staged_view

CHART = standard_tables("classic").conditions.wind_chill


def test_between_cells_the_nearest_is_read():
    assert CHART.feels_like(22, wind=16) == -6


def test_a_tie_between_cells_goes_to_the_colder():
    assert CHART.feels_like(22.5, wind=12.5) == -6


@pytest.mark.parametrize("air", [33, 32.6])
def test_it_never_feels_warmer_than_the_air(air):
    assert CHART.feels_like(air, wind=5) == air  # the nearest cell says 33


@pytest.mark.parametrize(("air", "wind"), [(36, 30), (20, 4)])
def test_there_is_no_chill_in_air_too_warm_or_too_still_for_the_chart(air, wind):
    assert CHART.feels_like(air, wind) is None


def test_a_wind_beyond_the_chart_reads_its_last_row():
    assert CHART.feels_like(20, wind=200) == -27


def test_air_colder_than_the_chart_follows_the_slope_of_its_row():
    # The last cell is −28 at −20°F. The row falls 61 degrees in 55, and this is 11 on.
    assert CHART.feels_like(-31, wind=5) == -40


@pytest.mark.parametrize(("air", "chill"), [(35, None), (34, 16), (20, -6)])
def test_the_present_weather_has_a_wind_chill_only_below_35(air, chill):
    view = staged_view(all_day("Clear", wind=15), air=air)
    assert view.current.wind_chill(view.now) == chill
