"""Making room in a campaign, by dropping what it can do without."""

from collections.abc import Iterable

from msgspec import structs

from engine.campaign.campaign import Campaign
from engine.campaign.state import Arrival, CampaignState, Party
from engine.campaign.weather import ground_marks
from engine.campaign.weather.hazards import can_be_revealed
from engine.common import limits
from engine.common.clock import DAY
from engine.systems.table_files import files_of


def remove_region(campaign: Campaign, index: int) -> None:
    """Remove a region. If no party has been there, nothing needs its days."""
    state = campaign.state
    campaign.change_region(index, removed=True)
    unmet = [
        record
        for record in state.hazards
        if record.planted
        and record.region == index
        and record.verdict == "hidden"
        and not any(can_be_revealed(record, party) for party in state.parties)
    ]
    campaign.change(hazards=tuple(each for each in state.hazards if each not in unmet))
    visits = (arrival.region for party in state.parties for arrival in party.route)
    if index not in visits:
        campaign.change_region(index, first_day=state.regions[index].last_day)
        campaign.change_ground(index, ())


def latest_first_day(state: CampaignState) -> int:
    """The latest day on which history could begin, and leave what cards need."""
    return max(state.earliest_clock // DAY - limits.TRACK_DAYS, state.first_day)


def forget_before(campaign: Campaign, day: int) -> None:
    """Drop the days before one, and the overrides, verdicts and moves of those days."""
    state = campaign.state
    minute = day * DAY
    for index, region in enumerate(state.regions):
        first_day = min(max(region.first_day, day), region.last_day)
        ground_marks.forget_before(campaign, index, first_day * DAY)
        campaign.change_region(index, first_day=first_day)
    campaign.change(
        first_day=day,
        parties=tuple(_with_route_from(party, minute) for party in state.parties),
        overrides=tuple(each for each in state.overrides if each.end > minute),
        hazards=tuple(each for each in state.hazards if each.end > minute),
    )


def _with_route_from(party: Party, minute: int) -> Party:
    earlier = [arrival for arrival in party.route if arrival.minute <= minute]
    later = party.route[len(earlier) :]
    return structs.replace(party, route=(Arrival(0, earlier[-1].region), *later))


def drop_unused_files(campaign: Campaign, tables_of_days: Iterable[str]) -> None:
    """Drop any former calendars, and the tables that no kept day was rolled on."""
    state = campaign.state
    used = state.files_in_use
    for tables_id in tables_of_days:
        used.update(files_of(tables_id))
    campaign.change(
        uploads={file: size for file, size in state.uploads.items() if file in used},
        standard_files=tuple(file for file in state.standard_files if file in used),
    )
