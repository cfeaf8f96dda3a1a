"""A moment as a few plain facts: all that a phrase may depend on."""

from bisect import bisect, bisect_left
from typing import NamedTuple, get_args

from engine.common.clock import DAY, HOUR
from engine.effects.ground.glaze import is_glazed
from engine.effects.ground.model import has_ground, has_lakes_and_rivers
from engine.views.public.player_view import PlayerView
from engine.weather.conditions import FOG, RAIN, SKY, Kind
from engine.weather.span import END, START, WeatherSpan
from engine.weather.sun import Sun
from engine.weather.terrain import TERRAINS

# Each word holds up to its figure, and the last beyond.
_FROSTS = ("deadly cold", "bitter", "freezing")
_AIRS = (*_FROSTS, "raw", "chilly", "cool", "mild", "warm", "hot", "scorching")
_AIRS_UP_TO = (-5, 15, 31, 38, 48, 59, 71, 84, 99)  # °F
_WINDS = ("calm", "light air", "breeze", "stiff wind", "gale", "violent wind")
_WINDS_UP_TO = (2, 9, 19, 38, 63)  # mph

_DEADLY_CHILL = -25  # °F
_SCORCHING_HEAT_INDEX = 110  # °F
_DEEP_SNOW = 12  # inches

# In minutes.
_TWILIGHT = 45
_LONG_TWILIGHT = 90
_SHORT_NIGHT = 9 * HOUR  # a night so short has long twilights
_LOW_SUN = 45
_MIDDAY = HOUR  # on either side of noon, which may not be the clock's
_WHITE_NIGHT = 5 * HOUR  # a night so short is twilight throughout
_POLAR_HOURS = 3 * HOUR  # on either side of a sunless noon or a sunlit midnight
_RAINBOW = 30
_JUST_NOW = HOUR
_SOON = 90
_LATE_SPRING = 13 * HOUR  # of daylight, or more
_LATE_AUTUMN = 11 * HOUR  # of daylight, or less

# The hours after noon between which a moon at least half lit is surely up.
_MOON_HOURS = {
    "first quarter": (2, 11),
    "waxing gibbous": (5, 13),
    "full": (0, 24),
    "waning gibbous": (11, 19),
    "last quarter": (13, 22),
}
_OPEN_SKY = ("clear", "partly cloudy")
_SNOWFALL = ("snow", "heavy snow", "blizzard")


class Facts(NamedTuple):
    """One word from each row of `FACETS`."""

    kind: str
    terrain: str
    light: str
    moon: str
    air: str
    wind: str
    ground: str
    water: str
    season: str
    lately: str
    soon: str


FACETS: dict[str, tuple[str, ...]] = {
    "kind": get_args(Kind),
    "terrain": TERRAINS,
    "light": (
        *("dawn", "sunrise", "morning", "midday", "afternoon", "sunset", "dusk"),
        *("night", "midnight sun", "sunless noon", "half-light"),
    ),
    "moon": ("no moon", "moon", "full moon", "moons"),
    "air": ("unknown air", *_AIRS),
    "wind": ("unknown wind", *_WINDS),
    "ground": (
        *("unknown ground", "firm", "soft", "mud", "frozen", "glaze"),
        *("thin snow", "lying snow", "deep snow"),
    ),
    "water": ("plain water", "low water", "high water", "spate", "thin ice", "ice"),
    "season": (
        *("winter", "early spring", "late spring", "summer"),
        *("early autumn", "late autumn", "tropics"),
    ),
    "lately": (
        *("no change", "rainbow", "rain began", "snow began"),
        *("rain ended", "snow ended", "fog ended"),
    ),
    "soon": ("no sign", "rain soon", "storm soon", "snow soon", "fog soon", "let-up"),
}


def facts_of(view: PlayerView) -> Facts:
    """What holds now, for these players."""
    span = view.current
    light = _light(span.sun, view.now)
    return Facts(
        kind=_kind(span),
        terrain=span.terrain,
        light=light,
        moon=_moon(view) if light == "night" else "no moon",
        air=_air(span, view.now),
        wind=_wind(span),
        ground=_ground(view),
        water=_water(view),
        season=_season(view),
        lately=_lately(view),
        soon=_soon(view),
    )


def _kind(span: WeatherSpan) -> Kind:
    if span.condition.kind == "other" and span.companion:
        return span.companion.kind
    return span.condition.kind


