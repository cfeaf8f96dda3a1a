"""Finished days are stored in blocks, so that ten years are a few dozen rows.

A block is compressed lines of JSON, a line to a day. It is packed and unpacked a piece
at a time, as a day from a backup can be very long.
"""

import zlib
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import NamedTuple, Self

DAYS_IN_BLOCK = 64

_BYTES_AT_A_TIME = 2**17


class Block(NamedTuple):
    """A row of the `days` table, without its campaign."""

    region: int
    number: int
    packed: int  # bytes
    unpacked: int
    data: bytes

    @classmethod
    def of(cls, region: int, number: int, lines: Iterable[bytes]) -> Self:
        packer = zlib.compressobj(level=1)
        data = bytearray()
        waiting = bytearray()  # as each call to the packer gives up the interpreter
        unpacked = 0
        for position, line in enumerate(lines):
            text = b"\n" + line if position else line
            waiting += text
            unpacked += len(text)
            if len(waiting) >= _BYTES_AT_A_TIME:
                data += packer.compress(waiting)
                waiting.clear()
        data += packer.compress(waiting) + packer.flush()
        return cls(region, number, len(data), unpacked, bytes(data))


def lines_in(data: bytes) -> Iterator[bytes]:
    """The days in a block's data, still encoded."""
    unpacker = zlib.decompressobj()
    begun: list[bytes] = []  # the pieces of a line
    while not unpacker.eof:
        piece = unpacker.decompress(data, _BYTES_AT_A_TIME)
        if not piece and not unpacker.eof:
            raise zlib.error("a block of days is cut short")
        data = unpacker.unconsumed_tail
        *ends, rest = piece.split(b"\n")
        for end in ends:
            yield b"".join([*begun, end])
            begun = []
        begun.append(rest)
    yield b"".join(begun)


def pack(
    region: int, first: int, lines: Iterable[bytes], stored: bytes | None = None
) -> Iterator[Block]:
    """Blocks for the days from `first` on. `stored` is its block as it stands.

    Whatever an undone advance left in that block is overwritten. If there is no
    block, blank lines stand for the days before the region began.
    """
    number, days_before = divmod(first, DAYS_IN_BLOCK)
    earlier = islice(lines_in(stored), days_before) if stored else [b""] * days_before
    remaining = iter(lines)
    for line in remaining:
        more = islice(remaining, DAYS_IN_BLOCK - days_before - 1)
        yield Block.of(region, number, chain(earlier, [line], more))
        number += 1
        earlier = []
        days_before = 0
