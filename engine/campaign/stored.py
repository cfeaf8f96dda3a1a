"""What every part of a campaign's state has in common."""

from typing import Annotated

from msgspec import Meta

from engine.common.files.file_schema import Row

Count = Annotated[int, Meta(ge=0, le=10**12)]
DiscordId = Annotated[int, Meta(ge=1, le=2**63 - 1)]


class Stored(Row, omit_defaults=False):
    """Part of the state, which is stored as JSON with these names as its keys.

    Every value is written out, so that a new default changes no existing campaign.
    """
