"""Coordinates as people type them, and distances."""

import math

import pytest

from engine.world.positions import Position, read_position


@pytest.mark.parametrize(
    ("typed", "latitude", "longitude"),
    [
        ("48.1N 11.6E", 48.1, 11.6),
        ("48.1n11.6e", 48.1, 11.6),
        ("48.1° N, 11.6° E", 48.1, 11.6),
        ("11.6E 48.1N", 48.1, 11.6),
        ("S 33.9 W 70.5", -33.9, -70.5),
        ("-33.9, 151.2", -33.9, 151.2),
        ("(−33.9 151.2)", -33.9, 151.2),
        ("48,11", 48, 11),
        ("48,1 11,6", 48.1, 11.6),
        ("48,1, 11,6", 48.1, 11.6),
        ("lat: 5 long: -7", 5, -7),
        ("10 degrees south, 20 degrees west", -10, -20),
        ("40°45′36″N 73°30′W", 40.76, -73.5),
        ("40 45 36 N 73 30 W", 40.76, -73.5),
        ("40°45' -73°30'", 40.75, -73.5),
    ],
)
def test_coordinates_are_read(typed, latitude, longitude):
    assert read_position(typed) == pytest.approx((latitude, longitude))


@pytest.mark.parametrize(
    "typed",
    ["", "48", "48N", "91N 0E", "0 181", "5N 6S", "5E 6W", "-5S 6E", "5°61′N 6E", "K2"],
)
def test_what_is_no_position_is_not_read(typed):
    assert read_position(typed) is None


def test_a_position_reads_back_as_it_is_written():
    assert read_position(Position(-33.87, -70.5).written()) == (-33.87, -70.5)


def test_distances_are_arcs_of_a_globe_of_6371_km():
    a_degree = 6371 * math.pi / 180
    assert Position(0, 0).km_to(Position(90, 50)) == pytest.approx(90 * a_degree)
    assert Position(0, 179.5).km_to(Position(0, -179.5)) == pytest.approx(a_degree)
