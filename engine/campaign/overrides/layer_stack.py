"""Which overrides or hazards lie on each minute, found in one pass through time."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from heapq import heappop, heappush

from msgspec import structs

from engine.campaign.state import HazardRecord, Override
from engine.common.clock import DAY, midnight_after, midnight_before

# Of the overrides that set one of these, only the latest has any say in it.
_SETTINGS: tuple[Callable[[Override], bool], ...] = (
    lambda override: bool(override.condition),
    lambda override: override.temperature is not None,
    lambda override: override.shift is not None,
    lambda override: override.wind is not None,
    lambda override: bool(override.wind_from),
    lambda override: bool(override.text),
    lambda override: override.invention is not None,
)


def overrides_by_day(
    overrides: Sequence[Override], days: range
) -> dict[int, list[Override]]:
    """Each day's overrides, oldest first: those that change in it, or have a say."""
    if not overrides:
        return {}
    by_day: dict[int, set[int]] = defaultdict(set)
    for position, override in enumerate(overrides):
        by_day[override.start // DAY].add(position)
        by_day[(override.end - 1) // DAY].add(position)
        if override.start < override.rain_until < override.end:
            by_day[override.rain_until // DAY].add(position)

    whole_days = [
        structs.replace(
            each, start=midnight_after(each.start), end=midnight_before(each.end)
        )
        for each in overrides
    ]
    midnights = [number * DAY for number in days]
    for number, positions in zip(days, _on_top(whole_days, midnights), strict=True):
        by_day[number].update(positions)
    return {
        number: [overrides[position] for position in sorted(by_day[number])]
        for number in days
        if by_day[number]
    }


def overrides_on_top(
    overrides: Sequence[Override], minutes: Sequence[int]
) -> Iterator[list[Override]]:
    """For each of some rising minutes, the overrides that have a say, oldest first."""
    for positions in _on_top(overrides, minutes):
        yield [overrides[position] for position in sorted(positions)]


def _on_top(
    overrides: Sequence[Override], minutes: Sequence[int]
) -> Iterator[set[int]]:
    """The same, as their positions in the sequence."""
    begun: list[list[int]] = [[] for _ in _SETTINGS]  # heaps, so positions are negated
    for minute, positions in _beginning(overrides, minutes):
        on_top = set()
        for sets_it, heap in zip(_SETTINGS, begun, strict=True):
            for position in positions:
                if sets_it(overrides[position]):
                    heappush(heap, -position)
            while heap and overrides[-heap[0]].end <= minute:
                heappop(heap)
            if heap:
                on_top.add(-heap[0])
        yield on_top


def hazards_in_force(
    records: Sequence[HazardRecord], minutes: Sequence[int]
) -> Iterator[list[HazardRecord]]:
    """For each of some rising minutes, the hazards that are going on, oldest first."""
    going: list[int] = []
    for minute, positions in _beginning(records, minutes):
        going = sorted(each for each in going + positions if minute < records[each].end)
        yield [records[position] for position in going]


def _beginning(
    layers: Sequence[Override | HazardRecord], minutes: Sequence[int]
) -> Iterator[tuple[int, list[int]]]:
    """Each minute, with the positions of the layers that have begun since the last."""
    starts = [layer.start for layer in layers]
    waiting = sorted(range(len(layers)), key=starts.__getitem__, reverse=True)
    for minute in minutes:
        positions = []
        while waiting and starts[waiting[-1]] <= minute:
            positions.append(waiting.pop())
        yield minute, positions
