"""What one channel is shown of the whole campaign: on its board, or in a bulletin."""

from dataclasses import dataclass

from engine.calendar.dates import Dates
from engine.campaign.audiences import clock_for, is_taken
from engine.campaign.campaign import Campaign
from engine.campaign.inventions.meeting import met_by
from engine.campaign.party import Party
from engine.views.public.player_view import PlayerView, present_view, region_view


@dataclass(frozen=True)
class BoardView:
    """The present, by the earliest clock of the parties that are told in a channel."""

    dates: Dates
    now: int
    card: PlayerView | None  # of that party, if any is told there
    regions: list[PlayerView]
    parties: dict[str, str | None]  # where each was then, unless that is hidden

    @property
    def places(self) -> list[PlayerView]:
        """The card's, and then each region that has a line."""
        return [self.card, *self.regions] if self.card else self.regions


def board_view(campaign: Campaign, channel: int, audience: list[Party]) -> BoardView:
    state = campaign.state
    now = clock_for(state, audience)
    card = present_view(campaign, audience[0], audience[0].region) if audience else None
    if is_taken(state, channel):
        return BoardView(campaign.dates, now, card, regions=[], parties={})

    regions = state.visible_regions
    if audience and set(regions) <= {audience[0].region}:
        regions = {}  # the card says it all
    met = met_by_audience(campaign, audience)
    named = audience if len(state.live_parties) > 1 else []
    return BoardView(
        dates=campaign.dates,
        now=now,
        card=card,
        regions=[
            region_view(campaign, n, now=now, since=now, met=met) for n in regions
        ],
        parties={party.name: _whereabouts(campaign, party, now) for party in named},
    )


def met_by_audience(campaign: Campaign, audience: list[Party]) -> set[int]:
    """The inventions that its earliest party has met; or with none, that all have."""
    parties = audience[:1] or campaign.state.live_parties.values()
    met = [met_by(campaign, party, since=party.clock) for party in parties]
    return set.intersection(*met)


def _whereabouts(campaign: Campaign, party: Party, now: int) -> str | None:
    [stay] = party.stays(now, now + 1)
    region = campaign.state.regions[stay.region]
    return None if region.hidden else region.label
