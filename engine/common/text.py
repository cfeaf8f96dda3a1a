"""Small helpers for reading and writing English."""

import re
import unicodedata
from collections.abc import Iterable
from zlib import crc32

_FRACTIONS = {0.125: "⅛", 0.25: "¼", 0.5: "½", 0.75: "¾"}


def folded(text: str) -> str:
    """Text as it is compared: without case, accents, apostrophes or punctuation."""
    bare = "".join(
        c
        for c in unicodedata.normalize("NFKD", text.casefold())
        if not unicodedata.combining(c)
    )
    return (
        " ".join(re.findall(r"[^\W_]+", re.sub("['’‘`\u02bc]", "", bare)))
        or text.strip()
    )


def handle_for(thing: object) -> str:
    """A short handle for a button or a menu."""
    return f"{crc32(repr(thing).encode()):08x}"


def name_handle(name: str) -> str:
    return handle_for(folded(name))


def listed(items: Iterable[str], last: str = "and") -> str:
    *most, final = list(items) or [""]
    return f"{', '.join(most)} {last} {final}" if most else final


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def signed(number: float) -> str:
    return f"{number + 0:+g}".replace("-", "−")


def fraction(part: float) -> str:
    return _FRACTIONS.get(part, f"{part:.0%}")


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
