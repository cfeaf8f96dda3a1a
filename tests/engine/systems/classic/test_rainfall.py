"""Years of the default plains, against what a temperate land really gets."""

from benchmarks.rivers import rolled_years
from engine.systems.place import Place
from engine.systems.table_files import standard_tables


def test_a_year_has_30_to_80_inches_of_rain_and_seldom_closes_the_fords():
    years = rolled_years(standard_tables("classic"), Place(tamed=True), "seed", 10)
    assert all(30 <= year.rain <= 80 for year in years)
    assert all(year.days_closed <= 7 for year in years)
