"""`/weather invent`, and its inventions in every other command."""

import pytest

from engine.common import limits
from engine.common.files.data_files import standard_file
from engine.systems.table_files import SYSTEMS

STORM = "/weather invent Mana Storm condition:Thunderstorm effect:Each spell surges"


async def hourly(server, column="condition", options="days:10"):
    return [hour[column] for hour in await server.almanac(f"{options} step:hour")]


async def test_the_reply_says_how_it_was_read_and_when_it_comes(server):
    said = await server.gm(f"{STORM} when:June nights every:1d lasts:3h")
    assert said.private
    assert "Behaves as Thunderstorm, which is severe" in said
    assert "in June, and by night; every such day, for 3 hours" in said
    assert "Next 1 June 2023" in said
    assert "times a year" in said


async def test_how_often_it_comes_in_a_year(server):
    said = await server.gm("/weather invent Haze when:June, September")
    assert "Next 1 June 2023, 00:00 · on about 60 days a year" in said


async def test_times_that_run_together_are_each_counted(server):
    said = await server.gm("/weather invent Haze every:1d lasts:2d")
    assert "about 365 times a year" in said


async def test_with_nothing_it_lists_them(server):
    assert "None yet" in await server.gm("/weather invent")
    await server.gm(STORM)
    await server.gm("/weather invent Aurora when:night, clear")
    said = await server.gm("/weather invent")
    assert "Mana Storm Thunderstorm · only when you set it" in said
    assert "Aurora by night, and when the weather is clear" in said


@pytest.mark.parametrize("system", SYSTEMS)
async def test_it_is_called_by_its_name_everywhere(server, system):
    await server.gm(f"/campaign setup system:{system}")
    await server.gm(f"{STORM} when:always text:The sky is violet.")
    card = await server.today()
    for words in ("Mana Storm", "The sky is violet.", "Effect Each spell surges"):
        assert words in card
    assert set(await hourly(server)) == {"Mana Storm"}
    assert "Mana Storm all day" in await server.gm("/weather advance 3d")
    assert "Each spell surges" in await server.player("/weather effects")
    assert "still going" in await server.player("/weather find weather:mana storm")
    assert "Mana Storm 00:00–midnight" in await server.gm("/weather why")
    history = await server.player("/weather history")
    assert "Mana Storm" in history.public[0].attachments[0].description
    assert "hunderstorm" not in history


async def test_it_has_its_conditions_effects_and_severity(server):
    await server.gm("/weather set condition:Thunderstorm wind:9")
    [move] = [line for line in (await server.today()).split("\n") if "Lost" in line]
    await server.gm("/weather undo")
    await server.gm("/weather set condition:Clear lasts:2h")
    await server.gm(f"{STORM} when:always")
    stopped = await server.gm("/weather advance 1d stop:True")
    assert "Stopped early: Mana Storm" in stopped
    assert move in await server.today()


async def test_with_no_condition_the_natural_weather_goes_on(server):
    natural = await server.almanac()
    await server.gm("/weather invent Blood rain when:rain")
    days = await server.almanac()
    assert "Blood rain" in str(days)
    assert "Rainstorm" not in str(days)
    for day in (*natural, *days):
        del day["conditions"]
    assert days == natural


async def test_gloom_leaves_the_rain(server):
    natural = await hourly(server)
    await server.gm("/weather invent Gloom condition:Cloudy when:clear, partly cloudy")
    fair = ("Clear", "Partly Cloudy")
    assert await hourly(server) == ["Gloom" if n in fair else n for n in natural]


async def test_a_phase_lasts_the_days_on_which_the_card_names_it(server):
    await server.gm("/weather invent Howl when:full moon")
    days = await server.almanac("days:70")
    assert [day["conditions"] == "Howl" for day in days] == [
        day["moons"].endswith("full") for day in days
    ]


@pytest.mark.parametrize("how", ["invent Rime when:always", "set condition:Rime"])
async def test_it_takes_the_air_as_it_is(server, how):
    await server.gm("/campaign setup shift:-80F")
    await server.gm("/weather invent Rime condition:Light Fog")
    air = await hourly(server, "temperature_f")
    await server.gm(f"/weather {how}")
    assert await hourly(server, "temperature_f") == air
    await server.gm("/weather set shift:-5F")
    assert "Rime" in await server.today()
    assert "See " in await server.today()


async def test_the_ground_follows_it(server):
    await server.gm("/campaign setup shift:-70F")
    natural = await server.almanac("days:3")
    await server.gm("/weather invent Veil condition:Heavy Snowstorm when:always")
    deepest = (await server.almanac("days:3"))[-1]["snow_depth_in"]
    assert float(deepest) > float(natural[-1]["snow_depth_in"]) + 12


