"""A year's rain, and how often it closes the fords, when the GM sets nothing."""

from dataclasses import dataclass
from itertools import islice
from statistics import fmean

from engine.calendar.dates import Dates
from engine.calendar.files import preset
from engine.campaign.weather.usual_ground import usual_ground
from engine.effects.ground.model import Ground
from engine.effects.ground.weathering import weathered
from engine.systems.base import mornings
from engine.systems.place import Place
from engine.systems.table_files import Tables, standard_tables
from engine.weather.span import spans_of_day

_SEEDS = 10
_YEARS = 30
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


def report() -> None:
    print(
        "\n| On the plains | Rain a year, in | Driest to wettest | Fords closed, days |"
    )
    print("|---|--:|--:|--:|")
    for title, (system, place) in _ROWS.items():
        years = []
        for seed in range(_SEEDS):
            years += rolled_years(standard_tables(system), place, str(seed), _YEARS)
        rain = [year.rain for year in years]
        closed = fmean(year.days_closed for year in years)
        print(
            f"| {title} | {fmean(rain):.0f} | {min(rain):.0f} to {max(rain):.0f} "
            f"| {closed:.1f} |"
        )


def rolled_years(tables: Tables, place: Place, seed: str, count: int) -> list[Year]:
    system = tables.system
    seasons = _DATES.seasons(0, southern=place.southern)
    each_morning = mornings(seasons, seed=seed, first=0)
    days = system.roll(place, each_morning, system.first_overnight(0))

    ground = Ground(usual_ground(tables, place).water)
    years = [Year() for _ in range(count)]
    for number, day in enumerate(islice(days, count * _YEAR)):
        year = years[number // _YEAR]
        for span in spans_of_day(day, number, tables.conditions):
            ground = weathered(ground, span)
            if not span.snows:
                year.rain += span.inches_fallen
        if ground.rivers in ("unfordable", "flooding"):
            year.days_closed += 1
    return years
