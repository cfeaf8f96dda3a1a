"""The large-scale weather that a place shares with its neighbours."""

from typing import NamedTuple

from engine.systems.earth.hourly.noise import Hours, Noise, later, mixed
from engine.systems.earth.normals import Normals

# Hours from one knot of a stream to the next. None fits evenly into days.
_GUST = 5
_SHORT = 17
_FRONT = 41
_SPELL = 131
_SEASON = 677
_YEAR = 5003

# Rain falls ahead of the cold air: it goes by the change between these hours.
_FRONT_BEHIND = 7
_FRONT_AHEAD = 21


class Airflow(NamedTuple):
    """Streams that each have a mean of 0 and a spread of 1."""

    warmth: Hours
    slow_warmth: Hours  # the part of that which is a warm or a cold spell
    front: Hours  # the part that comes and goes in a few days
    cooling: Hours  # how far that part is about to fall, as it does at a cold front
    wetness: Hours
    slow_wetness: Hours  # the part of that which is a wet season or a drought
    cloud: Hours
    wind: Hours


def airflow(noise: Noise, normals: Normals) -> Airflow:
    front = noise.hourly("front", _FRONT)
    cooling = noise.fall("front", _FRONT, behind=_FRONT_BEHIND, ahead=_FRONT_AHEAD)
    warmth, slow_warmth = _warmth(noise, normals, front)
    wetness, slow_wetness = _wetness(noise, normals, cooling)
    return Airflow(
        warmth=warmth,
        slow_warmth=slow_warmth,
        front=front,
        cooling=cooling,
        wetness=wetness,
        slow_wetness=slow_wetness,
        cloud=mixed(
            (0.5, later(wetness, 3)),  # cloud runs ahead of the rain
            (0.33, noise.hourly("cloud", _SHORT)),
            (0.17, noise.hourly("cloud", _GUST)),
        ),
        wind=mixed(
            (0.25, cooling),
            (0.3, noise.hourly("wind", _FRONT)),
            (0.3, noise.hourly("wind", _SHORT)),
            (0.15, noise.hourly("wind", _GUST)),
        ),
    )


def _warmth(noise: Noise, normals: Normals, front: Hours) -> tuple[Hours, Hours]:
    """The more that warmth persists, the more of it is in the slow streams."""
    more = normals.persistence - 0.66
    short = max(0.2 - 0.9 * more, 0.02)
    spell = max(0.24 + 0.6 * more, 0.02)
    # Where days differ little, as in the tropics, years differ by nearly as much.
    slow = max(0.085 + 0.5 * more, 0.04) + 0.2 * 0.5 ** max(normals.spread)
    slow_warmth = mixed(
        (spell, noise.evened("warmth", _SPELL)),
        (slow * 0.7, noise.evened("warmth", _SEASON)),
        (slow * 0.3, noise.evened("warmth", _YEAR)),
    )
    warmth = mixed(
        (short, noise.hourly("warmth", _SHORT)),
        (max(1 - short - spell - slow, 0.1), front),
        (spell + slow, slow_warmth),
    )
    return warmth, slow_warmth


def _wetness(noise: Noise, normals: Normals, cooling: Hours) -> tuple[Hours, Hours]:
    """Rain comes where the air is cooling, more so in some weeks and years."""
    persistence = normals.rain_persistence
    slow = 0.13 * persistence
    spell = max(1.07 * persistence - slow - 0.13, 0)
    quick = max(1 - slow - spell, 0.05)
    slow_wetness = mixed(
        (0.75, noise.evened("wetness", _SEASON)), (0.25, noise.evened("wetness", _YEAR))
    )
    wetness = mixed(
        (quick * 0.55, cooling),
        (quick * 0.45, noise.hourly("wetness", _SHORT)),
        (spell, noise.evened("wetness", _SPELL)),
        (slow, slow_wetness),
    )
    return wetness, slow_wetness
