"""Which channel each party is told things in."""

from engine.campaign.party import Party
from engine.campaign.state import CampaignState, RealTime
from engine.campaign.world_clock import world_clock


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


def told_in(state: CampaignState, channel: int) -> list[Party]:
    """The parties whose real time goes to a channel, from the furthest behind."""
    parties = state.live_parties.values()
    told = [party for party in parties if tick_channel_for(state, party) == channel]
    return sorted(told, key=lambda party: party.clock)


def board_audiences(state: CampaignState) -> dict[int, list[Party]]:
    """Each channel that has a board, with its parties from the furthest behind."""
    if not state.board_channel:
        return {}
    audiences: dict[int, list[Party]] = {}
    if state.real_time and state.visible_regions:
        audiences[bulletin_channel(state, state.real_time)] = []
    for party in sorted(state.live_parties.values(), key=lambda party: party.clock):
        last_resort = _unless_taken(state, state.board_channel)
        if channel := tick_channel_for(state, party) or last_resort:
            audiences.setdefault(channel, []).append(party)
    return audiences


def clock_for(state: CampaignState, audience: list[Party]) -> int:
    """How far a channel may be told. With no party of its own, it has the world's."""
    if not audience:
        return world_clock(state.live_parties.values())
    return min(party.clock for party in audience)


def is_taken(state: CampaignState, channel: int | None) -> bool:
    """Whether a party has this channel as its own."""
    return any(party.channel == channel for party in state.live_parties.values())


def _unless_taken(state: CampaignState, channel: int | None) -> int | None:
    return None if is_taken(state, channel) else channel
