"""What players know of their own party: how it travels, and where it is going."""

from dataclasses import dataclass

from engine.campaign.campaign import Campaign
from engine.campaign.party import Journey, Party
from engine.campaign.state import CampaignState
from engine.effects.travel.distance import Distance
from engine.effects.travel.hours import MarchingHours
from engine.effects.travel.table import Means


@dataclass(frozen=True)
class OnTheWay:
    """A journey that is not over."""

    destination: str | None  # None if it has no name, or a hidden one
    left: Distance
    heading: float | None


@dataclass(frozen=True)
class Travellers:
    """A party, as it is in the region that a card is for."""

    hours: MarchingHours
    by: Means
    pace: Distance
    has_own_pace: bool  # which the GM has given
    outdoors_since: int
    town: str | None
    on_the_way: OnTheWay | None


def travellers(
    campaign: Campaign, party: Party, *, region: int, at_sea: bool
) -> Travellers:
    """For any region but the party's own, it is as if they had just come there."""
    is_here = region == party.region
    journey = party.journey if is_here else None
    by: Means = "ship" if at_sea else party.by
    on_the_way = None
    if journey:
        by = "ship" if at_sea else party.outfit.by
        on_the_way = OnTheWay(
            destination_of(campaign.state, journey), journey.to_go, journey.heading
        )
    return Travellers(
        hours=party.hours,
        by=by,
        pace=campaign.pace(party, by),
        has_own_pace=by in party.paces,
        outdoors_since=max(party.outdoors_since, party.arrived)
        if is_here
        else party.clock,
        town=party.town if is_here else None,
        on_the_way=on_the_way,
    )


def destination_of(state: CampaignState, journey: Journey) -> str | None:
    """What players call the place that a journey is bound for."""
    if journey.region is None:
        return journey.town
    region = state.regions[journey.region]
    return None if region.hidden else region.label
