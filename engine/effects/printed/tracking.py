"""What the weather has done to a set of tracks, by the printed penalties."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from msgspec import structs

from engine.common.clock import TURN
from engine.effects.model import IMPOSSIBLE, Effects
from engine.effects.printed.book_rules import BookRules
from engine.weather.conditions import FOG
from engine.weather.span import WeatherSpan, span_at, within
from engine.weather.summary import wet_since


@dataclass
class _Cause:
    """One sort of weather that the tracks have been through."""

    effects: Effects
    minutes: int = 0

    @property
    def goes_by_the_turn(self) -> bool:
        """Whether it has no flat penalty, or its turns have added up to a worse one."""
        if not self.effects.tracking:
            return True
        by_the_turn = self.effects.tracking_per_turn * (self.minutes // TURN)
        return by_the_turn < self.effects.tracking


def tracking_penalty(
    rules: BookRules, spans: Sequence[WeatherSpan], *, made: int, now: int
) -> int:
    """The modifier, in percentage points, to follow tracks from an earlier minute.

    Each sort of weather since then counts once, however often it came. Snow and the
    like have a flat penalty, while rain costs so much for each full turn that it fell.
    """
    flat = 0
    # Turns are counted last, so that part-turns of two rains at one rate add up.
    minutes_at_rate = Counter[int]()
    for cause in _causes(rules, spans, made, now):
        if cause.goes_by_the_turn:
            minutes_at_rate[cause.effects.tracking_per_turn] += cause.minutes
        else:
            flat += cause.effects.tracking

    washed_out = sum(
        rate * (minutes // TURN) for rate, minutes in minutes_at_rate.items()
    )
    return max(flat + washed_out, IMPOSSIBLE)


def penalty_so_far(rules: BookRules, spans: Sequence[WeatherSpan], now: int) -> int:
    """The modifier for tracks that were made as the present wet weather began."""
    return tracking_penalty(rules, spans, made=wet_since(spans, now), now=now)


def _causes(
    rules: BookRules, spans: Sequence[WeatherSpan], made: int, now: int
) -> list[_Cause]:
    """The present weather, and all that has come since the tracks were made."""
    current = span_at(spans, now)
    causes = {_sort_of(current): _Cause(rules.effects(current))}
    for span in map(_without_spots, within(spans, made, now)):
        cause = causes.get(_sort_of(span))
        if cause is None:
            if span.condition.kind in FOG:
                continue  # it hid the tracks, but left no mark on them
            cause = causes[_sort_of(span)] = _Cause(rules.effects(span))
        elif span.hazards:
            cause.effects = rules.effects(span)  # a hazard's mark stays after it
        cause.minutes += span.minutes
    return list(causes.values())


def _sort_of(span: WeatherSpan) -> tuple[str, ...]:
    """What some weather behaves as, whatever it is called."""
    return tuple([each.name for each in span.conditions])


def _without_spots(span: WeatherSpan) -> WeatherSpan:
    """Past weather without hazards such as quicksand, which mark only one spot."""
    if not span.hazards:
        return span
    marking = tuple(each for each in span.hazards if not each.condition.spot)
    return structs.replace(span, hazards=marking)
