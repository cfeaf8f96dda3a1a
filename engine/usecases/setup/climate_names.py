"""What a name typed for `like` means: one of the system's, one of ours, or a place."""

import math
from collections.abc import Iterator
from functools import lru_cache

from engine.common.limits import NAME_LENGTH
from engine.systems.base import ClimateName, WeatherSystem
from engine.systems.table_files import SYSTEM_WITH_CLIMATES, standard_tables
from engine.weather.terrain import Terrain
from engine.world.gazetteer import Entry, entries_called, whole_areas_called
from engine.world.judgements import JudgedName, judged_names
from engine.world.positions import Position, read_position
from engine.world.spelling import name_key
from engine.world.towns import towns_called

Meaning = ClimateName | JudgedName | Entry | Position

# Words that may be added to the name of a kind of climate or a region, or left off it.
_WORDS_BEFORE = (
    *("the", "a", "mount", "koppen", "rural"),
    *("ancient", "medieval", "feudal", "viking", "colonial", "victorian"),
)
_WORDS_AFTER = (
    *("climate", "region", "province", "state", "territory", "countryside"),
    *("islands", "island", "peninsula", "valley", "river"),
)
# These are left off only where they are true: a tropical desert is not "tropical".
_LANDSCAPES = {
    "desert": ("desert", "steppe", "wastes"),
    "mountains": ("mountains", "hills"),
    "range": ("mountains", "hills"),
    "forest": ("forest", "jungle"),
}
_SAME_PLACE_DEGREES = 1
_SAME_PLACE_KM = 50
_SAME_REGION_DEGREES = 6
_NAMESAKE_DEGREES = 3
_NAMESAKE_PEOPLE = 50_000  # to be mentioned beside a listed name


def meaning_of(system: WeatherSystem, typed: str) -> Meaning | None:
    """The system's names come first, then our judgements, and then the gazetteer."""
    key = name_key(typed)
    meaning = (
        _listed(system, key)
        or read_position(typed)
        or _named(system, key.removeprefix("like "))
        or _within_a_region(system, typed)
    )
    # The table leaves the accents off a town's other names, so the GM's are kept.
    if isinstance(meaning, Entry) and typed.isalpha() and typed.istitle():
        is_another_name = not meaning.area and meaning.name != meaning.town.name
        if is_another_name and name_key(meaning.name) == key:
            return meaning._replace(name=typed)
    return meaning


def name_for(system: WeatherSystem, entry: Entry) -> str | None:
    """The shortest way to type an entry that leads to no other, if there is one."""
    for name in (entry.name, *entry.fuller_names()):
        key = name_key(name)
        if len(name) > NAME_LENGTH or _listed(system, key):
            continue
        if (found := entries_called(key)) and found[0].is_same_as(entry):
            return name
    return None


def namesake_of(system: WeatherSystem, typed: str, taken: Meaning) -> str | None:
    """What to type for the next likeliest place of a name, if it is worth a mention."""
    key = name_key(typed)
    entries = entries_called(key)
    if isinstance(taken, Entry):
        others = [each for each in entries if not _lies_in(each, taken)]
    elif any(each.area for each in entries):
        return None  # the listed name is that of the area
    else:
        latitude = _latitude(system, taken)
        others = [
            each
            for each in entries
            if abs(each.town.position.latitude - latitude) > _NAMESAKE_DEGREES
            and each.town.people >= _NAMESAKE_PEOPLE
        ]
    for other in others:
        is_usual_name = key.startswith(name_key(other.town.name))
        if other.area or is_usual_name:
            return name_for(system, other) or other.town.position.written()
    return None


def _lies_in(entry: Entry, other: Entry) -> bool:
    """Whether it is the other, a district of that town, or a town of that area."""
    if other.area:
        return entry.area == other.area or other.area in entry.surroundings
    return entry.town.position.km_to(other.town.position) < _SAME_PLACE_KM


@lru_cache(maxsize=8)
def system_names(system: WeatherSystem) -> dict[str, ClimateName]:
    """The names in a system's tables, by their keys. Of two alike, the first."""
    by_key: dict[str, ClimateName] = {}
    for each in system.climate_names().values():
        by_key.setdefault(name_key(each.name), each)
    return by_key


