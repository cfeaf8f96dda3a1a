"""One party, one region: the commands of an ordinary game."""

import io
import re

import pytest
from PIL import Image

from cogs.reply import Reply
from engine.common.errors import Refusal
from engine.systems.table_files import SYSTEMS
from tests.support.server import Said, labels, text_of


async def test_a_new_server_has_a_card_with_five_buttons_that_outlive_a_restart(server):
    card = await server.player("/weather today")
    assert "Plains · Monday 15 May 2023, 08:00" in card and not card.private
    assert labels(card.public[0]) == [
        "Movement",
        "Vision",
        "Tracking",
        "Getting lost",
        "Combat",
    ]
    await server.restart()
    assert (await server.gm("/weather today")).text == card.text
    for label in labels(card.public[0]):
        answer = await server.click(card, label, server.table.player)
        assert answer.private and label in answer.text.split("\n")[0]
    assert (await server.player("/weather today private:true")).private


async def test_an_advance_is_one_public_reply_and_a_private_panel(server):
    said = await server.gm("/weather advance 3d")
    [public], panel = said.public, said.messages[-1]
    assert "3 days later" in text_of(public) and all(
        f"{day} May" in text_of(public) for day in (15, 16, 17)
    )
    assert (
        text_of(public).endswith(await server.today())
        and "18 May 2023, 08:00" in await server.today()
    )
    assert panel.ephemeral and labels(panel)[:5] == [
        "+1 hour",
        "Dusk",
        "+1 day",
        "Forecast",
        "Undo",
    ]


async def test_a_game_can_be_run_from_the_panel(server):
    first = await server.gm("/weather advance 1h")
    said = await server.click(await server.click(first, "+1 hour"), "+1 day")
    assert "16 May 2023, 10:00" in await server.today()
    said = await server.click(said, "Dusk")
    assert re.search(
        r"2023, (\d\d:\d\d).*sunset \1", await server.today(), re.DOTALL
    ) and said.with_button("Dawn")
    assert "Forecast for Plains" in await server.click(said, "Forecast")
    assert "Undid an advance" in await server.click(said, "Undo")
    assert (
        "moved on" in await server.click(first, "+1 day")
        and "16 May 2023, 10:00" in await server.today()
    )


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("/weather advance 3", "3d for days"),
        ("/weather advance 3m", "minutes or months"),
        ("/weather advance 0h", "no later than now"),
        ("/weather advance 3661d", "3,660 days"),
        ("/weather advance 999999999 years", "3,660 days"),
        ("/weather set", "Give a condition"),
        ("/weather set condition:fog", "Heavy Fog or Light Fog"),
        ("/weather set condition:Earthquake", "There is no"),
        ("/weather set wind:-5", "out of range"),
        ("/weather set wind:5 starts:1 May 2023", "has been played"),
        ("/weather set wind:5 lasts:2 years", "366 days"),
        ("/weather unset", "No weather is set"),
        ("/weather undo", "nothing to undo"),
        ("/weather history tomorrow", "has not been played"),
        ("/weather outlook", "A GM can turn it on"),
        ("/weather effects tracks:31d", "30 days"),
        ("/weather almanac days:367 step:hour", "366 days"),
        ("/weather today region:Atlantis", "Try Plains"),
        ("/windchill cold 15", "like 20°F"),
        ("/campaign setup terrain:desert latitude:91", "up to 90"),
        ("/campaign setup units:metric date:31 June", "June has 30 days"),
        (f"/campaign setup name:{'x' * 61}", "60 characters"),
        ("/campaign setup system:province province:Narnia", "Heartland"),
        ("/campaign realtime at:08:00", "time zone"),
        ("/campaign realtime at:08:00 timezone:EST", "America/New_York"),
        ("/campaign tables reset:true", "already the standard"),
        ("/region remove Plains", "/party move"),
        ("/region add plains", "already a region"),
        ("/party remove", "the last"),
    ],
)
async def test_bad_input_gets_a_private_reason_and_changes_nothing(
    server, line, reason
):
    await server.today()
    before = await server.campaign()
    said = await server.attempt(line)
    assert said.refused and reason in said
    assert await server.campaign() == before


