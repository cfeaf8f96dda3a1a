"""What a span of weather does to the ground."""

import math
from collections.abc import Sequence

from engine.common.clock import DAY
from engine.effects.ground.model import LONG_AGO, Ground, has_ground
from engine.effects.ground.table import GROUND
from engine.weather.snowfall import FREEZING
from engine.weather.span import WeatherSpan


def weathered(ground: Ground, span: WeatherSpan) -> Ground:
    """The ground at the end of a span, given how it was at the start."""
    minutes = span.end - span.start
    since_rain = min(ground.since_rain + minutes, LONG_AGO)
    since_snow = min(ground.since_snow + minutes, LONG_AGO)
    rain = snowfall = 0.0
    if span.fall and span.snows:
        snowfall = span.inches_fallen
        since_snow = 0
    elif span.fall:
        rain = span.inches_fallen
        since_rain = 0
    if not has_ground(span):
        return Ground(
            ground.usual_water,
            ground.elevation,
            since_rain=since_rain,
            thaw_runoff=ground.thaw_runoff,
        )

    days = minutes / DAY
    air = span.air
    mean = sum(air) / len(air)
    cold = _degrees_of_frost(air) * days
    warmth = (mean - FREEZING) * days + cold

    snow = snow_water = melt = 0.0
    if ground.snow or snowfall:
        snow, snow_water, melt = _snow_after(ground, span, snowfall, days, warmth)
    ice = _ice_after(ground.ice, cold, warmth)
    frost = ground.frost + cold - warmth
    softest = GROUND.frost.rottenest if ice else GROUND.frost.rotten
    frost = min(max(frost, softest), GROUND.frost.deepest)

    water = rain + melt
    mud = ground.mud
    if frost < GROUND.frost.frozen:
        mud = _mud_after(ground, span, water, days, mean)
    runoff = water
    if melt:
        runoff += _fast_melt(melt, warmth, days) * (ground.thaw_runoff - 1)
    river = _river_after(ground.river, runoff / ground.usual_water, days)
    return Ground(
        ground.usual_water,
        ground.elevation,
        snow,
        snow_water,
        ice,
        frost,
        mud,
        river,
        since_rain,
        since_snow,
        ground.thaw_runoff,
    )


def _degrees_of_frost(air: Sequence[float]) -> float:
    """How far below freezing it is on average, where a warmer hour counts as 0."""
    return sum([FREEZING - each for each in air if each < FREEZING]) / len(air)


def _snow_after(
    ground: Ground, span: WeatherSpan, snowfall: float, days: float, warmth: float
) -> tuple[float, float, float]:
    """The snow's depth and its water, and the water that has melted out of it."""
    table = GROUND.snow
    depth = ground.snow
    water = ground.snow_water
    if snowfall:  # it settles only afterward, so a storm leaves what its table says
        depth += snowfall
        water += span.water_fallen
    elif water:
        unsettled = (table.settled - water / depth) * table.unsettled_after_a_day**days
        depth = water / (table.settled - unsettled)

    melt = warmth * table.melt_a_degree_day if warmth > 0 else 0
    if melt >= water:
        return 0, 0, water
    left = min(water - melt, table.most_water)
    return depth * left / water, left, melt


def _ice_after(inches: float, cold: float, warmth: float) -> float:
    """Ice shelters the water under it, so the thicker it is the slower it grows."""
    table = GROUND.ice
    by_stefans_law = math.sqrt(inches**2 + table.growth**2 * cold)
    inches = min(by_stefans_law, inches + cold / table.degree_days_an_inch)
    inches -= warmth * table.melt_a_degree_day
    return min(max(inches, 0), table.thickest)


def _mud_after(
    ground: Ground, span: WeatherSpan, water: float, days: float, air: float
) -> float:
    table = GROUND.mud
    left = table.left_after_a_day
    if air > table.warm_over:
        left = table.left_after_a_warm_day
    mud: float = ground.mud * left**days
    water *= min(table.ordinary_water / ground.usual_water, 1)
    return min(mud + water * table.soaks_in.get(span.terrain, 1), table.most)


def _fast_melt(melt: float, warmth: float, days: float) -> float:
    """The part of some melt that came faster than the land could take it."""
    could_melt = warmth * GROUND.snow.melt_a_degree_day
    taken = GROUND.rivers.slow_thaw * days
    if could_melt <= taken:
        return 0
    return melt * (1 - taken / could_melt)


def _river_after(river: float, usual_days_worth: float, days: float) -> float:
    """It stays at 1 while each day brings the usual water."""
    table = GROUND.rivers
    left: float = table.left_after_a_day**days
    river *= left
    return min(river + usual_days_worth * (1 - table.left_after_a_day), table.most)
