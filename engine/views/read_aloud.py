"""The card's sentence, from `tables/phrases.toml`.

It depends only on what the card shows, so it can give nothing away.
"""

from collections.abc import Sequence
from functools import cache
from typing import Literal
from zlib import crc32

from engine.common.clock import DAY, HOUR
from engine.common.data_files import convert, parse_toml, standard_file
from engine.common.file_schema import Name, Row
from engine.common.text import capitalised, join_present
from engine.views.player_view import PlayerView
from engine.weather.conditions import Kind
from engine.weather.sun import Sun
from engine.weather.terrain import Terrain

Light = Literal["morning", "afternoon", "night"]

_HOURS_PER_PHRASE = 4
_STRIDE = 3  # through the list within a day, so as not to land on tomorrow's phrase


class Scene(Row):
    """All that a phrase may depend on."""

    kind: Kind
    terrain: Terrain
    light: Light
    temperature: float | None
    wind: float | None


class Phrases(Row):
    """Phrases that suit any scene which meets all the limits given."""

    say: tuple[str, ...]
    kinds: tuple[Kind, ...] = ()
    terrains: tuple[Terrain, ...] = ()
    light: tuple[Light, ...] = ()
    temperature: tuple[int, int] | None = None  # the least and the most
    wind: tuple[int, int] | None = None
    wind_up_to: int = 10_000  # unlike `wind`, this suits a system that has none

    def suit(self, scene: Scene) -> bool:
        return (
            (not self.kinds or scene.kind in self.kinds)
            and (not self.terrains or scene.terrain in self.terrains)
            and (not self.light or scene.light in self.light)
            and _inside(scene.temperature, self.temperature)
            and _inside(scene.wind, self.wind)
            and (scene.wind or 0) <= self.wind_up_to
        )


class Look(Row):
    """The icon and colour for a kind of weather."""

    icon: Name
    colour: int
    night_icon: Name | None = None


class Phrasebook(Row):
    """The whole file. A sentence is an opening and a closing."""

    looks: dict[Kind, Look]
    openings: tuple[Phrases, ...]
    closings: tuple[Phrases, ...]


@cache
def phrasebook() -> Phrasebook:
    return convert(parse_toml(standard_file("phrases")), Phrasebook)


def suitable(groups: Sequence[Phrases], scene: Scene) -> list[str]:
    """Every phrase in these groups that suits a scene."""
    return [phrase for group in groups if group.suit(scene) for phrase in group.say]


def sentence_for(view: PlayerView) -> str:
    """The present weather, for a GM to read aloud."""
    current = view.current
    if current.condition.prose:
        return view.units.convert_text(
            _pick(current.condition.prose, view.now, salt="")
        )

    scene = Scene(
        kind=current.condition.kind,
        terrain=view.terrain,
        light=_light(current.sun, view.now),
        temperature=current.temperature(view.now),
        wind=current.wind,
    )
    opening = _pick(suitable(phrasebook().openings, scene), view.now, salt="opening")
    closing = _pick(suitable(phrasebook().closings, scene), view.now, salt="closing")
    text = join_present(", and ", opening, closing)
    if not text:
        return ""
    return f"{capitalised(text)}."


def _inside(value: float | None, bounds: tuple[int, int] | None) -> bool:
    if bounds is None:
        return True
    least, most = bounds
    return value is not None and least <= value <= most


def _light(sun: Sun, minute: int) -> Light:
    if not sun.is_up(minute):
        return "night"
    if (minute - sun.dawn) % DAY < sun.dawn_to_dusk / 2:
        return "morning"
    return "afternoon"


def _pick(phrases: Sequence[str], now: int, *, salt: str) -> str:
    """One of some phrases, by the clock.

    Stepping through them by the day gives each a turn before any comes back.
    """
    if not phrases:
        return ""
    shuffled = sorted(phrases, key=lambda phrase: crc32(f"{salt}{phrase}".encode()))
    part_of_day = now % DAY // HOUR // _HOURS_PER_PHRASE
    return shuffled[(now // DAY + part_of_day * _STRIDE) % len(shuffled)]
