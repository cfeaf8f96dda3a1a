"""Making the names that weather services give their stations fit to be read."""

import re
from difflib import SequenceMatcher

from derive.places.geonames import Settlement
from engine.world.spelling import name_key

_PREFIX = re.compile(r"^(Stasiun \w+ (Maritim )?|Mittarfik |Gmo Im )")
# Such as "(Pcd)", or the "6 ENE" of a station that is six miles from its town.
_ASIDE = re.compile(r" (\(.*|\d+ ?[NSEW]{1,3})$", re.IGNORECASE)
_KIND_OF_STATION = re.compile(
    r"( (a|aws|aut|amo|mo|wo|cs|rcs|gsn|na|inta|climate|wso|wsfo|stn|obs|awos|met"
    r"|bolge|mrsc|cda|ua|ii|no ?\d)| ?\d+)+$",
    re.IGNORECASE,
)
_AIRPORT = re.compile(
    r"(\b(intl?|int'l|international|rgnl|muni|st|co|mem) )*"
    r"\b(ap|aero|airport|aerodrome|arpt|fld|aeropuerto|aeroport|flughafen|flugplatz"
    r"|flygplats|lufthavn|havalimani|int'l)\b",
    re.IGNORECASE,
)
_INITIALS = re.compile(r"\b[A-Z]+(?=[A-Z][a-z])")  # as in "VCBird"
_RUN_TOGETHER = re.compile(r"[A-Za-z]{16}")
_RESPELT = {
    "Diegoaracenaaeropuertoiquique": "Iquique Airport",
    "Eduardofreimontalvaantartica": "Eduardo Frei",
    "Juanfernandezestacionmeteorolo": "Juan Fernández",
    "Isladepascuaad": "Easter Island",
    "Balmacedaad": "Balmaceda",
    "Elloacalamaad": "Calama",
    "Santodomingoad": "Santo Domingo",
    "LIawenee": "Liawenee",
}
_SHORTEST_TOWN = 4  # letters; a shorter name is found in others by chance
_LONGEST_TOWN = 24
_SAME_NAME = 0.8  # of its letters
_LEFT_OVER = 4  # letters after a town's name, that cannot be just its ending


def tidy_name(name: str, towns_near_by: list[Settlement]) -> str:
    """The town that a station is named for, or else its own name without codes.

    The towns are given from the largest down.
    """
    for pattern in (_PREFIX, _ASIDE, _KIND_OF_STATION):
        name = pattern.sub("", name)
    name = _RESPELT.get(name, name)
    is_an_airport = bool(_AIRPORT.search(name)) or "aeropuerto" in name
    name = " ".join(_AIRPORT.sub("", name).split())
    if town := _town_named_in(name, towns_near_by):
        name = town.name
    elif _RUN_TOGETHER.search(name) and towns_near_by:
        name = towns_near_by[0].name
    elif name.isupper():
        name = name.title()
    else:
        name = _INITIALS.sub(lambda initials: ". ".join([*initials[0], ""]), name)
    name = name[0].upper() + name[1:]
    return f"{name} Airport" if is_an_airport else name


def _town_named_in(name: str, towns: list[Settlement]) -> Settlement | None:
    towns = [each for each in towns if len(each.name) <= _LONGEST_TOWN]
    for town in towns:
        if _letters(name) == _letters(town.name):
            return town
    for town in towns:
        if _letters(name) in map(_letters, town.other_names):
            # Another name may be a former one, or that of the next town.
            match = SequenceMatcher(None, _letters(name), _letters(town.name))
            return town if match.ratio() >= _SAME_NAME else None
    for town in towns:
        if any(_has_in_it(name, each) for each in (town.name, *town.other_names)):
            return town
    return None


def _has_in_it(name: str, town: str) -> bool:
    """As whole words, or with more joined to it, as in SEVILLASANPABLO."""
    if len(_letters(town)) < _SHORTEST_TOWN:
        return False
    if f" {name_key(town)} " in f" {name_key(name)} ":
        return True
    has_lost_its_spaces = (name.isupper() and " " not in name) or bool(
        _RUN_TOGETHER.search(name)
    )
    return (
        has_lost_its_spaces
        and len(_letters(name)) - len(_letters(town)) >= _LEFT_OVER
        and _letters(town) in _letters(name)
    )


def _letters(name: str) -> str:
    return name_key(name).replace(" ", "")
