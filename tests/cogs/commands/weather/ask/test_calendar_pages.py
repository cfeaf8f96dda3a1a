"""`/weather calendar`: the month as a picture, with what the party has lived."""

import io

import pytest
from matplotlib.image import imread

from engine.systems.table_files import SYSTEMS
from tests.support.server import labels, open_server, raw_text

# The moon is full at noon on the 3rd of Thaw, and so new on the 17th.
FEASTS = """
name = "Feasts"
year = 300
week = 10
months = [
  { name = "Thaw", days = 30, holidays = [{ name = "Year Day", after = 10 }] },
  { name = "Midwinter", days = 1, festival = true, outside_week = true },
  { name = "Seed", days = 30 },
  { name = "Revels", days = 5, festival = true },
  { name = "Last", days = 30 },
]
moons = [
  { name = "Luna", cycle = 28, phase = "full", year = 300, month = "Thaw", day = 3.5 },
]
festivals = [{ name = "Longnight", month = "Thaw", day = 20, days = 3 }]
"""


def one_month(*, week=7, days=30, moons=0, name="Thaw"):
    """A calendar's text. Its moons are full a day apart, from the 1st."""
    weekdays = [f"{name[:50]} {number}" for number in range(week)]
    rows = [
        f'{{ name = "Moon {number}", cycle = 28, phase = "full", year = 300, '
        f'month = "{name}", day = {number}.5 }}'
        for number in range(1, moons + 1)
    ]
    return f"""
        name = "Plain"
        year = 300
        weekdays = {weekdays}
        months = [{{ name = "{name}", days = {days} }}]
        moons = [{", ".join(rows)}]
        festivals = [{{ name = "{name}", month = "{name}", day = 2 }}]
    """


async def use(server, calendar, date="5 Thaw 300"):
    await server.gm("/campaign calendar", file=("ours.toml", calendar.encode()))
    await server.gm("/campaign setup", date=date)


async def page(server, month=None):
    options = {"month": month} if month else {}
    return await server.player("/weather calendar", **options)


def title(said):
    return said.messages[0].embeds[0].title[2:]


def alt(said):
    [picture] = said.messages[0].attachments
    return picture.description


# What it shows


async def test_it_is_public_and_shows_the_present_month(server):
    said = await page(server)
    assert "Today Monday 15 May 2023" in said.public_text
    assert title(said) == "May 2023"
    # In 2023 the moon was full on 5 May, and new on the 19th.
    assert "full 5 · 🌑 new 19" in said
    assert labels(said.messages[0]) == ["◀ April", "June ▶", "GM: days ahead"]


async def test_it_has_the_weather_of_wherever_the_party_was(server):
    await server.gm("/region add Lair hidden:true")
    await server.gm("/weather advance midnight")
    await server.gm("/weather set condition:Blizzard lasts:9d")
    await server.gm("/weather set condition:Drizzle lasts:9d region:Lair")
    await server.gm("/weather advance 2d")
    await server.gm("/party move Lair")
    await server.gm("/weather advance 1d")
    said = await page(server)
    assert "Blizzard (severe) 16–17; Drizzle 18–19." in alt(said)
    assert "Lair" not in said.text + alt(said)


async def test_today_has_only_what_has_happened_so_far(server):
    await server.gm("/weather advance midnight")
    await server.gm("/weather set condition:Clear temperature:50 wind:5 lasts:2h")
    await server.gm("/weather set condition:Blizzard starts:2h")
    assert "Blizzard" not in alt(await page(server))
    await server.gm("/weather advance 3h")
    assert "Blizzard (severe) 16" in alt(await page(server))


@pytest.mark.parametrize("month", ["April", "June"])
async def test_a_month_that_has_not_been_lived_has_no_weather(server, month):
    assert "No day shows any weather" in alt(await page(server, month))


async def test_forgotten_days_have_no_weather(server):
    await server.confirm("/weather advance 200d")
    await server.confirm("/campaign forget")
    assert "No day shows any weather" in alt(await page(server, "May 2023"))


async def test_festivals_of_every_sort_and_moons_are_named(server):
    await use(server, FEASTS)
    said = await page(server)
    assert "Festivals Year Day 11 · Longnight 20–22 · Midwinter" in said
    assert "Luna 🌕 full 3, 31 · 🌑 new 17" in said
    assert "Year Day 11; Longnight 20–22; Midwinter" in alt(said)
    assert "Revels 1–5" in await page(server, "Revels")


