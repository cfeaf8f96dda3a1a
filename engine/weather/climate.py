"""The climate of a real or made-up place, as in a `[[climates]]` block."""

from collections.abc import Sequence
from typing import Annotated, Literal

from msgspec import Meta

from engine.common.files.file_schema import Few, Name, Row
from engine.common.units import DEPTH, LENGTH, SPEED, TEMPERATURE
from engine.weather.terrain import Terrain

Point = Literal["N", "NE", "E", "SE", "S", "SW", "W", "NW"]
Months = tuple[float, ...]  # twelve

MILLIMETRES_AN_INCH = DEPTH.ratio * 10

# Well over Death Valley's July. Its type lets more by, for the sake of the message.
_HOTTEST_C = 55

_TWELVE = Meta(min_length=12, max_length=12)
_Celsius = Annotated[tuple[Annotated[float, Meta(ge=-90, le=158)], ...], _TWELVE]
_Fahrenheit = Annotated[tuple[Annotated[float, Meta(ge=-130, le=158)], ...], _TWELVE]
_Millimetres = Annotated[tuple[Annotated[float, Meta(ge=0, le=5000)], ...], _TWELVE]
_Inches = Annotated[tuple[Annotated[float, Meta(ge=0, le=200)], ...], _TWELVE]
_DaysAMonth = Annotated[tuple[Annotated[float, Meta(ge=0, le=31)], ...], _TWELVE]
_DaysAYear = Annotated[float, Meta(ge=0, le=366)]
_Percent = Annotated[float, Meta(ge=0, le=100)]
_Skew = Annotated[float, Meta(ge=-0.6, le=0.6)]


class Climate(Row, kw_only=True):
    """A place's averages, from January. Whatever is None is estimated."""

    name: Name
    also: Few[Name] = ()  # countries and regions that it stands for
    lands: Few[Name] = ()  # and made-up ones, in our judgement
    terrain: Terrain = "plains"
    latitude: Annotated[float, Meta(ge=-90, le=90)]
    elevation_m: Annotated[float, Meta(ge=-450, le=9000)] | None = None
    elevation_ft: Annotated[float, Meta(ge=-1500, le=30_000)] | None = None

    high_c: _Celsius | None = None
    high_f: _Fahrenheit | None = None
    low_c: _Celsius | None = None
    low_f: _Fahrenheit | None = None
    precipitation_mm: _Millimetres | None = None
    precipitation_in: _Inches | None = None
    wet_days: _DaysAMonth  # of 1 mm or more

    # Over the whole year.
    wind_from: Annotated[tuple[Point, ...], Meta(max_length=2)] = ()  # January, July
    wind_kmh: Annotated[float, Meta(ge=0, le=100)] | None = None
    wind_mph: Annotated[float, Meta(ge=0, le=62)] | None = None
    cloud: _Percent | None = None
    partly_cloudy: _Percent | None = None  # of the hours
    dew_below_low_c: Annotated[float, Meta(ge=-10, le=40)] | None = None
    thunder_days: _DaysAYear | None = None
    fog_days: _DaysAYear | None = None
    dust_days: _DaysAYear | None = None
    cyclones: Annotated[float, Meta(ge=0, le=20)] = 0  # days of them

    # How days differ from the averages.
    spread_c: Annotated[float, Meta(ge=0.1, le=15)] | None = None  # of the highs
    night_spread: Annotated[float, Meta(ge=0.2, le=3)] | None = None  # times that
    hot_skew: _Skew | None = None  # of the highs
    cold_skew: _Skew | None = None  # of the lows
    persistence: Annotated[float, Meta(ge=0.3, le=0.9)] | None = None  # of warmth
    rain_persistence: Annotated[float, Meta(ge=0.1, le=0.9)] | None = None
    rain_hours: Annotated[float, Meta(ge=0.2, le=5)] = 1  # times the usual
    rain_shape: Annotated[float, Meta(ge=0.4, le=2)] | None = None  # less is wilder

    def __post_init__(self) -> None:
        self._check_one_of("high_c", "high_f")
        self._check_one_of("low_c", "low_f")
        self._check_one_of("precipitation_mm", "precipitation_in")
        self._check_one_of("elevation_m", "elevation_ft", required=False)
        self._check_one_of("wind_kmh", "wind_mph", required=False)
        self._check_units()
        pairs = zip(self.highs, self.lows, strict=True)
        for month, (high, low) in enumerate(pairs, start=1):
            if low > high:
                raise ValueError(f"In month {month}, the low is above the high")

    def _check_units(self) -> None:
        """Refuse figures that look to be imperial, under a metric key."""
        for key in ("high", "low"):
            hottest = max(getattr(self, f"{key}_c") or [0])
            if hottest > _HOTTEST_C:
                raise ValueError(
                    f"A {key} of {hottest:g}°C is hotter than anywhere on earth. "
                    f"For °F, or for a hotter world, use {key}_f"
                )
        if sum(self.millimetres) < sum(self.wet_days):
            raise ValueError(
                f"{sum(self.millimetres):g} mm a year is too little for "
                f"{sum(self.wet_days):g} wet days of 1 mm or more. "
                "For inches, use precipitation_in"
            )

    def _check_one_of(self, one: str, other: str, *, required: bool = True) -> None:
        given = [key for key in (one, other) if getattr(self, key) is not None]
        if len(given) == 2:
            raise ValueError(f"Give {one} or {other}, but not both")
        if required and not given:
            raise ValueError(f"Missing key '{one}' or '{other}'")

    @property
    def highs(self) -> Months:
        return self.high_c or _in_celsius(self.high_f or ())

    @property
    def lows(self) -> Months:
        return self.low_c or _in_celsius(self.low_f or ())

    @property
    def millimetres(self) -> Months:
        inches = self.precipitation_in or ()
        return self.precipitation_mm or tuple(
            each * MILLIMETRES_AN_INCH for each in inches
        )

    @property
    def feet(self) -> float:
        if self.elevation_m is not None:
            return self.elevation_m / LENGTH.ratio
        return self.elevation_ft or 0

    @property
    def mph(self) -> float | None:
        if self.wind_kmh is not None:
            return self.wind_kmh / SPEED.ratio
        return self.wind_mph


def _in_celsius(months: Sequence[float]) -> Months:
    return tuple((each - TEMPERATURE.zero) * TEMPERATURE.ratio for each in months)
