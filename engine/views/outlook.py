"""A forecast for players that is sometimes wrong."""

from dataclasses import dataclass
from itertools import islice

from engine.calendar.dates import Dates
from engine.campaign.timeline import natural_spans, timeline
from engine.campaign.working_copy import Campaign
from engine.common.clock import DAY
from engine.common.dice import D100, DayDice
from engine.common.units import Units
from engine.weather.conditions import Condition
from engine.weather.summary import highlight, temperature_range, top_wind

TRUE_CHANCES = (
    80,
    60,
    40,
)  # in 100, by days ahead; otherwise a day from other dice stands in


@dataclass(frozen=True)
class Guess:
    day: int
    condition: Condition
    high: float | None
    wind: float | None


@dataclass(frozen=True)
class Outlook:
    dates: Dates
    units: Units
    guesses: list[Guess]


def outlook(campaign: Campaign, index: int, now: int) -> Outlook:
    """Weather that the GM has set counts only if it began before today, so planning changes nothing."""
    state, region, today, guesses = (
        campaign.state,
        campaign.state.regions[index],
        now // DAY,
        [],
    )
    fresh = campaign.system_of(region).first_overnight(0)
    decoys = islice(
        campaign.roll(
            region.system, region.place, today, fresh, f"{state.seed} decoy {today}"
        ),
        1,
        None,
    )
    luck = DayDice.of(state.seed, today)
    for number, (chance, decoy) in enumerate(
        zip(TRUE_CHANCES, decoys, strict=False), today + 1
    ):
        if luck.roll(f"outlook {number - today}", D100) <= chance:
            day = timeline(
                campaign,
                index,
                number * DAY,
                (number + 1) * DAY,
                known_at=today * DAY - 1,
            )
        else:
            day = natural_spans(campaign, decoy, number)
        temperatures = temperature_range(day)
        guesses.append(
            Guess(
                number,
                highlight(day).condition,
                temperatures[1] if temperatures else None,
                top_wind(day),
            )
        )
    return Outlook(campaign.dates, state.units, guesses)
