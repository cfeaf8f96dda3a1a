"""`/campaign start`: menus, a form, a preview, and Keep."""

import pytest

from engine.common.files.data_files import parse_toml, standard_file
from engine.usecases.inventing.skies import skies
from engine.usecases.setup.start import AS_IT_IS
from tests.support.server import labels


def chosen(said):
    [message] = said.messages
    menus = [row["components"][0] for row in message.components[:4]]
    return [
        option["label"].partition(": ")[2]
        for menu in menus
        for option in menu["options"]
        if option["default"]
    ]


async def with_form(server, said, **values):
    return await server.fill_in(await server.open_form(said, "Name"), **values)


@pytest.fixture
async def drafted(server):
    said = await server.gm("/campaign start")
    said = await server.choose(said, "World", "harptos")
    said = await server.choose(said, "Game", "5e")
    said = await server.choose(said, "Weather", "Scotland")
    return await with_form(
        server, said, name="Greyfang: *Pass*", date="3 Hammer 1492 14:30"
    )


async def test_it_opens_in_private_on_the_campaign_as_it_stands(server):
    said = await server.gm("/campaign start")
    assert said.private
    assert chosen(said) == ["Gregorian", "By the book", "classic", "Imperial"]
    assert "wet days" in said
    assert all(f"{day} May ·" in said for day in range(15, 22))


async def test_nothing_changes_until_keep_and_then_all_does_as_one(server, drafted):
    assert "Greyfang: *Pass* · 3 Hammer 1492 DR, 14:30" in drafted
    assert "Cool and wet: Hammer 44/33°F" in drafted
    assert "Plains · Monday 15 May 2023" in await server.today()
    before = await server.campaign()

    kept = await server.click(drafted, "Keep")
    assert kept.private
    assert "Rules D&D 5e" in kept
    assert "like Edinburgh" in kept
    await server.click(kept, "Show the players")
    assert "Greyfang: *Pass* · 3 Hammer 1492 DR, 14:30" in server.last_post()

    await server.gm("/weather undo")
    await server.gm("/weather undo")
    assert await server.campaign() == before


async def test_it_survives_a_restart_even_with_its_form_open(server, drafted):
    await server.restart()
    said = await server.choose(drafted, "Units", "metric")
    form = await server.open_form(said, "Name")
    await server.restart()
    said = await server.fill_in(
        form, name="Ten-Towns", date="1 Ches", like="Icewind Dale"
    )
    assert chosen(said) == ["Harptos", "D&D 5e", "Like Icewind Dale", "Metric"]
    await server.click(said, "Keep")
    card = await server.today()
    assert "Ten-Towns · 1 Ches" in card
    assert "°C" in card


async def test_the_sample_says_nothing_of_the_campaigns_own_dice(server):
    first = await server.gm("/campaign start")
    await server.gm("/weather reroll")
    assert (await server.gm("/campaign start")).text == first.text


async def fields_of_the_form(server, said):
    form = await server.open_form(said, "Name")
    fields = [row["component"] for row in form.modal["components"]]
    return [field.get("value") for field in fields]


@pytest.mark.parametrize(
    ("typo", "cause"),
    [
        ({"date": "3 Marchh 1492"}, "The date is left out. I can't read"),
        ({"like": "Xyzzy"}, "The other place is left out. I know no climate"),
        ({"name": "\u200b"}, "The name is left out. A name needs"),
    ],
)
async def test_a_typo_in_the_form_is_named_and_loses_nothing(server, typo, cause):
    typed = {"name": "Greyfang", "date": "3 March 1492", "like": "Iceland"} | typo
    said = await with_form(server, await server.gm("/campaign start"), **typed)
    assert said.private
    assert cause in said
    name, date, like = await fields_of_the_form(server, said)
    assert (name, date) == (typed["name"], typed["date"])
    assert like == "Xyzzy" or chosen(said)[2] == "Like Iceland"

    kept = await server.click(said, "Keep")
    assert cause in kept
    assert ("Greyfang" in kept) == ("name" not in typo)
    assert ("3 March 1492" in kept) == ("date" not in typo)
    assert ("like Reykjavík" in kept) == ("like" not in typo)


async def test_a_date_holds_once_its_world_is_chosen(server):
    said = await server.gm("/campaign start")
    said = await with_form(server, said, date="3 Mirtul 1492")
    assert "Mirtul is in the Harptos calendar" in said
    said = await server.choose(said, "World", "harptos")
    assert "left out" not in said
    assert "3 Mirtul 1492 DR" in await server.click(said, "Keep")


async def test_another_calendar_leaves_out_a_date_that_it_lacks(server, drafted):
    said = await server.choose(drafted, "World", "golarion")
    assert "The date is left out" in said
    assert "Greyfang" in said


async def test_an_old_draft_leaves_alone_what_the_gm_never_touched(server):
    said = await server.choose(await server.gm("/campaign start"), "Game", "5e")
    await server.gm("/campaign setup units:metric like:Iceland")
    await server.gm("/campaign calendar preset:harptos")
    again = await server.click(said, "Keep")
    assert chosen(again) == ["Harptos", "D&D 5e", "Like Iceland", "Metric"]
    kept = await server.click(again, "Keep")
    assert all(each in kept for each in ("Harptos", "5e", "Reykjavík", "metric"))


