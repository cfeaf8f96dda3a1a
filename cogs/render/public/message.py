"""The only kind of message that can be shown to a whole channel.

An import contract lets nothing make one but this package, which in turn cannot import
the campaign or the GM's views. So sending a GM's message in public is a type error.
"""

from typing import Self

from msgspec import json

from cogs.render.message import Message


class PublicMessage(Message, frozen=True):
    """A message that holds nothing but what players may know."""

    def packed(self) -> bytes:
        """The message as a payload for the outbox."""
        return json.encode(self)

    @classmethod
    def unpack(cls, payload: bytes) -> Self:
        return json.decode(payload, type=cls)