async def test_what_is_set_lies_on_top(server):
    await server.gm(f"{STORM} when:always")
    await server.gm("/weather set condition:Clear lasts:2h")
    assert "Mana Storm ·" not in await server.today()
    assert "Each spell" not in await server.today()
    assert (await hourly(server))[7:11] == ["Mana Storm", *2 * ["Clear"], "Mana Storm"]


async def test_a_rules_file_can_name_it(server, tmp_path):
    rules = standard_file("rules/5e") + (
        '[[rules]]\nname = "surge"\nwhen = [{ named = ["mana storm"] }]\n'
        '[[rules.effects]]\ntopic = "combat"\nbrief = "roll d100"\ntext = "Roll."\n'
    )
    (tmp_path / "rules.toml").write_text(rules, encoding="utf-8")
    await server.gm(f"/campaign tables file:{tmp_path / 'rules.toml'}")
    assert "roll d100" not in await server.today()
    await server.gm("/weather invent Mana Storm when:always")
    assert "surge: roll d100" in await server.today()


async def test_the_same_name_changes_what_is_given_from_now_on(server):
    await server.gm(f"{STORM} every:1d lasts:2d text:Violet.")
    await server.gm("/weather advance 2d")
    yesterday = await server.history("yesterday")
    said = await server.gm("/weather invent mana storm condition:none text:none")
    assert "Behaves as the natural weather" in said
    assert "every day, for 2 days" in said
    card = await server.today()
    assert "Mana Storm" in card
    assert "Violet." not in card
    assert "Each spell surges" in card
    assert await server.history("yesterday") == yesterday


async def test_a_change_reaches_what_is_set_for_later(server):
    await server.gm(STORM)
    await server.gm("/weather set condition:Mana Storm lasts:3d")
    await server.gm("/weather advance 1d")
    first_day = await server.history("yesterday")
    await server.gm("/weather invent Mana Storm condition:Heavy Fog effect:Mute")
    assert "🌫️ Mana Storm" in await server.today()
    assert "Effect Mute" in await server.today()
    assert await server.history("yesterday") == first_day


async def test_the_past_outlasts_new_dice_a_new_calendar_and_a_backup(server, tmp_path):
    await server.gm(f"{STORM} when:May every:2d")
    await server.gm("/weather advance 6d")
    past = await server.history()
    assert "Mana Storm" in past
    await server.gm("/weather reroll")
    said = await server.gm("/campaign calendar preset:harptos")
    assert "lacks a month or moon that you gave for Mana Storm" in said
    assert "this calendar has no May" in await server.gm("/weather invent")
    await server.gm("/campaign calendar preset:gregorian")
    await server.gm("/campaign setup date:21 May 2023")
    (tmp_path / "backup.gz").write_bytes(await server.download("/campaign export"))
    await server.confirm(f"/campaign import file:{tmp_path / 'backup.gz'}")
    assert await server.history() == past


async def test_unset_retires_it_only_by_its_whole_name(server):
    await server.gm(f"{STORM} when:always")
    await server.gm("/weather advance 1d")
    for line in ("/weather unset", "/weather unset mana"):
        assert (await server.attempt(line)).refused
    assert "come no more" in await server.gm("/weather unset mana storm")
    assert "Mana Storm" not in await server.today()
    assert "Mana Storm" in await server.history()
    await server.gm("/weather undo")
    assert "Mana Storm" in await server.today()


async def test_unset_first_lifts_one_that_is_set(server):
    await server.gm(STORM)
    await server.gm("/weather set condition:mana")
    assert "Retire Mana Storm" in await server.suggest("weather unset", "override")
    assert "still invented" in await server.gm("/weather unset Mana Storm")
    assert "come no more" in await server.gm("/weather unset Mana Storm")


async def test_it_is_in_one_region_or_all_and_goes_with_its_region(server):
    await server.gm("/region add Moor")
    await server.gm("/weather invent Murk when:always region:Moor")
    await server.gm("/weather invent Glow when:night region:all")
    await server.gm("/region add Isle system:earth")
    assert set(await hourly(server, options="region:Moor")) == {"Murk", "Glow"}
    for region in ("Plains", "Isle"):
        names = await hourly(server, options=f"region:{region}")
        assert "Glow" in names
        assert "Murk" not in names
    await server.gm("/region remove Moor")
    assert "Murk" not in await server.gm("/weather invent")