async def test_a_festival_of_one_day_is_on_the_page_of_the_month_before(server):
    await use(server, FEASTS, date="Midwinter 300")
    said = await page(server)
    assert title(said) == "Thaw 300"
    assert said.with_button("Seed ▶")
    assert title(await page(server, "next month")) == "Seed 300"


async def test_each_of_twelve_moons_has_its_days(server):
    await use(server, one_month(days=28, moons=12))
    said = await page(server)
    for number in range(1, 13):
        assert f"Moon {number} 🌕 full {number} · 🌑 new {number + 14}" in said


async def test_an_invention_goes_by_its_name(server):
    await server.gm("/weather invent Ashfall condition:Drizzle when:always")
    await server.gm("/weather advance 2d")
    assert "Of note Ashfall" in await page(server)


async def test_temperatures_are_in_the_campaigns_units(server):
    await server.gm("/campaign setup units:metric")
    await server.gm("/weather set temperature:50F lasts:60d")
    said = await server.click(await page(server, "June"), "GM")
    assert "Temperatures: 10°C." in alt(said)


@pytest.mark.parametrize("system", SYSTEMS)
async def test_every_system_has_a_picture_even_with_no_sun(server, system):
    await server.gm(f"/campaign setup system:{system} sun:never")
    said = await server.click(await page(server), "GM")
    assert (await said.file()).startswith(b"\x89PNG")
    assert ("Temperatures" in alt(said)) == (system != "expedition")


@pytest.mark.parametrize(
    ("week", "days", "name"),
    [
        (1, 30, "$x^$ *Thaw* @everyone"),
        (5, 90, "霜月"),
        (7, 90, "ניסן"),
        (10, 90, "Thaw" * 15),
        (100, 5000, "Thaw"),
    ],
)
@pytest.mark.filterwarnings("error:Glyph")
async def test_any_calendar_fits_a_phone(server, week, days, name):
    await use(server, one_month(week=week, days=days, moons=3, name=name), f"5 {name}")
    said = await server.click(await page(server), "GM")
    height, width, _ = imread(io.BytesIO(await said.file())).shape
    assert height < 2.7 * width
    assert name in said
    assert name in alt(said)
    assert "@everyone" not in raw_text(said.messages[0])
    assert ("part 1 of" in said) == (days > 90)


# Naming a month


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("june", "June 2023"),
        ("Jan", "January 2023"),
        ("February 2024", "February 2024"),
        ("29 Feb 2024", "February 2024"),
        ("2024-02-29", "February 2024"),
        ("2024-02", "February 2024"),
        ("1999", "January 1999"),
        ("Next Month", "June 2023"),
        ("last month", "April 2023"),
        ("today", "May 2023"),
        ("29 Feb", "February 2024"),
        ("next May", "May 2024"),
        ("last May", "May 2022"),
        ("Halloween", "October 2023"),
        ("Halloween 1999", "October 1999"),
        ("last Halloween", "October 2022"),
        ("next New Year's Day", "January 2024"),
        ("Hallow", "October 2023"),
    ],
)
async def test_a_month_can_be_named_in_many_ways(server, typed, meant):
    assert title(await page(server, typed)) == meant


async def test_a_months_own_name_comes_before_any_other_meaning(server):
    await use(server, FEASTS, date="5 Seed 300")
    assert title(await page(server, "last")) == "Last 300"
    assert title(await page(server, "last month")) == "Thaw 300"


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("Smarch", "I can't read “Smarch” as a month"),
        ("New Year", "I can't read"),  # whose Eve and Day are in different months
        ("30 February", "February has 28 days in 2023"),
        ("2024-13", "this calendar has 12 months"),
        ("May 1000000", "out of range"),
    ],
)
async def test_a_month_that_cannot_be_read_is_refused(server, typed, cause):
    said = await page(server, typed)
    assert said.refused
    assert cause in said


async def suggested(server, typed=""):
    player = server.playground.player
    return await server.suggest("weather calendar", "month", typed, who=player)


