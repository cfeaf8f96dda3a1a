"""The seasons' names in other languages."""

import pytest

from engine.calendar.season_names import season_called


@pytest.mark.parametrize(
    "names",
    [
        "Midwinter, Early Spring, High Summer, Fall",
        "Winter, Frühling, Hochsommer, Spätherbst",
        "Saison d'hiver, Printemps, L'Été, Automne",
        "Invierno, Primavera, Verano, Otoño",
        "Inverno, Primavera, Estate, Autunno",
        "Inverno, Primavera, Verão, Outono",
        "Winter, Lente, Zomer, Herfst",
        "Vinter, Vår, Sommar, Höst",
        "Zima, Wiosna, Lato, Jesień",
        "ЗИМА, Весна, Лето, Осень",
        "Χειμώνας, Άνοιξη, Καλοκαίρι, Φθινόπωρο",
    ],
)
def test_each_language_has_its_four(names):
    seasons = [season_called(name) for name in names.split(", ")]
    assert seasons == ["winter", "spring", "summer", "autumn"]


@pytest.mark.parametrize("name", ["Snowfall", "Fallow", "The Wild Host", "Monsoon", ""])
def test_a_word_that_only_looks_like_one_is_no_season(name):
    assert season_called(name) is None
