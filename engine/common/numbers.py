"""Numbers as people type them: `−5`, `1,200`, `1,5`, `30 km/h`."""

import re
from typing import NamedTuple

_NOISE = re.compile(r"\s|°|º|deg(rees?)?")
_NUMBER_AND_UNIT = re.compile(
    r"""
    (?P<sign>[+-]?)
    (?P<digits>
        \d{1,3} (?:,\d{3}){1,2} (?:\.\d{1,9})? (?!\d)  # 1,200 or 1,200.5
      | \d{0,9} [.,] \d{1,9}                           # 1.5 or 1,5
      | \d{1,9}
    )
    (?P<unit>\D*)
    """,
    re.VERBOSE,
)


class TypedNumber(NamedTuple):
    """A number, and whatever was typed after it, in lower case with no spaces."""

    number: float
    unit: str


def read_number(typed: str) -> TypedNumber | None:
    """The number that some text starts with, or None if it is not one number."""
    squeezed = _NOISE.sub("", typed.lower()).replace("−", "-").replace("–", "-")
    match = _NUMBER_AND_UNIT.fullmatch(squeezed)
    if not match:
        return None
    digits = match["digits"]
    if _comma_marks_thousands(digits):
        digits = digits.replace(",", "")
    else:
        digits = digits.replace(",", ".")
    return TypedNumber(float(match["sign"] + digits), match["unit"].rstrip("."))


def _comma_marks_thousands(digits: str) -> bool:
    """True of 1,200; but not of 1,2 or 0,200, whose commas are decimal points."""
    if re.fullmatch(r"0,\d+", digits):
        return False
    return bool(re.match(r"\d{1,3},\d{3}(?!\d)", digits))
