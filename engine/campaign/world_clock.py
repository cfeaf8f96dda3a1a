"""Real time as the clock of the whole world, which parties catch up with."""

from collections.abc import Mapping

from engine.campaign.advance import Clocks, move_clocks
from engine.campaign.campaign import Campaign
from engine.campaign.party import Party
from engine.common import limits
from engine.common.clock import DAY


def move_the_world(
    campaign: Campaign, moving: Mapping[int, Party], days: int
) -> Clocks:
    """Move on the party that is furthest behind, and bring the others up to it.

    One that has been left out rejoins them, and never holds them back. Returns the
    clock that each party had, if it has moved.
    """
    keeping_up = [party for party in moving.values() if party.hold == "none"]
    now = min(party.clock for party in keeping_up or moving.values()) + days * DAY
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
