"""Packing an earlier state as its difference from a later one."""

import pyzstd
from pyzstd import CParameter

_OPTIONS: dict[int, int] = {
    CParameter.compressionLevel: 1,
    CParameter.windowLog: 25,  # so that the whole of the largest state is in reach
    CParameter.enableLongDistanceMatching: True,
    CParameter.checksumFlag: True,
}
_SHORTEST_PREFIX = 8  # bytes


def packed(state: bytes, *, later: bytes = b"") -> bytes:
    """A state, in about as many bytes as it differs by. With no other, it is whole."""
    return pyzstd.compress(state, _OPTIONS, _as_dictionary(later).as_prefix)


def unpacked(data: bytes, *, later: bytes = b"") -> bytes:
    """A packed state. If it is damaged this is empty, which no reader accepts."""
    try:
        return pyzstd.decompress(data, _as_dictionary(later).as_prefix)
    except pyzstd.ZstdError:
        return b""


def _as_dictionary(later: bytes) -> pyzstd.ZstdDict:
    return pyzstd.ZstdDict(later.ljust(_SHORTEST_PREFIX), is_raw=True)
