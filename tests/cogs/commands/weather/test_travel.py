"""`/weather travel`. A campaign starts on 15 May at 08:00."""

import pytest

from tests.support.server import labels, text_of


@pytest.fixture
async def fair(server):
    """Dry, mild and still, with nothing underfoot, for two months."""
    await server.gm("/campaign setup terrain:steppe")
    await server.gm("/weather set condition:Clear temperature:60 wind:5 lasts:60d")


async def travel(server, options, button="Confirm"):
    return await server.click(await server.gm(f"/weather travel {options}"), button)


def news(server):
    return server.last_post()


# How long it takes


async def test_60_miles_at_24_a_day_ends_at_noon_on_the_third_day(server, fair):
    before = await server.campaign()
    preview = await server.gm("/weather travel 60 miles to:Targos")
    assert preview.private
    assert "Arrives 17 May 2023, 12:00" in preview
    assert await server.campaign() == before

    assert "17 May 2023, 12:00" in await server.click(preview, "Confirm")
    [post] = server.posts(server.general)
    for line in ("15 May, 24 miles", "16 May, 24 miles", "17 May, 12 miles"):
        assert line in text_of(post)
    assert "Targos, Steppe" in await server.today()

    await server.gm("/weather undo")
    assert await server.campaign() == before
    assert post not in server.posts(server.general)


async def test_a_day_at_half_speed_ends_it_at_16_00(server, fair):
    await server.gm("/weather set condition:Light Fog starts:tomorrow lasts:1d")
    await travel(server, "60")
    assert "17 May 2023, 16:00" in news(server)
    assert "16 May, 12 miles" in news(server)
    assert "slowed: light fog" in news(server)


@pytest.mark.parametrize(
    ("wait", "options", "arrival"),
    [
        ("22:00", "15", "16 May 2023, 03:00"),  # it fits, so it is made at once
        ("14:00", "24", "15 May 2023, 22:00"),
        ("14:00", "27", "16 May 2023, 13:00"),  # 12 miles by 18:00, then 15
        ("19:00", "27", "17 May 2023, 09:00"),
        ("05:00", "27", "17 May 2023, 09:00"),  # on 16 May, from 05:00 to 13:00
        ("09:00", "100 km pace:40 km", "17 May 2023, 12:00"),
        ("09:00", "10 hexes pace:4 hexes", "17 May 2023, 12:00"),
        ("09:00", "20 leagues", "17 May 2023, 12:00"),  # of 3 miles
        ("09:00", "32 by:mount", "15 May 2023, 17:00"),
        ("09:00", "6 by:sled", "15 May 2023, 17:00"),  # at a quarter, with no snow
    ],
)
async def test_when_it_arrives(server, fair, wait, options, arrival):
    await server.gm(f"/weather advance {wait}")
    assert f"Arrives {arrival}" in await server.gm(f"/weather travel {options}")


async def test_hours_since_midnight_count_across_trips(server, fair):
    await travel(server, "18")
    await server.gm("/weather advance 1h")
    assert "16 May 2023, 09:00" in await travel(server, "9")  # 6 today, and 3 more


@pytest.mark.parametrize(
    ("hours", "arrival"),
    [
        ("12", "16 May 2023, 16:00"),  # 36 and 24
        ("4 hours", "19 May 2023, 12:00"),
        ("20:00-04:00", "18 May 2023, 00:00"),
        ("8pm to 4am", "18 May 2023, 00:00"),
    ],
)
async def test_a_partys_own_hours(server, fair, hours, arrival):
    await server.gm(f"/party edit hours:{hours}")
    assert f"Arrives {arrival}" in await server.gm("/weather travel 60")


async def test_the_party_remembers_its_means_and_a_pace_for_each(server, fair):
    await travel(server, "3 by:mount pace:48")
    assert "Mounted, at 48 miles" in await server.gm("/weather travel 3")
    assert "On foot, at 24 miles" in await server.gm("/weather travel 3 by:foot")


