"""What the morning's weather has done to tracks that are followed at noon."""

from engine.common.clock import DAY
from engine.effects.printed.tracking import tracking_penalty
from engine.weather.day import Period
from tests.support.campaigns import CLEAR, at, staged_view


def penalty(weather, *, made="07:00", winds=None):
    """The penalty after a clear night, and then weather that starts at these times.

    The wind is light, except in any conditions that `winds` names.
    """
    winds = winds or {}
    periods = [
        Period(at(time), name, wind=winds.get(name, 5))
        for time, name in weather.items()
    ]
    view = staged_view(CLEAR, *periods, now="12:00")
    return tracking_penalty(
        view.rules.book, view.spans, made=DAY + at(made), now=view.now
    )


def test_drizzle_costs_a_point_for_each_turn():
    assert penalty({"08:00": "Drizzle", "10:00": "Clear"}) == -12


def test_only_what_fell_since_the_tracks_were_made_counts():
    assert penalty({"08:00": "Drizzle", "10:00": "Clear"}, made="09:00") == -6


def test_tracks_that_were_made_as_the_rain_stopped_are_whole():
    assert penalty({"08:00": "Light Rainstorm", "10:00": "Clear"}, made="10:00") == 0


def test_two_sorts_of_rain_add_up():
    weather = {"08:00": "Drizzle", "10:00": "Light Rainstorm", "10:30": "Clear"}
    assert penalty(weather) == -42


def test_the_penalty_stops_at_impossible():
    assert penalty({"08:00": "Light Rainstorm", "10:00": "Clear"}) == -100


def test_the_flat_penalty_of_snow_adds_to_that_of_rain():
    weather = {"08:00": "Heavy Snowstorm", "10:00": "Drizzle", "11:00": "Clear"}
    assert penalty(weather) == -31


def test_fog_hides_tracks_while_it_lasts():
    assert penalty({"08:00": "Heavy Fog"}) == -60


def test_fog_that_has_lifted_leaves_no_mark():
    assert penalty({"08:00": "Heavy Fog", "10:00": "Clear"}) == 0


def test_a_windstorm_that_has_passed_leaves_no_tracks():
    weather = {"08:00": "Windstorm", "09:00": "Clear"}
    assert penalty(weather, winds={"Windstorm": 50}) == -100
