"""What a span of natural weather becomes under the GM's overrides.

An override can set a condition, a temperature, a wind, or several of them. Where
overrides overlap, each of the three comes from the latest one that sets it. If the
three then disagree, the GM's later word wins and the earlier gives way:

- A condition set after a temperature, or with none, bends the air to suit it.
- A temperature set after the condition, or with none, turns rain to snow or lifts fog.
- A wind set after the condition, or with none, can calm a gale to a rainstorm.
- Whatever one override sets together stands as it was given.

A shift is a temperature: each hour's as it would be without it, moved by so much. It
takes the place of any earlier shift.

A condition that is set covers any invention. An invention takes the air as it is.
"""

from collections.abc import Sequence
from typing import Generic, NamedTuple, TypeVar

from msgspec import structs

from engine.campaign.campaign import Campaign
from engine.campaign.state import Override
from engine.weather.conditions import Condition, ConditionTable, nearest_step
from engine.weather.day import Day
from engine.weather.shift import shifted_air, shifted_dew
from engine.weather.span import WeatherSpan

T = TypeVar("T")

# Air that is made to fit keeps a third of its rise and fall, so that it looks natural.
_SWING_DIVISOR = 3


class _Setting(NamedTuple, Generic[T]):
    """Something that is set, and the order of its override among those in force."""

    value: T
    order: int


def apply_overrides(
    campaign: Campaign, span: WeatherSpan, day: Day, overrides: Sequence[Override]
) -> WeatherSpan:
    """A span of `day` under overrides that cover all of it, given oldest first.

    Under a shift, it must lie within one hour, as each may take another form.
    """
    named: _Setting[Override] | None = None
    invented: _Setting[int] | None = None
    temperature: _Setting[float] | None = None
    shift: _Setting[int] | None = None
    wind: _Setting[float] | None = None
    for order, override in enumerate(overrides):
        if override.condition:
            named = _Setting(override, order)
        if override.invention is not None:
            invented = _Setting(override.invention, order)
        # The day may since have been rolled again, by a system that lacks these.
        if override.temperature is not None and day.air:
            temperature = _Setting(override.temperature, order)
            shift = None
        if override.shift is not None and day.air:
            shift = _Setting(override.shift, order)
        if override.text:
            span = structs.replace(span, text=override.text)
        if override.wind is not None and day.wind is not None:
            wind = _Setting(override.wind, order)
        if override.wind_from and day.wind is not None:
            span = structs.replace(span, wind_from=override.wind_from)
    condition_order = named.order if named else -1
    air_order = max((each.order for each in (temperature, shift) if each), default=-1)

    whole_day: Sequence[float] = day.air
    if temperature:
        whole_day = [temperature.value]
        span = structs.replace(span, air=[temperature.value] * len(span.air))
    if shift and shift.order < condition_order:
        whole_day = [degrees + shift.value for degrees in whole_day]
        span = _shifted(span, shift.value)

    if named:
        span = _with_set_condition(campaign, span, day, named.value)
        air_gives_way = not temperature or temperature.order < condition_order
        if air_gives_way and named.value.invention is None:
            span = _with_air_made_to_fit(span, whole_day)
        span = _with_own_rain(span, named.value)
    if invented and invented.order >= condition_order:
        invention = campaign.invention(invented.value).as_known
        span = structs.replace(span, invention=invention)

    if wind:
        condition_brings_wind = named and named.value.rolled_wind is not None
        if wind.order >= condition_order or not condition_brings_wind:
            span = structs.replace(span, wind=wind.value)
        if wind.order > condition_order:
            span = _adapted_to_wind(span, wind.value)

    if shift and shift.order >= condition_order:
        span = _shifted(span, shift.value)
    keeps_its_form = span.invention and span.invention.has_a_condition
    if air_order > condition_order and not keeps_its_form:
        span = _adapted_to_air(span, span.air[0])
    return span


def _shifted(span: WeatherSpan, shift: int) -> WeatherSpan:
    return structs.replace(
        span, air=shifted_air(span.air, shift), dew=shifted_dew(span.dew, shift)
    )


def _with_set_condition(
    campaign: Campaign, span: WeatherSpan, day: Day, override: Override
) -> WeatherSpan:
    """A span with an override's condition, and its wind or else the day's own."""
    name = override.condition or ""
    condition = span.table.by_name.get(name)
    if not condition:  # the region has changed its tables since this was set
        set_on = campaign.tables(override.tables_id)
        condition = set_on.conditions.condition(name)
        # The day's share of rain is for its own system's figures.
        if set_on.system_name != campaign.tables(day.tables_id).system_name:
            span = structs.replace(span, rain_share=set_on.system.lifelike_rain_share)
    span = structs.replace(span.with_weather(condition), invention=None)

    if day.wind is None:
        return span
    if override.rolled_wind is None:
        return structs.replace(span, wind=day.wind)
    return structs.replace(span, wind=override.rolled_wind)


def _with_own_rain(span: WeatherSpan, override: Override) -> WeatherSpan:
    """A span with the rain that opens its condition, while that rain lasts."""
    own_rain = span.condition.own_rain
    if not own_rain or span.start >= override.rain_until:
        return span
    rain = span.table.condition(own_rain.name)
    return structs.replace(
        span,
        companion=rain,
        fall=own_rain.inches_an_hour,
    )


def _with_air_made_to_fit(span: WeatherSpan, whole_day: Sequence[float]) -> WeatherSpan:
    """A span whose every hour is one in which its condition could begin."""
    fitted = [
        _fitted(degrees, whole_day, span.condition, span.table) for degrees in span.air
    ]
    return structs.replace(span, air=fitted)


def _fitted(
    degrees: float,
    whole_day: Sequence[float],
    condition: Condition,
    table: ConditionTable,
) -> float:
    """One hour's air, brought within a condition's bounds."""
    coldest = condition.coldest
    warmest = condition.warmest
    steps = [s for s in table.temperature_scale if coldest <= s.about <= warmest]
    if steps:  # the system has only these temperatures
        if coldest <= degrees <= warmest:
            return degrees
        return nearest_step(steps, degrees).about

    below_the_high = max(whole_day) - degrees
    degrees = min(degrees, warmest - below_the_high // _SWING_DIVISOR)
    above_the_low = max(degrees - min(whole_day), 0)
    degrees = max(degrees, coldest + above_the_low // _SWING_DIVISOR)
    return min(degrees, warmest)


def _adapted_to_air(span: WeatherSpan, degrees: float) -> WeatherSpan:
    forms = [span.table.form_in(condition, degrees) for condition in span.conditions]
    return _in_new_forms(span, forms)


def _adapted_to_wind(span: WeatherSpan, wind: float) -> WeatherSpan:
    forms = []
    for condition in span.conditions:
        if condition.calms_to and condition.wind and wind < condition.wind.least:
            forms.append(span.table.condition(condition.calms_to))
        else:
            forms.append(condition)
    return _in_new_forms(span, forms)


def _in_new_forms(span: WeatherSpan, forms: Sequence[Condition | None]) -> WeatherSpan:
    """A span whose conditions have taken these forms, where None is an end."""
    if tuple(forms) == span.conditions:
        return span
    return span.with_weather(*span.table.what_is_left(forms))
