"""A climate's monthly figures, in a year that starts at midwinter."""

from operator import sub, truediv

from engine.weather.climate import Climate, Months

MONTH_DAYS = (31, 28.25, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)
WINTER = (11, 0, 1)
SUMMER = (5, 6, 7)

_LEAST_DAY_RANGE = 1


def within(value: float, least: float, most: float) -> float:
    return min(max(value, least), most)


def from_midwinter(climate: Climate, months: Months) -> Months:
    return months[6:] + months[:6] if climate.latitude < 0 else months


def a_day(climate: Climate, totals: Months) -> Months:
    return from_midwinter(climate, tuple(map(truediv, totals, MONTH_DAYS)))


def monthly_means(climate: Climate) -> Months:
    """Halfway between the high and the low."""
    pairs = zip(climate.highs, climate.lows, strict=True)
    return from_midwinter(climate, tuple((high + low) / 2 for high, low in pairs))


def day_ranges(climate: Climate) -> Months:
    ranges = map(sub, climate.highs, climate.lows)
    return from_midwinter(
        climate, tuple(max(each, _LEAST_DAY_RANGE) for each in ranges)
    )
