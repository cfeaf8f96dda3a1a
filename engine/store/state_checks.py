"""What must be true of a campaign from a file, beyond the types of its fields.

Each check raises a `ValueError` that completes "That backup is damaged: …".
"""

from itertools import pairwise

from engine.calendar.files import PRESETS
from engine.campaign.state import CampaignState
from engine.campaign.timeline import NOTHING_KNOWN, timeline
from engine.campaign.working_copy import Campaign
from engine.common import limits
from engine.common.clock import DAY
from engine.common.timezones import find_timezone
from engine.systems.table_files import SYSTEMS
from engine.weather.day import Day


def require(holds: bool, otherwise: str) -> None:
    if not holds:
        raise ValueError(otherwise)


def check_state(state: CampaignState) -> None:
    """Check that a state is within the limits, and has all that it refers to."""
    _check_limits(state)
    _check_uploads(state)
    _check_regions(state)
    _check_parties(state)
    if state.real_time:
        find_timezone(state.real_time.timezone)


def _check_limits(state: CampaignState) -> None:
    regions = len(state.live_regions)
    parties = len(state.live_parties)
    require(0 < regions <= limits.REGIONS, "it has too many regions, or none")
    require(0 < parties <= limits.PARTIES, "it has too many parties, or none")
    require(state.stored_days <= limits.STORED_DAYS, "it is over the limits")
    require(state.records <= limits.RECORDS, "it is over the limits")
    upload_bytes = sum(state.uploads.values())
    require(upload_bytes <= limits.KEPT_UPLOAD_BYTES, "its uploads are over the limit")


def _check_uploads(state: CampaignState) -> None:
    require(state.calendar in {*PRESETS, *state.uploads}, "its calendar is missing")
    for upload_id in state.own_tables.values():
        require(upload_id in state.uploads, "some tables are missing")
    tables_ids = {*SYSTEMS, *state.uploads}
    for layers in (state.overrides, state.hazards):
        for layer in layers:
            require(layer.tables_id in tables_ids, "some tables are missing")


def _check_regions(state: CampaignState) -> None:
    for region in state.regions:
        require(region.system in SYSTEMS, "a region is wrong")
        require(region.first_day <= region.last_day, "a region is wrong")
    for region in state.live_regions.values():
        require(region.first_day <= state.earliest_clock // DAY, "days are missing")
        require(region.last_day == state.latest_clock // DAY, "days are missing")
    for layers in (state.overrides, state.hazards):
        for layer in layers:
            require(layer.region < len(state.regions), "a region is missing")


def _check_parties(state: CampaignState) -> None:
    for party in state.live_parties.values():
        require(party.region in state.live_regions, "a party is lost")
    for party in state.parties:
        require(party.route[0].minute == 0, "a route is wrong")
        for stay in party.stays(0, party.clock):
            region = state.regions[stay.region]
            require(region.first_day * DAY <= stay.start, "a route is wrong")
            require(stay.end <= (region.last_day + 1) * DAY, "a route is wrong")


def check_day(day: Day, tables_ids: set[str]) -> None:
    """Check that each roll of a day covers it whole, in order, on known tables."""
    for roll in (*day.earlier, day):
        edges = [period.start for period in roll.periods] + [DAY]
        well_formed = (
            edges[0] == 0
            and all(earlier < later for earlier, later in pairwise(edges))
            and len(roll.air) in (0, 24)
            and roll.tables_id in tables_ids
        )
        require(well_formed, "a day is malformed")
    if day.earlier:
        require(day.earlier[0].since == 0, "a day is malformed")


def check_rolls_on(campaign: Campaign) -> None:
    """Roll a little further, which is the only test of a system's overnight state."""
    for index, region in campaign.state.live_regions.items():
        tomorrow = (region.last_day + 1) * DAY
        timeline(campaign, index, tomorrow, tomorrow + 2 * DAY, known_at=NOTHING_KNOWN)
