"""A forecast for players that is sometimes wrong."""

from collections.abc import Container
from dataclasses import dataclass

from engine.calendar.dates import Dates
from engine.campaign.campaign import Campaign
from engine.campaign.weather.natural_days import sample_weather
from engine.campaign.weather.timeline import Known, timeline
from engine.common.clock import DAY
from engine.common.dice import D100, DayDice
from engine.common.units import Units
from engine.weather import summary
from engine.weather.conditions import Condition
from engine.weather.span import WeatherSpan

# In 100, for each day ahead. Otherwise a decoy stands in, rolled with other dice.
TRUE_CHANCES = (80, 60, 40)


@dataclass(frozen=True)
class Guess:
    """What one day is expected to be like."""

    day: int
    name: str  # as it goes in a sentence
    condition: Condition
    high: float | None
    wind: float | None


@dataclass(frozen=True)
class Outlook:
    """A guess for each of the next few days."""

    dates: Dates
    units: Units
    guesses: list[Guess]


def outlook(
    campaign: Campaign, index: int, now: int, met: Container[int] = ()
) -> Outlook:
    """A region's outlook, which is the same all day.

    Weather that the GM has set counts only if it began before today, so planning
    changes nothing; and an invention only if it has been met.
    """
    state = campaign.state
    region = state.regions[index]
    today = now // DAY
    dice = DayDice.of(state.seed, today)
    tables = campaign.current_tables(region.system)
    known = Known(today * DAY - 1, met)
    inventions = campaign.inventions_in(index)
    decoys = sample_weather(
        tables,
        region.place,
        campaign.dates,
        seed=f"{state.seed} decoy {today}",
        days=range(today, today + len(TRUE_CHANCES) + 1),
        inventions=[each for each in inventions if known.includes(each.stored)],
    )

    guesses = []
    for days_ahead, chance in enumerate(TRUE_CHANCES, start=1):
        day = today + days_ahead
        spans = decoys[days_ahead]
        if dice.roll(f"outlook {days_ahead}", D100) <= chance:
            spans = timeline(campaign, index, day * DAY, (day + 1) * DAY, known=known)
        guesses.append(_guess(day, spans))
    return Outlook(campaign.dates, state.units, guesses)


def _guess(day: int, spans: list[WeatherSpan]) -> Guess:
    temperatures = summary.temperature_range(spans)
    main = summary.highlight(spans)
    return Guess(
        day=day,
        name=main.title if main.invention else main.title.lower(),
        condition=main.condition,
        high=temperatures.high if temperatures else None,
        wind=summary.top_wind(spans),
    )