async def test_a_campaign_holds_so_many(server):
    for number in range(limits.INVENTIONS):
        await server.gm(f"/weather invent Wonder {number}")
    assert "can have 25 inventions" in await server.attempt("/weather invent More")
    await server.gm("/weather invent Wonder 3 text:It can still change.")


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ("when:night", "Give it a name"),
        ("name:X condition:Plasma", "There is no “Plasma”"),
        ("name:X condition:Earthquake", "There is no “Earthquake”"),
        ("name:X when:nihgt", "“nihgt”"),
        ("name:X every:2h", "as often as every day"),
        ("name:X every:soon", "how often"),
        ("name:X lasts:3h", "Give every"),
        ("name:X every:2d lasts:8d", "to 7 days"),
        ("name:X region:Nowhere", "no region called"),
        ("name:earthquake", "secret hazard"),
    ],
)
async def test_bad_options_are_refused_with_their_cause(server, options, reason):
    said = await server.attempt(f"/weather invent {options}")
    assert said.refused
    assert reason in said
    assert "None yet" in await server.gm("/weather invent")


async def test_a_name_stays_text(server):
    await server.gm("/weather invent when:always", name="=*Doom* @everyone")
    assert "=*Doom* @everyone" in await server.today()
    assert set(await hourly(server)) == {"'=*Doom* @everyone"}


# Secrets


async def all_that_a_player_gets(server):
    lines = ["today", "today region:Moor", "effects", "history", "outlook"]
    lines += ["find weather:Mana Storm", "find weather:storm"]
    said = [(await server.player(f"/weather {line}")).text for line in lines]
    who = server.playground.player
    return said, await server.suggest("weather find", "weather", who=who)


async def test_players_get_no_hint_of_one_that_they_have_not_met(server):
    await server.gm("/campaign setup outlook:True")
    await server.gm("/region add Moor")
    await server.gm("/weather invent Gloom condition:Cloudy when:always")
    await server.gm("/weather advance 1d")
    before = await all_that_a_player_gets(server)
    for line in (f"{STORM} when:dusk", "/weather invent Murk when:always region:Moor"):
        said = await server.gm(line)
        assert not said.with_button("Show")
    await server.gm("/weather set condition:Mana Storm region:Moor")
    assert await all_that_a_player_gets(server) == before
    assert (await server.player("/weather invent")).refused


async def test_once_they_have_met_it_the_card_says_that_it_is_coming(server):
    await server.gm("/campaign setup sun:12h")
    await server.gm(f"{STORM} when:dusk")
    assert "Mana Storm" not in await server.today()
    assert "Mana Storm 17:00–19:00" in await server.gm("/weather advance 1d")
    assert "Mana Storm 17:00–19:00" in await server.today()


async def test_they_have_not_met_one_that_came_before_play_began(server):
    await server.gm("/campaign setup sun:12h")  # so dawn is over by 08:00
    said = await server.gm(f"{STORM} when:dawn, dusk")
    assert "Players get no hint" in said
    assert "Mana Storm" not in await server.today()
    assert "Mana Storm" not in await server.gm("/weather advance 1h")


async def test_one_partys_meeting_tells_another_nothing(server):
    scouts = await server.channel("scouts")
    await server.gm(f"{STORM} when:dusk")
    await server.gm("/party add Scouts", scouts)
    await server.gm("/weather advance 2d", scouts)
    assert "Mana Storm" in await server.today(scouts)
    assert "Mana Storm" not in await server.today()


async def test_a_bulletin_names_only_those_that_have_been_met(server):
    await server.gm("/region add Moor")
    await server.gm("/weather invent Murk when:always region:Moor")
    await server.gm("/weather invent Gloom when:always")
    await server.gm("/campaign realtime at:13:00 timezone:UTC")
    await server.wait_until("2023-05-15T13:00:00+00:00")
    assert "Gloom" in server.last_post()
    assert "Murk" not in server.last_post()


async def test_inventing_one_leaves_anothers_forecast_alone(server):
    await server.gm("/weather invent Long condition:Light Fog every:4d lasts:6d")
    await server.gm("/weather advance 9d")
    await server.gm("/weather reroll")
    forecast = await hourly(server)
    await server.gm("/weather invent Unrelated when:January")
    assert await hourly(server) == forecast


async def test_it_can_come_at_a_festival(server, tmp_path):
    calendar = standard_file("calendars/gregorian").partition("festivals")[0]
    calendar += 'festivals = [{ name = "Lantern Eve", month = "May", day = 20 }]'
    (tmp_path / "calendar.toml").write_text(calendar, encoding="utf-8")
    await server.gm(f"/campaign calendar file:{tmp_path / 'calendar.toml'}")
    said = await server.gm("/weather invent Glow when:lantern eve, June")
    assert "in June or on Lantern Eve" in said
    days = await server.almanac("days:18")
    assert [day["day"] for day in days if day["conditions"] == "Glow"] == ["20", "1"]

    assert "🎉 Lantern Eve" in (await server.gm("/weather advance 5d")).public_text
    assert "🎉 Lantern Eve" in await server.today()
    await server.gm("/weather undo")
    assert "🎉 Lantern Eve" in (await server.gm("/weather advance 8d")).public_text
    assert "🎉" not in await server.today()
