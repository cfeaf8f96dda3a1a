"""Carrying what is left overnight into a new edition of a system's tables."""

import tomllib

import pytest
import tomli_w

from engine.common.files.data_files import standard_file
from engine.systems.table_files import read_tables, standard_tables


def adopted(system, overnight, edit):
    """An overnight state of the standard tables, in terms of an edited copy."""
    document = tomllib.loads(standard_file(system))
    edit(document)
    new = read_tables(tomli_w.dumps(document))
    return new.system.adopt(overnight, standard_tables(system).system)


def test_province_finds_its_columns_by_name():
    last = len(tomllib.loads(standard_file("province"))["columns"]) - 1
    found = adopted("province", (0, 1, -1, 2, 0, 3), lambda d: d["columns"].reverse())
    assert found == (last, last - 1, -1, 2, 0, 3)


def test_levels_finds_its_quarter_by_name():
    found = adopted("levels", (2, 1, 0, 17, 4), lambda d: d["directions"].reverse())
    assert found == (2, 1, 3, 17, 4)


def test_expedition_finds_its_weather_by_name():
    def add_row(document):
        document["weather"].insert(0, {"name": "Ash"})

    assert adopted("expedition", (1, 0, 2), add_row) == (1, 0, 3)


@pytest.mark.parametrize("system", ["classic", "province", "expedition", "levels"])
def test_a_first_day_is_the_same_in_any_edition(system):
    first = standard_tables(system).system.first_overnight(480)
    assert adopted(system, first, lambda document: None) == first