async def test_the_card_and_the_effects_agree_with_the_journey(server, fair):
    await travel(server, "1 pace:32")
    await server.gm("/weather advance 08:00")
    await server.gm("/weather set condition:Light Fog lasts:4h")
    assert "16 May, 24 miles" in await server.gm("/weather travel 99")  # 8 and 16
    assert "today's march covers 24 miles, not 32 miles" in await server.today()
    effects = await server.player("/weather effects topic:movement")
    assert "Today, at 32 miles in fair weather: 24 miles" in effects


async def test_a_long_journey_is_summed_up_and_planned_for_90_days(server):
    preview = await server.gm("/weather travel 9000")
    assert "Not there in 90 days" in preview
    assert "wet days" in preview
    await server.click(preview, "Press on")
    assert "wet days" in news(server)
    assert "to go" in await server.today()


# Regions and towns


async def test_a_regions_weather_begins_half_way_and_history_follows(server, fair):
    await server.gm("/region add Fen")
    await server.gm(
        "/weather set condition:Cloudy wind:5 temperature:60 region:Fen lasts:9d"
    )
    await travel(server, "60 to:fen")
    day = await server.history("yesterday")
    assert "Steppe → Fen" in day
    assert "10:00–midnight ☁️ Cloudy" in day  # 30 miles is 10 hours


@pytest.mark.parametrize(
    ("answer", "place"), [("Yes", "Icewind Dale ·"), ("No", "Icewnd Dale, ")]
)
async def test_a_near_miss_of_a_regions_name_is_asked_about(
    server, fair, answer, place
):
    await server.gm("/region add Icewind Dale")
    question = await server.gm("/weather travel 1 to:Icewnd Dale")
    await server.click(await server.click(question, answer), "Confirm")
    assert place in await server.today()


async def test_the_longest_name_and_figures_fit_a_separate_campaigns_buttons(server):
    await server.gm("/campaign new Reach")
    town = "Inn: " + "x" * 55
    await server.gm("/region add Sea terrain:sea")
    options = "99999.9999 nmi pace:9999.12345 nmi by:ship heading:359.94"
    preview = await server.gm(f"/weather travel {options}", to=town)
    await server.click(preview, "One day")
    assert f"On the way to {town}" in await server.today()


async def test_players_never_get_a_hidden_regions_name(server, fair):
    await server.gm("/region add Lair hidden:true")
    await server.gm(
        "/weather set condition:Clear wind:5 temperature:60 region:Lair lasts:9d"
    )
    said = await travel(server, "60 to:Lair", "One day")
    assert "On the way to Lair, 36 miles to go" in said
    assert "On the way, 36 miles to go" in await server.today()
    await travel(server, "")
    seen = [*map(text_of, server.posts(server.general)), await server.history()]
    assert "Lair" not in str(seen)


# An unfinished journey


async def test_only_travel_covers_distance(server, fair):
    await travel(server, "60 to:Targos", "One day")
    panel = await server.gm("/weather advance 2d")
    card = await server.today()
    assert "On the way to Targos, 36 miles to go" in card
    await server.click(await server.click(panel, "Go on"), "Confirm")
    assert "19 May 2023, 10:00" in await server.today()  # 6, 24 and 6


@pytest.mark.parametrize("line", ["/weather travel off", "/party move Steppe"])
async def test_a_journey_can_be_ended(server, fair, line):
    await travel(server, "60", "One day")
    await server.gm(line)
    assert "to go" not in await server.today()
    assert "not on a journey" in await server.attempt("/weather travel")


async def test_a_region_that_a_party_is_bound_for_stays(server, fair):
    await server.gm("/region add Fen")
    await travel(server, "600 to:Fen", "One day")
    assert "distance: off" in await server.attempt("/region remove Fen")


