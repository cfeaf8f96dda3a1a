"""A campaign's inventions, as the GM is shown them."""

from dataclasses import dataclass

from engine.calendar.dates import Dates
from engine.calendar.model import Calendar
from engine.campaign.campaign import Campaign
from engine.campaign.inventions.invention import Invention, When
from engine.campaign.inventions.meeting import met_by
from engine.campaign.inventions.timing import Occasion
from engine.campaign.party import Party
from engine.campaign.weather.timeline import weather_between
from engine.common.clock import DAY
from engine.views.gm.settings_view import fixed_until
from engine.weather.span import WeatherSpan, overlapping, within

DAYS_LOOKED_AHEAD = 1_460


@dataclass(frozen=True)
class InventionSummary:
    """An invention's settings."""

    invention: Invention
    severe: bool
    where: str | None  # named only where there are several regions
    not_in_calendar: list[str]  # months and moons that it names


@dataclass(frozen=True)
class InventionReport:
    """An invention, and how it will truly come."""

    summary: InventionSummary
    dates: Dates
    now: int
    fixed_until: int | None
    region: str | None  # that the figures are for, if it comes in several
    comes_next: int | None
    in_a_year: float  # times, if it has `every`; or else days
    is_met: bool


@dataclass(frozen=True)
class TodaysInvention:
    """Whether an invention's dice and `when` bring it on one day."""

    summary: InventionSummary
    times: list[tuple[int, int]]  # minutes of the day
    came_earlier: bool  # than the day's latest change
    when_holds: bool  # at some time
    is_covered: bool  # for some of its time


def todays_inventions(
    campaign: Campaign, index: int, now: int
) -> list[TodaysInvention]:
    number = now // DAY
    day = campaign.rolled_at(index, now)
    season = campaign.season(campaign.state.regions[index], number).name
    table = campaign.tables(day.tables_id).conditions
    occasion = Occasion(day, number, season, campaign.dates, table)
    lived = weather_between(
        campaign, index, number * DAY + day.since, (number + 1) * DAY
    )

    possible = [each.number for each in campaign.inventions_in(index)]
    if now < campaign.state.latest_clock:  # the present ones may not have been invented
        possible = []
    found = []
    for invented in dict.fromkeys(
        [*(each.invention for each in day.invented), *possible]
    ):
        invention = campaign.state.inventions[invented]
        times = [
            (max(each.start, day.since), min(each.end, DAY))
            for each in day.invented
            if each.invention == invented and each.end > day.since
        ]
        during = [
            span
            for start, end in times
            for span in within(lived, number * DAY + start, number * DAY + end)
        ]
        found.append(
            TodaysInvention(
                summary=_summary(campaign, invented),
                times=times,
                came_earlier=any(each.invention == invented for each in day.invented),
                when_holds=bool(occasion.minutes_of(invention.when)),
                is_covered=not all(_is(span, invention) for span in during),
            )
        )
    return found


def _is(span: WeatherSpan, invention: Invention) -> bool:
    return span.invention is not None and span.invention.original == invention.original


def invention_summaries(campaign: Campaign) -> list[InventionSummary]:
    return [_summary(campaign, number) for number in campaign.state.live_inventions]


def _summary(campaign: Campaign, number: int) -> InventionSummary:
    state = campaign.state
    loaded = campaign.invention(number)
    invention = loaded.stored
    where = None
    if invention.region is None:
        where = "all regions"
    elif len(state.live_regions) > 1:
        where = state.regions[invention.region].label
    return InventionSummary(
        invention=invention,
        severe=bool(loaded.lent and loaded.lent.severe),
        where=where,
        not_in_calendar=_lacking(campaign.dates.calendar, invention.when or When()),
    )


def _lacking(calendar: Calendar, when: When) -> list[str]:
    months = {month.name for month in calendar.months}
    moons = {moon.name for moon in calendar.moons}
    lacking = [name for name in when.months if name not in months]
    lacking += [name for name in when.festivals if name not in calendar.named_days]
    for _, moon in when.moons:
        if not moons or (moon and moon not in moons):
            lacking.append(moon or "moon")
    return list(dict.fromkeys(lacking))


def invention_report(campaign: Campaign, party: Party, number: int) -> InventionReport:
    state = campaign.state
    invention = state.inventions[number]
    index = party.region if invention.region is None else invention.region
    start = state.latest_clock
    weather = []
    if invention.comes_by_itself:
        end = start + DAYS_LOOKED_AHEAD * DAY
        weather = weather_between(campaign, index, start, end)
    coming = [span for span in weather if _is(span, invention)]
    count = len({span.start // DAY for span in coming})
    if invention.every:
        count = _times_seen(campaign, index, number, coming)
    in_several = invention.region is None and len(state.live_regions) > 1
    year = campaign.dates.calendar.mean_year
    return InventionReport(
        summary=_summary(campaign, number),
        dates=campaign.dates,
        now=party.clock,
        fixed_until=fixed_until(state, party),
        region=state.regions[index].label if in_several else None,
        comes_next=coming[0].start if coming else None,
        in_a_year=min(count * year / DAYS_LOOKED_AHEAD, year),
        is_met=invention.original in met_by(campaign, party, since=party.clock),
    )


def _times_seen(
    campaign: Campaign, index: int, number: int, coming: list[WeatherSpan]
) -> int:
    """How often it begins and is not wholly covered. One time may run into the next."""
    first = campaign.state.latest_clock // DAY
    days = campaign.days(index, first, first + DAYS_LOOKED_AHEAD - 1)
    return sum(
        bool(overlapping(coming, day * DAY + each.start, day * DAY + each.end))
        for day, rolled in enumerate(days, start=first)
        for each in rolled.invented
        if each.invention == number and each.start >= 0
    )
