"""Small helpers for reading and writing English."""

import re
import unicodedata
from collections.abc import Iterable
from zlib import crc32

_FRACTIONS = {0.125: "⅛", 0.25: "¼", 0.333: "⅓", 0.5: "½", 0.667: "⅔", 0.75: "¾"}
_APOSTROPHE = re.compile("['’‘`\u02bc]")
_WORD = re.compile(r"[^\W_]+")
ZERO_WIDTH = re.compile("[\u00ad\u200b-\u200f\u2060\ufeff]")


def folded(text: str) -> str:
    """Text as it is compared: without case, accents, apostrophes or punctuation."""
    decomposed = unicodedata.normalize("NFKD", text.casefold())
    unaccented = "".join(c for c in decomposed if not unicodedata.combining(c))
    words = _WORD.findall(_APOSTROPHE.sub("", unaccented))
    # A name that is all symbols has no words, and must still differ from another.
    return " ".join(words) or text.strip()


def plain(text: str) -> str:
    """Text without its letter case or odd spaces. `folded` drops far more."""
    composed = unicodedata.normalize("NFKC", text).casefold()
    return single_spaced(ZERO_WIDTH.sub("", composed))


def is_blank(text: str) -> bool:
    """Whether nothing of it would show, as with a zero-width space."""
    return all(each.isspace() or not each.isprintable() for each in text)


def single_spaced(text: str) -> str:
    """Text with one space between its words, and none around them."""
    return " ".join(text.split())


def starts_a_word(beginning: str, text: str) -> bool:
    """Whether `text` has `beginning` at the start of any of its words."""
    return f" {beginning}" in f" {text}"


def handle_for(thing: object) -> str:
    """A short code that stands for a value in a button or a menu.

    It goes by the `repr`, so a posted button needs a value of built-in types.
    """
    return f"{crc32(repr(thing).encode()):08x}"


def name_handle(name: str) -> str:
    """A handle that is the same however the name is typed."""
    return handle_for(folded(name))


def listed(items: Iterable[str], last: str = "and") -> str:
    """A list in a sentence: `rain, snow and hail`."""
    words = list(items)
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {last} {words[-1]}"


def join_present(separator: str, *parts: str | None) -> str:
    """The parts that are neither None nor empty, with a separator between."""
    return separator.join(part for part in parts if part)


def counted(number: int, noun: str) -> str:
    """A number with its noun: `1 day` or `1,200 days`."""
    if number == 1:
        return f"1 {noun}"
    return f"{number:,} {noun}s"


def signed(number: float) -> str:
    """A modifier, which always has its sign: `+2` or `−3`."""
    without_negative_zero = number + 0
    return f"{without_negative_zero:+g}".replace("-", "−")


def fraction(part: float) -> str:
    """A share of 1, as a common fraction if there is one, or else a percentage."""
    return _FRACTIONS.get(round(part, 3), f"{part:.0%}")


def capitalised(text: str) -> str:
    """Text with a capital first letter, and the rest as it was."""
    return text[:1].upper() + text[1:]
