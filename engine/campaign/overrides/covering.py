"""Overrides that later ones cover, so that they do not come about as they were set."""

from typing import NamedTuple

from msgspec import structs

from engine.campaign.campaign import Campaign
from engine.campaign.minute_sets import MinuteSet
from engine.campaign.overrides import editing
from engine.campaign.state import Override
from engine.campaign.weather.timeline import timeline
from engine.common.clock import DAY
from engine.common.text import counted, listed
from engine.weather.span import Invented, WeatherSpan

_MOST_CHECKED = 5  # of the overrides that a new one overlaps

# A longer overlap than this is judged by some days that stand for it: two a month
# through its first year, and those on which an override begins or ends.
_CHECKED_IN_FULL = 31 * DAY
_THROUGH_A_YEAR = range(0, 365 * DAY, 15 * DAY)
_MOST_TURNS = 50

_Times = list[tuple[int, int]]  # starts and ends


class _Covered(NamedTuple):
    """Of some minutes, for how many an override does not come about as it says."""

    in_part: int  # or in full
    in_full: int  # as nothing that it sets does
    forms: list[str]  # the name of each weather that there is in those times


def describe(campaign: Campaign, override: Override) -> str:
    """An override in words, with a remark if it is covered."""
    description = editing.describe(campaign, override)
    later = _lying_on(campaign, override)
    if (
        not later
        or not _covered(campaign, override, _to_check(override, later)).in_part
    ):
        return description
    return f"{description} ({_how_much(campaign, override)} covered by a later setting)"


def add_with_notes(campaign: Campaign, new: Override) -> list[str]:
    """Add an override. The notes are those of `overrides.add`, and what it covers."""
    under = [each for each in editing.standing(campaign.state) if _overlap(each, new)]
    under.sort(key=lambda each: each.condition is None)  # a storm matters most
    checks = []
    for override in under[:_MOST_CHECKED]:
        start = max(override.start, new.start)
        shared = structs.replace(override, start=start, end=min(override.end, new.end))
        times = _to_check(shared, [*_lying_on(campaign, override), new])
        checks.append((override, times, _covered(campaign, override, times)))

    notes = editing.add(campaign, new)
    is_a_condition = campaign.state.overrides[-1].condition is not None
    for override, times, before in checks:
        after = _covered(campaign, override, times)
        changes_form = bool(override.condition) and after.forms != before.forms
        covers_more = after.in_part > before.in_part or after.in_full > before.in_full
        if not covers_more and not changes_form:
            continue
        note = (
            f"It {_how_much(campaign, override)} covers what you set earlier: "
            f"{editing.describe(campaign, override)}."
        )
        if changes_form and not is_a_condition:
            note += f" That becomes {listed(after.forms)}."
        notes.append(note)
    if more := under[_MOST_CHECKED:]:
        notes.append(f"It also overlaps {counted(len(more), 'other setting')}.")
    return notes


def _how_much(campaign: Campaign, override: Override) -> str:
    later = _lying_on(campaign, override)
    beneath = MinuteSet(later)
    gaps_could_start = [override.start, *(each.end for each in later)]
    if any(each < override.end and each not in beneath for each in gaps_could_start):
        return "partly"
    times = _to_check(override, later)
    minutes = sum(end - start for start, end in times)
    is_whole = _covered(campaign, override, times).in_full == minutes
    return "wholly" if is_whole else "partly"


def _lying_on(campaign: Campaign, override: Override) -> list[Override]:
    everything = campaign.state.overrides
    later = everything[everything.index(override) + 1 :]
    return [each for each in later if _overlap(each, override)]


def _to_check(override: Override, later: list[Override]) -> _Times:
    """The times at which to see what some later overrides do to one."""
    start = max(override.start, min(each.start for each in later))
    end = min(override.end, max(each.end for each in later))
    if end - start <= _CHECKED_IN_FULL:
        return [(start, end)]
    beneath = MinuteSet(later)
    edges = sorted({minute for each in later for minute in (each.start, each.end)})
    turns = [minute for minute in edges if start < minute and minute in beneath]
    starts = {*(start + each for each in _THROUGH_A_YEAR), *turns[:_MOST_TURNS]}
    return [(each, min(each + DAY, end)) for each in sorted(starts) if each < end]


def _covered(campaign: Campaign, override: Override, times: _Times) -> _Covered:
    """For how long later overrides make the weather other than this one says."""
    later = _lying_on(campaign, override)
    rivals = MinuteSet(each for each in later if _displaces(each, override))
    shifted = MinuteSet(each for each in later if each.shift is not None)
    invented = None
    if override.invention is not None:
        invented = campaign.invention(override.invention).as_known
    spans = [
        span for time in times for span in timeline(campaign, override.region, *time)
    ]
    in_part = in_full = 0
    for span in spans:
        holding = _parts_that_hold(
            override,
            invented,
            span,
            displaced=span.start in rivals,
            shifted=span.start in shifted,
        )
        if not all(holding):
            in_part += span.minutes
        if not any(holding):
            in_full += span.minutes
    return _Covered(in_part, in_full, list(dict.fromkeys(span.name for span in spans)))


def _displaces(later: Override, override: Override) -> bool:
    """Whether a later override takes the place of a temperature or a shift."""
    if override.shift is not None:
        return later.sets_the_air
    return later.temperature is not None


def _overlap(one: Override, other: Override) -> bool:
    return (
        one.region == other.region and one.start < other.end and other.start < one.end
    )


def _parts_that_hold(
    override: Override,
    invented: Invented | None,
    span: WeatherSpan,
    *,
    displaced: bool,
    shifted: bool,
) -> list[bool]:
    """For each thing that an override sets, whether a span has it."""
    holding = []
    if override.invention is not None:
        holding.append(span.invention == invented)
    elif override.condition:
        is_replaced = span.invention and span.invention.has_a_condition
        holding.append(span.condition.name == override.condition and not is_replaced)
    if override.text:
        holding.append(span.text == override.text)
    if override.wind is not None:
        holding.append(span.wind in (None, override.wind))
    if override.wind_from:
        holding.append(span.wind is None or span.wind_from == override.wind_from)
    if override.temperature is not None:
        is_as_set = all(degrees == override.temperature for degrees in span.air)
        holding.append(is_as_set or (shifted and not displaced))  # a shift builds on it
    if override.shift is not None:
        holding.append(not displaced)
    return holding
