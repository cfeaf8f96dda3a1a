"""The printed wind chill chart, and the modern formula for comparison."""

from itertools import pairwise

from engine.common.rows import Degrees, Row, Rows, Speed


class ChillRow(Row):
    wind: Speed
    feels: Rows[Degrees]


class WindChill(Row):
    temperatures: Rows[Degrees]
    rows: Rows[ChillRow]

    def __post_init__(self) -> None:
        if len(self.temperatures) < 2 or any(
            warm <= cold for warm, cold in pairwise(self.temperatures)
        ):
            raise ValueError("the temperatures must run from warm to cold")
        for row in self.rows:
            if len(row.feels) != len(self.temperatures):
                raise ValueError(
                    f"the row for wind {row.wind} needs one figure for each temperature"
                )

    def off_chart(self, temperature: float) -> bool:
        return temperature < self.temperatures[-1]

    def feels_like(self, temperature: float, wind: float) -> float | None:
        """The nearest cell, the colder of two that are as near, and never warmer than the air."""
        warmest, coldest = self.temperatures[0], self.temperatures[-1]
        if temperature > warmest or wind < min(row.wind for row in self.rows):
            return None
        cells = min(self.rows, key=lambda row: (abs(row.wind - wind), -row.wind)).feels
        if self.off_chart(temperature):
            felt = round(
                cells[-1]
                + (temperature - coldest) * (cells[0] - cells[-1]) / (warmest - coldest)
            )
        else:
            _, felt = min(
                zip(
                    (abs(column - temperature) for column in self.temperatures),
                    cells,
                    strict=True,
                )
            )
        return min(felt, temperature)

    def noticed(self, temperature: float, wind: float) -> float | None:
        """The figure for a card, which the rules ask for only below the chart's warmest column."""
        return (
            self.feels_like(temperature, wind)
            if temperature < self.temperatures[0]
            else None
        )


def modern(temperature: float, wind: float) -> float | None:
    """The US National Weather Service's formula, where it is defined."""
    if temperature > 50 or wind < 3:
        return None
    return float(
        35.74 + 0.6215 * temperature + (0.4275 * temperature - 35.75) * wind**0.16
    )
