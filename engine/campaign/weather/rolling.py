"""The changes that roll fresh days: a new campaign, a new region, and new dice."""

import secrets
from collections.abc import Collection, Iterator
from dataclasses import replace
from datetime import date
from itertools import islice

from msgspec import structs

from engine.calendar.files import DEFAULT_PRESET, preset, preset_id
from engine.calendar.model import Date
from engine.campaign.advance import check_room
from engine.campaign.campaign import Campaign
from engine.campaign.party import Arrival, Party
from engine.campaign.state import CampaignState, Carryover, Region
from engine.campaign.weather import ground_marks
from engine.common import limits
from engine.common.clock import DAY
from engine.effects.rules.rule_file import DEFAULT_RULES
from engine.systems.place import Place
from engine.systems.table_files import DEFAULT_SYSTEM
from engine.weather.day import Day, Occurrence

# Keyed dice make two runs of a system fall into step. So a run-up this long gives a
# new or changed region the storm that it would have had anyway, as its neighbours do.
_RUN_UP_DAYS = 30
_PLACE = Place(tamed=True)  # of a new campaign


def new_seed() -> str:
    return secrets.token_hex(16)


def new_campaign(today: date, seed: str) -> CampaignState:
    """A campaign with every default: one region, and one party on today's date."""
    first_day = Date(today.year, today.month - 1, today.day)
    state = CampaignState(
        seed=seed,
        calendar=preset_id(DEFAULT_PRESET),
        epoch=preset(DEFAULT_PRESET).number(first_day),
        regions=(),
        parties=(),
    )
    party = Party(
        "Main party",
        clock=state.began,
        route=(Arrival(minute=0, region=0),),
        outdoors_since=state.began,
    )
    campaign = Campaign(state)
    campaign.change(parties=(party,))
    add_region(campaign, None, DEFAULT_SYSTEM, _PLACE)
    return campaign.state


def is_as_new(state: CampaignState) -> bool:
    """Whether no time has passed, and the place, game and calendar are the defaults."""
    region = state.regions[0]
    return (
        not state.play_has_begun
        and len(state.regions) == 1
        and not state.inventions
        and (region.name, region.system, region.place) == (None, DEFAULT_SYSTEM, _PLACE)
        and (state.rules, state.own_rules) == (DEFAULT_RULES, None)
        and state.calendar == preset_id(DEFAULT_PRESET)
    )


def add_region(campaign: Campaign, name: str | None, system: str, place: Place) -> int:
    """Add a region with a day for every party's clock, and return its index."""
    state = campaign.state
    first_day = state.earliest_clock // DAY
    last_day = state.latest_clock // DAY
    count = last_day - first_day + 1
    check_room(state, count)

    index = len(state.regions)
    days = _fresh_days(campaign, index, system, place, first_day)
    *finished, today, tomorrow = islice(days, count + 1)
    region = Region(
        name=name,
        system=system,
        place=place,
        first_day=first_day,
        last_day=last_day,
        today=today,
        carryover=Carryover.into(tomorrow),
    )
    campaign.change(regions=(*state.regions, region))
    campaign.finished.add(index, first_day, finished, needed_soon=False)
    return index


def roll_again(
    campaign: Campaign, regions: Collection[int], *, new_ground: bool = False
) -> None:
    """Make regions follow new settings or tables, from the latest clock on.

    Their ground stays, unless it is to be new or the terrain has changed.
    """
    before = campaign.state.regions
    _roll_today_again(campaign, regions)
    for index in regions:
        old = before[index].today
        new = campaign.state.regions[index].today
        same_terrain = new.terrain == old.terrain
        had_ground = bool(old.air and new.air)
        ground_marks.follow_settings(
            campaign, index, afresh=new_ground or not (same_terrain and had_ground)
        )


def roll_everywhere_again(campaign: Campaign, *, new_ground: bool = False) -> None:
    """Make every region follow a new date or seed."""
    regions = campaign.state.live_regions
    if new_ground:
        roll_again(campaign, regions, new_ground=True)
    else:  # a place's usual ground is slow to find, and depends on neither
        _roll_today_again(campaign, regions)


def _roll_today_again(campaign: Campaign, regions: Collection[int]) -> None:
    state = campaign.state
    for index in regions:
        region = state.regions[index]
        days = _fresh_days(
            campaign, index, region.system, region.place, region.last_day
        )
        today, tomorrow = islice(days, 2)
        today = _from_the_latest_clock(state, region.today, today)
        campaign.change_region(index, today=today, carryover=Carryover.into(tomorrow))
        if not state.play_has_begun:  # it is found again, for the place and date
            campaign.change_ground(index, ())

    # A hazard that is still to come and has no verdict went with the old roll.
    kept = [
        record
        for record in state.hazards
        if record.is_the_gms
        or record.region not in regions
        or record.start < state.latest_clock
    ]
    campaign.change(hazards=tuple(kept))


def invent_today_again(campaign: Campaign, added: int | None = None) -> None:
    """Drop retired inventions from the rest of today, and bring in any that is added.

    The natural weather stays, and so does every other invention.
    """
    state = campaign.state
    live = state.live_inventions
    for index, region in state.live_regions.items():
        occurrences = [each for each in region.today.invented if each.invention in live]
        occurrences += _todays_occurrences(campaign, index, added)
        occurrences.sort(key=lambda each: live[each.invention].rank)
        if tuple(occurrences) != region.today.invented:
            today = structs.replace(region.today, invented=tuple(occurrences))
            today = _from_the_latest_clock(state, region.today, today)
            campaign.change_region(index, today=today)


def _todays_occurrences(
    campaign: Campaign, index: int, number: int | None
) -> tuple[Occurrence, ...]:
    """Those of a new invention, with any that would have begun on an earlier day."""
    region = campaign.state.regions[index]
    inventor = campaign.inventor(index, region.place)
    only_it = [each for each in inventor.inventions if each.number == number]
    if not only_it:
        return ()
    first = max(region.last_day - limits.INVENTION_DAYS, region.first_day)
    days = campaign.days(index, first, region.last_day)
    *_, today = replace(inventor, inventions=only_it).add_to(days, first=first)
    return today.invented


def _from_the_latest_clock(state: CampaignState, old: Day, new: Day) -> Day:
    """A new roll of today, with the hours of the old that have been played."""
    since = state.latest_clock % DAY if state.play_has_begun else 0
    played = [
        structs.replace(roll, earlier=())
        for roll, _ in old.rolls()
        if roll.since < since
    ]
    return structs.replace(new, since=since, earlier=tuple(played))


def reroll(campaign: Campaign, seed: str) -> None:
    """Go over to new dice from the latest clock on."""
    campaign.change(seed=seed, dice_since=campaign.state.latest_clock)
    roll_everywhere_again(campaign)


def _fresh_days(
    campaign: Campaign, index: int, system: str, place: Place, first: int
) -> Iterator[Day]:
    """Days from `first` on, after a run-up that goes no further back than the seed."""
    seed_day, seed_minute = divmod(campaign.state.dice_since, DAY)
    start = min(first, max(seed_day, first - _RUN_UP_DAYS))
    start_minute = seed_minute if start == seed_day else 0
    tables = campaign.current_tables(system)
    overnight = tables.system.first_overnight(start_minute)
    days = campaign.roll(tables, place, first=start, overnight=overnight)
    days = campaign.inventor(index, place).add_to(days, first=start)
    return islice(days, first - start, None)
