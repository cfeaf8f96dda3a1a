"""What only a GM may ask. None of it changes anything."""

from dataclasses import dataclass, replace
from typing import Literal

from engine.calendar.dates import Dates
from engine.campaign.overrides import covering, editing
from engine.campaign.weather import hazards
from engine.campaign.weather.ground_marks import spans_when, weather_and_ground
from engine.campaign.weather.timeline import timeline
from engine.common import limits
from engine.common.clock import DAY, midnight_after, midnight_before
from engine.common.errors import Refusal
from engine.common.units import Units
from engine.effects.ground.model import fords_are_closed
from engine.usecases.ask.player_queries import view_for
from engine.usecases.decorators import gm_query, player_query
from engine.usecases.request import Request
from engine.views.gm.almanac import almanac_csv
from engine.views.gm.climate import Climate, climate
from engine.views.gm.dice_workings import Workings, day_of_earlier_dice, workings
from engine.views.gm.hazard_list import HazardList, hazard_list
from engine.views.gm.inventions import TodaysInvention, todays_inventions
from engine.views.gm.panel import Panel
from engine.views.public.player_view import PlayerView
from engine.weather.span import WeatherSpan, within

Step = Literal["day", "hour"]  # what each row of an almanac covers

_OVERRIDES_LISTED = 10


@dataclass(frozen=True)
class Forecast:
    """One region's true weather from the start of today."""

    region: str
    dates: Dates
    units: Units
    now: int
    spans: list[WeatherSpan]
    fords_closed: list[WeatherSpan]
    overrides: list[str]  # the first few, each described
    more_overrides: int
    hazards: HazardList
    can_be_foretold: bool  # as it is the weather of this channel's party


@dataclass(frozen=True)
class Almanac:
    """The true weather from today on, as a spreadsheet."""

    csv: bytes
    dates: Dates
    first_day: int
    days: int
    step: Step


@dataclass(frozen=True)
class Why:
    """How the present weather came about."""

    dates: Dates
    day: int
    today: Workings | None
    earlier: Workings | None  # of the day on which today's first weather was rolled
    inventions: list[TodaysInvention]
    overrides: list[str]


@dataclass(frozen=True)
class ClimateReport:
    """A region's typical year, and how it would be under its system's variants."""

    region: str
    units: Units
    climate: Climate
    variants: dict[str, Climate]  # by title
    variant_in_use: str | None


@gm_query
def check_gm(request: Request) -> None:
    """Refuse anyone else."""


@gm_query
def panel(request: Request) -> Panel:
    return request.panel()


@player_query
def hidden_region_today(request: Request, region: str) -> PlayerView | None:
    """What players would see of a hidden region, if this names one and a GM asks."""
    if not request.by_gm:
        return None
    index = request.region_for_gm(region)
    found = request.state.regions[index]
    if not found.hidden:
        return None
    return replace(view_for(request, index), place=f"{found.label} (hidden)")


@gm_query
def forecast(request: Request, days: int, region: str | None = None) -> Forecast:
    """All of today, and so many days after it."""
    campaign = request.campaign
    index = request.region_for_gm(region)
    now = request.party.clock
    end = midnight_after(now) + days * DAY
    coming = [
        record
        for record in hazards.starting_between(campaign, index, now, end)
        if record.verdict != "dismissed"
    ]
    standing = [
        each for each in editing.standing(request.state) if each.region == index
    ]
    return Forecast(
        can_be_foretold=index == request.party.region and not request.parties_here[1:],
        region=request.state.regions[index].label,
        dates=campaign.dates,
        units=request.state.units,
        now=now,
        spans=timeline(campaign, index, midnight_before(now), end),
        fords_closed=spans_when(
            campaign, fords_are_closed, index, midnight_before(now), end
        ),
        overrides=[
            covering.describe(campaign, each) for each in standing[:_OVERRIDES_LISTED]
        ],
        more_overrides=len(standing[_OVERRIDES_LISTED:]),
        hazards=hazard_list(campaign, request.party, coming),
    )


@gm_query
def why(request: Request) -> Why:
    campaign = request.campaign
    index = request.party.region
    now = request.party.clock

    earlier = None
    if (day := day_of_earlier_dice(campaign, index, now)) is not None:
        earlier = workings(campaign, index, (day + 1) * DAY - 1)

    return Why(
        dates=campaign.dates,
        day=now // DAY,
        today=workings(campaign, index, now),
        earlier=earlier,
        inventions=todays_inventions(campaign, index, now),
        overrides=[
            editing.describe(campaign, override)
            for override in editing.standing(request.state)
            if override.region == index and override.start < midnight_after(now)
        ],
    )


@gm_query
def almanac(request: Request, *, days: int, step: Step, region: str | None) -> Almanac:
    if step == "hour" and days > limits.HOURLY_ALMANAC_DAYS:
        raise Refusal(
            "An almanac by the hour can cover at most "
            f"{limits.HOURLY_ALMANAC_DAYS} days."
        )
    index = request.region_for_gm(region)
    request.wait_for_a_turn()
    dates = request.campaign.dates
    start = midnight_before(request.party.clock)
    end = start + days * DAY
    spans, ground = weather_and_ground(request.campaign, index, start, end)
    sheet = almanac_csv(
        within(spans, start, end), ground, step, dates, request.state.units
    )
    return Almanac(sheet, dates, first_day=start // DAY, days=days, step=step)


@gm_query
def climate_report(request: Request, typed: str | None) -> ClimateReport:
    index = request.region_for_gm(typed)
    region = request.state.regions[index]
    request.wait_for_a_turn()
    tables = request.campaign.current_tables(region.system)
    calendar = request.campaign.dates.calendar
    inventions = request.campaign.inventions_in(index)

    variants = {}
    variant_in_use = None
    for title, place in tables.system.variants(region.place).items():
        variants[title] = climate(tables, place, calendar, inventions=inventions)
        if place == region.place:
            variant_in_use = title
    return ClimateReport(
        region=region.label,
        units=request.state.units,
        climate=climate(tables, region.place, calendar, inventions=inventions),
        variants=variants,
        variant_in_use=variant_in_use,
    )