async def test_an_unexpected_error_is_logged_and_answered_politely_from_buttons_too(
    server, monkeypatch, caplog
):
    card = await server.player("/weather today")
    monkeypatch.setattr("cogs.render.public.effects._topic_embed", lambda *_: 1 / 0)
    player = server.table.player
    for result in (
        await player.slash(server.general, "weather effects"),
        await player.click(card.public[0], label="Vision"),
    ):
        assert result.response.ephemeral and "went wrong on my side" in text_of(
            result.response
        )
    assert caplog.text.count("ZeroDivisionError") == 2


async def test_slow_work_is_deferred_in_private_and_still_reaches_the_right_people(
    server, monkeypatch
):
    async def already_late(answer):  # simcord holds timers back until the work is done
        await enter(answer)
        answer._defer()
        return answer

    enter = Reply.__aenter__
    monkeypatch.setattr(Reply, "__aenter__", already_late)
    result = await server.table.gm.slash(
        server.general, "weather advance", duration="3d"
    )
    assert result.response.ephemeral and "3 days later" in text_of(
        Said(result).public[0]
    )
    assert (await server.attempt("/weather advance soon")).refused


@pytest.mark.parametrize("fails", [False, True])
async def test_a_slow_advance_holds_its_reply_in_public_but_an_error_stays_private(
    server, monkeypatch, fails
):
    def then_late(answer):
        expect(answer)
        answer._defer()
        if fails:
            raise Refusal("The disk is full.")

    expect = Reply._expect_announcement
    monkeypatch.setattr(Reply, "_expect_announcement", then_late)
    first, second = (await server.attempt("/weather advance 3d")).messages
    assert not first.ephemeral and second.ephemeral
    assert ("3 days later" in text_of(first), "disk is full" in text_of(second)) == (
        not fails,
        fails,
    )


async def test_windchill(server):
    said = await server.player("/windchill 20 15")
    assert (
        "Feels like −6°F" in said
        and "20°F in a wind of 15 mph" in said
        and "formula gives 6°F" in said
    )
    assert "Feels like −21°C" in await server.player("/windchill -7 24 units:metric")
    assert "off the chart" in await server.player("/windchill -40 20")
    assert "No wind chill" in await server.player("/windchill 70 20")
    direct = await server.table.player.user.slash(
        "windchill", temperature="20", wind="15"
    )
    assert "−6°F" in Said(direct)


async def test_effects_and_carpet(server):
    await server.gm("/weather set condition:Light Fog wind:50")
    said = await server.player("/weather effects pace:24 sight:60 tracks:5h")
    assert (
        len(said.public[0].embeds) == 5
        and "you see 15 ft" in said
        and "¼ range, −3 to hit" in said
    )
    assert len((await server.player("/weather effects lost")).public[0].embeds) == 1
    assert "42% chance" in await server.player("/weather carpet 30 180")


async def test_a_long_advance_asks_first_and_confirm_acts_once(server):
    assert (await server.gm("/weather advance 14d")).public
    asked = await server.gm("/weather advance 15d")
    assert (
        asked.private
        and "13 June 2023, 08:00" in asked
        and "29 May" in await server.today()
    )
    assert (await server.click(asked, "Confirm")).public
    assert (
        "moved on" in await server.click(asked, "Confirm")
        and "13 June" in await server.today()
    )


