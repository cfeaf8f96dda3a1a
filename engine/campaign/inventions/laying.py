"""What natural weather becomes under the inventions of its day."""

from collections.abc import Callable, Sequence
from itertools import groupby, pairwise

from msgspec import structs

from engine.campaign.inventions.invention import LoadedInvention
from engine.common.clock import midnight_before
from engine.weather.conditions import SKY
from engine.weather.day import Day, Occurrence
from engine.weather.span import WeatherSpan, within


def under_inventions(
    spans: list[WeatherSpan],
    day: Day,
    occurrences: Sequence[Occurrence],
    invention: Callable[[int], LoadedInvention],
) -> list[WeatherSpan]:
    """Some spans of one day. Where occurrences overlap, the last of them wins."""
    if not occurrences or not spans:
        return spans
    midnight = midnight_before(spans[0].start)
    start = spans[0].start - midnight
    end = spans[-1].end - midnight
    turns = {minute for each in occurrences for minute in (each.start, each.end)}
    edges = [start, *sorted(turn for turn in turns if start < turn < end), end]

    def on_top(between: tuple[int, int]) -> Occurrence | None:
        minute = between[0]
        going = (n for n in reversed(occurrences) if n.start <= minute < n.end)
        return next(going, None)

    laid = []
    for occurrence, group in groupby(pairwise(edges), key=on_top):
        times = list(group)
        parts = within(spans, midnight + times[0][0], midnight + times[-1][1])
        if occurrence:
            loaded = invention(occurrence.invention)
            parts = [_as_invented(part, day, loaded, occurrence.wind) for part in parts]
        laid += parts
    return laid


def _as_invented(
    span: WeatherSpan, day: Day, invention: LoadedInvention, wind: int | None
) -> WeatherSpan:
    """A span with an invention's name and weather, in the air as it is."""
    named = structs.replace(span, invention=invention.as_known)
    condition = invention.condition_in(span.table)
    if not condition:
        return named

    laid = named.with_weather(condition)
    if condition.name not in span.table.weather:
        laid = structs.replace(laid, rain_share=invention.lent_rain_share)
    if rain := condition.own_rain:  # which is spread over all its time
        laid = structs.replace(laid, fall=rain.inches_an_hour * rain.part)
    if span.wind is None:
        return laid
    if wind is not None:
        return structs.replace(laid, wind=wind)
    was_a_spell = span.condition.kind not in SKY and span.condition.wind
    return structs.replace(laid, wind=day.wind) if was_a_spell else laid
