"""A few hours of weather, told in a phrase.

A phrase may leave things out, but each name holds for the hours that it is given:

- `Drizzle 09:00–11:00`: for all of them.
- `Heavy snow, then rain, 02:00–18:00`: in that order, with no break.
- `Drizzle and rain by turns, 02:00–18:00`: one or the other, with no break.
- `Rain at times, 02:00–18:00`: at the start, at the end, and for some of the rest.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from engine.common.clock import DAY, HOUR, ClockFace
from engine.common.text import listed
from engine.weather import summary
from engine.weather.conditions import FOG, SKY
from engine.weather.span import WeatherSpan, within
from engine.weather.summary import Run

_MOST_TOLD = 3  # runs or names, of one sort of weather
_MOSTLY = 0.7  # of the time
_LEAST_SKY = 2 * HOUR  # a shorter change of sky is not worth telling


class _Part(NamedTuple):
    """Some words as they go in a sentence, and the run whose name they start with."""

    first: Run
    words: str

    @property
    def as_an_opening(self) -> str:
        return self.first.name + self.words.removeprefix(_name(self.first))


def story(spans: Sequence[WeatherSpan], clock: ClockFace) -> str:
    """Up to a day of weather: what fell and when, or else what the sky did."""
    if parts := _events(spans, clock):
        first, *others = parts
        return "; ".join([first.as_an_opening, *(part.words for part in others)])
    return _sky(spans)


def gist(spans: Sequence[WeatherSpan]) -> str:
    """The same with no times."""
    if not summary.eventful_runs(spans):
        return _sky(spans)
    main = summary.highlight(spans)
    if all(span.name == main.name for span in spans):
        return main.name
    return f"{main.name} at times"


def still_to_come(spans: Sequence[WeatherSpan], clock: ClockFace) -> str | None:
    """What changes in the rest of a day, whose first span is the present."""
    present = summary.runs(spans)[0]
    after = within(spans, present.end, spans[-1].end)
    parts = [part.words for part in _events(after, clock)]
    if not present.first.is_eventful:
        return "; ".join(parts) or _change_of_sky(spans, clock)
    is_only_a_sky = present.first.condition.kind in SKY
    if not after:
        return None if is_only_a_sky else "no let-up before midnight"
    if not after[0].is_eventful:
        stays_dull = is_only_a_sky or after[0].condition.kind == "cloudy"
        change = "ending" if stays_dull else "clearing"
        parts.insert(0, f"{change} at {clock.time(present.end)}")
    return "; ".join(parts)


def _events(spans: Sequence[WeatherSpan], clock: ClockFace) -> list[_Part]:
    """All that is more than a dry sky, in the order in which it starts.

    Each severe or invented weather is told by itself, and so is fog.
    """
    sorts: dict[object, list[Run]] = defaultdict(list)
    for run in summary.eventful_runs(spans):
        if run.first.storms or run.first.invention:
            sorts[run.name].append(run)
        else:
            sorts[run.first.condition.kind in FOG].append(run)
    parts = [part for runs in sorts.values() for part in _told(runs, clock)]
    return sorted(parts, key=lambda part: part.first.start)


def _told(runs: Sequence[Run], clock: ClockFace) -> list[_Part]:
    """One sort of weather: exactly if there is little of it, or else in outline."""
    bouts = summary.bouts(runs)
    if len(runs) <= _MOST_TOLD:
        return _exactly(bouts, clock)
    names = _names(runs)
    if len(bouts) == 1 and len(names) <= _MOST_TOLD:
        return [_Part(runs[0], f"{listed(names)} by turns, {_hours(runs, clock)}")]
    main = _main_runs(runs)
    if len(main) <= _MOST_TOLD:
        return _exactly(summary.bouts(main), clock)
    return [_Part(main[0], f"{listed(_names(main))} at times, {_hours(main, clock)}")]


def _exactly(bouts: Sequence[Sequence[Run]], clock: ClockFace) -> list[_Part]:
    """Each bout with its hours. Those that are alike are named once."""
    alike: dict[str, list[Sequence[Run]]] = defaultdict(list)
    for bout in bouts:
        names = ", then ".join(map(_name, bout))
        alike[f"{names}," if len(bout) > 1 else names].append(bout)
    return [
        _Part(group[0][0], f"{names} {listed(_hours(bout, clock) for bout in group)}")
        for names, group in alike.items()
    ]


def _main_runs(runs: Sequence[Run]) -> list[Run]:
    """The runs of the longest and the heaviest weather: for snow, and for the rest."""
    kept = set()
    for snows in {run.first.snows for run in runs}:
        alike = [run for run in runs if run.first.snows == snows]
        kept.add(_longest(alike)[0])
        kept.add(max(alike, key=lambda run: summary.strength(run.first)).name)
    return [run for run in runs if run.name in kept]


def _longest(runs: Sequence[Run]) -> tuple[str, int]:
    """The name that has the most minutes, and how many."""
    minutes = Counter[str]()
    for run in runs:
        minutes[run.name] += run.end - run.start
    return minutes.most_common(1)[0]


def _name(run: Run) -> str:
    return run.first.name_in_a_sentence


def _names(runs: Sequence[Run]) -> list[str]:
    return list(dict.fromkeys(map(_name, runs)))


def _hours(runs: Sequence[Run], clock: ClockFace) -> str:
    if runs[-1].end - runs[0].start == DAY:
        return "all day"
    return clock.from_and_to(runs[0].start, runs[-1].end)


def _sky(spans: Sequence[WeatherSpan]) -> str:
    runs = summary.runs(spans)
    if len(runs) <= 2:
        return _in_turn(runs)
    main, minutes = _longest(runs)
    longest = next(run for run in runs if run.name == main)
    is_most = minutes >= _MOSTLY * (runs[-1].end - runs[0].start)
    if is_most and longest.first.condition.kind != "partly cloudy":
        return f"Mostly {_name(longest)}"
    if len(runs) == _MOST_TOLD and len(_names(runs)) == _MOST_TOLD:
        return _in_turn(runs)
    if any(run.first.invention for run in runs):
        return _Part(runs[0], f"{listed(_names(runs))} by turns").as_an_opening
    return "Cloud comes and goes"


def _change_of_sky(spans: Sequence[WeatherSpan], clock: ClockFace) -> str | None:
    for run in summary.runs(spans):
        if run.name != spans[0].name and run.end - run.start >= _LEAST_SKY:
            return f"{_name(run)} from {clock.time(run.start)}"
    return None


def _in_turn(runs: Sequence[Run]) -> str:
    return _Part(runs[0], ", then ".join(map(_name, runs))).as_an_opening
