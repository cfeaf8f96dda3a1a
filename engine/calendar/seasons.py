"""From any calendar to the twelve months and four seasons of the weather tables.

The tables' months are called rows here, to tell them from the calendar's own. The
first row starts at midwinter, as January does. A calendar of twelve months gives a
month to each row; any other has its year cut into twelfths. The sun follows the rows,
unless the calendar says which day is its shortest.
"""

import threading
from bisect import bisect
from collections.abc import Iterator
from itertools import accumulate, pairwise
from typing import NamedTuple
from weakref import ref

from cachetools import LRUCache, cached
from msgspec import structs

from engine.calendar.model import Calendar, Date
from engine.calendar.parts import Anniversary, SeasonStart
from engine.common.clock import divide_up
from engine.weather.season import SEASONS, SOLSTICE_TO_MID_JANUARY, Season, SeasonName

# Days after the first of a month of 30.
_MID_MONTH = 14
_SOLSTICE = 20

_JANUARY = 0
_JUNE = 5
_DECEMBER = 11

_DAYS_KEPT = 50_000  # of seasons that have been worked out, at 200 bytes each
_LEAST_DAYS = 100  # that a year counts for

Lengths = tuple[int, ...]  # of each month in one year: all that differs between years


class PossibleWinter(NamedTuple):
    """One of a file's seasons, and where midwinter would be if that were its winter."""

    name: str
    midwinter: Anniversary


class _Row(NamedTuple):
    """The days that use one of the tables' twelve months."""

    start: int  # day of the year, from 0
    length: int  # without any festival that follows, though that uses the row too


class _SeasonStart(NamedTuple):
    day: int  # of the year, from 0
    season: SeasonName


def seasons_from(calendar: Calendar, number: int, southern: bool) -> Iterator[Season]:
    """The season of this day number, and of each day after it."""
    year, day = calendar.day_of_year(number)
    while True:
        yield from _seasons_of_year(calendar, calendar.lengths(year), southern)[day:]
        year = calendar.years_after(year, 1)
        day = 0


def midwinter(calendar: Calendar, year: int) -> Date:
    """The day on which the first row starts."""
    rows = _rows(calendar, calendar.lengths(year))
    return calendar.date(calendar.new_year(year) + rows[_JANUARY].start)


def midwinter_if(calendar: Calendar, *, winter: int, spring: int) -> Anniversary:
    """Where the first row would start, if winter ran between these day numbers."""
    first = calendar.anniversary(winter)
    after = calendar.anniversary(spring)
    starts = (
        SeasonStart(first.month, first.day, season="winter"),
        SeasonStart(after.month, after.day, season="spring"),
    )
    supposed = structs.replace(calendar, seasons=starts, midwinter=None)
    return calendar.anniversary(calendar.number(midwinter(supposed, calendar.year)))


def midwinter_around(calendar: Calendar, coldest: int) -> int:
    """The day number on which the first row starts, if it is to be about this one."""
    year, day = calendar.day_of_year(coldest)
    lengths = calendar.lengths(year)
    months = _twelve_months(calendar, lengths)
    if not months:
        return coldest - sum(lengths) // 24
    begun = bisect(months, day, key=lambda month: month.start)
    return calendar.new_year(year) + months[max(begun - 1, 0)].start


@cached(
    LRUCache(_DAYS_KEPT, getsizeof=lambda seasons: max(len(seasons), _LEAST_DAYS)),
    key=lambda calendar, lengths, southern: (ref(calendar), lengths, southern),
    lock=threading.Lock(),
)
def _seasons_of_year(
    calendar: Calendar, lengths: Lengths, southern: bool
) -> tuple[Season, ...]:
    """A `Season` for each day of a year whose months have these lengths."""
    year = _TableYear(_rows(calendar, lengths), length=sum(lengths))
    own_seasons = _season_starts(calendar, lengths)
    seasons = []
    for day_of_year in range(year.length):
        day = year.since_midwinter(day_of_year)
        month = year.month(day)
        position = year.position(day)
        season = Season(
            name=_season_name(own_seasons, day_of_year, month),
            month=month,
            position=position,
            sun_position=position + SOLSTICE_TO_MID_JANUARY,
            since_winter_solstice=year.since_solstice(day, _DECEMBER),
            since_summer_solstice=year.since_solstice(day, _JUNE),
        )
        if calendar.shortest_day:
            shortest = _day_of_year(calendar, lengths, calendar.shortest_day)
            season = _with_own_sun(season, day_of_year - shortest, year.length)
        seasons.append(season.mirrored() if southern else season)
    return tuple(seasons)


