"""A page of the calendar, with the weather of the days that a party has lived."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from engine.calendar.dates import Dates
from engine.calendar.month_pages import Page
from engine.campaign.campaign import Campaign
from engine.campaign.party import Party
from engine.common.clock import DAY
from engine.common.units import Units
from engine.views.public.player_view import route_view
from engine.weather import summary
from engine.weather.conditions import Kind, TemperatureRange
from engine.weather.span import WeatherSpan


class CalendarDay(NamedTuple):
    """What the calendar alone says of a day."""

    number: int | None  # in its month; a festival of one day has none
    festivals: tuple[str, ...]
    full_moons: tuple[str, ...]  # by name
    new_moons: tuple[str, ...]


class DayWeather(NamedTuple):
    """What a day was like, or as much of it as is known."""

    name: str
    kind: Kind
    is_invented: bool
    is_severe: bool  # at any time
    is_sunless: bool
    air: TemperatureRange | None
    air_is_rough: bool  # as its system has only steps of temperature


@dataclass(frozen=True)
class MonthView:
    """A page of the calendar, as a party knows it."""

    dates: Dates
    units: Units
    page: Page
    today: int
    days: dict[int, CalendarDay]
    place: str | None  # where the party was, unless that was all hidden
    spans: list[WeatherSpan]  # they stop at the present minute


def month_view(campaign: Campaign, party: Party, page: Page) -> MonthView:
    dates = campaign.dates
    start = max(page.days.start, campaign.state.first_day) * DAY
    end = min(page.days.stop * DAY, party.clock + 1)
    lived = route_view(campaign, party, start, end) if start < end else None
    return MonthView(
        dates=dates,
        units=campaign.state.units,
        page=page,
        today=party.clock // DAY,
        days={day: _calendar_day(dates, day) for day in page.days},
        place=lived.place if lived else None,
        spans=lived.spans if lived else [],
    )


def weather_by_day(spans: Sequence[WeatherSpan]) -> dict[int, DayWeather]:
    return {number: _day_weather(day) for number, day in summary.by_day(spans)}


def _day_weather(spans: Sequence[WeatherSpan]) -> DayWeather:
    main = summary.highlight(spans)
    return DayWeather(
        name=main.title,
        kind=main.condition.kind,
        is_invented=main.invention is not None,
        is_severe=any(span.severe for span in spans),
        is_sunless=main.sun.polar and not main.sun.is_up(0),
        air=summary.temperature_range(spans),
        air_is_rough=bool(main.table.temperature_scale),
    )


def _calendar_day(dates: Dates, day: int) -> CalendarDay:
    date = dates.date(day)
    month = dates.calendar.months[date.month]
    peaks = dates.moon_peaks(day)
    return CalendarDay(
        number=None if month.is_a_lone_day else date.day,
        festivals=tuple(dates.festive_names(day)),
        full_moons=tuple(each.moon.name for each in peaks if each.phase == "full"),
        new_moons=tuple(each.moon.name for each in peaks if each.phase == "new"),
    )
