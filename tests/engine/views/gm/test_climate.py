"""A place's climate, which must show seasons under every preset calendar."""

import pytest

from engine.calendar.files import PRESETS, preset
from engine.systems.place import Place
from engine.systems.table_files import SYSTEMS, standard_tables
from engine.views.gm.climate import climate

WITH_TEMPERATURES = [system for system in SYSTEMS if system != "expedition"]

pytestmark = pytest.mark.parametrize("calendar", PRESETS)


def climate_at(latitude, system, calendar):
    place = Place(latitude=latitude)
    return climate(standard_tables(system), place, preset(calendar), sample_days=1500)


def rise_by_midyear(found):
    """How much higher the High is in the seventh month than in the first."""
    return found.months[6].temperatures.high - found.months[0].temperatures.high


@pytest.mark.parametrize("system", WITH_TEMPERATURES)
def test_the_north_is_warmer_at_midyear(system, calendar):
    assert rise_by_midyear(climate_at(40, system, calendar)) > 15


@pytest.mark.parametrize("system", WITH_TEMPERATURES)
def test_the_south_is_colder_at_midyear(system, calendar):
    assert rise_by_midyear(climate_at(-40, system, calendar)) < -15


@pytest.mark.parametrize("latitude", [40, -40])
def test_expedition_has_both_winter_and_summer_storms(latitude, calendar):
    storms = climate_at(latitude, "expedition", calendar).storms
    assert {"Hard blizzard", "Light blizzard"} & set(storms)
    assert any("Lightning" in storm for storm in storms)
