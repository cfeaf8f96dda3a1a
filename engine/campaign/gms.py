"""Who runs a campaign. This is outside its state, so that it outlives a delete."""

from collections.abc import Collection
from typing import Annotated

from msgspec import Meta, Struct

from engine.campaign.stored import DiscordId
from engine.common import limits


class Gms(Struct, frozen=True):
    """The GMs that a campaign has besides those with Manage Server."""

    role: DiscordId | None = None
    members: Annotated[tuple[DiscordId, ...], Meta(max_length=limits.NAMED_GMS)] = ()

    def __bool__(self) -> bool:
        return bool(self.role or self.members)

    def include(self, user: int, roles: Collection[int]) -> bool:
        return user in self.members or self.role in roles
