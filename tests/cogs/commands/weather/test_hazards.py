"""`/weather hazards`: events that stay secret until the GM reveals them."""

import re

import pytest

from engine.common.files.data_files import standard_file
from tests.support.server import labels

PLAINS_SPECIALS = (
    'special = [{ roll = "01-50", name = "Tornado" }, '
    '{ roll = "51-00", name = "Earthquake" }]'
)


async def make_daily(server, hazard):
    """Upload tables in which every day on the plains brings a hazard."""
    text = standard_file("classic")
    text = re.sub(r"precipitation = \d\d, ", "precipitation = 100, ", text)
    text = re.sub(
        r"(?s)\noccurrence = \[.*?\n\]",
        '\noccurrence = [{ roll = "01-00", name = "Special", continues = 0 }]',
        text,
    )
    text = re.sub(r"(?s)\nstorms = \[.*?\n\]", "\nstorms = []", text)
    text = text.replace(
        PLAINS_SPECIALS, f'special = [{{ roll = "01-00", name = "{hazard}" }}]'
    )
    await server.gm("/campaign tables", file=("own.toml", text.encode()))


async def advance_into(server, hazard):
    """Advance until the party meets a hazard. Returns the answer to the advance."""
    await make_daily(server, hazard)
    return await server.gm("/weather advance 3d stop:true")


async def reveal_first(server, advanced):
    """Reveal the first hazard, from the panel of an advance."""
    listing = await server.click(advanced, "Hazards")
    return await server.click(listing, "Reveal 1")


async def test_a_hazard_is_at_first_the_gms_alone(server):
    advanced = await advance_into(server, "Earthquake")
    assert "Stopped early: Earthquake" in advanced
    assert "Epicentre" in advanced

    card = await server.today()
    assert "quake" not in advanced.public_text.lower()
    assert "quake" not in card.lower()


async def test_a_revealed_hazard_keeps_its_secrets(server):
    advanced = await advance_into(server, "Earthquake")
    await reveal_first(server, advanced)
    assert "Shock waves" in server.last_post()
    assert "Epicentre" not in server.last_post()


async def test_a_revealed_hazard_has_effects_until_it_is_dismissed(server):
    advanced = await advance_into(server, "Earthquake")
    await reveal_first(server, advanced)
    assert "¼ speed on foot or mounted; no carts" in await server.today()

    await server.gm("/weather advance 30 min")
    listing = await server.gm("/weather hazards")
    await server.click(listing, "Dismiss 1")
    assert "no carts" not in await server.today()
    assert "An earthquake" in await server.history()


async def test_a_dismissed_hazard_does_not_stop_an_advance(server):
    await advance_into(server, "Earthquake")
    card_at_the_hazard = await server.today()
    listing = await server.gm("/weather hazards")
    await server.gm("/weather undo")

    await server.click(listing, "Dismiss 1")
    await server.gm("/weather advance 3d stop:true")
    assert await server.today() != card_at_the_hazard


async def test_the_gm_is_told_that_a_mirage_is_one(server):
    await advance_into(server, "Mirage Oasis")
    listing = await server.gm("/weather hazards")
    assert "It is a mirage" in listing
    assert "Hot sand" in await server.click(listing, "Roll dangers")


@pytest.mark.parametrize(
    ("rules", "save"),
    [("5e", "DC 15 Dex"), ("pf2e", "DC 20 Reflex"), ("pf1e", "DC 15 Reflex")],
)
async def test_a_hazard_is_told_in_the_games_terms_once_revealed(server, rules, save):
    await server.gm(f"/campaign setup rules:{rules}")
    advanced = await advance_into(server, "Earthquake")
    assert save not in await server.player("/weather effects")
    await reveal_first(server, advanced)
    assert save in server.last_post()
    assert save in await server.player("/weather effects")


