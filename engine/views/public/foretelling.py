"""The days ahead, as the GM has chosen to tell them: truly, or falsely."""

from dataclasses import dataclass

from engine.calendar.dates import Dates
from engine.common.units import Units
from engine.weather.span import WeatherSpan


@dataclass(frozen=True)
class Foretelling:
    """Weather from now on. It holds nothing that tells whether it is true."""

    dates: Dates
    units: Units
    spans: list[WeatherSpan]
