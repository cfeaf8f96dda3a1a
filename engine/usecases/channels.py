"""What a use case needs to know of a server's channels."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple, Protocol

GONE = (
    "That channel is gone, or hidden from me. Choose another with /campaign announce."
)


class Location(NamedTuple):
    """A channel or thread, with all that it is inside."""

    guild: int
    channel: int
    parent: int | None = None  # of a thread
    category: int | None = None

    @property
    def nearest_first(self) -> list[int]:
        """The channel, and what it is inside."""
        return [each for each in (self.channel, self.parent, self.category) if each]


class ChannelFacts(NamedTuple):
    """What could be found out about a channel."""

    location: Location | None = None  # None if it is gone, or hidden from the bot
    caller_can_write: bool = False
    why_bot_cannot_post: str | None = GONE


class Channels(Protocol):
    """A server's channels and categories, for the caller."""

    async def look_up(self, channel: int) -> ChannelFacts: ...

    def caller_can_view(self, channel: int) -> bool: ...

    def caller_can_manage(self, channel: int) -> bool: ...

    def is_gone(self, channel: int) -> bool:
        """Whether it is known to have been deleted."""


KnownChannels = defaultdict[int, ChannelFacts]


async def look_up(channels: Channels, ids: Iterable[int | None]) -> KnownChannels:
    """Some channels' facts. Discord can be slow, so this comes before a change."""
    found = {each: await channels.look_up(each) for each in set(ids) if each}
    return defaultdict(ChannelFacts, found)