async def test_a_journey_outlasts_a_backup_and_a_split(server, fair):
    await travel(server, "60 to:Targos", "One day")
    file = ("backup", await server.download("/campaign export"))
    await server.confirm("/campaign import", file=file)
    await server.gm("/party add Scouts", server.news)
    assert "36 miles to go" in await server.today(server.news)


async def test_an_old_preview_does_nothing(server, fair):
    preview = await server.gm("/weather travel 60")
    await server.gm("/weather advance 1h")
    assert "moved on" in await server.click(preview, "Confirm")


# Halts


async def test_it_halts_for_severe_weather_and_can_wait_it_out(server, fair):
    await server.gm("/weather set condition:Thunderstorm starts:1d 2h lasts:3h")
    preview = await server.gm("/weather travel 60")
    assert "Confirm halts 16 May 2023, 10:00, for Thunderstorm" in preview
    halted = await server.click(preview, "Confirm")
    assert "30 miles to go" in await server.today()

    waited = await server.click(halted, "Wait it out")
    assert "16 May 2023, 13:00" in waited
    # Five hours are left before 18:00.
    assert "Arrives 17 May 2023, 13:00" in await server.click(waited, "Go on")


async def test_after_a_halt_in_the_night_it_goes_on_at_08_00(server, fair):
    await server.gm("/weather set condition:Thunderstorm starts:18h lasts:10 min")
    assert "16 May 2023, 02:00" in await travel(server, "60")
    assert "Arrives 17 May 2023, 12:00" in await server.gm("/weather travel")


@pytest.mark.parametrize(
    ("lasts", "arrival"),
    [
        ("8h", "17 May 2023, 13:00"),  # until 23:00; then 24 miles, and 15
        ("10h", "17 May 2023, 13:00"),
        ("34h", "18 May 2023, 13:00"),
    ],
)
async def test_after_a_wait_into_the_small_hours_it_goes_on_at_08_00(
    server, fair, lasts, arrival
):
    await server.gm(f"/weather set wind:45 starts:7h lasts:{lasts}")
    await server.click(await travel(server, "60"), "Wait it out")
    await server.gm("/weather set condition:Light Fog lasts:7h")  # as they sleep
    assert f"Arrives {arrival}" in await server.gm("/weather travel")


async def test_a_hazard_halts_it_and_players_are_not_told_why(server, fair):
    await server.gm("/weather set condition:Earthquake starts:3h")
    assert "Stopped early: Earthquake" in await travel(server, "60")
    assert "51 miles to go" in news(server)
    assert "quake" not in news(server).lower()


async def test_it_halts_on_coming_to_a_region_where_a_hazard_has_begun(server, fair):
    await server.gm("/region add Fen")
    await server.gm(
        "/weather set condition:Clear wind:5 temperature:60 region:Fen lasts:9d"
    )
    await server.gm("/weather set condition:Quicksand region:Fen lasts:2d")
    halted = await travel(server, "60 to:Fen")
    assert "16 May 2023, 10:00" in halted  # 30 miles is 10 hours
    assert "Stopped early: Quicksand" in halted
    assert "It is over by 17 May 2023, 08:00" in halted
    assert "quicksand" not in news(server).lower()


@pytest.fixture
async def thaw(server):
    """Deep snow that begins to melt on 18 May, and will close the fords for days."""
    await server.gm("/weather set condition:Heavy Snowstorm temperature:15 lasts:3d")
    await server.gm("/weather advance 3d")
    await server.gm("/weather set condition:Clear temperature:58 wind:5 lasts:30d")


async def test_it_halts_when_the_fords_close(server, thaw):
    halted = await travel(server, "300")
    assert "Stopped early: closed fords" in halted
    assert "fords closed" in await server.today()
    await server.click(halted, "Wait it out")
    assert "fords closed" not in await server.today()


