"""Making the names that weather services give their stations fit to be read."""

import re
from collections.abc import Iterable

from engine.world.spelling import name_key

_INDONESIAN_PREFIX = re.compile(r"^Stasiun \w+ (Maritim )?")
# Such as the "6 ENE" of a station that is six miles from its town.
_BEARING = re.compile(r" \d+ ?[NSEW]{1,3}$", re.IGNORECASE)
_AIRPORT = re.compile(
    r"( (intl|international|rgnl|muni|st|co|mem))* "
    r"(ap|aero|airport|aerodrome|arpt|fld|aeropuerto)$",
    re.IGNORECASE,
)
_KIND_OF_STATION = re.compile(
    r"( (a|aws|aut|amo|mo|wo|cs|rcs|gsn|na|inta|climate|wso|wsfo|stn|obs|awos))+$",
    re.IGNORECASE,
)
_SHORTEST_TOWN = 4  # letters; a shorter name is found in others by chance
_RUN_TOGETHER = 4  # letters left over after the town's name


def tidy_name(name: str, towns_near_by: Iterable[str]) -> str:
    """A name without codes or capitals, and spelt as a town near by if it is that."""
    for pattern in (_INDONESIAN_PREFIX, _BEARING, _KIND_OF_STATION):
        name = pattern.sub("", name)
    letters = _letters(name)
    for town in towns_near_by:
        if letters == _letters(town) or _is_run_together(name, town):
            return town
    if name.isupper():
        name = name.title()
    return _AIRPORT.sub(" Airport", name)


def _is_run_together(name: str, town: str) -> bool:
    """Whether it is a town's name with more joined to it, as in SEVILLASANPABLO."""
    letters = _letters(town)
    return (
        name.isupper()
        and " " not in name
        and _SHORTEST_TOWN <= len(letters) <= len(name) - _RUN_TOGETHER
        and letters in _letters(name)
    )


def _letters(name: str) -> str:
    return name_key(name).replace(" ", "")
