"""Reading and showing quantities. Inside the engine, all of them are imperial."""

from contextlib import suppress

import pytest
from hypothesis import given, settings

from engine.common.errors import Refusal
from engine.common.units import DISTANCE, LENGTH, SPEED, TEMPERATURE, WEIGHT, Units
from tests.support.strategies import typed_text

IMPERIAL = Units.IMPERIAL
METRIC = Units.METRIC
PROSE = (
    "10 ft drifts, 1,000 miles off, 0.5 inches thick, 100 lb, "
    "3d6 ft waves, 3 in 6 at −4°F and 40 mph"
)


@pytest.mark.parametrize(
    ("units", "measure", "spellings", "value"),
    [
        (IMPERIAL, TEMPERATURE, ["23", "23F", "23 °F"], 23),
        (IMPERIAL, TEMPERATURE, ["-5C", "−5 °C", "-5 degrees celsius"], 23),
        (METRIC, TEMPERATURE, ["0", "-0", "32f"], 32),
        (IMPERIAL, TEMPERATURE, ["0"], 0),
        (IMPERIAL, SPEED, ["30 km/h", "30kph", "30 KMH"], 30 / 1.609344),
        (METRIC, SPEED, ["15 mph", "24.14016"], 15),
        (IMPERIAL, LENGTH, ["1200 m", "1,200 metres", "1 200 m"], 1200 / 0.3048),
        (IMPERIAL, LENGTH, ["1.2 km", "1,2 km"], 1200 / 0.3048),
        (IMPERIAL, LENGTH, ["10,000", "10000 ft", "10,000'"], 10_000),
        (METRIC, DISTANCE, ["24 miles", "24 mi/day"], 24),
        (METRIC, WEIGHT, ["80", "80 kg"], 80 / 0.45359237),
        (IMPERIAL, TEMPERATURE, ["minus 5C", "-5℃", "5°C below zero"], 23),
        (METRIC, TEMPERATURE, ["minus five", "5 below"], 23),
        (IMPERIAL, SPEED, ["36 kilometres per hour", "10 m/s"], 36 / 1.609344),
        (METRIC, SPEED, ["twenty miles an hour"], 20),
        (METRIC, SPEED, ["calm", "No wind"], 0),
        (METRIC, LENGTH, ["half a mile", "½ mi", "880 yards"], 2640),
        (METRIC, LENGTH, ["90 ft below sea level"], -90),
        (METRIC, LENGTH, ["Sea level"], 0),
        (METRIC, WEIGHT, ["12 stone"], 168),
    ],
)
def test_a_value_is_read_with_or_without_its_unit(units, measure, spellings, value):
    for typed in spellings:
        found = units.read(measure, typed, least=-100, most=20_000, example=1)
        assert found == pytest.approx(value), typed


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("high", "Try something like 1,524 m"),
        ("5 mph", "as a length"),
        ("1.200", "thousands or decimals"),
        ("nan", "can't read"),
        ("10 20", "can't read"),
        ("3d6 m", "type the result"),
        ("9999", "0 to 3,048 m"),
    ],
)
def test_refusals_are_in_the_campaigns_units(typed, reason):
    with pytest.raises(Refusal, match=reason):
        METRIC.read(LENGTH, typed, least=0, most=10_000, example=5000)


@given(typed_text)
@settings(max_examples=settings().max_examples * 10)
def test_any_text_is_a_value_within_its_bounds_or_is_refused(text):
    with suppress(Refusal):
        assert 0 <= METRIC.read(LENGTH, text, least=0, most=100, example=1) <= 100


@pytest.mark.parametrize(("fahrenheit", "shown"), [(10, "−12°C"), (31.5, "0°C")])
def test_a_temperature_is_shown_in_whole_degrees(fahrenheit, shown):
    assert METRIC.show(TEMPERATURE, fahrenheit) == shown


def test_a_difference_of_temperature_has_no_offset():
    assert METRIC.warmer(10) == "+5.6°C"


def test_imperial_leaves_prose_as_it_is():
    assert IMPERIAL.convert_text(PROSE) == PROSE


def test_metric_converts_the_quantities_in_prose():
    assert METRIC.convert_text(PROSE) == (
        "3 m drifts, 1,609 km off, 1.3 cm thick, 45 kg, "
        "(3d6) × 0.3 m waves, 3 in 6 at −20°C and 64 km/h"
    )


@given(typed_text)
@settings(max_examples=settings().max_examples * 10)
def test_any_text_before_a_unit_can_be_converted(text):
    assert isinstance(METRIC.convert_text(f"{text} ft"), str)