@pytest.mark.parametrize("hour", [0, 12])
async def test_a_wait_is_not_for_fords_that_they_were_braving(server, thaw, hour):
    await travel(server, "300")
    await server.gm(
        f"/weather set condition:Thunderstorm starts:21 May {hour:02}:00 lasts:1h"
    )
    halted = await travel(server, "")
    assert "fords closed" in await server.today()
    assert f"It is over by 21 May 2023, {hour + 1:02}:00" in halted


@pytest.mark.parametrize("braved", ["wind:45", "condition:Quicksand"])
async def test_a_wait_is_not_for_a_gale_or_a_hazard_that_they_set_out_in(
    server, fair, braved
):
    await server.gm(f"/weather set {braved} lasts:9d")
    await server.gm("/weather set condition:Earthquake starts:3h lasts:1h")
    assert "It is over by 15 May 2023, 12:00" in await travel(server, "60")


async def test_a_wait_names_what_outlasts_the_cause_of_the_halt(server, fair):
    await server.gm("/weather set condition:Earthquake starts:3h lasts:1h")
    await server.gm("/weather set condition:Thunderstorm starts:4h lasts:2h")
    halted = await travel(server, "60")
    assert "takes until 15 May 2023, 14:00, for Thunderstorm" in halted


async def test_deadly_cold_halts_only_a_party_with_no_gear(server, fair):
    await server.gm("/campaign setup rules:pf1e")
    await server.gm("/weather set temperature:-5 starts:18h lasts:9h")
    assert "halts 16 May 2023, 08:00, for severe cold" in await server.gm(
        "/weather travel 60"
    )
    await travel(server, "60")
    preview = await server.gm("/weather travel")
    assert "Too deadly to set out" in preview
    assert "16 May 2023, 11:00" in await server.click(preview, "Confirm, and wait")

    await server.gm("/weather undo")
    await server.gm("/party edit gear:cold")
    assert labels((await server.gm("/weather travel")).messages[0])[0] == "Confirm"


# Ships


async def test_a_ship_sails_all_day_and_lands_in_its_region(server):
    await server.gm("/campaign setup terrain:sea rules:5e")
    await server.gm("/region add Port terrain:coast")
    await server.gm("/weather set condition:Clear wind:10 temperature:60 lasts:9d")
    assert "needs a course" in await server.attempt("/weather travel 96")
    await travel(server, "96 to:Port heading:NE", "One day")
    assert "Sea ·" in await server.today()
    await travel(server, "")
    assert "Port · Wednesday 17 May 2023, 08:00" in await server.today()


async def test_a_ship_is_told_of_no_fords(server, thaw):
    assert "fords closed" in await server.gm("/weather travel 100")
    assert "fords" not in await server.gm("/weather travel 300 heading:N pace:72")


async def test_a_long_voyage_says_why_it_was_slow(server):
    await server.gm("/campaign setup terrain:sea")
    await server.gm("/weather set condition:Clear wind:0 lasts:99d")
    # From 08:00, 90 days touch 91 dates.
    assert "Slowed on 91 days: becalmed" in await server.gm(
        "/weather travel 10 heading:N"
    )


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ("", "give a distance"),
        ("far", "can't read “far”"),
        ("0", "out of range"),
        ("10 hexes", "pace: 4 hexes"),
        ("10 by:cart heading:N", "Only a ship"),
        ("10 to:Deep", "Deep is at sea"),
        ("10 by:ship heading:up", "as a heading"),
    ],
)
async def test_what_cannot_be_done_is_refused(server, options, reason):
    await server.gm("/region add Deep terrain:sea")
    said = await server.attempt(f"/weather travel {options}")
    assert said.refused
    assert reason in said


async def test_each_day_names_the_check_for_getting_lost(server, fair):
    await server.gm("/campaign setup rules:5e")
    await server.gm("/weather set condition:Heavy Fog wind:2 starts:1d lasts:2h")
    await travel(server, "60")
    assert news(server).count("disadvantage to navigate (DC 5)") == 1
