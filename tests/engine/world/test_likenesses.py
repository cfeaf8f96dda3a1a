"""What `like` makes of the world's names, and what it suggests."""

import pytest

from engine.common.errors import Refusal
from engine.common.units import Units
from engine.systems.table_files import standard_tables
from engine.usecases.setup.climates import find_likeness, suggest_likenesses
from engine.world.areas import areas_by_name
from engine.world.judgements import judged_names, judgements
from engine.world.spelling import name_key

EARTH = standard_tables("earth").system


def like(typed):
    return find_likeness(EARTH, typed, Units.METRIC)


def place_of(likeness):
    return likeness._replace(remark=None)


@pytest.mark.parametrize("names", [judged_names, areas_by_name])
def test_every_listed_name_is_accepted_and_its_heading_leads_back_to_it(names):
    for key in names():
        found = like(key)
        assert len(found.name) <= 60
        if name_key(found.name) != key:
            assert place_of(like(found.name)) == place_of(found)


def test_none_of_our_judgements_rests_on_a_doubtful_station():
    assert not [key for key in judged_names() if "prefer" in like(key).remark]


def test_no_name_is_judged_twice():
    file = judgements()
    rows = (*file.kinds, *file.regions, *file.lands)
    assert len(judged_names()) == len(file.zones) + sum(len(row.names) for row in rows)


@pytest.mark.parametrize(
    "typed", ["", "s", "Colog", "Portland", "Моск", "san j", "Georgia", "48.1N 11.6E"]
)
def test_a_suggestion_and_its_label_lead_to_one_place(typed):
    suggested = suggest_likenesses(EARTH, typed)
    assert 0 < len(suggested) <= 25
    for value, label in suggested.items():
        assert like(label) == like(value)
        assert like(value).name in (value, None)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Colog", "Köln"),
        ("Portland, Ma", "Portland, Maine"),
        ("Bordaeux", "Bordeaux"),
        ("appal", "Appalachia"),
        ("Garmisch", "Garmisch-Partenkirchen"),
    ],
)
def test_what_was_meant_is_suggested_first(typed, meant):
    assert next(iter(suggest_likenesses(EARTH, typed))) == meant


@pytest.mark.parametrize("typed", ["Zorblax", "Greywater", "qqq", "🌧", "91N 0E", ","])
def test_a_name_that_is_merely_unknown_gets_no_suggestions(typed):
    with pytest.raises(Refusal) as refusal:
        like(typed)
    assert "nearest spellings" not in str(refusal.value)
    assert not suggest_likenesses(EARTH, typed)


@pytest.mark.parametrize("typed", ["Boston, Oregon", "frozen mountains"])
def test_words_that_contradict_a_name_are_not_ignored(typed):
    with pytest.raises(Refusal):
        like(typed)


@pytest.mark.parametrize(
    ("typed", "climate"),
    [
        ("Paris, France", "Paris"),
        ("Москва", "Moscow"),
        ("Deutschland", "Berlin"),
        ("Munich, Bavaria", "Munich"),
        ("Cornwall, England", "Cornwall"),
        ("coastal", "Oceanic"),
        ("cold", "Taiga"),
        ("tropical desert", "Hot desert"),
        ("bwk", "Cold desert"),
        ("30N 40W", "Trade-wind sea"),
        ("80S 0E", "Ice cap"),
    ],
)
def test_a_name_that_leads_to_one_of_the_systems_own_climates(typed, climate):
    assert (like(typed).climate, like(typed).figures) == (climate, None)


@pytest.mark.parametrize("typed", ["Napoli", "Göteborg", "Cologne", "Köln", "Fez"])
def test_the_card_is_headed_with_the_name_that_was_typed(typed):
    assert like(typed).name == typed


def test_a_station_across_the_equator_keeps_its_months():
    north, south = like("0.1N 109.4E"), like("0.1S 109.4E")
    assert north.figures.millimetres == south.figures.millimetres
    assert north.figures.latitude > 0 > south.figures.latitude


@pytest.mark.parametrize(
    ("typed", "metres"),
    [
        ("Glasgow", 25),
        ("Manchester", 40),
        ("Tripoli", 20),
        ("Mombasa", 20),
        ("Innsbruck", 575),
        ("Calgary", 1045),
        ("Addis Ababa", 2355),
    ],
)
def test_a_town_is_near_its_real_height(typed, metres):
    town = like(typed)
    feet = town.figures.feet if town.elevation is None else town.elevation
    assert feet * 0.3048 == pytest.approx(metres, abs=80)


@pytest.mark.parametrize(
    ("towns", "is_coast"),
    [
        (["Liverpool", "Porto", "Tampa", "Karachi", "Mombasa", "Cairns"], True),
        (["Manchester", "Bordeaux", "Caracas", "Hamburg"], False),
    ],
)
def test_a_town_by_the_open_sea_is_coast(towns, is_coast):
    assert {like(town).terrain == "coast" for town in towns} == {is_coast}


@pytest.mark.parametrize(
    ("typed", "january", "july"),
    [
        ("Montreal", -9.7, 21.2),
        ("Quebec City", -12.8, 19.3),
        ("Yellowknife", -25.6, 17),
    ],
)
def test_canada_has_its_own_winters(typed, january, july):
    figures = like(typed).figures
    means = [(figures.highs[month] + figures.lows[month]) / 2 for month in (0, 6)]
    assert means == pytest.approx([january, july], abs=2)


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("Portland", "type “Portland, Maine”"),
        ("Georgia", "type “Georgia (country)”"),
        ("London", "type “London, Ontario”"),
        ("Addis Ababa", "too far to trust, so you may prefer like: Tropical highlands"),
        ("Barovia", "In our judgement"),
        ("Chile", "The station is Santiago, "),
        ("Calgary", "corrected it to a rough height of 1,"),
    ],
)
def test_what_the_gm_is_told(typed, said):
    assert said in like(typed).remark
