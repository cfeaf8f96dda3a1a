"""From any calendar to the twelve months and four seasons that the weather tables know."""

from bisect import bisect
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate

from engine.calendar.model import Anniversary, Calendar, Date
from engine.weather.season import SEASONS, Season, SeasonName

_MID_MONTH, _SOLSTICE = 14, 20  # days after the first of a month of 30
_NEAR_NEW_YEAR = (
    1 / 6
)  # of a year: the middle of an astronomical winter is five weeks into the Gregorian year


def seasons_from(calendar: Calendar, number: int, southern: bool) -> Iterator[Season]:
    """The season of this day, and of each one after it."""
    year, day = calendar.year_and_day(number)
    while True:
        yield from _year(calendar, calendar.lengths(year), southern)[day:]
        year, day = year + 1, 0


def midwinter(calendar: Calendar, year: int) -> Date:
    """The day on which the tables' first month starts."""
    return calendar.date(
        calendar.number(Date(year, 0, 1))
        + _rows(calendar, calendar.lengths(year))[0][0]
    )


def _day_of_year(
    calendar: Calendar, lengths: tuple[int, ...], when: Anniversary
) -> int:
    return (sum(lengths[: calendar.month_numbers[when.month]]) + when.day - 1) % sum(
        lengths
    )


def _season_starts(
    calendar: Calendar, lengths: tuple[int, ...]
) -> list[tuple[int, SeasonName]]:
    return sorted(
        (_day_of_year(calendar, lengths, start), start.season)
        for start in calendar.seasons
    )


def _middle_of_winter(calendar: Calendar, lengths: tuple[int, ...]) -> int:
    starts, year = _season_starts(calendar, lengths), sum(lengths)
    for index, (start, season) in enumerate(starts):
        if season == "winter" and starts[index - 1][1] != "winter":
            end = next(
                day
                for day, later in starts[index:] + starts[:index]
                if later != "winter"
            )
            return (start + (end - start) % year // 2) % year
    return 0


def _rows(calendar: Calendar, lengths: tuple[int, ...]) -> list[tuple[int, int]]:
    """For each of the twelve rows, the day of the year that it starts on and the length of its month."""
    year, starts = sum(lengths), [0, *accumulate(lengths)]
    months = [
        (starts[n], lengths[n])
        for n, month in enumerate(calendar.months)
        if not month.festival
    ]
    twelve = len(months) == 12 and all(days for _, days in months)
    if calendar.midwinter:
        first = _day_of_year(calendar, lengths, calendar.midwinter)
        aligned = twelve and first in [start for start, _ in months]
        turn = (
            months.index(next(month for month in months if month[0] == first))
            if aligned
            else 0
        )
    else:
        first, turn = _middle_of_winter(calendar, lengths), 0
        aligned = twelve and min(first, year - first) <= year * _NEAR_NEW_YEAR
    if aligned:
        return months[turn:] + months[:turn]
    edges = [first - row * -year // 12 for row in range(13)]
    return [(edges[row] % year, edges[row + 1] - edges[row]) for row in range(12)]


@lru_cache(maxsize=64)
def _year(
    calendar: Calendar, lengths: tuple[int, ...], southern: bool
) -> tuple[Season, ...]:
    year, rows, named = (
        sum(lengths),
        _rows(calendar, lengths),
        _season_starts(calendar, lengths),
    )
    first = rows[0][0]
    edges = [
        (start - first) % year or (year if row else 0)
        for row, (start, _) in enumerate(rows)
    ]

    def into(row: int, days: int) -> int:
        length = rows[row][1]
        return edges[row] + (days if 28 <= length <= 31 else days * length // 30)

    def since(day: int, solstice: int) -> int:
        return (day - solstice + year // 2) % year - year // 2

    middles = [
        into(11, _MID_MONTH) - year,
        *(into(row, _MID_MONTH) for row in range(12)),
        into(0, _MID_MONTH) + year,
    ]
    days = []
    for day_of_year in range(year):
        day = (day_of_year - first) % year
        month, after = bisect(edges, day), bisect(middles, day)
        position = (
            after
            - 2
            + (day - middles[after - 1]) / (middles[after] - middles[after - 1])
        ) % 12
        name = (
            named[bisect(named, (day_of_year, "~")) - 1][1]
            if named
            else SEASONS[month % 12 // 3]
        )
        season = Season(
            name,
            month,
            position,
            since(day, into(11, _SOLSTICE)),
            since(day, into(5, _SOLSTICE)),
        )
        days.append(season.mirrored() if southern else season)
    return tuple(days)
