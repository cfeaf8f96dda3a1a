"""Decoding and parsing the files that GMs upload."""

import pytest

from engine.calendar.files import preset_text
from engine.common.errors import Refusal
from engine.common.files.data_files import (
    decode_text,
    parse_json,
    parse_toml,
    standard_file,
)
from engine.systems.table_files import read_tables


def test_text_in_an_old_code_page_is_refused_rather_than_misread():
    data = preset_text("harptos").encode("cp1252")  # it has a moon named Selûne
    with pytest.raises(Refusal, match="UTF-8"):
        decode_text(data)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("name = “Marsh”", "curly quotation marks"),
        ('name = "Marsh”', "curly quotation marks"),
        ('moon = { name = "“Pearl”", cycle = 29,5 }', "comma in a number"),
        ("year = 1,492", "comma in a number"),
        ("year = −5", "plain hyphen"),
        ("day = 07", "starts with 0"),
        ("every = 400,!100,4", "needs quotation marks"),
        ("name = Marsh", "text without quotation marks"),
        ("wind = 3d10", "text without quotation marks"),
        ("festival = Yes", "needs true or false"),
        ("year: 5", "colon after a key"),
        ("month = { days = 5, }", "comma before a }"),
        ("month = { days = 5", "on one line"),
        ('month = { days = 5 name = "Thaw" }', "needs a comma"),
        ('weekdays = ["Ash" "Birch"]', "needs a comma"),
        ('name = "Marsh', "without its pair"),
        ("week = 8", "already set"),
        ("```", "chat message"),
        ("Dear diary", "Lines look like"),
    ],
)
def test_a_slip_in_toml_is_named_with_its_line(line, cause):
    with pytest.raises(Refusal, match=f"line 2, .*{cause}"):
        parse_toml(f"week = 7\r\n{line}\r\nlast = 1\r\n")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('"name": “Marsh”}', "curly quotation marks"),
        ('"year":\xa05}', "special space"),
        ('"cycle": 29,5}', "comma in a number"),
        ('"year": 5,}', "Delete the comma"),
        ('"year": 5} Have fun!', "after the last }"),
    ],
)
def test_a_slip_in_json_is_named_with_its_line(line, cause):
    with pytest.raises(Refusal, match=f"line 2, .*{cause}"):
        parse_json(f'{{"moon": "Selûne",\n{line}')


@pytest.mark.parametrize(
    "line",
    [
        "on\xa0=\u202ftrue",
        "\u3000on = true\u200b",
        "on = True",
        "on = TRUE # it's so",
    ],
)
def test_odd_spaces_and_capitals_between_values_are_passed_over(line):
    assert parse_toml(f"{line}\nlast = False") == {"on": True, "last": False}


def test_what_is_in_quotation_marks_is_left_as_it_is():
    assert parse_toml('a = "10\xa0ft, True, "') == {"a": "10\xa0ft, True, "}


def test_a_null_in_json_is_as_good_as_no_key():
    assert parse_json('{"a": [{"b": null}, null]}') == {"a": [{}, None]}


def test_a_table_files_set_words_may_be_in_any_letter_case():
    text = standard_file("classic").replace('kind = "fog"', 'kind = "Fog"')
    assert read_tables(text).conditions.by_name["Heavy Fog"].kind == "fog"


@pytest.mark.parametrize(
    ("usual", "typed", "advice"),
    [
        ('banned = ["desert"]', 'banned = ["dessert"]', "Use .*desert"),
        ('name = "Mist",', 'name = "Myst",', "The nearest are Mist"),
        ("high_hour", "high_hours", "The nearest is 'high_hour'"),
    ],
)
def test_an_unknown_word_in_a_table_file_comes_with_advice(usual, typed, advice):
    with pytest.raises(Refusal, match=advice):
        read_tables(standard_file("classic").replace(usual, typed))
