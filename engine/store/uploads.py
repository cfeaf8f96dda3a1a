"""Uploaded tables and calendars, which are named by their content and so can be shared in a cache."""

import zlib
from hashlib import sha256


def named(text: str) -> tuple[str, bytes]:
    data = text.encode()
    return sha256(data).hexdigest()[:24], zlib.compress(data)


def text_of(data: bytes) -> str:
    return zlib.decompress(data).decode()


def weight(data: bytes) -> int:
    """What it counts for against the limit. The floor bounds how many there can be."""
    return max(len(data), 8192)
