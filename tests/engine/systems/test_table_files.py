"""Reading table files: what one system borrows from another, and a GM's edits."""

import pytest
from hypothesis import given

from engine.common.errors import Refusal
from engine.common.files.data_files import decode_text, standard_file
from engine.effects.model import NO_EFFECTS, Effects
from engine.systems.table_files import read_tables, standard_tables
from tests.support.strategies import junk_files

CLASSIC = standard_tables("classic")
BORROWERS = ["province", "levels"]


def read_edited(system, old, new):
    """A system's standard file, with the first of some text replaced."""
    text = standard_file(system)
    assert old in text
    return read_tables(text.replace(old, new, 1))


def figures_and_notes(effects):
    """Effects as a dict, without the name that a row also has."""
    return {name: getattr(effects, name) for name in Effects.__struct_fields__}


# Borrowing


@pytest.mark.parametrize("system", BORROWERS)
@pytest.mark.parametrize(
    ("name", "like", "severe"),
    [
        ("Fog", "Light Fog", False),
        ("Rain", "Light Rainstorm", False),
        ("Heavy rain", "Heavy Rainstorm", False),
        ("Snow", "Light Snowstorm", False),
        ("Heavy snow", "Heavy Snowstorm", False),
        ("Thunderstorm", "Thunderstorm", True),
        ("Blizzard", "Blizzard", True),
    ],
)
def test_a_row_has_the_effects_and_severity_of_the_one_that_it_is_like(
    system, name, like, severe
):
    tables = standard_tables(system)
    borrowed = figures_and_notes(tables.effects.of(name))
    assert borrowed == figures_and_notes(standard_tables("classic").effects.of(like))
    assert tables.conditions.condition(name).severe is severe


@pytest.mark.parametrize("system", BORROWERS)
def test_a_row_that_is_like_nothing_has_no_effects(system):
    assert standard_tables(system).effects.of("Overcast") == NO_EFFECTS


def test_a_row_that_a_gm_makes_like_another_borrows_from_that_one():
    tables = read_edited("province", 'like = "Mist"', 'like = "Gale"')
    assert tables.effects.of("Mist").move == (0.25, 0.25, 0)
    assert tables.conditions.condition("Mist").severe


@pytest.mark.parametrize("system", BORROWERS)
def test_the_high_wind_table_is_borrowed(system):
    tables = standard_tables(system)
    assert tables.effects.wind.row(45).move == (0.5, 0.5, 0.5)
    assert tables.conditions.wind_band(45) == CLASSIC.conditions.wind_band(45)


def test_province_borrows_the_wind_chill_chart():
    chart = standard_tables("province").conditions.wind_chill
    assert chart.feels_like(20, wind=15) == -6


def test_levels_borrows_no_wind_chill_because_its_air_includes_it():
    assert standard_tables("levels").conditions.wind_chill is None


# Faulty files. Each refusal must say where the fault is, and what it is.


@pytest.mark.parametrize(
    ("roll", "reason"),
    [
        (
            '"47-60"',
            r"occurrence there is a gap, after row 41-45 \(Drizzle\): "
            "no row has a roll of 46",
        ),
        (
            '"45-60"',
            r"occurrence, row 41-45 \(Drizzle\) and row 45-60 \(Light Rainstorm\) "
            "overlap at 45",
        ),
    ],
    ids=["gap", "overlap"],
)
def test_a_gap_or_an_overlap_in_the_rolls_is_refused(roll, reason):
    with pytest.raises(Refusal, match=reason):
        read_edited("classic", '"46-60"', roll)


@pytest.mark.parametrize(
    ("dice", "reason"),
    [
        ('"4x"', r"weather, row 4 \(Light Snowstorm\), wind: “4x” is not dice"),
        ('"1000000d6"', "up to 30 dice"),
    ],
)
def test_bad_dice_are_refused(dice, reason):
    with pytest.raises(Refusal, match=reason):
        read_edited("classic", '"4d6"', dice)


