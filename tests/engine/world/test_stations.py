"""The stations' figures, and which station stands for a site."""

import pytest

from engine.world import stations as module
from engine.world.positions import Position
from engine.world.stations import Site, climate_of, station_for, stations
from engine.world.table import Table
from engine.world.zones import SEA, zone_at

HEATHROW = Site(Position(51.48, -0.45), "Cfb", is_on_the_coast=False)


def test_every_stations_figures_pass_a_climates_own_checks():
    for station in stations():
        assert climate_of(station, southern=station.position.latitude < 0)


def test_a_station_has_its_published_normals():
    """The Met Office's for Heathrow, 1991-2020."""
    climate = climate_of(station_for(HEATHROW), southern=False)
    assert climate.elevation_m == 25
    assert climate.highs[0] == pytest.approx(8.4, abs=0.1)
    assert climate.highs[6] == pytest.approx(23.9, abs=0.1)
    assert sum(climate.millimetres) == pytest.approx(615, abs=5)


def test_a_stations_variability_is_added_and_an_empty_cell_is_left_out(monkeypatch):
    station = station_for(HEATHROW)
    station_id = module._table()[station.number][0]
    text = f"# credit\nstation,spread_c,cloud\n{station_id},3.1,\n"
    table = Table(text.encode(), ",")
    monkeypatch.setattr(module, "_variability_table", lambda: (table, {station_id: 0}))
    climate = climate_of(station, southern=False)
    assert (climate.spread_c, climate.cloud) == (3.1, None)


def test_a_valley_does_not_get_the_summit_above_it():
    ehrwald = Site(Position(47.39, 10.9), "Dfb", is_on_the_coast=False)  # 1,000 m
    assert station_for(ehrwald).metres < 1500
    zugspitze = ehrwald._replace(position=Position(47.42, 10.98), zone="ET")
    assert station_for(zugspitze).metres > 2900


@pytest.mark.parametrize(
    ("position", "zone"),
    [
        (Position(25, 10), "BWh"),
        (Position(-2, -68), "Af"),
        (Position(48.9, 2.3), "Cfb"),
        (Position(-90, 180), "EF"),
        (Position(90, -180), SEA),
        (Position(30, -40), SEA),
    ],
)
def test_the_map_of_zones(position, zone):
    assert zone_at(position) == zone
