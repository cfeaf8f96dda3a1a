"""Finished days are stored in blocks, so that ten years are a few dozen rows.

A block is compressed lines of JSON, a line to a day.
"""

import zlib
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple, Self

DAYS_IN_BLOCK = 64


class Block(NamedTuple):
    """A row of the `days` table, without its campaign."""

    region: int
    number: int
    packed: int  # bytes
    unpacked: int
    data: bytes

    @classmethod
    def of(cls, region: int, number: int, lines: list[bytes]) -> Self:
        text = b"\n".join(lines)
        data = zlib.compress(text, level=1)
        return cls(region, number, packed=len(data), unpacked=len(text), data=data)


def lines_in(data: bytes) -> list[bytes]:
    """The days in a block's data, still encoded."""
    return zlib.decompress(data).split(b"\n")


def pack(
    region: int, first: int, lines: Iterable[bytes], stored: bytes | None = None
) -> Iterator[Block]:
    """Blocks for the days from `first` on. `stored` is its block as it stands.

    Whatever an undone advance left in that block is overwritten. If there is no
    block, blank lines stand for the days before the region began.
    """
    number, days_before = divmod(first, DAYS_IN_BLOCK)
    earlier = lines_in(stored)[:days_before] if stored else [b""] * days_before
    remaining = iter(lines)
    while more := list(islice(remaining, DAYS_IN_BLOCK - len(earlier))):
        yield Block.of(region, number, earlier + more)
        number += 1
        earlier = []
