"""Numbers in words and fractions, put into digits: `twenty-four`, `1½`, `half a`."""

import re

_UP_TO_NINETEEN = """
    zero one two three four five six seven eight nine ten eleven twelve thirteen
    fourteen fifteen sixteen seventeen eighteen nineteen
"""
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_PLACES = """
    first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth
    thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth
"""
_PLACES_IN_TENS = """
    twentieth thirtieth fortieth fiftieth sixtieth seventieth eightieth ninetieth
"""
# Smallest first, so that in `two thousand five hundred` the 500 is ready to be added.
_MULTIPLES = {"couple": 2, "dozen": 12, "hundred": 100, "thousand": 1000}
_PARTS_OF_ONE = {"half": 2, "quarter": 4, "quarters": 4}
_FRACTION_SIGNS = {"¼": "1/4", "½": "1/2", "¾": "3/4", "⅓": "1/3", "⅔": "2/3"}

_NUMBER = r"(?<![\d.,/])\d{1,9}(?:\.\d{1,9})?(?!\d)"
_FRACTION = re.compile(
    rf"""
    (?: (?P<whole>{_NUMBER}) [ ] (?:and[ ])? )??
    (?: (?<![\d.,/]) (?P<top>\d) / (?P<bottom>[1-9]) (?![\d/])
      | (?: (?P<count>{_NUMBER}) [ -] )? \b(?P<part>{"|".join(_PARTS_OF_ONE)})\b
    )
    (?:[ ]of\b)? (?:[ ]an?\b)?  # as in a quarter of an hour
    """,
    re.VERBOSE,
)


def _below_a_hundred(up_to_nineteen: list[str], tens: list[str]) -> dict[str, int]:
    """The value of each name for a number, up to `ninety nine` or `ninety ninth`."""
    values = dict(zip(reversed(up_to_nineteen), range(19, -1, -1), strict=False))
    ones = {name: value for name, value in values.items() if 1 <= value <= 9}
    values.update(zip(tens, range(20, 100, 10), strict=True))
    for ten_name, ten in zip(_TENS.split(), range(20, 100, 10), strict=True):
        for one_name, one in ones.items():
            values[f"{ten_name} {one_name}"] = ten + one
            values[f"{ten_name}-{one_name}"] = ten + one
    return values


def _any_of(names: dict[str, int]) -> re.Pattern[str]:
    longest_first = sorted(names, key=len, reverse=True)
    return re.compile(rf"\b(?:{'|'.join(longest_first)})\b")


_COUNTS = _below_a_hundred(_UP_TO_NINETEEN.split(), _TENS.split())
_ORDINALS = _below_a_hundred(_PLACES.split(), _PLACES_IN_TENS.split())
_COUNT = _any_of(_COUNTS)
_ORDINAL = _any_of(_ORDINALS)


def in_digits(text: str) -> str:
    """Lower-case text with its amounts in digits: `a dozen miles` is `12 miles`."""
    text = re.sub(r"(^|and |, )an? ", r"\g<1>1 ", text)
    text = _COUNT.sub(lambda name: str(_COUNTS[name[0]]), text)
    for sign, fraction in _FRACTION_SIGNS.items():
        text = re.sub(rf"(?<=\d){sign}", f" {sign}", text).replace(sign, fraction)
    text = _FRACTION.sub(_as_decimal, text)
    for name in _MULTIPLES:
        text = re.sub(
            rf"(?:(?P<count>{_NUMBER}) )?\b(?P<name>{name})\b(?: of\b)?"
            rf"(?:(?: and)? (?P<more>{_NUMBER}))?",
            _multiplied,
            text,
        )
    return text


def ordinals_in_digits(text: str) -> str:
    """Lower-case text in which `twenty-first` is `21th`. It is never shown."""
    return _ORDINAL.sub(lambda name: f"{_ORDINALS[name[0]]}th", text)


def _as_decimal(fraction: re.Match[str]) -> str:
    if fraction["part"]:
        share = float(fraction["count"] or 1) / _PARTS_OF_ONE[fraction["part"]]
    else:
        share = int(fraction["top"]) / int(fraction["bottom"])
    return _written(float(fraction["whole"] or 0) + share)


def _multiplied(match: re.Match[str]) -> str:
    size = _MULTIPLES[match["name"]]
    more = float(match["more"] or 0)
    # In `a dozen and a half`, the half is of a dozen.
    if more < 1:
        more *= size
    return _written(float(match["count"] or 1) * size + more)


def _written(number: float) -> str:
    return f"{number:.9f}".rstrip("0").removesuffix(".")
