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


def wind_chill_reading(
    chart: WindChillChart, units: Units, *, temperature: float, wind: float
) -> WindChillReading:
    return WindChillReading(
        units=units,
        temperature=temperature,
        wind=wind,
        by_the_book=chart.feels_like(temperature, wind),
        off_chart=temperature < chart.coldest,
        modern=modern_wind_chill(temperature, wind),
    )
