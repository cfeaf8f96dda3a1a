"""Files that are small, but would be costly to parse."""

import tomllib

import pytest

from engine.common.errors import Refusal
from engine.common.files.data_files import parse_json, parse_toml
from engine.common.files.file_bulk import has_more_lists, has_more_parts


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("".join(f"k{n}{'.a' * 60} = 1\n" for n in range(300)), "16,000 tables"),
        ("".join(f"{n}{'.1' * 60} = 1\n" for n in range(300)), "16,000 tables"),
        ("".join(f"[k{n}]\n" for n in range(16_001)), "16,000 tables"),
        ("a = [" + "{}," * 16_000 + "]", "16,000 tables"),
        ("".join(f"k{n}=1\n" for n in range(60_001)), "60,000 keys"),
        ("a = [" + "1," * 100_001 + "]", "100,000 items"),
        ("#\n" * 120_001, "120,000 lines"),
        ("[a.b.c.d.e.f.g.'h'. i]", "8 parts in one key"),
    ],
    ids=["dotted", "numbered", "headings", "inline", "keys", "items", "lines", "deep"],
)
def test_bulky_toml_is_refused_unparsed(text, reason, monkeypatch):
    monkeypatch.delattr(tomllib, "loads")
    with pytest.raises(Refusal, match=reason):
        parse_toml(text)


@pytest.mark.parametrize(
    "item",
    ["1.5,", '"[\\"{.",', "'[{.',", '"""\n"[{.""",', "'''\n'[{.''',", "1, # [{."],
)
def test_text_comments_and_decimals_are_not_tables(item):
    document = parse_toml("a = [\n" + f"{item}\n" * 17_000 + "]")
    assert len(document["a"]) == 17_000


def test_each_row_of_a_list_of_tables_counts_once():
    assert len(parse_toml("[[rows]]\n" * 16_000)["rows"]) == 16_000


def test_a_key_may_have_eight_parts():
    assert "a" in parse_toml("a.b.c.d.e.f.g.h = 1.5")


def test_bulky_json_is_refused():
    with pytest.raises(Refusal, match="500,000 parts"):
        parse_json("[" + "{}," * 250_000 + "{}]")


def test_a_mebibyte_of_fantasy_calendars_event_conditions_can_be_read():
    yearly = '["Month","0",["3"]],["&&"],["Day","0",["5"]],["||"],'
    times = 2**20 // len(yearly) - 1
    assert len(parse_json(f"[{yearly * times}[]]")) == 4 * times + 1


def test_a_json_string_is_one_part_whatever_is_in_it():
    three_parts = b'["[{,\\",,,",1]'
    assert has_more_parts(three_parts, 2)
    assert not has_more_parts(three_parts, 3)


def test_a_bracket_in_a_json_string_is_not_a_list():
    three_lists = b'[{"[{\\"[": "\\\\"}, [1], "[["]'
    assert has_more_lists(three_lists, 2)
    assert not has_more_lists(three_lists, 3)
