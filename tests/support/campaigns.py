"""Campaigns in memory, with rolled weather or with weather that a test writes out."""

from datetime import date
from typing import NamedTuple

from msgspec import structs

from engine.campaign.advance import move_clocks
from engine.campaign.campaign import Campaign
from engine.campaign.inventions import editing as inventions
from engine.campaign.inventions.invention import Invention
from engine.campaign.overrides import editing
from engine.campaign.state import GroundMark, Override
from engine.campaign.weather import rolling
from engine.common.clock import DAY, HOUR
from engine.effects.ground.model import BARE
from engine.systems.place import Place
from engine.systems.table_files import standard_tables
from engine.views.public.player_view import region_view
from engine.weather.day import Day, Period
from engine.weather.span import span_at
from engine.weather.sun import Sun

HOME = 0  # the index of a campaign's first region
START_OF_PLAY = 8 * HOUR
CLEAR = Period(start=0, condition="Clear", wind=5)

_CALM = Period(start=0, condition="Clear", wind=0)
_MILD = 60  # °F


def at(time):
    """The minute of the day that is written like `14:30`."""
    hours, minutes = time.split(":")
    return int(hours) * HOUR + int(minutes)


def make_campaign(
    system="classic", place=None, seed="seed", start=date(2023, 5, 15), **settings
):
    """A new campaign with one region and one party, at 08:00 on its day 0."""
    campaign = Campaign(rolling.new_campaign(start, seed))
    campaign.change(**settings)
    campaign.change_region(HOME, system=system, place=place or Place())
    rolling.roll_again(campaign, [HOME])
    return campaign


def advance_to(campaign, clock):
    """Move the first party's clock."""
    move_clocks(campaign, {0: clock})


def blank_announcement(news, ping):
    """A renderer to give to an advance whose announcement does not matter."""
    return b"{}"


def use_own_tables(campaign, tables):
    """Roll the first region on uploaded tables."""
    campaign.use_own_tables(tables)
    rolling.roll_again(campaign, [HOME])


def set_weather(campaign, start=10 * HOUR, end=15 * HOUR, **weather):
    """Add an override in the first region, and return the notes for the GM."""
    editing.check_times(campaign, HOME, start, end)
    tables = campaign.current_tables(campaign.state.regions[HOME].system)
    override = Override(HOME, start, end, tables_id=tables.id, **weather)
    return editing.add(campaign, override)


def invent(campaign, *options):
    """Add inventions in the first region, called Wonder0, Wonder1 and so on."""
    for each in options:
        number = len(campaign.state.inventions)
        tables_id = standard_tables("classic").id if each.get("condition") else None
        invention = Invention(
            f"Wonder{number}", number, HOME, tables_id=tables_id, **each
        )
        inventions.add(campaign, invention)


def written_day(periods, *, air=_MILD, system="classic", terrain="plains"):
    """A day with these periods and a steady temperature, or one for each hour.

    Its sun is up from 06:00 to 18:00, and its wind is from the north.
    """
    hours = air if isinstance(air, list) else [air] * 24
    return Day(
        overnight=(),
        sun=Sun(rise=at("06:00"), set=at("18:00")),
        periods=list(periods),
        air=hours,
        high=max(hours),
        low=min(hours),
        wind=0,
        wind_from="N",
        tables_id=standard_tables(system).id,
        terrain=terrain,
    )


def staged_campaign(
    *periods,
    now="00:00",
    air=_MILD,
    yesterday=(_CALM,),
    system="classic",
    terrain="plains",
    ground=BARE,
    **settings,
):
    """A campaign at some time on its day 1, which has these periods.

    The party has been outdoors since 06:00.
    The ground is as given at the start of day 0, or of day 1 if it is not bare.
    """
    campaign = make_campaign(system, **settings)
    day_0 = written_day(yesterday, system=system)
    day_1 = written_day(periods, air=air, system=system, terrain=terrain)
    campaign.finished.add(HOME, 0, [day_0], needed_soon=True)
    campaign.change_region(HOME, last_day=1, today=day_1)
    campaign.change_party(
        0, clock=DAY + at(now), outdoors_since=DAY + min(at(now), 6 * HOUR)
    )
    minute = 0 if ground is BARE else DAY
    feet = campaign.state.regions[HOME].place.elevation or 0
    mark = GroundMark(minute, structs.replace(ground, elevation=feet))
    campaign.change_ground(HOME, (mark,))
    return campaign


def staged_view(*periods, **options):
    """What the players of a `staged_campaign` may know."""
    campaign = staged_campaign(*periods, **options)
    now = campaign.state.latest_clock
    return region_view(
        campaign, HOME, now=now, since=0, ground_from=0, party=campaign.state.parties[0]
    )


def lying(inches, **more):
    """Ground with this much settled snow, which neither melts nor settles in frost."""
    return structs.replace(BARE, snow=inches, snow_water=inches * 0.3, **more)


def all_day(condition, **figures):
    """A period that starts at midnight."""
    return Period(start=0, condition=condition, **figures)


class Moment(NamedTuple):
    """The weather at one minute."""

    name: str
    temperature: float | None
    wind: float | None
    wind_from: str | None
    fall: float
    sun: Sun


def moments(spans, minutes):
    """The weather at these minutes, which is the same however the spans are cut."""
    found = []
    for minute in minutes:
        span = span_at(spans, minute)
        moment = Moment(
            name=span.name,
            temperature=span.temperature(minute),
            wind=span.wind,
            wind_from=span.wind_from,
            fall=span.fall,
            sun=span.sun,
        )
        found.append(moment)
    return found