def row_for(system: WeatherSystem, entry: Entry) -> ClimateName | None:
    """The system's climate for an entry, as for "Paris, France" or "Deutschland"."""
    if entry.area:
        key = name_key(entry.name)
        is_first = entries_called(key)[0].is_same_as(entry)
        return system_names(system).get(key) if is_first else None
    latitude = entry.town.position.latitude
    for name in (entry.name, entry.town.name):
        key = name_key(name)
        row = system_names(system).get(key)
        if not row or abs(row.latitude - latitude) >= _SAME_PLACE_DEGREES:
            continue
        towns = [each for each in entries_called(key) if not each.area]
        if not row.is_judgement and towns[0].is_same_as(entry):
            return row
    return None


def _listed(system: WeatherSystem, key: str) -> ClimateName | JudgedName | None:
    """A judgement goes before a row of its name only if the GM has left that alone."""
    row = system_names(system).get(key)
    judged = judged_names().get(key)
    if row and judged:
        standard = standard_tables(SYSTEM_WITH_CLIMATES).system
        return judged if row == system_names(standard).get(key) else row
    return row or judged


def _named(system: WeatherSystem, key: str) -> Meaning | None:
    for spelling in (key, key.removeprefix("the "), f"the {key}"):
        if found := _listed(system, spelling):
            return found
        if entries := entries_called(spelling):
            return row_for(system, entries[0]) or entries[0]

    # A loose spelling would find some town for almost any name, so none is tried.
    key = key.removeprefix("the ")
    for spelling in _loose_spellings(key):
        if found := _listed(system, spelling):
            return found
        if areas := whole_areas_called(spelling):
            return row_for(system, areas[0]) or areas[0]
    rest, _, last = key.rpartition(" ")
    found = _listed(system, rest)
    return found if _terrain(system, found) in _LANDSCAPES.get(last, ()) else None


def _loose_spellings(key: str) -> Iterator[str]:
    for word in _WORDS_BEFORE:
        yield key.removeprefix(f"{word} ")
        yield f"{word} {key}"
    for word in _WORDS_AFTER:
        yield key.removesuffix(f" {word}")
    for word in (*_WORDS_AFTER, *_LANDSCAPES):
        yield f"{key} {word}"
    yield key.replace(" ", "")
    yield key.removesuffix("s")
    yield f"{key}s"


def _within_a_region(system: WeatherSystem, typed: str) -> Meaning | None:
    """Such as "Munich, Bavaria" or "Tuscany, Italy", where one has no borders here."""
    first, comma, second = typed.partition(",")
    if not comma:
        return None
    place, around = (_named(system, name_key(each)) for each in (first, second))
    if place is None or around is None:
        return None
    latitude = _latitude(system, place)
    is_near = abs(latitude - _latitude(system, around)) < _SAME_REGION_DEGREES
    if not whole_areas_called(name_key(second.partition(",")[0])):
        return place if is_near else None

    # A town in that area would have been found by now, so any of the name is elsewhere.
    key = name_key(first)
    towns = [town for _, town in towns_called(key) if name_key(town.name) == key]
    is_a_town = isinstance(place, Entry) or any(
        abs(town.position.latitude - latitude) < _SAME_PLACE_DEGREES for town in towns
    )
    if is_a_town or (towns and not is_near):
        return None
    return place


def basis_of(
    system: WeatherSystem, judged: JudgedName
) -> ClimateName | Entry | Position | None:
    """What a judgement is like. A GM's own tables may lack the climate it names."""
    like = judged.judgement.like
    key = name_key(like)
    if row := system_names(system).get(key):
        return row
    if position := read_position(like):
        return position
    names_a_town = "," in like
    return entries_called(key)[0] if names_a_town else None


def _terrain(system: WeatherSystem, meaning: Meaning | None) -> Terrain | None:
    match meaning:
        case JudgedName(_, judgement):
            return judgement.terrain or _terrain(system, basis_of(system, meaning))
        case ClimateName():
            return meaning.terrain
    return None


def _latitude(system: WeatherSystem, meaning: Meaning | None) -> float:
    match meaning:
        case JudgedName():
            return _latitude(system, basis_of(system, meaning))
        case Entry():
            return meaning.town.position.latitude
        case None:
            return math.inf
    return meaning.latitude
