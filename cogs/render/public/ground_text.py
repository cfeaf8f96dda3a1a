"""The ground in short, plain words."""

from cogs.render.weather_text import dotted
from engine.common.text import join_present
from engine.common.units import DEPTH
from engine.effects.ground.fallen import fallen_by
from engine.effects.ground.glaze import is_freezing_rain, is_icing
from engine.effects.ground.model import has_ground, has_lakes_and_rivers
from engine.effects.ground.table import Rivers, Soil
from engine.views.public.player_view import PlayerView

_LEAST_FALL = 0.05  # inches, below which it is not worth a mention

_SOIL: dict[Soil, str] = {"muddy": "mud", "mire": "deep mud"}
_QUIETER_SOIL: dict[Soil, str] = {"soft": "soft", "frozen": "frozen hard"}
_RIVERS: dict[Rivers, str] = {
    "high": "rivers high",
    "unfordable": "fords closed",
    "flooding": "rivers in flood, fords closed",
}
_QUIETER_RIVERS: dict[Rivers, str] = {"low": "rivers low"}


def label(view: PlayerView) -> str:
    return "Deck" if view.terrain == "sea" else "Ground"


def for_the_card(view: PlayerView) -> str:
    """What is worth saying of the ground, with what it does; or nothing."""
    briefs = [note.brief for note in view.notes if note.topic == "ground"]
    going = join_present(", ", *_footing(view), *map(view.units.convert_text, briefs))
    ice = _ice(view) if view.ground.ice_is_news else None
    return dotted(going, *_fallen(view), _high_water(view), ice)


def in_full(view: PlayerView) -> str:
    """All that is known of the ground, without what it does."""
    soil = rivers = thickness = None
    if has_ground(view.current):
        soil = _QUIETER_SOIL.get(view.ground.soil)
    if has_lakes_and_rivers(view.current):
        rivers = _QUIETER_RIVERS.get(view.ground.rivers)
        if view.ground.ice_bears:
            thickness = f"the ice is {view.units.show(DEPTH, view.ground.ice)} thick"
    footing = join_present(", ", *_footing(view), soil)
    return dotted(
        footing, *_fallen(view), rivers, _high_water(view), _ice(view), thickness
    )


def _footing(view: PlayerView) -> list[str]:
    span = view.current
    ground = view.ground
    parts = []
    if has_ground(span) and ground.has_snow:
        parts.append(f"{view.units.show(DEPTH, ground.snow)} of snow")
    if has_ground(span) and ground.soil in _SOIL:
        parts.append(_SOIL[ground.soil])

    degrees = span.temperature(view.now)
    if is_freezing_rain(span, degrees):
        parts.append("the rain freezes as it lands")
    if is_icing(span, degrees, ground):
        parts.append("ice may coat everything")
    return parts


def _fallen(view: PlayerView) -> list[str]:
    fallen = fallen_by(view.spans, view.now)
    units = view.units
    parts = []
    if fallen.snow >= _LEAST_FALL and not has_ground(view.current):
        parts.append(f"{units.show(DEPTH, fallen.snow)} of snow so far")
    if fallen.rain >= _LEAST_FALL:
        parts.append(f"{units.show(DEPTH, fallen.rain)} of rain so far")
    if fallen.mud and view.rules.book:
        parts.append("deep mud: travel as in swamp until dawn")
    if fallen.flood:
        depth = units.show(DEPTH, fallen.flood)
        parts.append(f"flood water {depth} deep in low places")
    return parts


def _high_water(view: PlayerView) -> str | None:
    if not has_lakes_and_rivers(view.current):
        return None
    return _RIVERS.get(view.ground.rivers)


def _ice(view: PlayerView) -> str | None:
    ground = view.ground
    if not ground.ice_bears or not has_lakes_and_rivers(view.current):
        return None
    if ground.ice_bears == "nothing":
        return f"{'rotten' if ground.ice_is_rotten else 'thin'} ice on lakes"
    return f"lake ice bears {ground.ice_bears}"