async def test_confirm_does_nothing_once_the_campaign_has_moved_on_or_the_role_is_lost(
    server,
):
    role = server.guild.create_role("Referees")
    referee = server.guild.add_member(server.env.create_user("Referee"), roles=[role])
    await server.gm("/campaign gm", role=role)
    asked = await server.run(referee, "/weather advance 30d")
    await server.gm("/weather reroll")
    assert "moved on" in await server.click(asked, "Confirm", referee)
    asked = await server.run(referee, "/weather advance 30d")
    await server.gm("/campaign gm")
    assert (
        "Only a GM" in await server.click(asked, "Confirm", referee)
        and "15 May" in await server.today()
    )


async def test_a_gm_by_role_cannot_change_who_is_a_gm(server):
    role = server.guild.create_role("Referees")
    referee = server.guild.add_member(server.env.create_user("Referee"), roles=[role])
    await server.gm("/campaign gm", role=role)
    assert "Manage Server" in await server.run(referee, "/campaign gm")
    assert "Manage Server" in await server.run(referee, "/weather undo")
    assert "everyone" in await server.attempt(
        "/campaign gm", role=server.guild.default_role
    )


@pytest.mark.parametrize("system", SYSTEMS)
async def test_the_forecast_comes_true_and_undo_then_advance_repeats(server, system):
    await server.gm(f"/campaign setup system:{system}")
    forecast, hours = (
        await server.gm("/weather forecast"),
        await server.almanac("days:10 step:hour"),
    )
    lines = [
        line
        for line in forecast.text.split("\n")
        if re.match(r"1[6-9] May|20 May", line)
    ]
    advanced = await server.gm("/weather advance 6d")
    announced = text_of(advanced.public[0])
    assert (
        forecast.private and len(lines) == 5 and all(line in advanced for line in lines)
    )
    history = await server.player("/weather history")
    assert all(line in history for line in lines)
    assert await server.almanac("days:4 step:hour") == hours[6 * 24 :]
    await server.gm("/weather undo")
    assert text_of((await server.gm("/weather advance 144h")).public[0]) == announced


@pytest.mark.parametrize("system", SYSTEMS)
async def test_every_system_works_with_the_other_commands(server, system):
    await server.gm(f"/campaign setup system:{system} outlook:true")
    condition = list(await server.suggest("weather set", "condition"))[-1]
    await server.gm("/weather set lasts:2d", condition=condition)
    assert condition in await server.gm("/weather advance 1d")
    assert " = " in await server.gm("/weather why") and "Likely" in await server.player(
        "/weather outlook"
    )
    assert ("borrowed" in await server.player("/weather effects")) == (
        system in ("province", "levels")
    )
    for line in (
        "/weather history",
        "/weather history yesterday",
        "/weather forecast days:14",
        "/campaign climate",
    ):
        said = await server.gm(line)
        [chart] = said.messages[0].attachments
        assert Image.open(
            io.BytesIO(await said.file())
        ).width > 700 and chart.description.startswith("Chart of")
    for line in (
        "/weather hazards",
        "/weather hazards roll:true",
        "/weather unset",
        "/weather reroll",
        "/weather help",
    ):
        assert (await server.gm(line)).private


async def test_nothing_appears_that_the_system_does_not_model(server):
    assert "ignores elevation" in await server.gm(
        "/campaign setup system:expedition elevation:900"
    )
    card = await server.player("/weather today")
    assert (
        "°F" not in card
        and "mph" not in card
        and labels(card.public[0]) == ["Movement", "Vision", "Combat"]
    )
    [row] = await server.almanac("days:1")
    assert (row["high_f"], row["wind_mph"]) == ("", "") and row["conditions"]
    assert "no temperature" in await server.attempt("/weather set temperature:0")


