"""Making room in a campaign, by dropping what it can do without."""

from collections.abc import Iterable
from itertools import dropwhile

from msgspec import structs

from engine.campaign.campaign import Campaign
from engine.campaign.party import Arrival, Party
from engine.campaign.weather import ground_marks
from engine.campaign.weather.hazards import can_be_revealed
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


def drop_shared_routes(campaign: Campaign) -> None:
    """Leave each removed party only the end of its route, which no other has played.

    A party splits off with a copy of the past, and one copy is enough to fix it.
    """
    parties = list(campaign.state.parties)
    played_until: dict[Arrival, int] = {}
    for index in sorted(range(len(parties)), key=lambda n: parties[n].removed):
        party = parties[index]
        departures = [arrival.minute for arrival in party.route[1:]] + [party.clock]
        stays = list(zip(party.route, departures, strict=True))
        if party.removed:
            own = dropwhile(
                lambda stay: stay[1] <= played_until.get(stay[0], -1), stays
            )
            route = tuple(arrival for arrival, _ in own) or party.route[-1:]
            parties[index] = structs.replace(party, route=route)
        for arrival, departure in stays:
            played_until[arrival] = max(departure, played_until.get(arrival, 0))
    campaign.change(parties=tuple(parties))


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
    if not earlier:  # it was removed, and its route begins later
        return party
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
