"""Whether a GM may send a campaign's announcements to a channel."""

from contextlib import suppress

from engine.common.errors import Refusal
from engine.store.rows import outbox
from engine.store.rows.campaigns import StoredCampaign
from engine.usecases.channels import ChannelFacts, Location
from engine.usecases.request import Request, Unreadable, read_state


def check_announcement_channel(request: Request, facts: ChannelFacts) -> None:
    """Refuse a channel that this GM may not, or the bot cannot, announce in."""
    if reason := why_closed(request, facts) or facts.why_bot_cannot_post:
        raise Refusal(reason)


def why_closed(request: Request, facts: ChannelFacts) -> str | None:
    """Why this GM may not choose a channel, as far as is known."""
    location = facts.location
    if not location:
        return None
    if not request.app.claims.is_open_to(request.stored.id, location):
        return "That channel belongs to another campaign. Choose another."
    if facts.caller_can_write is False:
        return "You cannot write in that channel, so choose one where you can."
    if _is_anothers(request, location):
        return (
            "Another game uses that channel, and only its GM can share it. "
            "Ask them, or choose another."
        )
    return None


def _is_anothers(request: Request, location: Location) -> bool:
    """Whether a campaign that the caller is no GM of has a party or posts there."""

    def in_use_by(stored: StoredCampaign) -> set[int]:
        replied_in = outbox.channels_replied_in(request.app.database, stored.id)
        return channels_used_by(stored) | replied_in

    claim = request.app.claims.nearest(location)
    if claim or location.channel in in_use_by(request.stored):
        return False
    return any(
        not in_use_by(other).isdisjoint(location.nearest_first)
        for other in request.all_campaigns()
        if not request.caller.is_among(other.gms)
    )


def channels_used_by(stored: StoredCampaign) -> set[int]:
    """The channels of a campaign's parties and posts."""
    with suppress(Unreadable):
        return read_state(stored.state).channels_in_use
    return set()
