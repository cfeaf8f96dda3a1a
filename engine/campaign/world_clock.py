"""Real time as the clock of the whole world, which parties catch up with."""

from collections.abc import Collection, Mapping

from engine.campaign.advance import Clocks, move_clocks
from engine.campaign.campaign import Campaign
from engine.campaign.party import Party
from engine.common import limits
from engine.common.clock import DAY


def world_clock(parties: Collection[Party]) -> int:
    """That of the party furthest behind. One that has been left out holds none back."""
    keeping_up = [party.clock for party in parties if party.hold == "none"]
    released = [party.clock for party in parties if party.hold == "released"]
    if released and not keeping_up:
        return max(released)
    return min(keeping_up or [party.clock for party in parties])


def move_the_world(
    campaign: Campaign, moving: Mapping[int, Party], days: int
) -> Clocks:
    """Move the world's clock on, and bring each party that is behind up to it.

    Returns the clock that each party had, if it has moved.
    """
    now = world_clock(moving.values()) + days * DAY
    clocks = {
        index: min(now, party.clock + limits.ADVANCE_DAYS * DAY)
        for index, party in moving.items()
        if party.clock < now
    }
    move_clocks(campaign, clocks)
    for index in moving:
        if campaign.state.parties[index].clock >= now:
            campaign.change_party(index, hold="none")
    return {index: moving[index].clock for index in clocks}
