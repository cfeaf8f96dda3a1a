"""Hours of weather in a phrase."""

import pytest

from cogs.render.stories import still_to_come, story
from engine.common.clock import ClockFace
from engine.weather.day import Period
from tests.support.campaigns import at, staged_view


def day(text):
    """A day that is written like `00 Clear; 14 Drizzle`."""
    runs = [part.strip().split(" ", 1) for part in text.split(";")]
    periods = [Period(at(f"{hour}:00"), name, wind=5) for hour, name in runs]
    return staged_view(*periods, now="08:00")


@pytest.mark.parametrize(
    ("hours", "told"),
    [
        ("00 Cloudy", "Cloudy"),
        ("00 Cloudy; 09 Partly Cloudy; 10 Cloudy", "Mostly cloudy"),
        ("00 Clear; 12 Cloudy", "Clear, then cloudy"),
        ("00 Cloudy; 09 Partly Cloudy; 12 Cloudy", "Mostly cloudy"),
        ("00 Clear; 06 Cloudy; 12 Clear; 18 Cloudy", "Cloud comes and goes"),
        ("00 Hurricane or Typhoon", "Hurricane all day"),
        (
            "00 Mist; 03 Light Fog; 06 Clear; 14 Drizzle; 15 Thunderstorm; 16 Clear",
            "Mist, then light fog, 00:00–06:00; drizzle 14:00–15:00; "
            "thunderstorm 15:00–16:00",
        ),
        (
            "00 Clear; 09 Light Rainstorm; 15 Thunderstorm; 16 Light Rainstorm;"
            "18 Clear",
            "Light Rainstorm 09:00–15:00 and 16:00–18:00; thunderstorm 15:00–16:00",
        ),
        (
            "00 Clear; 02 Heavy Snowstorm; 12 Heavy Rainstorm; 18 Clear",
            "Heavy Snowstorm, then heavy rainstorm, 02:00–18:00",
        ),
        (
            "00 Drizzle; 02 Heavy Rainstorm; 03 Drizzle; 05 Heavy Rainstorm; 06 Clear",
            "Drizzle and heavy rainstorm by turns, 00:00–06:00",
        ),
        (
            "00 Drizzle; 01 Clear; 02 Drizzle; 04 Heavy Rainstorm; 05 Drizzle;"
            "09 Light Rainstorm; 10 Clear",
            "Drizzle and heavy rainstorm at times, 00:00–09:00",
        ),
        (
            "00 Light Snowstorm; 01 Clear; 02 Light Snowstorm; 03 Clear; 08 Blizzard;"
            "13 Light Snowstorm; 14 Clear; 17 Light Snowstorm; 18 Clear",
            "Light Snowstorm at times, 00:00–18:00; blizzard 08:00–13:00",
        ),
        (
            "00 Clear; 02 Drizzle; 03 Clear; 05 Drizzle; 06 Clear; 08 Drizzle;"
            "09 Clear; 20 Drizzle",
            "Drizzle at times, 02:00–midnight",
        ),
        (
            "00 Drizzle; 02 Clear; 10 Drizzle; 11 Clear; 20 Mist",
            "Drizzle 00:00–02:00 and 10:00–11:00; mist 20:00–midnight",
        ),
    ],
)
def test_a_days_story(hours, told):
    assert story(day(hours).today, ClockFace(24)) == told


@pytest.mark.parametrize(
    ("hours", "told"),
    [
        ("00 Drizzle; 06 Clear", None),
        ("00 Clear; 09 Cloudy; 10 Clear", None),
        ("00 Clear; 15 Cloudy", "cloudy from 15:00"),
        ("00 Drizzle", "no let-up before midnight"),
        ("00 Drizzle; 10 Cloudy; 20 Mist", "ending at 10:00; mist 20:00–midnight"),
        ("00 Drizzle; 12 Gale; 15 Clear", "gale 12:00–15:00"),
        ("00 Heavy Rainstorm; 12 Drizzle", "drizzle 12:00–midnight"),
        (
            "00 Clear; 18 Drizzle; 19 Clear; 23 Drizzle",
            "drizzle 18:00–19:00 and 23:00–midnight",
        ),
    ],
)
def test_later_speaks_only_of_later(hours, told):
    view = day(hours)
    assert still_to_come(view.known_from(view.now), ClockFace(24)) == told
