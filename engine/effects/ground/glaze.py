"""Rain that freezes on whatever it has fallen on."""

from engine.common.clock import HOUR
from engine.effects.ground.model import Ground
from engine.weather.span import WeatherSpan


def is_freezing_rain(span: WeatherSpan, degrees: float | None) -> bool:
    """Whether a span's rain freezes as it lands, in this air."""
    frost = span.table.frost
    if not frost or degrees is None:
        return False
    return degrees <= frost.freezing_rain and span.rains


def is_icing(span: WeatherSpan, degrees: float | None, ground: Ground) -> bool:
    """Whether it is freezing hard, during rain or soon after it."""
    frost = span.table.frost
    if not frost or degrees is None or degrees > frost.icing:
        return False
    return ground.since_rain < frost.icing_hours * HOUR or span.rains


def is_glazed(span: WeatherSpan, degrees: float | None, ground: Ground) -> bool:
    """Whether there is ice underfoot, for either reason."""
    return is_icing(span, degrees, ground) or is_freezing_rain(span, degrees)
