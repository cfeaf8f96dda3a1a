"""Sets of minutes that are quick to look in, however many periods make them up."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Iterable
from itertools import accumulate
from typing import TypeVar

from engine.campaign.party import Stay
from engine.campaign.state import CampaignState, HazardRecord, Override

Layer = TypeVar("Layer", Override, HazardRecord)


class MinuteSet:
    """Every minute of some stays or overrides, which may overlap."""

    def __init__(self, periods: Iterable[Stay | Override]) -> None:
        in_order = sorted(periods, key=lambda period: period.start)
        self._starts = [period.start for period in in_order]
        self._latest_ends = list(accumulate((period.end for period in in_order), max))

    def __contains__(self, minute: int) -> bool:
        begun = bisect(self._starts, minute)
        return begun > 0 and minute < self._latest_ends[begun - 1]


class Presence:
    """When there was anyone in each region."""

    def __init__(self, stays: Iterable[Stay]) -> None:
        by_region = defaultdict(list)
        for stay in stays:
            by_region[stay.region].append(stay)
        self._minutes = {index: MinuteSet(each) for index, each in by_region.items()}

    def includes(self, region: int, minute: int) -> bool:
        return minute in self._minutes.get(region, ())

    def outlasts(self, layer: Override | HazardRecord) -> bool:
        """Whether anyone was there for the end of an override or a hazard."""
        return layer.start < layer.end and self.includes(layer.region, layer.end - 1)


def played_since(state: CampaignState, minute: int) -> Presence:
    """Where any party has played, from a minute on."""
    return Presence(
        stay for party in state.parties for stay in party.stays(minute, party.clock)
    )


def still_to_play(state: CampaignState, layers: Iterable[Layer]) -> list[Layer]:
    """The overrides or hazards that have some part left to play, soonest first."""
    earliest = state.earliest_clock
    regions = state.live_regions
    played = played_since(state, earliest)
    found = [
        layer
        for layer in layers
        if layer.end > earliest
        and layer.region in regions
        and not played.outlasts(layer)
    ]
    return sorted(found, key=lambda layer: layer.start)
