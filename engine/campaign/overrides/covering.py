"""Overrides that later ones cover, so that they do not come about as they were set."""

from typing import NamedTuple

from engine.campaign.campaign import Campaign
from engine.campaign.minute_sets import MinuteSet
from engine.campaign.overrides import editing
from engine.campaign.state import Override
from engine.campaign.weather.timeline import timeline
from engine.common.clock import DAY
from engine.common.text import counted, listed
from engine.weather.span import Invented, WeatherSpan

_MOST_CHECKED = 5  # of the overrides that a new one overlaps
_LONGEST_CHECKED = 366 * DAY  # of an overlap, which stands for the rest of it


class _Covered(NamedTuple):
    """For how many minutes an override does not come about as it says."""

    in_part: int = 0  # or in full
    in_full: int = 0  # as nothing that it sets does


def describe(campaign: Campaign, override: Override) -> str:
    """An override in words, with a remark if it is covered."""
    description = editing.describe(campaign, override)
    covered = _covered(campaign, override)
    if not covered.in_part:
        return description
    return f"{description} ({_how_much(override, covered)} covered by a later setting)"


def add_with_notes(campaign: Campaign, new: Override) -> list[str]:
    """Add an override. The notes are those of `overrides.add`, and what it covers."""
    under = [each for each in editing.standing(campaign.state) if _overlap(each, new)]
    under.sort(key=lambda each: each.condition is None)  # a storm matters most
    checked = under[:_MOST_CHECKED]
    before = {each: _covered(campaign, each) for each in checked}
    forms_before = {each: _forms(campaign, each, new) for each in checked}
    notes = editing.add(campaign, new)
    for override in checked:
        covered = _covered(campaign, override)
        forms = _forms(campaign, override, new)
        changes_form = bool(override.condition) and forms != forms_before[override]
        earlier = before[override]
        covers_more = (
            covered.in_part > earlier.in_part or covered.in_full > earlier.in_full
        )
        if not covers_more and not changes_form:
            continue
        note = (
            f"It {_how_much(override, covered)} covers what you set earlier: "
            f"{editing.describe(campaign, override)}."
        )
        if changes_form and not new.condition:
            note += f" That becomes {listed(forms)}."
        notes.append(note)
    if more := under[_MOST_CHECKED:]:
        notes.append(f"It also overlaps {counted(len(more), 'other setting')}.")
    return notes


def _forms(campaign: Campaign, override: Override, other: Override) -> list[str]:
    """The name of each weather that there is while two overrides overlap."""
    start = max(override.start, other.start)
    end = min(override.end, other.end, start + _LONGEST_CHECKED)
    spans = timeline(campaign, override.region, start, end)
    return list(dict.fromkeys(span.name for span in spans))


def _covered(campaign: Campaign, override: Override) -> _Covered:
    """For how long later overrides make the weather other than this one says."""
    everything = campaign.state.overrides
    later = everything[everything.index(override) + 1 :]
    overlapping = [each for each in later if _overlap(each, override)]
    if not overlapping:
        return _Covered()
    start = max(override.start, min(each.start for each in overlapping))
    end = min(override.end, max(each.end for each in overlapping))
    spans = timeline(
        campaign, override.region, start, min(end, start + _LONGEST_CHECKED)
    )
    rivals = MinuteSet(each for each in overlapping if _displaces(each, override))
    shifted = MinuteSet(each for each in overlapping if each.shift is not None)
    invented = None
    if override.invention is not None:
        invented = campaign.invention(override.invention).as_known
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
    is_all_covered = in_full == spans[-1].end - start
    if is_all_covered and all(each.end >= end for each in overlapping):
        in_full = end - start
    return _Covered(in_part, in_full)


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
        holding.append(span.condition.name == override.condition)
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


def _how_much(override: Override, covered: _Covered) -> str:
    return "wholly" if covered.in_full == override.end - override.start else "partly"
