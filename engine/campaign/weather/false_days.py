"""Weather that could have come, but will not."""

from engine.campaign.campaign import Campaign
from engine.campaign.inventions.meeting import known_to
from engine.campaign.party import Party
from engine.campaign.state import Carryover, Override
from engine.campaign.weather.timeline import weather_between
from engine.common.clock import DAY, midnight_after
from engine.weather import summary
from engine.weather.span import WeatherSpan

_TRIES = 8


def false_weather(campaign: Campaign, party: Party, end: int) -> list[WeatherSpan]:
    """The rest of today as players may expect it, and then days on other dice.

    It is the same each time, and if it can be, it is wrong about tomorrow.
    """
    index = party.region
    now = party.clock
    tomorrow = midnight_after(now)
    known = known_to(campaign, party)

    def gist_of_tomorrow(world: Campaign) -> str:
        spans = weather_between(world, index, tomorrow, tomorrow + DAY)
        return summary.highlight(spans).name

    truth = gist_of_tomorrow(campaign)
    for attempt in range(_TRIES):
        other_world = _on_other_dice(campaign, index, now, attempt)
        if gist_of_tomorrow(other_world) != truth:
            break
    today = weather_between(campaign, index, now, tomorrow, known=known)
    return today + weather_between(other_world, index, tomorrow, end, known=known)


def _on_other_dice(campaign: Campaign, index: int, now: int, attempt: int) -> Campaign:
    """A copy whose days part from the true ones at midnight.

    An unnatural cold or heat goes on in it, as players would miss that at once.
    """
    state = campaign.state
    number = now // DAY
    today, tomorrow = campaign.days(index, number, number + 1)
    going_on = [
        Override(
            each.region,
            each.start,
            each.end,
            each.tables_id,
            temperature=each.temperature,
            shift=each.shift,
        )
        for each in state.overrides
        if each.start <= now and each.sets_the_air
    ]
    other = campaign.copy()
    other.change(seed=f"{state.seed} false {attempt}", overrides=tuple(going_on))
    other.change_region(
        index, last_day=number, today=today, carryover=Carryover.into(tomorrow)
    )
    return other
