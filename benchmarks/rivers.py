"""A year's rain, and how often it closes the fords, when the GM sets nothing."""

from dataclasses import dataclass
from statistics import fmean

from engine.calendar.dates import Dates
from engine.calendar.files import preset
from engine.campaign.weather.natural_days import sample_weather
from engine.campaign.weather.usual_ground import usual_ground
from engine.effects.ground.model import Ground
from engine.effects.ground.weathering import weathered
from engine.systems.place import Place
from engine.systems.table_files import Tables, standard_tables

_YEAR = 365
_DATES = Dates(preset("gregorian"), epoch=0)
_ROWS = {
    "`classic`": ("classic", Place(tamed=True)),
    "`classic`, `tamed:False`": ("classic", Place()),
    "`classic` at 55°N": ("classic", Place(latitude=55, tamed=True)),
    "`earth`": ("earth", Place()),
    "`province`": ("province", Place()),
    "`levels`": ("levels", Place()),
}


@dataclass
class Year:
    """One rolled year of a place."""

    rain: float = 0  # inches, without snow
    days_closed: int = 0  # that end with the fords closed


def report(*, seeds: int = 10, years_each: int = 30) -> None:
    print(
        "\n| On the plains | Rain a year, in | Driest to wettest | Fords closed, days |"
    )
    print("|---|--:|--:|--:|")
    for title, (system, place) in _ROWS.items():
        years = []
        for seed in range(seeds):
            years += rolled_years(standard_tables(system), place, str(seed), years_each)
        rain = [year.rain for year in years]
        closed = fmean(year.days_closed for year in years)
        print(
            f"| {title} | {fmean(rain):.0f} | {min(rain):.0f} to {max(rain):.0f} "
            f"| {closed:.1f} |"
        )


def rolled_years(tables: Tables, place: Place, seed: str, count: int) -> list[Year]:
    weather = sample_weather(
        tables, place, _DATES, seed=seed, days=range(count * _YEAR)
    )

    ground = Ground(usual_ground(tables, place).water)
    years = [Year() for _ in range(count)]
    for number, spans in enumerate(weather):
        year = years[number // _YEAR]
        for span in spans:
            ground = weathered(ground, span)
            if not span.snows:
                year.rain += span.inches_fallen
        if ground.rivers in ("unfordable", "flooding"):
            year.days_closed += 1
    return years
