"""Numbers as people type them: `−5`, `minus five`, `1,200`, `1,5`, `30 km/h`."""

import re
from typing import NamedTuple

from engine.common.errors import Refusal, quoted
from engine.common.number_words import in_digits
from engine.common.text import single_spaced

_DASH = re.compile("[−–—]")
_DEGREES = r"(?:°|º|deg(?:rees?)?)"
_NUMBER_AND_UNIT = re.compile(
    rf"""
    (?: (?P<minus> - | minus | negative ) | \+ | plus )? [ ]?
    (?P<digits>
        \d{{1,3}} (?:[, ]\d{{3}}){{1,2}} (?:\.\d{{1,9}})? (?!\d)  # 1,200 or 1 200.5
      | \d{{0,9}} [.,] \d{{1,9}}                                  # 1.5 or 1,5
      | \d{{1,9}}
    )
    (?: [ ]?{_DEGREES}[ ]? (?P<sixtieths>[0-5]?\d) ['’′] )?       # 51°30′
    (?P<unit>\D*)
    """,
    re.VERBOSE,
)
_ROUGHLY = re.compile(r"^(?:about|around|roughly|approx\.?|~) ?")
_SIDE_OF_ZERO = re.compile(r"(?<=.) ?(?P<side>below|above)(?: 0(?![\d.,])| sea level)?")
# `1d12h` is a day and 12 hours, and not dice.
_DICE = re.compile(r"(?<![a-z\d])(?!\d+d\d+h(?![a-z]))\d*d(?:\d+|%)")


class TypedNumber(NamedTuple):
    """A number, and whatever was typed after it, in lower case with no spaces."""

    number: float
    unit: str


def read_number(typed: str) -> TypedNumber | None:
    """The number that some text starts with, or None if it is not one number."""
    refuse_dice(typed)
    text = _DASH.sub("-", single_spaced(typed.lower()))
    text = in_digits(_ROUGHLY.sub("", text))
    side = _SIDE_OF_ZERO.search(text)
    match = _NUMBER_AND_UNIT.fullmatch(_SIDE_OF_ZERO.sub("", text, count=1))
    if not match:
        return None

    number = _value_of(match["digits"]) + int(match["sixtieths"] or 0) / 60
    if match["minus"] or (side and side["side"] == "below"):
        number = 0 - number  # unlike -number, this is never -0.0
    unit = re.sub(rf"\s|{_DEGREES}", "", match["unit"])
    return TypedNumber(number, unit.rstrip("."))


def refuse_dice(typed: str) -> None:
    """Ask for the result of any dice, so that `1d4 days` is never taken for 5 days."""
    if _DICE.search(typed.lower()):
        raise Refusal(
            f"{quoted(typed)} looks like dice. Roll them, and type the result."
        )


def _value_of(digits: str) -> float:
    digits = digits.replace(" ", "")
    if _comma_marks_thousands(digits):
        return float(digits.replace(",", ""))
    return float(digits.replace(",", "."))


def _comma_marks_thousands(digits: str) -> bool:
    """True of 1,200; but not of 1,2 or 0,200, whose commas are decimal points."""
    if re.fullmatch(r"0,\d+", digits):
        return False
    return bool(re.match(r"\d+,\d{3}[,.]|\d{1,3},\d{3}$", digits))
