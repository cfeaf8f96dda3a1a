"""A round is as long as the campaign's game says, wherever a duration is typed."""

import pytest

ROUNDED_UP = "A round is 6 seconds, so 15 rounds is rounded up to 2 minutes."


@pytest.fixture
async def fifth(server):
    await server.gm("/campaign setup rules:5e")
    return server


@pytest.mark.parametrize(
    ("rules", "time"),
    [
        ("book", "08:10"),
        ("none", "08:10"),
        ("5e", "08:01"),
        ("pf1e", "08:01"),
        ("pf2e", "08:01"),
    ],
)
async def test_ten_rounds(server, rules, time):
    await server.gm(f"/campaign setup rules:{rules}")
    said = await server.gm("/weather advance 10 rounds")
    assert time in said
    assert ("so 10 rounds is 1 minute." in said) is (time == "08:01")


@pytest.mark.parametrize(
    ("typed", "time", "note"),
    [
        ("a round", "08:01", "so 1 round is rounded up to 1 minute."),
        ("11 rounds", "08:02", "so 11 rounds is rounded up to 2 minutes."),
        ("30 rounds", "08:03", "so 30 rounds is 3 minutes."),
        ("1 min 15 rounds", "08:03", ROUNDED_UP),
        ("15 rounds before noon", "11:58", ROUNDED_UP),
    ],
)
async def test_part_of_a_minute_is_a_whole_one(fifth, typed, time, note):
    said = await fifth.gm(f"/weather advance {typed}")
    assert time in said
    assert note in said


@pytest.mark.parametrize("condition", ["Gale", "Quicksand"])
async def test_set_weather_and_hazards_start_and_last_by_rounds(fifth, condition):
    said = await fifth.gm(
        f"/weather set condition:{condition} starts:50 rounds lasts:15 rounds"
    )
    assert "08:05, for 2 minutes" in said
    assert ROUNDED_UP in said


async def test_tracks_are_so_many_rounds_old(fifth):
    said = await fifth.player("/weather effects tracks:15 rounds")
    assert "Tracks 2 minutes old" in said
    assert ROUNDED_UP in said


async def test_a_suggestion_shows_where_rounds_lead(fifth):
    offered = await fifth.suggest("weather advance", "duration", typed="15 rou")
    assert offered["15 rounds"].endswith("08:02")


@pytest.mark.parametrize(
    ("line", "time"), [(b"", "08:12"), (b"round_seconds = 10", "08:02")]
)
async def test_a_gms_own_rules_have_a_minute_unless_they_say(fifth, line, time):
    await fifth.gm("/campaign tables", file=("own.toml", b'game = "Ours"\n' + line))
    assert time in await fifth.gm("/weather advance 12 rounds")
