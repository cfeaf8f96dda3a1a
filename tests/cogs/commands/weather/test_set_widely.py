"""`/weather set` in all regions, with a wind's direction, and for years."""

import pytest


async def conditions_now(server, *regions):
    sheets = [await server.almanac(f"days:1 step:hour region:{n}") for n in regions]
    return [hours[8]["condition"] for hours in sheets]


async def test_all_regions_are_one_setting_to_lift(server):
    await server.gm("/region add Moor")
    await server.gm("/region add Isle system:earth hidden:True")
    regions = ("Plains", "Moor", "Isle")
    natural = await conditions_now(server, *regions)
    said = await server.gm("/weather set condition:Blizzard region:all")
    assert "Blizzard in all regions from 15 May" in said
    assert await conditions_now(server, *regions) == 3 * ["Blizzard"]
    assert len(await server.suggest("weather unset", "override")) == 1
    await server.gm("/weather unset")
    assert await conditions_now(server, *regions) == natural


async def test_it_names_each_region_that_it_must_skip(server):
    scouts = await server.channel("scouts")
    await server.gm("/region add Moor system:expedition")
    await server.gm("/region add Isle")
    await server.gm("/party add Scouts region:Isle", scouts)
    await server.gm("/weather advance 3h", scouts)
    said = await server.gm("/weather set temperature:0 region:all")
    assert "0°F in Plains" in said
    assert "Not set in Moor. The weather system there has no temperature" in said
    assert "Not set in Isle. Isle has been played up to 15 May 2023, 11:00" in said


@pytest.mark.parametrize("options", ["condition:Earthquake", "temperature:warm"])
async def test_what_no_region_can_have_is_refused(server, options):
    await server.gm("/region add Moor")
    assert (await server.attempt(f"/weather set {options} region:all")).refused


async def test_a_region_that_is_called_all_is_still_that_region(server):
    await server.gm("/region add All")
    assert "in All from" in await server.gm("/weather set wind:9 region:all")


@pytest.mark.parametrize(
    "typed",
    [
        "25 mph NW",
        "25 nw",
        "NW 25",
        "25mph, from the north-west",
        "northwesterly at 25 mph",
        "north west 25",
        "40.2336 km/h North West",
    ],
)
async def test_a_wind_takes_a_direction(server, typed):
    assert "Wind 25 mph NW" in await server.gm(f"/weather set wind:{typed}")
    assert "wind 25 mph from the NW" in await server.today()


async def test_a_direction_or_a_speed_alone_leaves_the_other(server):
    await server.gm("/weather set wind:12 SSE")
    await server.gm("/weather set wind:E")
    assert "wind 12 mph from the E" in await server.today()
    await server.gm("/weather set wind:10 m/s")
    assert "wind 22 mph from the E" in await server.today()


async def test_it_can_last_ten_years(server):
    await server.gm("/weather set condition:Cloudy lasts:10 years")
    said = await server.gm("/weather set condition:Clear lasts:10 years")
    assert "wholly covers" in said
    assert (await server.almanac("days:3650"))[-1]["conditions"] == "Clear"
    assert "at most 3,660 days" in await server.attempt(
        "/weather set condition:Clear lasts:11 years"
    )


async def test_ten_years_are_wholly_covered_though_an_hour_was_before(server):
    await server.gm("/weather set condition:Cloudy lasts:10 years")
    await server.gm("/weather set condition:Drizzle lasts:1h")
    said = await server.gm("/weather set condition:Clear lasts:10 years")
    assert "wholly covers what you set earlier: Cloudy" in said


async def test_what_is_covered_only_after_the_first_year_is_noted(server):
    await server.gm("/weather set condition:Cloudy lasts:4 years")
    await server.gm("/weather set condition:Clear lasts:2 years")
    said = await server.gm("/weather set condition:Clear lasts:3 years")
    assert "partly covers what you set earlier: Cloudy" in said


async def test_an_invention_wholly_covers_the_condition_that_it_behaves_as(server):
    await server.gm("/weather invent Gloom condition:Cloudy")
    await server.gm("/weather set condition:Cloudy")
    said = await server.gm("/weather set condition:Gloom")
    assert "wholly covers what you set earlier: Cloudy" in said
    assert "becomes" not in said


async def test_a_full_stop_in_a_regions_name_does_not_cut_the_reason(server):
    scouts = await server.channel("scouts")
    await server.gm("/region add Mt. Doom")
    await server.gm("/party add Scouts region:Mt. Doom", scouts)
    await server.gm("/weather advance 3h", scouts)
    said = await server.gm("/weather set temperature:0 region:all")
    assert "Not set in Mt. Doom. Mt. Doom has been played up to 15 May" in said
    assert "Start from then" not in said


async def test_the_notes_of_many_regions_fit_one_message(server):
    for number in range(20):
        name = f"The long and winding valley number {number}"
        await server.gm(f"/region add {name} latitude:{20 + 2 * number}")
        for condition in ("Cloudy", "Drizzle"):
            await server.gm(f"/weather set condition:{condition} region:{name}")
    said = await server.gm("/weather set condition:Blizzard region:all")
    assert "Blizzard in all regions" in said
    assert len(said.text) < 2_000


async def test_a_note_that_is_about_every_region_names_none(server):
    await server.gm("/region add Moor")
    await server.gm("/weather set condition:Cloudy region:all")
    said = await server.gm("/weather set condition:Clear region:all")
    assert "wholly covers what you set earlier: Cloudy in all regions" in said
    assert "Moor" not in said
