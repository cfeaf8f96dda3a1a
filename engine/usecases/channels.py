"""What a use case needs to know of a server's channels."""

from typing import NamedTuple, Protocol


class Location(NamedTuple):
    """A channel or thread, with all that it is inside."""

    guild: int
    channel: int
    parent: int | None = None  # of a thread
    category: int | None = None

    @property
    def places(self) -> list[int]:
        """The channel and what it is inside, nearest first."""
        return [each for each in (self.channel, self.parent, self.category) if each]


class Channels(Protocol):
    """A server's channels, for the caller. A place is a channel or a category."""

    async def locate(self, channel: int) -> Location | None:
        """Where a channel is, or None if it is gone or hidden from the bot."""

    async def check_bot_can_post(self, channel: int) -> None:
        """Refuse a channel in which the bot cannot post."""

    async def caller_can_write(self, channel: int) -> bool: ...

    def caller_can_view(self, place: int) -> bool: ...

    def caller_can_manage(self, place: int) -> bool: ...

    def is_gone(self, place: int) -> bool:
        """Whether a place is known to have been deleted."""
