"""The pages of `/weather calendar`: for anyone, and with the days ahead for a GM."""

from engine.calendar.month_pages import Page, is_in_the_calendar, page_with
from engine.calendar.parts import LAST_YEAR
from engine.calendar.reading.month_reader import read_month
from engine.common.clock import DAY
from engine.common.errors import Refusal
from engine.usecases.decorators import gm_query, player_query
from engine.usecases.request import Request
from engine.views.gm.true_month import TrueMonth, true_month
from engine.views.public.month import MonthView, month_view


@player_query
def named_month(request: Request, typed: str | None) -> MonthView:
    """The month that was typed, or else the party's present one."""
    day = request.party.clock // DAY
    if typed:
        day = read_month(request.campaign.dates, typed, today=day)
    return month_view(request.campaign, request.party, _page(request, day))


@player_query
def month_with(request: Request, day: int) -> MonthView:
    return month_view(request.campaign, request.party, _page(request, day))


@gm_query
def true_month_with(request: Request, day: int) -> TrueMonth:
    return true_month(request.campaign, request.party, _page(request, day))


def _page(request: Request, day: int) -> Page:
    dates = request.campaign.dates
    if not is_in_the_calendar(dates, day):
        raise Refusal(f"That month is out of range: the last year is {LAST_YEAR:,}.")
    # A page can need a hundred days of weather and of moons, or a year to be rolled.
    request.wait_for_a_turn()
    return page_with(dates, day)
