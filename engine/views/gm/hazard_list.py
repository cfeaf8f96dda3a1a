"""Hazards as the GM is shown them, secrets and all."""

from collections.abc import Iterable
from dataclasses import dataclass

from engine.calendar.dates import Dates
from engine.campaign.campaign import Campaign
from engine.campaign.party import Party
from engine.campaign.state import HazardRecord
from engine.campaign.weather import hazards
from engine.common.text import handle_for
from engine.common.units import Units
from engine.weather.day import Hazard


@dataclass(frozen=True)
class ListedHazard:
    """A hazard, and how it stands for one party."""

    hazard: Hazard
    handle: str  # for its buttons
    region: str | None  # named only where there are several
    revealed: bool
    to_come: bool
    can_be_revealed: bool


@dataclass(frozen=True)
class HazardList:
    """Some hazards, with what is needed to word them."""

    dates: Dates
    units: Units
    entries: list[ListedHazard]


def hazard_list(
    campaign: Campaign, party: Party, records: Iterable[HazardRecord]
) -> HazardList:
    state = campaign.state
    several_regions = len(state.live_regions) > 1
    entries = [
        ListedHazard(
            hazard=record.hazard,
            handle=handle_for(record.key),
            region=state.regions[record.region].label if several_regions else None,
            revealed=record.verdict == "revealed",
            to_come=record.start > party.clock,
            can_be_revealed=hazards.can_be_revealed(record, party),
        )
        for record in records
    ]
    return HazardList(campaign.dates, state.units, entries)