def _with_own_sun(season: Season, since_shortest: int, year: int) -> Season:
    """A season with the sun where it is so many days after the shortest."""
    months = 12 * since_shortest / year
    return structs.replace(
        season,
        # The printed sun times are for mid-month, and December's day is their shortest.
        position=(_DECEMBER + months) % 12,
        sun_position=months % 12,
        since_winter_solstice=_from_nearest(since_shortest, year),
        since_summer_solstice=_from_nearest(since_shortest - year // 2, year),
    )


def _from_nearest(days: int, year: int) -> int:
    """Days since a yearly event, as days since its nearest; negative if it is ahead."""
    half_year = year // 2
    return (days + half_year) % year - half_year


class _TableYear:
    """A year as the tables see it, in which every `day` is counted from midwinter."""

    def __init__(self, rows: list[_Row], length: int) -> None:
        self.length = length
        self._rows = rows
        # In a year of under twelve days, late rows wrap round to day 0. They belong
        # at the end, where they cover no day.
        later_starts = [self.since_midwinter(row.start) or length for row in rows[1:]]
        self._starts = [0, *later_starts]
        # With last December's and next January's, every day lies between two.
        middles = [self._day_in_row(row, _MID_MONTH) for row in range(12)]
        self._middles = [
            middles[_DECEMBER] - length,
            *middles,
            middles[_JANUARY] + length,
        ]

    def since_midwinter(self, day_of_year: int) -> int:
        return (day_of_year - self._rows[_JANUARY].start) % self.length

    def month(self, day: int) -> int:
        """The row that a day uses, from 1 to 12."""
        return bisect(self._starts, day)

    def position(self, day: int) -> float:
        """The months since mid-January, which rise smoothly from day to day."""
        index = bisect(self._middles, day) - 1
        before = self._middles[index]
        after = self._middles[index + 1]
        whole_months = index - 1  # the list starts with December
        return (whole_months + (day - before) / (after - before)) % 12

    def since_solstice(self, day: int, row: int) -> int:
        """The days since the nearest solstice in this row; negative if it is ahead."""
        return _from_nearest(day - self._day_in_row(row, _SOLSTICE), self.length)

    def _day_in_row(self, row: int, days: int) -> int:
        """The day so far into a row, scaled if the row is not about 30 days long."""
        length = self._rows[row].length
        if not 28 <= length <= 31:
            days = days * length // 30
        return self._starts[row] + days


def _season_name(
    own_seasons: list[_SeasonStart], day_of_year: int, month: int
) -> SeasonName:
    """The calendar's own season; or, if it has none, three rows to each."""
    if not own_seasons:
        return SEASONS[month % 12 // 3]
    begun = bisect(own_seasons, day_of_year, key=lambda start: start.day)
    return own_seasons[begun - 1].season  # if none has begun, last year's last


def _rows(calendar: Calendar, lengths: Lengths) -> list[_Row]:
    """The twelve rows, from midwinter on."""
    year = sum(lengths)
    months = _twelve_months(calendar, lengths)
    if calendar.midwinter:
        first_day = _day_of_year(calendar, lengths, calendar.midwinter)
        for index, month in enumerate(months):
            if month.start == first_day:
                return months[index:] + months[:index]
    else:
        first_day = _middle_of_winter(calendar, lengths)
        if months and _is_near(months[0], first_day, year):
            return months

    edges = [first_day + divide_up(row * year, 12) for row in range(13)]
    return [_Row(start % year, end - start) for start, end in pairwise(edges)]


def _is_near(month: _Row, day_of_year: int, year: int) -> bool:
    """Whether a day is within a twelfth of a year of a month's middle.

    The middle of an astronomical winter is three weeks after January's.
    """
    middle = month.start + month.length // 2
    return abs(_from_nearest(day_of_year - middle, year)) <= divide_up(year, 12)


def _twelve_months(calendar: Calendar, lengths: Lengths) -> list[_Row]:
    """The calendar's months as rows, if it has just twelve; or else nothing."""
    starts = [0, *accumulate(lengths)]
    months = [
        _Row(starts[number], lengths[number])
        for number, month in enumerate(calendar.months)
        if not month.festival
    ]
    if len(months) == 12 and all(month.length for month in months):
        return months
    return []


def _middle_of_winter(calendar: Calendar, lengths: Lengths) -> int:
    """The day of the year half way through the calendar's own winter.

    Without one, it is as long after the shortest day as January is; or else it is 0.
    """
    year = sum(lengths)
    starts = _season_starts(calendar, lengths)
    for index, start in enumerate(starts):
        previous = starts[index - 1]
        if start.season == "winter" and previous.season != "winter":
            following = starts[index:] + starts[:index]
            end = next(later for later in following if later.season != "winter")
            winter_length = (end.day - start.day) % year
            return (start.day + winter_length // 2) % year
    if calendar.shortest_day:
        shortest = _day_of_year(calendar, lengths, calendar.shortest_day)
        return (shortest + (30 - _SOLSTICE) * year // 360) % year
    return 0


def _season_starts(calendar: Calendar, lengths: Lengths) -> list[_SeasonStart]:
    return sorted(
        _SeasonStart(_day_of_year(calendar, lengths, start), start.season)
        for start in calendar.seasons
    )


def _day_of_year(calendar: Calendar, lengths: Lengths, when: Anniversary) -> int:
    earlier_months = lengths[: calendar.position_of(when.month)]
    return (sum(earlier_months) + when.day - 1) % sum(lengths)
