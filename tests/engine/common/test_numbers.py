"""Numbers as people type them, in digits or in words."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.common.errors import Refusal
from engine.common.numbers import read_number
from tests.support.strategies import typed_text

WORDS = "a an and half quarter two twenty dozen hundred thousand minus below 1/2 ¾ 0 7"


@pytest.mark.parametrize(
    ("number", "spellings"),
    [
        (-5, ["-5", "− 5", "—5", "minus 5", "Minus five", "negative 5"]),
        (-5, ["5 below", "5 degrees below zero", "five below 0", "-5 below"]),
        (5, ["+5", "plus 5", "5 above zero", "about 5", "~5"]),
        (0, ["zero"]),
        (2, ["a couple"]),
        (12, ["twelve", "a dozen"]),
        (6, ["half a dozen"]),
        (18, ["eighteen", "a dozen and a half"]),
        (24, ["twenty-four", "twenty four", "two dozen"]),
        (99, ["ninety-nine"]),
        (180, ["a hundred and eighty", "one hundred eighty"]),
        (1200, ["1,200", "1 200", "twelve hundred", "1.2 thousand"]),
        (2500, ["two thousand five hundred", "two and a half thousand"]),
        (1_200_000.5, ["1,200,000.5", "1 200 000.5"]),
        (0.5, ["half", "a half", "1/2", "½", ",5", "0,500"]),
        (0.75, ["three quarters", "three-quarters", "3/4"]),
        (1.5, ["1½", "1 ½", "1 1/2", "one and a half", "1,5"]),
        (51.5, ["51°30′", "51° 30'"]),
    ],
)
def test_every_spelling_gives_its_number(number, spellings):
    for typed in spellings:
        assert read_number(typed) == (number, ""), typed


@pytest.mark.parametrize(
    "typed",
    ["1 2", "10 20", "1°30", "five twenty", "10-20", "5'6", "1/0", "1e3", "below 5"],
)
def test_two_numbers_are_never_run_together(typed):
    assert read_number(typed) is None


@pytest.mark.parametrize("typed", ["2d6", "d20", "3D10 mph", "1d4+1", "d%", "10+1d6"])
def test_dice_are_asked_for_their_result(typed):
    with pytest.raises(Refusal, match="type the result"):
        read_number(typed)


@given(st.integers(-999_999_999, 999_999_999), st.sampled_from([",", " ", ""]))
def test_any_whole_number_is_read_however_its_thousands_are_marked(number, mark):
    assert read_number(f"{number:,} ft".replace(",", mark)) == (number, "ft")


@given(typed_text | st.lists(st.sampled_from(WORDS.split())).map(" ".join))
@settings(max_examples=settings().max_examples * 10)
def test_any_text_is_a_number_or_none_or_is_refused(text):
    with suppress(Refusal):
        found = read_number(text)
        assert found is None or abs(found.number) < 2e9
