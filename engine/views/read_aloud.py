"""The card's sentence. It depends only on what the card shows, so it can give nothing away."""

from collections.abc import Iterator
from functools import cache
from typing import Literal
from zlib import crc32

from engine.common.clock import DAY, HOUR
from engine.common.data_files import convert, parse_toml, standard_file
from engine.common.rows import Name, Row
from engine.common.text import capitalised
from engine.views.player_view import PlayerView
from engine.weather.conditions import Kind
from engine.weather.terrain import Terrain

Light = Literal["morning", "afternoon", "night"]
_HOURS_PER_PHRASE = 4


class Scene(Row):
    kind: Kind
    terrain: Terrain
    light: Light
    temperature: float | None
    wind: float | None


class Phrases(Row):
    """They suit any scene that meets all the limits given."""

    say: tuple[str, ...]
    kinds: tuple[Kind, ...] = ()
    terrains: tuple[Terrain, ...] = ()
    light: tuple[Light, ...] = ()
    temperature: tuple[int, int] | None = None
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
    icon: Name
    colour: int
    night_icon: Name | None = None


class Phrasebook(Row):
    looks: dict[Kind, Look]
    openings: tuple[Phrases, ...]
    closings: tuple[Phrases, ...]


@cache
def phrasebook() -> Phrasebook:
    return convert(parse_toml(standard_file("phrases")), Phrasebook)


def _inside(value: float | None, bounds: tuple[int, int] | None) -> bool:
    return bounds is None or (value is not None and bounds[0] <= value <= bounds[1])


def suitable(groups: tuple[Phrases, ...], scene: Scene) -> Iterator[str]:
    return (phrase for group in groups if group.suit(scene) for phrase in group.say)


def describe(view: PlayerView) -> str:
    current, (day, minute) = view.current, divmod(view.now, DAY)
    light: Light = "night"
    if current.sun.is_up(minute):
        since_dawn = (minute - current.sun.dawn) % DAY
        light = (
            "morning"
            if since_dawn < (current.sun.dusk - current.sun.dawn) % DAY / 2
            else "afternoon"
        )
    scene = Scene(
        current.condition.kind,
        view.terrain,
        light,
        current.temperature(view.now),
        current.wind,
    )

    def pick(phrases: list[str], salt: str) -> str:
        # Stepping through the list by the day keeps a phrase from coming back until the others have had a turn.
        shuffled = sorted(phrases, key=lambda phrase: crc32(f"{salt}{phrase}".encode()))
        return (
            shuffled[(day + minute // HOUR // _HOURS_PER_PHRASE * 3) % len(shuffled)]
            if phrases
            else ""
        )

    if current.condition.prose:
        return view.units.convert_text(pick(list(current.condition.prose), ""))
    opening = pick(list(suitable(phrasebook().openings, scene)), "opening")
    closing = pick(list(suitable(phrasebook().closings, scene)), "closing")
    text = ", and ".join(filter(None, (opening, closing)))
    return f"{capitalised(text)}." if text else ""
