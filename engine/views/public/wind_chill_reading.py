"""The answer to `/windchill`."""

from dataclasses import dataclass

from engine.common.units import Units
from engine.weather.wind_chill import WindChillChart, modern_wind_chill


@dataclass(frozen=True)
class WindChillReading:
    """How cold some air feels in some wind. None is too mild or too calm to say."""

    units: Units
    temperature: float
    wind: float
    by_the_book: float | None
    off_chart: bool
    modern: float | None
    card_is_modern: bool  # so the formula's figure comes first


def wind_chill_reading(
    chart: WindChillChart,
    units: Units,
    *,
    temperature: float,
    wind: float,
    card_is_modern: bool,
) -> WindChillReading:
    return WindChillReading(
        units=units,
        temperature=temperature,
        wind=wind,
        by_the_book=chart.feels_like(temperature, wind),
        off_chart=temperature < chart.coldest,
        modern=modern_wind_chill(temperature, wind),
        card_is_modern=card_is_modern,
    )
