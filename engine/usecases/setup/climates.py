"""The `like` option: making a place like a real one."""

from difflib import get_close_matches

from msgspec import structs

from engine.common.errors import Refusal, quoted
from engine.common.labels import explained, value_in
from engine.common.text import folded, listed
from engine.systems.base import ClimateName, WeatherSystem
from engine.systems.place import Place

NO_CLIMATE = "none"

_SPELLINGS_OFFERED = 4
_LIKENESS = 0.5


def made_like(system: WeatherSystem, place: Place, typed: str) -> Place:
    """A place with a climate, and that climate's terrain, latitude and elevation."""
    if folded(typed) == NO_CLIMATE:
        return structs.replace(place, like=None)
    found = _find(system, typed)
    return structs.replace(
        place,
        like=found.climate,
        latitude=found.latitude,
        elevation=None,
        terrain=found.terrain,
    )


def keeps_terrain(system: WeatherSystem, old: Place, new: Place) -> bool:
    """Whether the GM chose a place's terrain, and it can go with the new climate."""
    if "sea" in (old.terrain, new.terrain):
        return False
    old_climate = system.climate_names().get(folded(old.like or ""))
    unchosen = old_climate.terrain if old_climate else Place().terrain
    return old.terrain != unchosen


def remark_on(system: WeatherSystem, typed: str) -> str | None:
    """Which climate a name has led to, if that is not plain."""
    if folded(typed) == NO_CLIMATE:
        return None
    found = _find(system, typed)
    if found.is_judgement:
        return f"In our judgement, {found.name} is like {found.climate}."
    if found.name != found.climate:
        return f"For {found.name}, the climate is that of {found.climate}."
    return None


def climate_label(name: ClimateName) -> str:
    """A name as autocomplete shows it."""
    if name.is_judgement:
        return explained(name.name, f"{name.climate}, in our judgement")
    if name.name != name.climate:
        return explained(name.name, name.climate)
    return name.name


def nearest_names(system: WeatherSystem, typed: str) -> list[str]:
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
    if nearest := nearest_names(system, typed):
        reason += f" The nearest spellings are {listed(nearest)}."
    raise Refusal(
        f"{reason} Try a country, or a kind such as tundra; "
        "or add your own with /campaign tables system: earth."
    )
