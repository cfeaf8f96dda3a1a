"""What `/weather find` is to look for."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import cache, lru_cache

from engine.campaign.inventions.invention import KindsCalled
from engine.common.clock import DAY, HOUR
from engine.common.files.data_files import convert, parse_toml, standard_file
from engine.common.files.file_schema import Row
from engine.common.text import folded, starts_a_word
from engine.common.units import SPEED, Units
from engine.effects.ground.log import GroundTest
from engine.effects.ground.model import (
    fords_are_closed,
    has_snow_or_ice,
    lakes_are_frozen,
)
from engine.weather.conditions import SKY, Kind
from engine.weather.snowfall import FREEZING
from engine.weather.span import WeatherSpan


class FindingWords(Row):
    """`tables/finding.toml`."""

    dry_spell_days: int
    calm_up_to: int
    windy_from: int
    least_hours: int
    kinds: dict[str, tuple[Kind, ...]]
    also: dict[str, str]
    when_filler: tuple[str, ...]
    when_also: dict[str, str]


@dataclass(frozen=True)
class WantedWeather:
    """Some weather that lasts at least so long, or else some hazards."""

    title: str
    suits: Callable[[WeatherSpan], bool] = lambda span: True
    air: Callable[[float], bool] | None = None  # of each hour
    ground: GroundTest | None = None
    least_minutes: int = 1
    least_under_a_moon: int = 1  # or in some light
    is_hazard: Callable[[str], bool] | None = None  # by its name


@cache
def finding_words() -> FindingWords:
    return convert(parse_toml(standard_file("finding")), FindingWords)


def words_for_kinds() -> dict[str, KindsCalled]:
    """Each way to type some kinds of weather, such as `rainy`."""
    words = finding_words()
    found = {word: KindsCalled(word, kinds) for word, kinds in words.kinds.items()}
    others = {typed: found[word] for typed, word in words.also.items() if word in found}
    return found | others


def any_weather() -> WantedWeather:
    return WantedWeather("", least_under_a_moon=finding_words().least_hours * HOUR)


def keywords(units: Units) -> dict[str, WantedWeather]:
    """What can be looked for under any system."""
    words = finding_words()
    a_while = words.least_hours * HOUR

    def of_kinds(word: str, kinds: tuple[Kind, ...]) -> WantedWeather:
        return WantedWeather(
            word,
            lambda span: any(each.kind in kinds for each in span.conditions),
            least_under_a_moon=a_while if SKY.issuperset(kinds) else 1,
        )

    return {word: of_kinds(word, kinds) for word, kinds in words.kinds.items()} | {
        "severe weather": WantedWeather("severe weather", lambda span: span.severe),
        "dry spell": WantedWeather(
            f"{words.dry_spell_days} dry days or more",
            lambda span: not span.wet,
            least_minutes=words.dry_spell_days * DAY,
        ),
        "wind": WantedWeather(
            f"wind of {units.show(SPEED, words.windy_from)} or more",
            lambda span: (span.wind or 0) >= words.windy_from,
        ),
        "calm": WantedWeather(
            f"wind of {units.show(SPEED, words.calm_up_to)} or less",
            lambda span: span.wind is not None and span.wind <= words.calm_up_to,
            least_under_a_moon=a_while,
        ),
        "frost": WantedWeather("frost", air=lambda degrees: degrees < FREEZING),
        "thaw": WantedWeather(
            "snow or ice thawing",
            air=lambda degrees: degrees > FREEZING,
            ground=has_snow_or_ice,
        ),
        "fords closed": WantedWeather("fords closed", ground=fords_are_closed),
        "frozen lake": WantedWeather(
            "lake ice that bears a person", ground=lakes_are_frozen
        ),
        "hazard": WantedWeather("a hazard", is_hazard=lambda name: True),
    }


def wanted_weather(
    typed: str,
    units: Units,
    *,
    conditions: Collection[str],
    hazards: Collection[str],
    inventions: Collection[str] = (),
) -> WantedWeather | None:
    """What a word means; or else all the weather, or hazards, whose name has it."""
    text = folded(typed).removeprefix("a ").removeprefix("any ")
    invented = {folded(name): name for name in inventions}
    if folded(typed) in invented:
        text = folded(typed)
    elif wanted := keywords(units).get(finding_words().also.get(text, text)):
        return wanted
    if names := _named(text, [*conditions, *inventions]):
        return WantedWeather(
            invented.get(text) or _title(text, names),
            lambda span: any(_key(name) in names for name in span.names),
        )
    if names := _named(text, hazards):
        return WantedWeather(
            _title(text, names), is_hazard=lambda name: _key(name) in names
        )
    return None


@lru_cache(maxsize=512)
def _key(name: str) -> str:
    return folded(name)


def _named(text: str, names: Collection[str]) -> dict[str, str]:
    """The name that is as typed, or else those that have its words, by their keys."""
    by_key = {folded(name): name for name in names}
    if text in by_key:
        return {text: by_key[text]}
    return {
        key: name
        for key, name in by_key.items()
        if all(starts_a_word(word, key) for word in text.split())
    }


def _title(text: str, names: dict[str, str]) -> str:
    first, *others = names.values()
    return text if others else first.partition(" or ")[0].lower()
