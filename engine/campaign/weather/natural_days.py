"""Rolling a place's days. The campaign, `why` and every sample use this."""

from collections.abc import Iterator

from engine.calendar.dates import Dates
from engine.common.dice import DayDice
from engine.systems.base import mornings
from engine.systems.place import Place
from engine.systems.table_files import Tables
from engine.weather.day import Day, PackedOvernight
from engine.weather.span import WeatherSpan, spans_of_day


def roll_days(
    tables: Tables,
    place: Place,
    dates: Dates,
    *,
    seed: str,
    first: int = 0,
    overnight: PackedOvernight | None = None,
    first_dice: DayDice | None = None,
) -> Iterator[Day]:
    """Endless days, each marked with its tables and terrain.

    With no `overnight`, nothing is carried into the first.
    """
    if overnight is None:
        overnight = tables.system.first_overnight(0)
    seasons = dates.seasons(first, southern=place.southern)
    each_morning = mornings(seasons, seed=seed, first=first, first_dice=first_dice)
    for day in tables.system.roll(place, each_morning, overnight):
        day.tables_id = tables.id
        day.terrain = place.terrain
        yield day


def sample_weather(
    tables: Tables, place: Place, dates: Dates, *, seed: str, days: range
) -> list[list[WeatherSpan]]:
    """The spans of each of some days, on dice that are not the campaign's."""
    rolled = roll_days(tables, place, dates, seed=seed, first=days.start)
    return [
        spans_of_day(day, number, tables.conditions)
        for number, day in zip(days, rolled, strict=False)
    ]
