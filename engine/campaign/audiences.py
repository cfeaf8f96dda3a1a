"""Which channel each party is told things in."""

from engine.campaign.party import Party
from engine.campaign.state import CampaignState, RealTime


def shared_channel(state: CampaignState) -> int | None:
    """The announcement channel, unless one party has it as its own."""
    return _unless_taken(state, state.channel)


def channel_for(state: CampaignState, party: Party) -> int | None:
    """Where a party's announcements go. With none, they are replies."""
    return party.channel or shared_channel(state)


def tick_channel_for(state: CampaignState, party: Party) -> int | None:
    """The same in real time, when there is no command to reply to."""
    turned_on_in = state.real_time.channel if state.real_time else None
    return channel_for(state, party) or _unless_taken(state, turned_on_in)


def bulletin_channel(state: CampaignState, real_time: RealTime) -> int:
    """Where the news of all regions goes: to a party's own only as a last resort."""
    shared = shared_channel(state) or _unless_taken(state, real_time.channel)
    return shared or state.channel or real_time.channel


def is_taken(state: CampaignState, channel: int | None) -> bool:
    """Whether a party has this channel as its own."""
    return any(party.channel == channel for party in state.live_parties.values())


def _unless_taken(state: CampaignState, channel: int | None) -> int | None:
    return None if is_taken(state, channel) else channel
