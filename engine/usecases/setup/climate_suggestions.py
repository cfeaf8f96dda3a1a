"""Names to offer for `like`: as one is typed, and when it is misspelt."""

from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from functools import cache

from engine.common.labels import explained
from engine.common.text import starts_a_word
from engine.systems.base import ClimateName, WeatherSystem
from engine.usecases.setup.climate_names import (
    Meaning,
    meaning_of,
    name_for,
    row_for,
    system_names,
)
from engine.world.areas import areas_by_name
from engine.world.gazetteer import Entry, entries_called
from engine.world.judgements import JudgedName, judged_names
from engine.world.spelling import name_key
from engine.world.towns import town_numbered, towns_beginning

_SPELLINGS_OFFERED = 3
_LIKENESS = 0.8  # a slip of one letter in five
_TOWNS_TO_SPELL = 3000  # the largest; among all, some town is near to any name
_LISTED_BEFORE_TOWNS = 15


def matching(system: WeatherSystem, typed: str, most: int) -> dict[str, str]:
    """The names that begin with what was typed, each with its label."""
    return _offers(system, _meanings_beginning(system, typed, most), most)


def nearest_spellings(system: WeatherSystem, typed: str) -> dict[str, str]:
    """The names that may have been meant, each with its label. Often there are none."""
    name = typed.partition(",")[0]
    key = name_key(name).removeprefix("the ")
    if meaning_of(system, name):
        return matching(system, name, _SPELLINGS_OFFERED)
    known = {*_listed_keys(system), *_large_towns()}
    same_initial = [each for each in known if each[:1] == key[:1]]
    nearest = get_close_matches(key, same_initial, _SPELLINGS_OFFERED, _LIKENESS)
    # Such as the bayou of "Louisiana bayou", or Stratford-upon-Avon for Stratford.
    nearest += [word for word in key.split() if word in known]
    longer = [
        Entry(town.name, town)
        for town in towns_beginning(f"{key} ", _SPELLINGS_OFFERED)
        if name_key(town.name).startswith(key)
    ]
    meanings = [*(meaning_of(system, each) for each in nearest), *longer]
    return _offers(system, meanings, _SPELLINGS_OFFERED)


def _offers(
    system: WeatherSystem, meanings: Iterable[Meaning | None], most: int
) -> dict[str, str]:
    found: dict[str, str] = {}
    for meaning in meanings:
        if meaning is not None and (offer := _offer(system, meaning)):
            found.setdefault(*offer)
        if len(found) == most:
            break
    return found


def _meanings_beginning(
    system: WeatherSystem, typed: str, most: int
) -> Iterator[Meaning | None]:
    """From the likeliest down. They are worked out only as far as they are needed."""
    key = name_key(typed)
    listed = _listed_keys(system)
    if not key:
        yield from (meaning_of(system, each) for each in listed)
        return
    beginning = [each for each in listed if each.startswith(key)]

    yield meaning_of(system, typed)
    yield from (meaning_of(system, each) for each in beginning[:_LISTED_BEFORE_TOWNS])
    yield from _namesakes_beginning(typed)
    yield from (Entry(town.name, town) for town in towns_beginning(key, most))
    later_words = [each for each in listed if starts_a_word(key, each)]
    yield from (meaning_of(system, each) for each in beginning + later_words)


def _namesakes_beginning(typed: str) -> Iterator[Entry]:
    """The Portlands, or for "Portland, Ma" just those whose areas begin so."""
    name, _, area = typed.partition(",")
    key = name_key(name)
    for entry in entries_called(key):
        is_usual_name = entry.area or name_key(entry.town.name) == key
        around = [name_key(each.name) for each in entry.surroundings] or [""]
        if is_usual_name and any(each.startswith(name_key(area)) for each in around):
            yield entry


def _offer(system: WeatherSystem, meaning: Meaning) -> tuple[str, str] | None:
    """What to type for a meaning, and its label."""
    match meaning:
        case ClimateName(name, climate, is_judgement=True):
            return name, explained(name, f"{climate}, in our judgement")
        case ClimateName(name, climate):
            return name, name if name == climate else explained(name, climate)
        case JudgedName(name):
            return name, explained(name, "in our judgement")
        case Entry():
            return _offer_entry(system, meaning)
    return meaning.written(), explained(meaning.written(), "the nearest station")


def _offer_entry(system: WeatherSystem, entry: Entry) -> tuple[str, str] | None:
    if row := row_for(system, entry):
        return _offer(system, row)
    name = name_for(system, entry)
    if name is None:
        return None
    if entry.area:
        return name, explained(name, f"around {entry.town.name}")
    usual_name = [entry.town.name] if entry.town.name != entry.name else []
    areas = [each.name for each in entry.surroundings if each.name not in name]
    whereabouts = ", ".join(usual_name + areas)
    return name, explained(name, whereabouts) if whereabouts else name


def _listed_keys(system: WeatherSystem) -> list[str]:
    """The keys of every name but the towns'."""
    return [*system_names(system), *areas_by_name(), *judged_names()]


@cache
def _large_towns() -> list[str]:
    return [name_key(town_numbered(n).name) for n in range(_TOWNS_TO_SPELL)]
