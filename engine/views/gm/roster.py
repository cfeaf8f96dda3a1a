"""A campaign's regions and parties, as the GM is shown them."""

from dataclasses import dataclass

from engine.calendar.dates import Dates
from engine.campaign.audiences import tick_channel_for
from engine.campaign.campaign import Campaign
from engine.campaign.party import Hold, Party
from engine.campaign.state import Region
from engine.common.clock import ClockFace
from engine.common.text import join_present
from engine.common.units import Units
from engine.effects.travel.distance import Distance
from engine.effects.travel.hours import MarchingHours
from engine.effects.travel.table import Gear, Means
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
    clock_face: ClockFace
    regions: list[RegionSummary]


@dataclass(frozen=True)
class PartySummary:
    """Where and when a party is, and where it plays."""

    name: str
    region: str
    clock: int
    channel: int | None
    has_other_channels: bool  # those that no party has claimed
    left: Distance | None  # of its journey
    hold: Hold


@dataclass(frozen=True)
class PartyList:
    """Every live party."""

    dates: Dates
    units: Units
    parties: list[PartySummary]
    untold: list[str]  # those that real time leaves out, for want of a channel


@dataclass(frozen=True)
class PartySettings:
    """How one party travels."""

    name: str
    units: Units
    clock_face: ClockFace
    gear: tuple[Gear, ...]
    idle_gear: list[Gear]  # of that, what the game has no rule for
    hours: MarchingHours
    by: Means
    pace: Distance
    hold: Hold


def party_settings(campaign: Campaign, party: Party) -> PartySettings:
    by = party.outfit.by
    heeded = campaign.rule_file().gear_heeded
    return PartySettings(
        name=party.name,
        units=campaign.state.units,
        clock_face=campaign.state.clock_face,
        gear=party.gear,
        idle_gear=[each for each in party.gear if each not in heeded],
        hours=party.hours,
        by=by,
        pace=campaign.pace(party, by),
        hold=party.hold,
    )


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
    return RegionList(campaign.state.units, campaign.state.clock_face, summaries)


def party_list(campaign: Campaign) -> PartyList:
    state = campaign.state
    elsewhere = state.parties_in()
    summaries = [
        PartySummary(
            name=party.name,
            region=join_present(", ", party.town, state.regions[party.region].label),
            clock=party.clock,
            channel=party.channel,
            has_other_channels=elsewhere == [index],
            left=party.journey.to_go if party.journey else None,
            hold=party.hold,
        )
        for index, party in state.live_parties.items()
    ]
    untold = [
        party.name
        for party in state.live_parties.values()
        if state.real_time and not tick_channel_for(state, party)
    ]
    return PartyList(campaign.dates, state.units, summaries, untold)