@pytest.mark.parametrize(
    ("duration", "reason"),
    [
        ('"0 hours"', "Drizzle.*could last no time"),
        ('"d10 minutes"', "Drizzle: it needs a duration of an hour"),
        ('"9999 days"', "over 60 days"),
    ],
)
def test_a_spell_that_is_too_short_or_too_long_is_refused(duration, reason):
    with pytest.raises(Refusal, match=reason):
        read_edited("classic", '"d10 hours"', duration)


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        (
            "continues = 45",
            "continues = 100",
            r"occurrence, row 11 \(Light Rainstorm\), continues: .* <= 90",
        ),
        ('name = "Clear"', f'name = "{"x" * 5000}"', "length <= 60"),
        ("vision = 0.5", "vision = nan", "vision"),
    ],
    ids=["too likely", "too long", "not a number"],
)
def test_a_value_out_of_bounds_is_refused(old, new, reason):
    with pytest.raises(Refusal, match=reason):
        read_edited("classic", old, new)


@pytest.mark.parametrize(
    ("system", "old", "new", "reason"),
    [
        (
            "classic",
            'name = "Mist",',
            'name = "Myst",',
            "occurrence, row 39-40 .Myst.: unknown name",
        ),
        (
            "classic",
            'banned = ["desert"]',
            'banned = ["dessert"]',
            "Unknown name 'dessert'",
        ),
        (
            "classic",
            'system = "classic"',
            'system = "fancy"',
            "classic, province, expedition, levels or earth",
        ),
        (
            "expedition",
            'arrow = "Cloudy"',
            'arrow = "Foggy"',
            "column Clear, row 18-20 .Cloudy., arrow: unknown name",
        ),
        (
            "province",
            'weather = "BR"',
            'weather = "XX"',
            "column Settled, row 9 .*unknown name “XX”",
        ),
        ("province", 'like = "Mist"', 'like = "Smog"', "row Mist, like: unknown name"),
        (
            "province",
            'name = "Taiga"',
            'name = "Pinewoods"',
            "belts, latitude 55: unknown name “Taiga”",
        ),
        (
            "levels",
            'winds = ["gale"]',
            'winds = ["gail"]',
            "occasions, row Blizzard, winds: unknown name “gail”",
        ),
    ],
)
def test_an_unknown_name_is_refused(system, old, new, reason):
    with pytest.raises(Refusal, match=reason):
        read_edited(system, old, new)


# The effects and the weather of a row have a reader each, and a key that neither one
# knows must not slip between them.
@pytest.mark.parametrize(
    ("system", "old", "new", "reason"),
    [
        (
            "classic",
            "lost = 35",
            "lsot = 35",
            r"row 2 \(Blizzard\): Unknown key 'lsot'",
        ),
        ("classic", "missile_range =", "misile_range =", "Unknown key 'misile_range'"),
        ("classic", "[[high_wind.always]]", "[[high_wind.alway]]", "key 'alway'"),
        ("classic", "above_wind = 35", "abve_wind = 35", "Unknown key 'abve_wind'"),
        ("expedition", "vision = 0.8", "vison = 0.8", "Unknown key 'vison'"),
        ("province", 'like = "Mist"', 'lkie = "Mist"', "Unknown key 'lkie'"),
        ("levels", 'kind = "fog"', 'kind = "fog"\nlsot = 5', "Unknown key 'lsot'"),
    ],
)
def test_a_misspelt_key_among_the_effects_is_refused(system, old, new, reason):
    with pytest.raises(Refusal, match=reason):
        read_edited(system, old, new)


def test_a_system_that_prints_its_own_effects_cannot_borrow():
    with pytest.raises(Refusal, match="Unknown key 'like'"):
        read_edited("expedition", "vision = 0.8", 'like = "Mist"')


def test_two_rows_with_one_name_are_refused():
    with pytest.raises(Refusal, match="two rows are named"):
        read_edited("classic", 'name = "Cloudy"', 'name = "clear"')


def test_bands_that_leave_out_the_equator_are_refused():
    with pytest.raises(Refusal, match="no row starts at latitude 0"):
        read_edited("levels", "latitude =  0", "latitude = 5")


@pytest.mark.parametrize(
    ("line", "reason"),
    [("high_hour = ", "not valid TOML.*line 10"), ("a." * 9999 + "a = 1", "dots")],
    ids=["no value", "endless nesting"],
)
def test_toml_that_cannot_be_parsed_is_refused(line, reason):
    with pytest.raises(Refusal, match=reason):
        read_edited("classic", "high_hour = 13", line)


@given(junk_files)
def test_junk_is_refused(data):
    with pytest.raises(Refusal):
        read_tables(decode_text(data))