@pytest.mark.parametrize("rules", ["book", "5e", "pf2e", "pf1e", "none"])
async def test_a_mirage_is_revealed_as_an_oasis(server, rules):
    await server.gm(f"/campaign setup rules:{rules}")
    await advance_into(server, "Mirage Oasis")
    listing = await server.gm("/weather hazards")
    await server.click(listing, "Reveal 1")

    seen = server.last_post()
    for line in (
        "/weather today",
        "/weather effects",
        "/weather history",
        "/weather history today",
    ):
        said = await server.player(line)
        seen += said.text
    assert "An oasis" in seen
    assert not re.search("(?i)mirage|sand|poison", seen)


async def test_a_hazard_can_be_revealed_only_to_a_party_that_has_come_to_it(server):
    behind = await server.channel("behind")
    await make_daily(server, "Earthquake")
    await server.gm("/region add Elsewhere terrain:sea")
    await server.gm("/party add Behind region:Elsewhere", behind)
    await server.gm("/weather advance 5d")

    for_main_party = await server.gm("/weather hazards")
    assert for_main_party.with_button("Reveal")

    for_party_behind = await server.gm("/weather hazards", behind)
    assert "Earthquake" in for_party_behind
    for label in labels(for_party_behind.messages[0]):
        assert not re.fullmatch(r"Reveal .: Earthquake", label)


async def test_a_hazard_that_was_there_before_the_party_is_reported_once(server):
    await make_daily(server, "Quicksand")
    await server.gm("/campaign setup terrain:hills")
    await server.gm("/region add Bog terrain:plains")
    forecast = await server.gm("/weather forecast region:Bog")
    start = re.search(r"Quicksand.* 16 May 2023, (\d\d):00", forecast.text)[1]
    await server.gm(f"/weather advance 16 May {start}:30")
    await server.gm("/party move Bog")
    assert "Quicksand" in await server.gm("/weather advance 1 min")
    assert "Quicksand" not in await server.gm("/weather advance 1 min")


async def test_quicksand_is_left_behind_after_an_hour(server):
    await reveal_first(server, await advance_into(server, "Quicksand"))
    await server.gm("/weather set condition:Clear wind:5 lasts:2d")
    assert "Quicksand" in await server.today()

    await server.gm("/weather advance 1h")
    assert "uicksand" not in await server.today()
    tracking = await server.player("/weather effects topic:tracking tracks:90 min")
    assert "cannot be followed" not in tracking


@pytest.mark.parametrize("when", ["", "today"])
async def test_a_hazard_that_is_dismissed_in_its_first_minute_stays_in_history(
    server, when
):
    listing = await reveal_first(server, await advance_into(server, "Earthquake"))
    await server.click(listing, "Dismiss 1")
    assert "earthquake" not in await server.today()
    assert "An earthquake" in await server.history(when)
    await server.gm("/weather advance 1 min")
    assert "An earthquake" in await server.history(when)


# Rolls for dangers


async def test_each_danger_is_rolled_in_private(server):
    await server.gm("/weather set condition:Tornado")
    said = await server.gm("/weather hazards roll:true")
    assert said.private
    for danger in ("Ethereal", "Exposure", "structural damage"):
        assert danger in said


async def test_asking_again_gives_the_same_rolls(server):
    await server.gm("/weather set condition:Tornado")
    first = await server.gm("/weather hazards roll:true")
    second = await server.gm("/weather hazards roll:true")
    assert second.text == first.text


async def test_a_hazard_that_is_over_rolls_no_danger(server):
    await advance_into(server, "Rock Avalanche")
    assert "Avalanche" in await server.gm("/weather hazards roll:true")
    await server.gm("/weather advance 10 min")
    assert "Avalanche" not in await server.gm("/weather hazards roll:true")


@pytest.mark.parametrize(
    ("button", "verdict"),
    [("Reveal", "Revealed to the players"), ("Dismiss", "Dismissed")],
)
async def test_a_verdict_says_how_to_take_it_back(server, button, verdict):
    await server.gm("/weather set condition:Snow Avalanche")
    said = await server.click(await server.gm("/weather hazards"), button)
    assert f"{verdict}. /weather undo takes that back." in said
    await server.gm("/weather undo")
    assert (await server.gm("/weather hazards")).with_button("Reveal 1: Snow Avalanche")
