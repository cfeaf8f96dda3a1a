"""A taste of a place's weather. Its dice are its own, so it gives nothing away."""

from dataclasses import dataclass
from itertools import chain

from engine.calendar.seasons import midwinter
from engine.campaign.campaign import Campaign
from engine.campaign.party import Party
from engine.campaign.weather.natural_days import sample_weather
from engine.common.clock import DAY
from engine.systems.place import Place
from engine.views.gm.climate import Climate, climate
from engine.weather.span import WeatherSpan

_DAYS = 7
_CLIMATE_DAYS = 4 * 365


@dataclass(frozen=True)
class Sample:
    """A week from the party's date, and the place's climate."""

    week: list[WeatherSpan]
    summed_up: str  # in the system's own words, if it has any
    climate: Climate | None  # if it has none


def sample(campaign: Campaign, party: Party) -> Sample:
    region = campaign.state.regions[party.region]
    tables = campaign.current_tables(region.system)
    today = party.clock // DAY
    days = range(today, today + _DAYS)
    inventions = campaign.inventions_in(party.region)
    weather = sample_weather(
        tables,
        region.place,
        campaign.dates,
        seed="sample",
        days=days,
        inventions=inventions,
    )
    week = list(chain.from_iterable(weather))
    if line := summed_up(campaign, region.system, region.place):
        return Sample(week, line, climate=None)
    calendar = campaign.dates.calendar
    typical = climate(tables, region.place, calendar, _CLIMATE_DAYS, inventions)
    return Sample(week, "", typical)


def summed_up(campaign: Campaign, system: str, place: Place) -> str:
    """A place's climate in a line, if its system has one that holds there."""
    if place.season or place.shift:
        return ""
    calendar = campaign.dates.calendar
    january = midwinter(calendar, calendar.year)
    thirteen_24ths = calendar.year_length(calendar.year) * 13 // 24
    july = calendar.date(calendar.number(january) + thirteen_24ths)
    months = (calendar.months[january.month].name, calendar.months[july.month].name)
    weather_system = campaign.current_tables(system).system
    return weather_system.summed_up(place, campaign.state.units, months)