async def test_cancel_changes_nothing(server, drafted):
    assert "Cancelled" in await server.click(drafted, "Cancel")
    assert "Plains · Monday 15 May 2023" in await server.today()


async def test_keep_after_another_change_shows_the_draft_again_first(server, drafted):
    await server.gm("/campaign setup outlook:true")
    again = await server.click(drafted, "Keep")
    assert "moved on" in again
    assert "May 2023" in await server.today()
    await server.click(again, "Keep")
    assert "Hammer" in await server.today()


async def test_every_weather_that_is_offered_can_be_chosen(server):
    offered = parse_toml(standard_file("start"))
    said = await server.gm("/campaign start")
    for name in (*offered["climates"], *offered["systems"]):
        value = AS_IT_IS if name == "classic" else name
        said = await server.choose(said, "Weather", value)
        assert chosen(said)[2].removeprefix("Like ") == name


async def test_help_a_new_campaign_and_the_first_panel_offer_it(server):
    assert "A sample week" in await server.click(
        await server.gm("/weather help"), "Start"
    )
    assert not labels((await server.player("/weather help")).messages[0])
    assert (await server.gm("/weather advance 1h")).with_button("Start")
    assert not (await server.gm("/weather advance 1h")).with_button("Start")

    begun = await server.gm("/campaign new Other", server.news)
    said = await server.click(begun, "Start")
    await server.click(await server.choose(said, "World", "greyhawk"), "Keep")
    assert "CY" in await server.today(server.news)
    assert "May 2023" in await server.today()


async def start_with(server, weather):
    said = await server.choose(await server.gm("/campaign start"), "Weather", weather)
    return await server.click(said, "Keep")


@pytest.mark.parametrize("sky", skies())
async def test_each_ready_made_sky_brings_all_its_inventions(server, sky):
    await start_with(server, sky)
    assert chosen(await server.gm("/campaign start"))[2] == sky
    year = await server.almanac("days:365")
    names = {name for day in year for name in day["conditions"].split(";")}
    assert names.issuperset(skies()[sky].inventions)


async def test_an_endless_winter_is_dark_and_frozen_in_july(server):
    await server.gm("/campaign setup date:1 July")
    await start_with(server, "Endless winter")
    assert "twilight 10:00–14:00" in await server.today()
    highs = sorted(int(day["high_f"]) for day in await server.almanac())
    assert highs[15] < 20
    assert " in of snow" in await server.today()


async def test_other_weather_takes_the_place_of_a_sky_but_not_of_the_gms_own(server):
    await start_with(server, "Endless winter")
    await server.gm("/weather invent Howl when:full moon")
    kept = await start_with(server, "Scotland")
    assert "Inventions Howl;" in kept
    assert "winter" not in kept
    assert "sunrise" in await server.today()


async def test_a_sky_leaves_an_invention_of_the_gms_as_they_worded_it(server):
    await server.gm("/weather invent Aurora when:full moon text:Red banners fly.")
    await start_with(server, "Endless winter")
    said = await server.gm("/weather invent Aurora")
    assert "Comes at full moon" in said
    assert "Red banners fly." in said


async def test_a_new_sky_in_a_second_region_leaves_the_first_its_own(server):
    await start_with(server, "Endless winter")
    await server.gm("/region add South")
    await server.gm("/party move region:South")
    assert "Inventions Glass storm;" in await start_with(server, "Scorched world")
    await server.gm("/party move region:Wastes")
    assert "Inventions Aurora, Whiteout;" in await server.gm("/campaign setup")


@pytest.mark.parametrize("sky_first", [True, False])
async def test_a_sky_goes_over_a_typed_place(server, sky_first):
    said = await server.gm("/campaign start")
    if not sky_first:
        said = await with_form(server, said, like="Icewind Dale")
    said = await server.choose(said, "Weather", "Endless winter")
    if sky_first:
        said = await with_form(server, said, like="Icewind Dale")
    said = await server.choose(said, "Units", "metric")
    assert "Endless winter" in chosen(said)
    assert "Icewind Dale · 15 May" in said

    kept = await server.click(said, "Keep")
    assert "71.3°N · always winter · twilight 10:00–14:00" in kept
    assert "like Utqiaġvik" in kept
    assert "Aurora, Whiteout" in kept


async def test_a_climate_from_the_menu_replaces_both_a_sky_and_its_place(server):
    said = await server.gm("/campaign start")
    said = await server.choose(said, "Weather", "Endless winter")
    said = await with_form(server, said, like="Icewind Dale")
    kept = await server.click(await server.choose(said, "Weather", "Scotland"), "Keep")
    assert "like Edinburgh" in kept
    assert "winter" not in kept


async def test_the_preview_says_which_place_was_taken(server):
    said = await with_form(server, await server.gm("/campaign start"), like="Portland")
    assert "For Portland, Oregon, the station is" in said
    assert said.text.count("wet days") == 1
    assert "Portland, Maine" in await server.choose(said, "Units", "metric")
