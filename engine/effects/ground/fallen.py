"""What has fallen in the present wet weather, and the printed floods and mud."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from engine.common.clock import DAY, HOUR, TURN, midnight_before
from engine.weather.conditions import Condition
from engine.weather.span import WeatherSpan, within
from engine.weather.summary import wet_since


@dataclass(frozen=True)
class Fallen:
    """How things stand at one minute. Depths are in inches."""

    rain: float  # today's, with what fell before midnight in the same wet weather
    snow: float
    flood: float
    mud: bool


def fallen_by(spans: Sequence[WeatherSpan], now: int) -> Fallen:
    """What has fallen up to now. The spans must reach back to yesterday."""
    midnight = midnight_before(now)
    since_yesterday = within(spans, midnight - DAY, now)
    fallen = within(spans, wet_since(spans, midnight), now)
    return Fallen(
        rain=_inches([span for span in fallen if not span.snows]),
        snow=_inches([span for span in fallen if span.snows]),
        flood=_flood_depth(since_yesterday, now),
        mud=_is_muddy(since_yesterday, now),
    )


def _inches(spans: Sequence[WeatherSpan]) -> float:
    return sum(span.inches_fallen for span in spans)


def _flood_depth(past: Sequence[WeatherSpan], now: int) -> float:
    """Flood water rises with the rain, stands for some turns, and then drains."""
    run = _latest_run(past, lambda condition: condition.flood is not None)
    raining = [span for span in run if span.fall and not span.snows]
    if not raining or not (flood := run[0].condition.flood):
        return 0
    stands_until = raining[-1].end + raining[-1].detail * TURN
    hours_draining = max(now - stands_until, 0) / HOUR
    return max(_inches(raining) * flood.depth - hours_draining * flood.drains, 0)


def _is_muddy(past: Sequence[WeatherSpan], now: int) -> bool:
    """Mud lasts from when the ground is full until the first dawn after the rain."""
    run = _latest_run(past, lambda condition: condition.mud_after is not None)
    printed = sum(span.printed_inches for span in run)
    if not run or printed < (run[0].condition.mud_after or 0):
        return False
    rain_ended = run[-1].end
    next_dawn = midnight_before(rain_ended) + run[-1].sun.dawn
    if next_dawn <= rain_ended:
        next_dawn += DAY
    return now < next_dawn


def _latest_run(
    past: Sequence[WeatherSpan], wanted: Callable[[Condition], bool]
) -> list[WeatherSpan]:
    """The latest unbroken run of spans whose condition is wanted."""
    run: list[WeatherSpan] = []
    for span in reversed(past):
        if wanted(span.condition):
            run.append(span)
        elif run:
            break
    run.reverse()
    return run
