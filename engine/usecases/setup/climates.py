"""The `like` option: what a typed name of a place or a climate leads to."""

from difflib import get_close_matches
from typing import NamedTuple

from msgspec import structs

from engine.common.errors import Refusal, quoted
from engine.common.labels import MOST_SUGGESTIONS, explained, value_in
from engine.common.text import folded, listed, starts_a_word
from engine.common.units import Units
from engine.systems.base import ClimateName, WeatherSystem
from engine.systems.place import Place
from engine.weather.climate import Climate
from engine.weather.terrain import Terrain

NO_CLIMATE = "none"

_SPELLINGS_OFFERED = 4
_LIKENESS = 0.5


class Likeness(NamedTuple):
    """All that a region takes from what it is like."""

    name: str | None  # for its card; None for coordinates
    climate: str
    figures: Climate | None  # unless the system's tables have a row of that name
    latitude: float
    elevation: float | None  # feet, if it is not the climate's own
    terrain: Terrain
    remark: str | None  # for the GM, on how the name was taken

    def given_to(self, place: Place) -> Place:
        return structs.replace(
            place,
            like=self.climate,
            climate=self.figures,
            latitude=self.latitude,
            elevation=self.elevation,
            terrain=self.terrain,
        )


def find_likeness(system: WeatherSystem, typed: str, units: Units) -> Likeness:
    found = _find(system, typed)
    remark = None
    if found.is_judgement:
        remark = f"In our judgement, {found.name} is like {found.climate}."
    elif found.name != found.climate:
        remark = f"For {found.name}, the climate is that of {found.climate}."
    return Likeness(
        found.name, found.climate, None, found.latitude, None, found.terrain, remark
    )


def suggest_likenesses(system: WeatherSystem, typed: str) -> dict[str, str]:
    """The names that match, or else the nearest spellings, each with its label."""
    names = {each.name: each for each in system.climate_names().values()}
    text = folded(value_in(typed))

    def closeness(name: str) -> tuple[bool, bool, bool]:
        words = folded(name)
        return words == text, words.startswith(text), starts_a_word(text, words)

    matching = [name for name in names if text in folded(name)]
    found = sorted(matching, key=closeness, reverse=True) or _nearest(system, text)
    return {name: _label(names[name]) for name in found[:MOST_SUGGESTIONS]}


def _label(name: ClimateName) -> str:
    if name.is_judgement:
        return explained(name.name, f"{name.climate}, in our judgement")
    if name.name != name.climate:
        return explained(name.name, name.climate)
    return name.name


def _nearest(system: WeatherSystem, typed: str) -> list[str]:
    names = system.climate_names()
    nearest = get_close_matches(folded(typed), names, _SPELLINGS_OFFERED, _LIKENESS)
    return [names[each].name for each in nearest]


def _find(system: WeatherSystem, typed: str) -> ClimateName:
    """The name that was typed, with or without a "the" or a "desert"."""
    names = system.climate_names()
    whole = folded(typed)
    text = folded(value_in(typed)).removeprefix("like ")
    bare = text.removeprefix("the ")
    for spelling in (whole, text, bare, f"the {bare}", f"{bare} desert"):
        if spelling in names:
            return names[spelling]
    if (shorter := bare.removesuffix(" desert")) in names:
        return names[shorter]

    reason = f"I know no climate called {quoted(typed)}."
    if nearest := _nearest(system, typed):
        reason += f" The nearest spellings are {listed(nearest)}."
    raise Refusal(
        f"{reason} Try a country, or a kind such as tundra; "
        "or add your own with /campaign tables system: earth."
    )
