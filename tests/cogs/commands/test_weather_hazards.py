import re

from engine.common.data_files import standard_file
from tests.support.server import labels, text_of


def always(special):
    """Tables in which every day brings this phenomenon."""
    text = re.sub(
        r"precipitation = \d\d, ", "precipitation = 100, ", standard_file("classic")
    )
    text = re.sub(
        r"(?s)\noccurrence = \[.*?\n\]",
        '\noccurrence = [{ roll = "01-00", name = "Special", continues = 0 }]',
        text,
    )
    text = re.sub(r"(?s)\nstorms = \[.*?\n\]", "\nstorms = []", text)
    plains = 'special = [{ roll = "01-50", name = "Tornado" }, { roll = "51-00", name = "Earthquake" }]'
    return "own.toml", text.replace(
        plains, f'special = [{{ roll = "01-00", name = "{special}" }}]'
    ).encode()


async def test_a_hazard_is_the_gms_alone_until_it_is_revealed_and_then_its_effects_count(
    server,
):
    await server.gm("/campaign tables", file=always("Earthquake"))
    said = await server.gm("/weather advance 3d stop:true")
    assert "Epicentre" in said and "Stopped early: Earthquake" in said
    assert "quake" not in (text_of(said.public[0]) + await server.today()).lower()
    revealed = await server.click(await server.click(said, "Hazards"), "Reveal 1")
    assert "Shock waves" in text_of(revealed.public[0]) and "Epicentre" not in text_of(
        revealed.public[0]
    )
    assert "¼ speed on foot or mounted; no carts" in await server.today()
    await server.gm("/weather advance 30 min")
    await server.click(await server.gm("/weather hazards"), "Dismiss 1")
    assert (
        "no carts" not in await server.today()
        and "An earthquake" in await server.player("/weather history")
    )


async def test_a_dismissed_hazard_is_gone_and_does_not_stop_an_advance(server):
    await server.gm("/campaign tables", file=always("Earthquake"))
    await server.gm("/weather advance 3d stop:true")
    first = await server.today()
    listing = await server.gm("/weather hazards")
    await server.gm("/weather undo")
    await server.click(listing, "Dismiss 1")
    await server.gm("/weather advance 3d stop:true")
    assert await server.today() != first


async def test_a_mirage_is_revealed_as_an_oasis(server):
    await server.gm("/campaign tables", file=always("Mirage Oasis"))
    await server.gm("/weather advance 3d stop:true")
    listing = await server.gm("/weather hazards")
    assert "It is a mirage" in listing and "Hot sand" in await server.click(
        listing, "Roll dangers"
    )
    public = text_of((await server.click(listing, "Reveal 1")).public[0])
    for line in (
        "/weather today",
        "/weather effects",
        "/weather history",
        "/weather history today",
    ):
        public += (await server.player(line)).text
    assert "An oasis" in public and not re.search("(?i)mirage|sand|poison", public)


async def test_dangers_are_rolled_in_private_and_asking_again_changes_nothing(server):
    await server.gm("/weather set condition:Tornado")
    said = await server.gm("/weather hazards roll:true")
    assert said.private and all(
        name in said
        for name in ("Ethereal", "Exposure", "structural damage", "waves of")
    )
    assert (await server.gm("/weather hazards roll:true")).text == said.text


async def test_a_hazard_can_be_revealed_only_to_a_party_that_has_come_to_it(server):
    behind = await server.channel("behind")
    await server.gm("/campaign tables", file=always("Earthquake"))
    await server.gm("/region add Elsewhere terrain:sea")
    await server.gm("/party add Behind region:Elsewhere", behind)
    await server.gm("/weather advance 5d")
    assert (await server.gm("/weather hazards")).with_button("Reveal")
    listing = await server.gm("/weather hazards", behind)
    assert "Earthquake" in listing and not any(
        re.fullmatch(r"Reveal .: Earthquake", label)
        for label in labels(listing.messages[0])
    )


async def test_a_hazard_that_was_there_before_the_party_is_reported_once(server):
    await server.gm("/campaign tables", file=always("Quicksand"))
    await server.gm("/campaign setup terrain:hills")
    await server.gm("/region add Bog terrain:plains")
    await server.gm("/weather advance 23:30")
    await server.gm("/party move Bog")
    assert "Quicksand" in await server.gm("/weather advance 1 min")
    assert "Quicksand" not in await server.gm("/weather advance 1 min")


async def test_a_hazard_that_is_over_rolls_no_danger(server):
    await server.gm("/campaign tables", file=always("Rock Avalanche"))
    await server.gm("/weather advance 3d stop:true")
    assert "Avalanche" in await server.gm("/weather hazards roll:true")
    await server.gm("/weather advance 10 min")
    assert "Avalanche" not in await server.gm("/weather hazards roll:true")
