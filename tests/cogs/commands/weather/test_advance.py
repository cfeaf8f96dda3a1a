"""`/weather advance`. A new campaign starts at 08:00 on 15 May 2023."""

from tests.support.server import labels


async def test_an_advance_tells_everyone_of_each_day_and_ends_with_the_card(server):
    said = await server.gm("/weather advance 3d")
    assert "3 days later" in said.public_text
    for day in (15, 16, 17):
        assert f"{day} May" in said.public_text

    card = await server.today()
    assert "18 May 2023, 08:00" in card
    assert said.public_text.endswith(card)


async def test_an_advance_gives_the_gm_a_private_panel(server):
    said = await server.gm("/weather advance 3d")
    panel = said.messages[-1]
    assert panel.ephemeral
    assert labels(panel)[:5] == ["+1 hour", "Dusk", "+1 day", "Forecast", "Undo"]


async def test_dusk_on_a_polar_day_is_six_in_the_evening(server):
    await server.gm("/campaign setup latitude:80 date:21 June")
    assert "18:00" in await server.gm("/weather advance dusk")


# Long advances


async def test_an_advance_of_over_two_weeks_asks_first(server):
    two_weeks = await server.gm("/weather advance 14d")
    assert two_weeks.public

    question = await server.gm("/weather advance 15d")
    assert question.private
    assert "13 June 2023, 08:00" in question
    assert "29 May" in await server.today()


async def test_confirm_acts_once(server):
    await server.gm("/weather advance 14d")
    question = await server.gm("/weather advance 15d")
    confirm = question.with_button("Confirm").custom_id
    assert "Advanced 15 days" in await server.click(question, "Confirm")

    assert "moved on" in await server.press(confirm)
    assert "13 June" in await server.today()


# Stopping early


async def test_stop_halts_at_severe_weather(server):
    await server.gm("/weather set condition:Clear lasts:9d")
    await server.gm("/weather set condition:Hurricane starts:2d lasts:5h")
    said = await server.gm("/weather advance 7d stop:true")
    assert "Stopped early: Hurricane" in said
    assert "17 May 2023, 08:00" in await server.today()


async def test_stop_halts_at_a_second_storm_soon_after_the_first(server):
    await server.gm("/weather set condition:Clear")
    await server.gm("/weather set condition:Thunderstorm lasts:1h")
    await server.gm("/weather set condition:Thunderstorm starts:3h lasts:1h")
    assert "3 hours later" in await server.gm("/weather advance 12h stop:true")


# What an announcement says


async def test_after_a_quiet_day_there_is_only_the_card(server):
    await server.gm("/weather set condition:Clear wind:5 lasts:3d")
    [post] = (await server.gm("/weather advance 1d")).public
    assert post.content == "⏳ 1 day later"
    [card] = post.embeds
    assert "Clear" in card.title


async def test_after_a_day_what_mattered_follows_the_card(server):
    await server.gm("/weather set condition:Clear wind:5 lasts:3d")
    await server.gm("/weather set condition:Hurricane starts:2h lasts:6h")
    [post] = (await server.gm("/weather advance 1d")).public
    card, meanwhile = post.embeds
    assert "Clear" in card.title
    assert meanwhile.description == "**Yesterday** Hurricane 10:00–16:00"


async def test_a_long_run_leaves_out_no_kind_of_storm(server):
    storms = ["Gale", "Blizzard", "Heavy Blizzard", "Monsoon", "Tropical Storm"]
    storms += ["Sandstorm", "Thunderstorm", "Hailstorm"]
    await server.gm("/weather set condition:Clear wind:0 lasts:30d")
    for day, storm in enumerate(storms, start=1):
        await server.gm(f"/weather set condition:{storm} starts:{day}d lasts:1h")
    await server.confirm("/weather advance 20d")
    assert all(storm in server.last_post() for storm in storms)


async def test_two_weeks_are_listed_and_a_longer_run_dates_its_storms(server):
    await server.gm("/weather set condition:Clear wind:5 lasts:60d")
    await server.gm("/weather set condition:Gale starts:3 June lasts:2d")
    await server.gm("/weather set condition:Gale starts:10 June lasts:2h")
    listed = await server.gm("/weather advance 14d")
    assert all(f"\n{day} May" in listed.public_text for day in range(15, 29))
    assert "usual distance" not in listed
    await server.confirm("/weather advance 20d")
    assert "Gale 3 June and 10 June" in server.last_post()
