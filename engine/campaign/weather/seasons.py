"""The season at a place, which may not be the calendar's."""

from collections.abc import Iterator
from itertools import repeat

from engine.calendar.dates import Dates
from engine.systems.place import Place
from engine.weather.season import Season, middle_of


def seasons_at(place: Place, dates: Dates, first: int) -> Iterator[Season]:
    """A place's season on one day, and on each after it."""
    if place.season:
        return repeat(middle_of(place.season))
    return dates.seasons(first, southern=place.southern)
