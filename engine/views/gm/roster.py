"""A campaign's regions and parties, as the GM is shown them."""

from dataclasses import dataclass

from engine.calendar.dates import Dates
from engine.campaign.audiences import tick_channel_for
from engine.campaign.campaign import Campaign
from engine.campaign.state import Region
from engine.common.units import Units
from engine.systems.place import Place, Settings


@dataclass(frozen=True)
class RegionSummary:
    """A region's settings."""

    label: str
    place: Place
    system: str
    own_tables: bool
    settings: Settings  # its system's
    hidden: bool


@dataclass(frozen=True)
class RegionList:
    """Every live region."""

    units: Units
    regions: list[RegionSummary]


@dataclass(frozen=True)
class PartySummary:
    """Where and when a party is, and where it plays."""

    name: str
    region: str
    clock: int
    channel: int | None
    has_other_channels: bool  # those that no party has claimed


@dataclass(frozen=True)
class PartyList:
    """Every live party."""

    dates: Dates
    parties: list[PartySummary]
    untold: list[str]  # those that real time leaves out, for want of a channel


def region_summary(campaign: Campaign, region: Region) -> RegionSummary:
    return RegionSummary(
        label=region.label,
        place=region.place,
        system=region.system,
        own_tables=region.system in campaign.state.own_tables,
        settings=campaign.system_of(region).settings(region.place),
        hidden=region.hidden,
    )


def region_list(campaign: Campaign) -> RegionList:
    regions = campaign.state.live_regions.values()
    summaries = [region_summary(campaign, region) for region in regions]
    return RegionList(campaign.state.units, summaries)


def party_list(campaign: Campaign) -> PartyList:
    state = campaign.state
    elsewhere = state.parties_in()
    summaries = [
        PartySummary(
            name=party.name,
            region=state.regions[party.region].label,
            clock=party.clock,
            channel=party.channel,
            has_other_channels=elsewhere == [index],
        )
        for index, party in state.live_parties.items()
    ]
    untold = [
        party.name
        for party in state.live_parties.values()
        if state.real_time and not tick_channel_for(state, party)
    ]
    return PartyList(campaign.dates, summaries, untold)
