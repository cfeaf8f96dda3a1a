"""What a use case needs to know of a server's channels."""

from collections.abc import Iterable
from typing import NamedTuple, Protocol

from engine.common.errors import Refusal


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
    """What could be found out about a channel. Of a private one, that may be little."""

    location: Location | None = None  # None if that is unknown
    caller_can_write: bool | None = None  # likewise
    why_bot_cannot_post: str | None = None


class Channels(Protocol):
    """A server's channels and categories, for the caller. None means unknown."""

    async def look_up(self, channel: int) -> ChannelFacts: ...

    def caller_can_view(self, channel: int) -> bool | None: ...

    def caller_can_manage(self, channel: int) -> bool | None: ...


class ChannelGone(Refusal):
    """A channel that Discord says does not exist."""

    def __init__(self) -> None:
        super().__init__(
            "That channel is gone. "
            "Choose another with /campaign announce or /party add."
        )


class ChannelClaimed(Refusal):
    """A channel that has gone to another campaign."""

    def __init__(self) -> None:
        super().__init__(
            "That channel now belongs to another campaign. "
            "Choose another with /campaign announce or /party add."
        )


class KnownChannels(dict[int, ChannelFacts]):
    """Channels that were looked up before a change began."""

    def __missing__(self, channel: int) -> ChannelFacts:
        raise Refusal("Another command changed the channels just then. Try again.")


async def look_up(channels: Channels, ids: Iterable[int | None]) -> KnownChannels:
    """Some channels' facts. Discord can be slow, so this comes before a change."""
    return KnownChannels({n: await channels.look_up(n) for n in set(ids) if n})
