"""The printed wind chill chart, and the modern formula."""

from itertools import pairwise

from engine.common.files.file_schema import Degrees, Row, Rows, Speed

_TOLD_UNDER = 35  # °F, as on the printed chart


class ChillRow(Row):
    """How cold one wind feels at each of the chart's temperatures."""

    wind: Speed
    feels: Rows[Degrees]


class WindChillChart(Row):
    """A column for each temperature, from warm to cold, and a row for each wind."""

    temperatures: Rows[Degrees]
    rows: Rows[ChillRow]

    def __post_init__(self) -> None:
        steps = list(pairwise(self.temperatures))
        if not steps or any(warm <= cold for warm, cold in steps):
            raise ValueError("the temperatures must run from warm to cold")
        for row in self.rows:
            if len(row.feels) != len(self.temperatures):
                raise ValueError(
                    f"the row for wind {row.wind} needs one figure for each temperature"
                )

    @property
    def warmest(self) -> int:
        return self.temperatures[0]

    @property
    def coldest(self) -> int:
        return self.temperatures[-1]

    def feels_like(self, temperature: float, wind: float) -> float | None:
        """The nearest cell, or None if it is too mild or too calm for the chart.

        Of two cells that are as near, the colder holds. Wind never warms the air.
        """
        lightest_wind = min(row.wind for row in self.rows)
        if temperature > self.warmest or wind < lightest_wind:
            return None
        row = min(self.rows, key=lambda row: (abs(row.wind - wind), -row.wind))
        if temperature < self.coldest:
            felt = self._beyond_the_edge(row, temperature)
        else:
            distances = [abs(column - temperature) for column in self.temperatures]
            _, felt = min(zip(distances, row.feels, strict=True))
        return min(felt, temperature)

    def for_the_card(self, temperature: float, wind: float) -> float | None:
        """The figure that the rules ask for, which is only below the warmest column."""
        if temperature >= self.warmest:
            return None
        return self.feels_like(temperature, wind)

    def _beyond_the_edge(self, row: ChillRow, temperature: float) -> int:
        """The row carried on past its coldest column, at its average slope."""
        row_range = row.feels[0] - row.feels[-1]
        chart_range = self.warmest - self.coldest
        colder_by = (self.coldest - temperature) * row_range / chart_range
        return round(row.feels[-1] - colder_by)


def modern_wind_chill(temperature: float, wind: float) -> float | None:
    """The US National Weather Service's formula, where it is defined."""
    if temperature > 50 or wind < 3:
        return None
    wind_factor: float = wind**0.16
    return 35.74 + 0.6215 * temperature + (0.4275 * temperature - 35.75) * wind_factor


def real_wind_chill(temperature: float, wind: float) -> int | None:
    """The formula's figure for a card, which has one only in air near freezing."""
    felt = modern_wind_chill(temperature, wind)
    if felt is None or temperature >= _TOLD_UNDER:
        return None
    return round(felt)