def _since_noon(sun: Sun, minute: int) -> int:
    return (minute - sun.dawn - sun.dawn_to_dusk // 2) % DAY


def _light(sun: Sun, minute: int) -> str:
    since_noon = _since_noon(sun, minute)
    from_noon = min(since_noon, DAY - since_noon)
    is_early = since_noon >= DAY // 2
    half_day = sun.dawn_to_dusk // 2

    if sun.is_up(minute):
        if sun.polar and from_noon >= DAY // 2 - _POLAR_HOURS:
            return "midnight sun"
        if not sun.polar and half_day - from_noon <= _LOW_SUN:
            return "sunrise" if is_early else "sunset"
        if from_noon <= _MIDDAY:
            return "midday"
        return "morning" if is_early else "afternoon"

    if sun.twilight:
        return "half-light" if sun.is_day(minute) else "night"
    if sun.polar:
        return "sunless noon" if from_noon <= _POLAR_HOURS else "night"
    night = DAY - sun.dawn_to_dusk
    twilight = _LONG_TWILIGHT if night <= _SHORT_NIGHT else _TWILIGHT
    if from_noon - half_day <= twilight or night <= _WHITE_NIGHT:
        return "dawn" if is_early else "dusk"
    return "night"


def _moon(view: PlayerView) -> str:
    """The moons that light the night, if the sky is open."""
    if view.current.condition.kind not in _OPEN_SKY:
        return "no moon"
    hours = _since_noon(view.current.sun, view.now) / HOUR
    shining = []
    for _, phase in view.dates.moon_phases(view.now // DAY):
        rises, sets = _MOON_HOURS.get(phase.name, (0, 0))
        if rises <= hours < sets:
            shining.append(phase.name)
    if not shining:
        return "no moon"
    if len(shining) > 1:
        return "moons"
    return "full moon" if shining == ["full"] else "moon"


def _air(span: WeatherSpan, minute: int) -> str:
    degrees = span.temperature(minute)
    if degrees is None:
        if span.condition.kind != "heat":
            return "unknown air"
        return "scorching" if span.sun.is_up(minute) else "hot"

    air = _AIRS[bisect_left(_AIRS_UP_TO, degrees)]
    if air in _FROSTS and (span.wind_chill(minute) or 0) <= _DEADLY_CHILL:
        return "deadly cold"
    if air == "hot" and (span.heat_index(minute) or 0) >= _SCORCHING_HEAT_INDEX:
        return "scorching"
    return air


def _wind(span: WeatherSpan) -> str:
    if span.wind is None:
        return "unknown wind"
    return _WINDS[bisect_left(_WINDS_UP_TO, span.wind)]


def _ground(view: PlayerView) -> str:
    span = view.current
    if not has_ground(span):
        return "unknown ground"
    ground = view.ground
    if ground.snow >= _DEEP_SNOW:
        return "deep snow"
    soil = ground.soil
    if soil == "under snow":
        return "lying snow"
    if is_glazed(span, span.temperature(view.now), ground):
        return "glaze"
    if ground.has_snow:
        return "thin snow"
    return "mud" if soil in ("muddy", "mire") else soil


def _water(view: PlayerView) -> str:
    if not has_lakes_and_rivers(view.current):
        return "plain water"
    rivers = view.ground.rivers
    if rivers in ("unfordable", "flooding"):
        return "spate"
    if load := view.ground.ice_bears:
        return "thin ice" if load == "nothing" else "ice"
    return {"low": "low water", "high": "high water"}.get(rivers, "plain water")


def _season(view: PlayerView) -> str:
    """Spring and autumn are halved by the length of the day, as plants go by it."""
    daylight = view.current.sun.dawn_to_dusk
    if view.season == "spring":
        return "late spring" if daylight >= _LATE_SPRING else "early spring"
    if view.season == "autumn":
        return "late autumn" if daylight <= _LATE_AUTUMN else "early autumn"
    return view.season or "tropics"


def _family(span: WeatherSpan) -> str:
    """Its weather, so broadly that anyone would remark on a change."""
    kind = _kind(span)
    if kind in SKY:
        return "fair"
    if kind in RAIN:
        return "rain"
    if kind in _SNOWFALL:
        return "snow"
    return "fog" if kind in FOG else "other"


def _lately(view: PlayerView) -> str:
    """What has just changed.

    It looks no further back than midnight, which is all that every view holds.
    """
    since = max(view.now - _JUST_NOW, view.midnight)
    first = bisect(view.spans, since, key=END)
    recent = view.spans[first : bisect(view.spans, view.now, key=END)]
    present = _family(view.current)
    for span in (*recent, view.current):
        if span.rainbow and view.now - span.start <= _RAINBOW:
            return "rainbow"
    for span in reversed(recent):
        before = _family(span)
        if before == present:
            continue
        if present == "fair" and before != "other":
            return f"{before} ended"
        if before == "fair" and present in ("rain", "snow"):
            return f"{present} began"
        break
    return "no change"


def _soon(view: PlayerView) -> str:
    """The next change, if it is near and players may know of it."""
    present = _family(view.current)
    first = bisect(view.spans, view.now, key=START)
    after_last = bisect(view.spans, view.now + _SOON, key=START)
    for span in view.spans[first:after_last]:
        coming = _family(span)
        if coming == present:
            continue
        if coming == "fair" and present != "other":
            return "let-up"
        if present != "fair" or coming == "other":
            break
        return "storm soon" if _kind(span) == "thunder" else f"{coming} soon"
    return "no sign"
