"""Who is asking, and the little that a use case needs from Discord on their behalf."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Protocol

from engine.common.errors import Refusal

_MIB = 2**20

ChannelCheck = Callable[
    [int], Awaitable[None]
]  # refuses one that the bot can't post in


@dataclass(frozen=True)
class Caller:
    """A member of a server, in one of its channels."""

    guild: int
    user: int
    channel: int
    parent: int | None = None  # of a thread
    roles: frozenset[int] = frozenset()
    manager: bool = False  # has Manage Server
    # Called as soon as it is settled that the reply will be an announcement.
    expect_announcement: Callable[[], None] = lambda: None


class Attachment(Protocol):
    """A file that came with a command, and has not yet been fetched."""

    size: int

    async def read(self) -> bytes: ...


async def read_attachment(attachment: Attachment, *, most_bytes: int) -> bytes:
    """Fetch a file, unless it is too large."""
    if attachment.size > most_bytes:
        raise Refusal(
            f"That file is {attachment.size / _MIB:.1f} MiB, "
            f"over the limit of {most_bytes // _MIB} MiB."
        )
    return await attachment.read()