async def test_zero_is_a_temperature_and_an_override_keeps_to_its_hours(server):
    natural = await server.almanac("days:9 step:hour")
    await server.gm("/weather set temperature:0 wind:0")
    await server.gm("/weather set condition:blizzard starts:22 May 14:00 lasts:3h")
    assert "0°F · calm" in await server.today()
    changed = [
        (row["day"], int(row["hour"]))
        for row, old in zip(
            await server.almanac("days:9 step:hour"), natural, strict=True
        )
        if row != old
    ]
    assert changed == [("15", hour) for hour in range(8, 24)] + [
        ("22", hour) for hour in (14, 15, 16)
    ]
    assert "Set Blizzard from 22 May, 14:00, for 3 hours" in await server.gm(
        "/weather forecast"
    )
    assert "Several" in await server.attempt("/weather unset")
    for handle in await server.suggest("weather unset", "override"):
        await server.gm("/weather unset", override=handle)
    assert await server.almanac("days:9 step:hour") == natural


async def test_stop_halts_at_severe_weather(server):
    await server.gm("/weather set condition:Clear lasts:9d")
    await server.gm("/weather set condition:Hurricane starts:2d lasts:5h")
    assert "Stopped early: Hurricane" in await server.gm(
        "/weather advance 7d stop:true"
    )
    assert "17 May 2023, 08:00" in await server.today()


async def test_the_past_stays_through_a_reroll_and_changes_of_place_system_and_calendar(
    server,
):
    await server.gm("/weather advance 3d")
    future, past = (
        await server.almanac(),
        (await server.player("/weather history 16 May")).text,
    )
    await server.gm("/weather reroll")
    assert await server.almanac() != future
    await server.gm("/campaign setup system:levels latitude:80")
    assert (await server.player("/weather history 2 days ago")).text == past
    await server.gm("/campaign calendar preset:harptos")
    await server.gm("/campaign setup date:3rd of Nightal")
    assert (await server.player("/weather history 1 nightal")).text.split("\n")[
        1:-1
    ] == past.split("\n")[1:-1]


async def test_undo_goes_deep_across_a_restart_and_withdraws_each_reply(server):
    cards = []
    for _ in range(21):
        cards.append(await server.today())
        await server.gm("/weather advance 4d")
    await server.restart()
    for card in reversed(cards):
        said = await server.gm("/weather undo")
        assert (
            "an advance of 4 days" in said
            and f"<@{server.table.gm.id}>" in said
            and "withdrawn" in said
        )
        assert await server.today() == card
    assert not [
        message
        for message in server.posts(server.general)
        if "days later" in text_of(message)
    ]


async def test_undoing_someone_elses_change_asks_first(server):
    await server.gm("/weather advance 1d")
    other = await server.other_gm()
    asked = await server.run(other, "/weather undo")
    assert f"<@{server.table.gm.id}>" in asked and "16 May" in await server.today()
    await server.click(asked, "Confirm", other)
    assert "15 May" in await server.today()


async def test_setup_changes_only_what_is_given_and_offers_to_tame_a_wild_place(server):
    await server.gm(
        "/campaign setup name:Greyfang Pass terrain:mountains latitude:33S date:15 June 1492 14:00"
    )
    said = await server.gm("/campaign setup elevation:10,000 ft")
    assert (
        "mountains, 33°S" in said
        and "15 June 1492, 14:00" in said
        and "never drops below 50 mph" in said
    )
    assert "tamed on" in await server.click(said, "Use tamed")
    assert (
        "Wild" not in await server.gm("/campaign setup")
        and "Greyfang Pass" in await server.today()
    )


async def test_only_the_first_advance_of_a_campaign_that_skipped_setup_says_that_it_is_wild(
    server,
):
    assert (await server.gm("/weather advance 1d")).with_button("Use tamed")
    assert "Wild" not in await server.gm("/weather advance 1d")


async def test_almanac_columns(server):
    days, hours = (
        await server.almanac("days:2"),
        await server.almanac("days:2 step:hour"),
    )
    assert (
        " ".join(days[0])
        == "year month day high_f low_f wind_mph conditions sunrise sunset"
    )
    assert (
        " ".join(hours[0])
        == "year month day hour condition temperature_f wind_mph wind_from wind_chill_f"
    )
    assert (days[0]["month"], days[0]["sunrise"], days[0]["sunset"]) == (
        "May",
        "04:45",
        "19:10",
    )
    assert hours[13]["temperature_f"] == days[0]["high_f"] and len(hours) == 48


