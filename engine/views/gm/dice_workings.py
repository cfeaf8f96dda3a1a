"""The dice and table rows behind a day, for `/weather why`."""

import re
from dataclasses import dataclass
from functools import cache
from itertools import chain, islice, takewhile

from msgspec import structs

from engine.campaign.campaign import Campaign
from engine.campaign.weather.natural_days import roll_days
from engine.common.clock import DAY
from engine.common.dice import DayDice, RecordingDice, Roll
from engine.common.files.data_files import parse_toml, standard_file
from engine.weather.shift import shifted_day


@dataclass(frozen=True)
class Workings:
    """How one day was rolled."""

    day: int
    explanation: list[str]  # the table rows, modifiers and rulings
    rolls: list[str]


def workings(campaign: Campaign, index: int, minute: int) -> Workings | None:
    """The workings of a region's day, found by rolling it again and taking notes.

    None if that gives another day, because the dice or settings have since changed.
    """
    state = campaign.state
    region = state.regions[index]
    number = minute // DAY
    day = campaign.rolled_at(index, minute)
    tables = campaign.tables(day.tables_id)
    if tables.system_name != region.system:
        return None

    dice = RecordingDice(DayDice.of(state.seed, number).key)
    days = roll_days(
        tables,
        structs.replace(region.place, shift=0),
        campaign.dates,
        seed=state.seed,
        first=number,
        overnight=day.overnight,
        first_dice=dice,
    )
    again, tomorrow = islice(days, 2)
    # No dice decide these.
    again.terrain = day.terrain
    again.rain_share = day.rain_share
    again.invented = day.invented
    shift = region.place.shift
    as_it_would_be = shifted_day(again, shift, tables.conditions)
    if as_it_would_be != structs.replace(day, since=0, earlier=()):
        return None
    season = campaign.season(region, number)
    explanation = tables.system.explain(
        region.place, season, again, tomorrow, state.units
    )
    if region.place.season:
        explanation.insert(0, f"The place is held at the middle of {season.name}.")
    if shift and day.air:
        explanation.append(
            f"The place's shift then moves every hour by {state.units.warmer(shift)}."
        )
    return Workings(number, explanation, [roll_in_words(roll) for roll in dice.rolls])


def day_of_earlier_dice(campaign: Campaign, index: int, minute: int) -> int | None:
    """The earlier day on which weather that has run on into this one was rolled."""
    today = minute // DAY
    first_day = campaign.state.regions[index].first_day
    roll = campaign.rolled_at(index, minute)
    tables = campaign.tables(roll.tables_id)
    earlier = (
        campaign.days(index, number, number)[0]
        for number in range(today - 1, first_day - 1, -1)
    )
    same_system = takewhile(
        lambda day: campaign.tables(day.tables_id).system_name == tables.system_name,
        earlier,
    )
    days_ago = tables.system.days_since_rolled(minute % DAY, chain([roll], same_system))
    if not days_ago or today - days_ago < first_day:
        return None
    return today - days_ago


def roll_in_words(roll: Roll) -> str:
    """A roll as `/weather why` shows it: `dusk, weather: d20 = 7 → Clear`."""
    labels = [label_for(key) or key for key in roll.keys]  # a row's name has no label
    # A spell that goes on is keyed by every time that it has; only the last is news.
    times = [label for label in labels if label.startswith("at ")]
    labels = [label for label in labels if label not in times[:-1]]
    text = f"{', '.join(labels)}: {roll.dice} = {roll.total}"
    return "".join([text, *(f" → {meaning}" for meaning in roll.meanings)])


def label_for(key: str) -> str | None:
    for pattern, label in _labels():
        if match := pattern.fullmatch(key):
            return label.format(*match.groups())
    return None


@cache
def _labels() -> list[tuple[re.Pattern[str], str]]:
    return [
        (re.compile("(.+)".join(map(re.escape, key.split("{}")))), label)
        for key, label in parse_toml(standard_file("rolls")).items()
    ]
