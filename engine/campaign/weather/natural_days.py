"""Rolling a place's days. The campaign, `why` and every sample use this."""

from collections.abc import Iterator, Sequence

from engine.calendar.dates import Dates
from engine.campaign.inventions.invention import LoadedInvention
from engine.campaign.inventions.laying import under_inventions
from engine.campaign.inventions.occurrences import Inventor
from engine.campaign.weather.seasons import seasons_at
from engine.common.dice import DayDice
from engine.systems.base import Figures, mornings
from engine.systems.place import Place
from engine.systems.table_files import Tables
from engine.weather.day import Day, PackedOvernight
from engine.weather.shift import shifted_day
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
    prepared: Figures | None = None,
) -> Iterator[Day]:
    """Endless days with the place's character, marked with their tables and terrain.

    With no `overnight`, nothing is carried into the first.
    """
    if overnight is None:
        overnight = tables.system.first_overnight(0)
    seasons = seasons_at(place, dates, first)
    each_morning = mornings(seasons, seed=seed, first=first, first_dice=first_dice)
    if prepared is None:
        prepared = tables.system.prepare(place)
    for day in tables.system.roll_prepared(place, prepared, each_morning, overnight):
        day.tables_id = tables.id
        day.terrain = place.terrain
        day.sun = place.sun or day.sun
        yield shifted_day(day, place.shift, tables.conditions)


def sample_weather(
    tables: Tables,
    place: Place,
    dates: Dates,
    *,
    seed: str,
    days: range,
    inventions: Sequence[LoadedInvention] = (),
) -> list[list[WeatherSpan]]:
    """The spans of each of some days, on dice that are not the campaign's."""
    inventor = Inventor(inventions, place, dates, seed, lambda _: tables)
    natural = roll_days(tables, place, dates, seed=seed, first=days.start)
    rolled = inventor.add_to(natural, first=days.start)
    by_number = {each.number: each for each in inventions}.__getitem__
    weather = []
    for number, day in zip(days, rolled, strict=False):
        spans = spans_of_day(day, number, tables.conditions)
        weather.append(under_inventions(spans, day, day.invented, by_number))
    return weather
