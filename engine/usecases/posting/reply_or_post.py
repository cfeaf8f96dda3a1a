"""Whether an announcement is the reply to its command, or a post in a channel.

A reply needs no permission, so it is preferred. But a command has only one response,
and a message that follows it can arrive twice, where a post cannot. So:

1. A party whose news has another channel gets a post there.
2. If the response is taken, it gets a post here, where the bot is sure to be able to.
3. Otherwise it gets a reply, which becomes a post if it fails.
"""

from dataclasses import dataclass
from typing import NamedTuple

from engine.campaign.audiences import channel_for
from engine.campaign.party import Party
from engine.campaign.state import CampaignState
from engine.store.rows.outbox import NewPost

_SECONDS_TO_REPLY = 60


class Route(NamedTuple):
    """How an announcement reaches its party."""

    channel: int
    is_the_reply: bool

    def post(self, payload: bytes, now: float) -> NewPost:
        """What to store. A reply is stored too, in case it fails."""
        reply_by = now + _SECONDS_TO_REPLY if self.is_the_reply else None
        return NewPost(self.channel, payload, reply_by)


class Announcement(NamedTuple):
    """An announcement that is to be a reply."""

    payload: bytes
    entry: int  # in the journal, so that undo can withdraw it


@dataclass
class Answer:
    """The answer to one command, as far as a change has a say in it."""

    bot_can_post: bool = False  # in the command's channel
    is_taken: bool = False  # by the pressed message, or by a private holding reply
    is_for_an_announcement: bool = False

    # What the change adds to it.
    announcement: Announcement | None = None
    to_show: int | None = None  # a revision, if the players' last card is now wrong

    def route(self, state: CampaignState, party: Party, *, here: int) -> Route:
        """Settle how a party is told, and keep the response for that if need be."""
        channel = channel_for(state, party)
        if channel and party.channel != here:
            return Route(channel, is_the_reply=False)
        if self.is_taken and self.bot_can_post:
            return Route(here, is_the_reply=False)
        self.is_for_an_announcement = not self.is_taken
        return Route(here, is_the_reply=True)

    def hold_in_public(self) -> bool:
        """Use the response for a holding reply, and say whether all may see that."""
        self.is_taken = not self.is_for_an_announcement
        return self.is_for_an_announcement
