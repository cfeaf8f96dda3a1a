"""What the GM's panel of buttons needs to know."""

from dataclasses import dataclass
from typing import Literal

from engine.calendar.dates import Dates
from engine.campaign.campaign import Campaign
from engine.campaign.party import Party
from engine.campaign.state import CampaignState
from engine.common.text import handle_for


@dataclass(frozen=True)
class Panel:
    """Where one party's clock stands."""

    dates: Dates
    now: int
    party: str | None  # named only where there are several
    next_turn: Literal["dawn", "dusk"]  # whichever comes first
    revision: int
    is_on_a_journey: bool
    is_at_sea: bool

    @property
    def time_handle(self) -> str:
        """A code for whose time it shows, and what that is."""
        return handle_for((self.party, self.dates.moment(self.now)))


def panel(campaign: Campaign, party: Party, revision: int) -> Panel:
    times = campaign.time_reader(party.region, party.clock)
    dawn_is_next = times.later("dawn") <= times.later("dusk")
    return Panel(
        dates=campaign.dates,
        now=party.clock,
        party=name_if_several(campaign.state, party),
        next_turn="dawn" if dawn_is_next else "dusk",
        revision=revision,
        is_on_a_journey=party.journey is not None,
        is_at_sea=campaign.state.regions[party.region].place.terrain == "sea",
    )


def name_if_several(state: CampaignState, party: Party) -> str | None:
    """A party's name, unless it is the only one and so need never be heard of."""
    return party.name if len(state.live_parties) > 1 else None