async def test_a_polar_day_has_words_and_no_times(server):
    await server.gm("/campaign setup latitude:80 date:21 June")
    assert (
        "midnight sun" in await server.today() and "sunrise" not in await server.today()
    )
    assert (await server.almanac("days:1"))[0]["sunrise"] == ""
    assert "18:00" in await server.gm("/weather advance dusk")


async def test_metric_is_complete(server):
    assert "1,200 m" in await server.gm(
        "/campaign setup units:metric terrain:mountains elevation:1200 outlook:true"
    )
    texts = [
        await server.gm(
            "/weather set condition:Heavy Blizzard temperature:-15 wind:90"
        ),
        await server.gm("/weather advance 5h"),
    ]
    assert "−15°C · wind 90 km/h" in texts[1]
    await server.gm("/weather set condition:Gale")
    for line in (
        "/weather effects pace:40 sight:18 tracks:2h",
        "/weather carpet 30 80",
        "/weather history",
        "/weather outlook",
        "/weather why",
        "/weather forecast",
        "/weather hazards roll:true",
        "/campaign climate",
        "/region list",
        "/windchill -5 30",
        "/weather set wind:9999",
    ):
        texts.append(await server.attempt(line))
    assert not re.findall(
        r"°F|\bmph|\d (?:ft|in|inches|miles|lb)\b",
        "\n".join(said.text for said in texts),
    )
    assert {"high_c", "wind_kmh"} <= set((await server.almanac())[0])


async def test_help_fits_the_reader(server):
    assert "/weather advance" in await server.gm(
        "/weather help"
    ) and "/weather advance" not in await server.player("/weather help")


async def test_autocomplete(server):
    await server.gm("/campaign calendar preset:greyhawk")
    await server.gm("/campaign setup date:1 Fireseek 591")
    assert (await server.suggest("weather advance", "duration", "3d"))[
        "3d"
    ] == "3d → 4 Fireseek 591 CY, 08:00"
    assert "3 hours" in await server.suggest("weather advance", "duration", "3")
    assert list(await server.suggest("campaign setup", "date", "5 readyr")) == [
        "5 readyr",
        "5 Ready'reat",
    ]
    assert "1 Growfest" in await server.suggest("weather set", "starts", "GROW")
    assert list(await server.suggest("campaign realtime", "timezone", "new york")) == [
        "America/New_York"
    ]
    assert len(await server.suggest("campaign realtime", "timezone")) == 25
    assert "Highlands" in await server.suggest("campaign setup", "province")
    await server.gm("/weather advance 5d")
    assert "2 Fireseek 591 CY" in await server.suggest(
        "weather history", "when", "2 fire", server.table.player
    )


async def test_history_keeps_the_terrain_that_it_was_played_in(server):
    await server.gm("/weather advance 2d")
    past = (await server.player("/weather history yesterday")).text
    await server.gm("/campaign setup terrain:desert")
    assert (
        await server.player("/weather history yesterday")
    ).text == past and "Plains" in past


async def test_a_flash_flood_that_is_set_has_its_rain_and_water(server):
    await server.gm("/weather set condition:Flash Flood lasts:6h")
    assert "Flash Flood with Heavy Rainstorm" in await server.gm("/weather advance 2h")
    assert "flood water 27 in deep" in await server.gm("/weather advance 90 min")


async def test_stop_halts_at_a_second_storm_soon_after_the_first(server):
    await server.gm("/weather set condition:Clear")
    await server.gm("/weather set condition:Thunderstorm lasts:1h")
    await server.gm("/weather set condition:Thunderstorm starts:3h lasts:1h")
    assert "3 hours later" in await server.gm("/weather advance 12h stop:true")