async def test_suggestions_begin_with_the_nearest_months(server):
    shown = list((await suggested(server)).values())
    assert shown[:4] == [
        "this month → May 2023",
        "next month → June 2023",
        "last month → April 2023",
        "May 2023",
    ]
    assert shown[-1] == "April 2024"
    assert list(await suggested(server, "ju")) == ["June 2023", "July 2023"]
    assert list(await suggested(server, "ju 1999")) == ["June 1999", "July 1999"]
    assert (await suggested(server, "hal"))["Halloween"] == "Halloween → October 2023"


async def test_a_suggestion_in_a_small_year_is_not_taken_for_a_day(server):
    await use(server, FEASTS, date="5 Thaw year 12")
    [label] = (await suggested(server, "se")).values()
    await server.gm("/campaign setup", date="5 Thaw year 13")
    assert title(await page(server, label)) == "Seed 12"


# Buttons


def public_titles(server):
    posts = server.posts(server.general)
    return [each.embeds[0].title for each in posts if not each.flags.ephemeral]


async def test_a_press_leaves_the_public_page_and_turns_a_private_one(server):
    player = server.playground.player
    public = await page(server)
    june = await server.click(public, "June", player)
    assert june.private
    assert title(june) == "June 2023"
    assert public_titles(server) == ["📅 May 2023"]
    junes_picture = await june.file()

    july = await server.click(june, "July", player)
    assert july.messages[0].id == june.messages[0].id
    assert title(july) == "July 2023"
    assert alt(july).startswith("Calendar of July")
    assert await july.file() != junes_picture


async def test_only_a_gm_gets_the_days_ahead(server):
    await server.gm("/weather set condition:Blizzard starts:20 May lasts:2d")
    public = await page(server)
    refusal = await server.click(public, "GM", server.playground.player)
    assert refusal.refused
    assert "Manage Server" in refusal

    said = await server.click(public, "GM")
    assert said.private
    assert "Blizzard (severe) 20–21" in said
    assert public_titles(server) == ["📅 May 2023"]
    june = await server.click(said, "June")
    assert june.messages[0].id == said.messages[0].id
    assert "Days ahead" in june


async def test_the_days_ahead_come_true(server):
    foretold = await server.click(await page(server, "June"), "GM")
    await server.confirm("/weather advance 2 July")
    assert alt(await page(server, "June")) == alt(foretold)


async def test_the_days_ahead_stop_after_a_year(server):
    # 2024 is a leap year, so 366 days after 15 May 2023 is 15 May.
    said = await server.click(await page(server, "May 2024"), "GM")
    assert "to 15 May 2024" in said
    assert "15" in alt(said).partition("Temperatures")[0]
    assert "16" not in alt(said).partition("Temperatures")[0]
    far = await server.click(await page(server, "May 999999"), "GM")
    assert "No day shows any weather" in alt(far)


async def test_the_calendar_has_an_end(server):
    said = await page(server, "December 999999")
    assert labels(said.messages[0]) == ["◀ November", "GM: days ahead"]
    assert "out of range" in await server.press(f"ww:month:{10**12}")


# Secrets

SECRETS = [
    "/region add Lair hidden:true",
    "/weather set condition:Blizzard starts:1 min lasts:40d",
    "/weather set condition:Earthquake",
    "/weather invent Murk when:always region:Lair",
    "/weather invent Doom condition:Gale when:dusk",
    "/weather reroll",
]


async def all_of(said):
    [message] = said.messages
    return raw_text(message), message.components, alt(said), await said.file()


async def pages_seen(path, reveal, secrets):
    async with open_server(path) as server:
        await server.gm(f"/campaign setup reveal:{reveal}")
        await server.gm("/weather set condition:Drizzle starts:1d lasts:3h")
        await server.gm("/weather advance 3d")
        # New dice start at once, so the present minute is held the same in both.
        await server.gm("/weather set condition:Clear temperature:60 wind:5 lasts:1min")
        for line in secrets:
            await server.gm(line)
        may = await page(server)
        june = await server.click(may, "June", server.playground.player)
        public = [await all_of(may), await all_of(june), await suggested(server)]
        return public, await all_of(await server.click(may, "GM"))


@pytest.mark.parametrize("reveal", ["day", "now"])
async def test_secrets_change_no_byte_of_what_players_get(tmp_path, reveal):
    plain, plain_truth = await pages_seen(tmp_path / "plain.db", reveal, [])
    secretive, truth = await pages_seen(tmp_path / "secretive.db", reveal, SECRETS)
    assert plain == secretive
    assert plain_truth != truth
