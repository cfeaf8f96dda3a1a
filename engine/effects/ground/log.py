"""The ground through a run of weather."""

from bisect import bisect
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Self

from engine.effects.ground.model import Ground
from engine.effects.ground.weathering import weathered
from engine.weather.span import START, WeatherSpan, within

GroundTest = Callable[[WeatherSpan, Ground], bool]


@dataclass(frozen=True)
class GroundLog:
    """Spans, with the ground at the start of each and at the end of the last."""

    spans: list[WeatherSpan]
    at_edges: dict[int, Ground]

    @classmethod
    def through(cls, spans: Sequence[WeatherSpan], given: dict[int, Ground]) -> Self:
        """Follow some weather from the earliest minute at which the ground is given.

        At each later one, it goes on from what is given instead.
        """
        starts = sorted(given)
        log = cls([], {})
        for start, end in zip(starts, [*starts[1:], spans[-1].end], strict=True):
            ground = given[start]
            for span in within(spans, start, end):
                log.spans.append(span)
                log.at_edges[span.start] = ground
                ground = weathered(ground, span)
        log.at_edges[spans[-1].end] = ground
        return log

    def at(self, minute: int) -> Ground:
        """The ground at a minute. Before the log starts, it is as it was then."""
        if ground := self.at_edges.get(minute):
            return ground
        begun = bisect(self.spans, minute, key=START)
        if not begun:
            return self.at_edges[self.spans[0].start]
        span = self.spans[begun - 1]
        return weathered(self.at_edges[span.start], span.cut(span.start, minute))

    def spans_when(self, holds: GroundTest, start: int, end: int) -> list[WeatherSpan]:
        """The weather between two minutes, wherever something holds of the ground."""
        return [
            part
            for span in within(self.spans, start, end)
            for part in self._part_when(holds, span)
        ]

    def _part_when(self, holds: GroundTest, span: WeatherSpan) -> Iterator[WeatherSpan]:
        """The ground is taken to change at most once within a span."""

        def holds_at(minute: int) -> bool:
            return holds(span, self.at(minute))

        at_first = holds_at(span.start)
        change = span.end
        if holds_at(span.end) != at_first:
            minutes = range(span.start, span.end)
            change = span.start + bisect(
                minutes, False, key=lambda minute: holds_at(minute) != at_first
            )
        if at_first:
            yield span.cut(span.start, change)
        elif change < span.end:
            yield span.cut(change, span.end)
