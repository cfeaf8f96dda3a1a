"""The ground through a run of weather."""

from bisect import bisect
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from engine.effects.ground import Ground
from engine.effects.weathering import weathered
from engine.weather.span import START, WeatherSpan, within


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
