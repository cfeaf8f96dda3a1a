"""What must be true of a campaign, beyond the types of its fields.

Each check raises a `ValueError` that says what is wrong, in words that follow a colon.
"""

from itertools import pairwise

from engine.campaign.campaign import Campaign
from engine.campaign.state import CampaignState, Region
from engine.campaign.weather.timeline import timeline
from engine.common import limits
from engine.common.clock import DAY
from engine.common.timezones import find_timezone
from engine.systems.table_files import SYSTEMS
from engine.weather.day import Day
from engine.weather.span import tables_of

_MOST_STANDARD_FILES = 200  # each edition of each system and preset


def require(holds: bool, otherwise: str) -> None:
    if not holds:
        raise ValueError(otherwise)


def check_state(state: CampaignState) -> None:
    """Check that a state has all that it refers to."""
    require(bool(state.live_regions), "it has no region")
    require(bool(state.live_parties), "it has no party")
    require(state.files_in_use.issubset(state.files), "some of its files are missing")
    _check_regions(state)
    _check_parties(state)
    _check_inventions(state)


def check_limits(state: CampaignState) -> None:
    """Check that a state from a file is no larger than play can make one."""
    require(len(state.live_regions) <= limits.REGIONS, "it has too many regions")
    require(len(state.live_parties) <= limits.PARTIES, "it has too many parties")
    inventions = len(state.live_inventions)
    require(inventions <= limits.INVENTIONS, "it has too many inventions")
    require(state.stored_days <= limits.STORED_DAYS, "it has too many days")
    require(state.records <= limits.RECORDS, "it has too many records")
    upload_bytes = sum(state.uploads.values())
    require(upload_bytes <= limits.KEPT_UPLOAD_BYTES, "its uploads are over the limit")
    require(len(state.standard_files) <= _MOST_STANDARD_FILES, "it has too many tables")


def _check_regions(state: CampaignState) -> None:
    earliest = state.earliest_clock // DAY
    latest = state.latest_clock // DAY
    require(state.first_day <= earliest, "days are missing")
    for region in state.regions:
        require(region.system in SYSTEMS, "a region is wrong")
        require(region.first_day <= region.last_day <= latest, "a region is wrong")
        check_day(region.today, state)
    for region in state.live_regions.values():
        require(region.first_day <= earliest, "days are missing")
        require(region.last_day == latest, "days are missing")
        _check_ground(state, region)
    for layers in (state.overrides, state.hazards):
        for layer in layers:
            require(layer.region < len(state.regions), "a region is missing")


def _check_ground(state: CampaignState, region: Region) -> None:
    if not region.ground:
        return
    minutes = [mark.minute for mark in region.ground]
    well_formed = (
        region.first_day * DAY <= minutes[0] <= state.earliest_clock
        and minutes[-1] <= state.latest_clock
        and all(earlier < later for earlier, later in pairwise(minutes))
        and all(mark.ground.snow >= mark.ground.snow_water for mark in region.ground)
    )
    require(well_formed, "a region's ground is wrong")


def _check_parties(state: CampaignState) -> None:
    live_regions = state.live_regions
    for party in state.live_parties.values():
        require(party.region in live_regions, "a party is lost")
        require(party.outdoors_since <= party.clock, "a party is wrong")
        require(all(pace.amount for pace in party.paces.values()), "a party is wrong")
        if party.journey:
            require(party.journey.region in {None, *live_regions}, "a party is lost")
    for party in state.parties:
        minutes = [arrival.minute for arrival in party.route]
        require(party.removed or minutes[0] == 0, "a route is wrong")
        in_order = minutes == sorted(minutes)
        require(in_order and minutes[-1] <= party.clock, "a route is wrong")
        for stay in party.stays(state.first_day * DAY, party.clock):
            require(stay.region < len(state.regions), "a route is wrong")
            region = state.regions[stay.region]
            require(region.first_day * DAY <= stay.start, "a route is wrong")
            require(stay.end <= (region.last_day + 1) * DAY, "a route is wrong")


def _check_inventions(state: CampaignState) -> None:
    for invention in state.inventions:
        require((invention.region or 0) < len(state.regions), "an invention is wrong")
    for override in state.overrides:
        is_known = (override.invention or 0) < len(state.inventions)
        require(override.invention is None or is_known, "an invention is missing")


def check_day(day: Day, state: CampaignState) -> None:
    """Check that each roll of a day covers it whole, and in order."""
    for roll in (*day.earlier, day):
        edges = [period.start for period in roll.periods] + [DAY]
        well_formed = (
            edges[0] == 0
            and all(earlier < later for earlier, later in pairwise(edges))
            and len(roll.air) in (0, 24)
            and len(roll.dew) in (0, len(roll.air))
        )
        require(well_formed, "a day is malformed")
        for each in roll.invented:
            require(each.invention < len(state.inventions), "an invention is missing")
    if day.earlier:
        require(day.earlier[0].since == 0, "a day is malformed")


def check_playable(campaign: Campaign) -> None:
    """Try out a campaign from a file, which is the only test of some of its parts."""
    state = campaign.state
    if state.real_time:
        find_timezone(state.real_time.timezone)
    for system, tables_id in state.own_tables.items():
        require(campaign.tables(tables_id).system_name == system, "tables are mixed up")
    for tables_id in state.tables_in_use:
        campaign.tables(tables_id)

    now = state.latest_clock
    campaign.dates.moment(now)
    for index, region in state.live_regions.items():
        tables = campaign.tables((region.carryover or region.today).tables_id)
        require(tables.system_name == region.system, "tables are mixed up")
        present, *_ = timeline(campaign, index, now, now + 3 * DAY)
        campaign.rule_set(index, tables_of([present])).printed_effects(present)
