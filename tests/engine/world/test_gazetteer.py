"""Finding countries, states and towns by name."""

import pytest

from engine.world.areas import areas_by_name
from engine.world.gazetteer import entries_called
from engine.world.positions import Position
from engine.world.spelling import name_key
from engine.world.table import read_table


def first(typed):
    return entries_called(name_key(typed))[0]


@pytest.mark.parametrize(
    ("names", "position"),
    [
        (["Köln", "Cologne", "koln", "Koeln, Germany"], Position(50.94, 6.96)),
        (["São Paulo", "sao paulo brazil"], Position(-23.55, -46.63)),
        (["Москва", "Moskva"], Position(55.76, 37.62)),
        (["Łódź", "Lodz"], Position(51.78, 19.46)),
        (["東京"], Position(35.69, 139.69)),
        (["St. Louis", "Saint Louis, MO"], Position(38.63, -90.2)),
        (["Portland", "Portland, OR, USA"], Position(45.52, -122.68)),
        (["Portland, Maine", "Portland ME"], Position(43.66, -70.26)),
        (["Chile"], Position(-33.44, -70.65)),
        (["southern France", "south of France"], Position(43.3, 5.37)),
        (["west Texas"], Position(31.76, -106.49)),
        (["Georgia (country)"], Position(41.72, 44.79)),
    ],
)
def test_a_name_leads_to_where_an_atlas_has_it(names, position):
    for name in names:
        assert first(name).town.position.km_to(position) < 15


@pytest.mark.parametrize("typed", ["Cologne, Japan", "coastal Hungary", "southern", ""])
def test_what_is_nowhere_is_not_found(typed):
    assert not entries_called(name_key(typed))


@pytest.mark.parametrize(("country", "count"), [("US", 51), ("CA", 13), ("AU", 8)])
def test_every_state_province_and_territory_is_known(country, count):
    codes = {area.code for areas in areas_by_name().values() for area in areas}
    assert sum(code.startswith(f"{country}-") for code in codes) == count


def test_the_names_are_in_the_order_that_the_search_needs():
    names = read_table("town_names.tsv")
    keys = [name_key(names[row][0]) for row in range(len(names))]
    assert keys == sorted(keys)
