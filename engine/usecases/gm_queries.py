"""What only a GM may ask. None of it changes anything."""

from dataclasses import dataclass

from engine.calendar.dates import Dates
from engine.campaign import hazards, overrides
from engine.campaign.timeline import NOTHING_KNOWN, timeline
from engine.common import limits
from engine.common.clock import DAY, midnight_after, midnight_before
from engine.common.errors import Refusal
from engine.common.units import Units
from engine.usecases.app import App
from engine.usecases.caller import Caller
from engine.usecases.query_decorators import gm_query
from engine.usecases.request import Request
from engine.views.almanac import Step, almanac_csv
from engine.views.climate import Climate, climate
from engine.views.dice_workings import Workings, workings
from engine.views.hazard_list import HazardList, hazard_list
from engine.views.panel import Panel
from engine.weather import summary
from engine.weather.span import WeatherSpan

_LONGEST_SPELL_DAYS = 14


@dataclass(frozen=True)
class Forecast:
    """One region's true weather from the start of today."""

    region: str
    dates: Dates
    units: Units
    now: int
    spans: list[WeatherSpan]
    overrides: list[str]  # each described
    hazards: HazardList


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
    spell_began: Workings | None  # the earlier day on which it was rolled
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
def panel(request: Request) -> Panel:
    return request.panel()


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
    return Forecast(
        region=request.state.regions[index].label,
        dates=campaign.dates,
        units=request.state.units,
        now=now,
        spans=timeline(campaign, index, midnight_before(now), end),
        overrides=[
            overrides.describe(campaign, override)
            for override in overrides.standing(request.state)
            if override.region == index
        ],
        hazards=hazard_list(campaign, request.party, coming),
    )


@gm_query
def why(request: Request) -> Why:
    campaign = request.campaign
    index = request.party.region
    now = request.party.clock

    start = now - _LONGEST_SPELL_DAYS * DAY
    natural = timeline(campaign, index, start, now + 1, known_at=NOTHING_KNOWN)
    spell = summary.runs(natural)[-1]
    spell_began = None
    if spell.first.wet and spell.start < midnight_before(now):
        spell_began = workings(campaign, index, spell.start)

    return Why(
        dates=campaign.dates,
        day=now // DAY,
        today=workings(campaign, index, now),
        spell_began=spell_began,
        overrides=[
            overrides.describe(campaign, override)
            for override in overrides.standing(request.state)
            if override.region == index and override.start < midnight_after(now)
        ],
    )


async def almanac(
    app: App, caller: Caller, *, days: int, step: Step, region: str | None
) -> Almanac:
    request = await app.open_as_gm(caller)
    if step == "hour" and days > limits.HOURLY_ALMANAC_DAYS:
        raise Refusal(
            "An almanac by the hour can cover at most "
            f"{limits.HOURLY_ALMANAC_DAYS} days."
        )
    index = request.region_for_gm(region)
    return await app.compute(caller.guild, _almanac, request, index, days, step)


def _almanac(request: Request, index: int, days: int, step: Step) -> Almanac:
    dates = request.campaign.dates
    start = midnight_before(request.party.clock)
    spans = timeline(request.campaign, index, start, start + days * DAY)
    sheet = almanac_csv(spans, step, dates, request.state.units)
    return Almanac(sheet, dates, first_day=start // DAY, days=days, step=step)


async def climate_report(app: App, caller: Caller, region: str | None) -> ClimateReport:
    request = await app.open_as_gm(caller)
    index = request.region_for_gm(region)
    return await app.compute(caller.guild, _climate_report, request, index)


def _climate_report(request: Request, index: int) -> ClimateReport:
    region = request.state.regions[index]
    tables = request.campaign.current_tables(region.system)
    calendar = request.campaign.dates.calendar

    variants = {}
    variant_in_use = None
    for title, place in tables.system.variants(region.place).items():
        variants[title] = climate(tables, place, calendar)
        if place == region.place:
            variant_in_use = title
    return ClimateReport(
        region=region.label,
        units=request.state.units,
        climate=climate(tables, region.place, calendar),
        variants=variants,
        variant_in_use=variant_in_use,
    )
