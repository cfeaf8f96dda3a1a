"""How the card words the weather's effects. The sun is up from 06:00 to 18:00."""

import pytest

from cogs.render.public import ground_text
from cogs.render.public.card import card_embed
from engine.weather.day import Period
from tests.support.campaigns import CLEAR, all_day, at, lying, staged_view


def card_text(view):
    """A card's description, without its bold type."""
    return card_embed(view)["description"].replace("**", "")


@pytest.mark.parametrize(
    "line",
    [
        "Move ½ speed on foot, mounted or by cart; "
        "today's march covers 21 miles, not 24 miles",
        "See ¾ range, infravision too",
        "Track −20% so far (−10% every 10 minutes)",
        "Lost +10% (+30% mounted)",
        "Fight missiles ½ range, −1 to hit; eagle-sized fliers grounded; no torches",
        "Danger lightning: keep away from trees",
        "Ground 0.5 in of rain so far",
        "Later clearing at 18:00",
    ],
)
def test_a_thunderstorm_has_a_line_for_each_of_its_effects(line):
    view = staged_view(
        CLEAR,
        Period(at("14:00"), "Thunderstorm", wind=34, fall=1.5),
        Period(at("18:00"), "Clear", wind=5),
        now="14:20",
    )
    assert line in card_text(view).split("\n")


def test_a_fair_day_has_no_lines_of_effects():
    description = card_embed(staged_view(CLEAR, now="08:00"))["description"]
    assert "**" not in description  # each would start with a word in bold


def test_the_march_is_summed_from_08_00_for_eight_hours():
    view = staged_view(
        CLEAR,
        Period(at("09:00"), "Sleetstorm", wind=10),
        Period(at("12:00"), "Gale", wind=50),
        Period(at("15:00"), "Clear", wind=5),
        Period(at("19:00"), "Heavy Fog", wind=1),
        now="08:00",
    )
    # At 3 mph: 2 hours are fair, 3 are at 3/4 speed and 3 are at 1/4.
    assert "today's march covers 15 miles, not 24 miles" in card_text(view)


@pytest.mark.parametrize("secret", ["Gale", "high"])
def test_later_weather_and_the_high_are_left_out_if_players_see_only_now(secret):
    gale = Period(at("09:00"), "Gale", wind=50)
    view = staged_view(CLEAR, gale, now="08:00", reveal="now")
    assert secret not in card_text(view)


@pytest.mark.parametrize("rules", ["book", "5e", "pf2e", "pf1e"])
@pytest.mark.parametrize(
    ("place", "condition"),
    [
        ("terrain:mountains elevation:16000 date:5 January", "Heavy Blizzard"),
        ("terrain:coast latitude:10 date:5 August", "Hurricane"),
        ("terrain:sea latitude:55 date:5 January", "Gale"),
    ],
)
async def test_the_worst_weather_fits_in_twelve_lines(server, rules, place, condition):
    await server.gm(f"/campaign setup rules:{rules} {place}")
    await server.gm(f"/weather invent Doom condition:{condition} effect:Spells fail")
    await server.gm("/weather set condition:Doom lasts:29h")
    preview = await server.gm(
        "/weather travel 500 to:Targos heading:N"
        if "sea" in place
        else "/weather travel 500 to:Targos"
    )
    await server.click(preview, "One day")
    await server.gm("/weather set condition:Earthquake")
    await server.click(await server.gm("/weather hazards"), "Reveal")
    lines = [line for line in (await server.today()).splitlines() if line]
    assert len(lines) <= 12
    assert {"Hazard", "Effect"} <= {line.split()[0] for line in lines}


@pytest.mark.parametrize(
    ("inches", "on_the_card"),
    [
        (2, "thin ice"),
        (4.5, "bears a person"),
        (5.5, ""),
        (7.5, "bears a cart"),
        (20, ""),
    ],
)
def test_lake_ice_is_on_the_card_only_while_it_is_news(inches, on_the_card):
    view = staged_view(all_day("Clear"), air=32, ground=lying(0, ice=inches, frost=15))
    assert on_the_card in ground_text.for_the_card(view)
    assert ("ice" in ground_text.for_the_card(view)) == bool(on_the_card)
    assert "ice" in ground_text.in_full(view)


async def test_at_sea_nothing_is_said_of_walking_or_tracks(server):
    await server.gm("/campaign setup terrain:sea")
    await server.gm("/weather set condition:Thunderstorm wind:20")
    card = await server.today()
    assert "See ¾ range" in card
    assert "on foot" not in card
    assert "Track" not in card


async def test_exposure_says_that_it_allows_for_gear(server):
    await server.gm("/campaign setup rules:5e")
    await server.gm("/weather set temperature:-20F")
    assert "DC 10" in await server.player("/weather effects topic:exposure")
    await server.gm("/party edit gear:cold")
    assert "in the gear" in await server.player("/weather effects topic:exposure")


async def test_aboard_ship_off_a_coast_nobody_marches_or_tracks(server):
    await server.gm("/weather set condition:Thunderstorm lasts:2d")
    assert "½ speed on foot" in await server.today()
    await server.click(await server.gm("/weather travel 400 heading:SW"), "One day")
    card = await server.today()
    assert "See ¾ range" in card
    assert "on foot" not in card
    assert "Track" not in card
