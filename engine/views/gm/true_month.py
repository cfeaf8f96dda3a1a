"""A page of the calendar, with the true weather of the days ahead."""

from dataclasses import dataclass

from engine.calendar.month_pages import Page
from engine.campaign.campaign import Campaign
from engine.campaign.party import Party
from engine.campaign.weather.timeline import weather_between
from engine.common import limits
from engine.common.clock import DAY
from engine.views.public.month import MonthView, month_view
from engine.weather.span import WeatherSpan


@dataclass(frozen=True)
class TrueMonth:
    """What a party knows of a page, and what will come where the party now is."""

    known: MonthView
    region: str
    ahead: list[WeatherSpan]  # from the minute at which the known weather stops
    last_day: int  # that any page has weather for


def true_month(campaign: Campaign, party: Party, page: Page) -> TrueMonth:
    last_day = party.clock // DAY + limits.CALENDAR_DAYS
    start = max(page.days.start * DAY, party.clock + 1)
    end = min(page.days.stop, last_day + 1) * DAY
    ahead = weather_between(campaign, party.region, start, end) if start < end else []
    return TrueMonth(
        known=month_view(campaign, party, page),
        region=campaign.state.regions[party.region].label,
        ahead=ahead,
        last_day=last_day,
    )
