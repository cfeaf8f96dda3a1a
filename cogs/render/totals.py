"""Too many days to list, summed up."""

from collections.abc import Callable, Iterator

from cogs.render import weather_text
from cogs.render.markup import labelled
from engine.calendar.dates import Dates
from engine.common.clock import DAY
from engine.common.text import capitalised, counted, listed
from engine.common.units import Units
from engine.weather import summary
from engine.weather.span import WeatherSpan

_MOST_STORMS = 6
_MOST_DATES = 4
_DAYS_WITH_NO_YEAR = 300


def totals(
    passed: list[WeatherSpan], closed: list[WeatherSpan], dates: Dates, units: Units
) -> Iterator[str]:
    """Many days in a few lines: their figures, their storms, and any closed fords."""
    total = summary.tally(passed)
    figures = weather_text.figures(passed, units)
    wet_days = counted(total.wet_days, "wet day")
    yield capitalised(weather_text.dotted(wet_days, *figures))
    if not total.storms:
        yield "No storms."

    written = dates.short
    if passed[-1].end - passed[0].start > _DAYS_WITH_NO_YEAR * DAY:
        written = dates.long
    rarest_first = sorted(total.storms.items(), key=lambda storm: len(storm[1]))
    for name, days in rarest_first[:_MOST_STORMS]:
        yield labelled(name, _latest([written(day) for day in days]))
    if others := rarest_first[_MOST_STORMS:]:
        counts = [f"{name} {counted(len(days), 'time')}" for name, days in others]
        yield labelled("Also", listed(counts))
    if closed:
        closures = [_days_of(bout, written) for bout in summary.bouts(closed)]
        yield labelled("Fords closed", _latest(list(dict.fromkeys(closures))))


def _days_of(spans: list[WeatherSpan], written: Callable[[int], str]) -> str:
    first = written(spans[0].start // DAY)
    last = written(spans[-1].start // DAY)
    return first if first == last else f"{first} to {last}"


def _latest(dates: list[str]) -> str:
    """The last few of some dates, and how many came before."""
    shown = dates[-_MOST_DATES:]
    if earlier := dates[:-_MOST_DATES]:
        shown.append(f"{len(earlier):,} earlier")
    return listed(shown)
