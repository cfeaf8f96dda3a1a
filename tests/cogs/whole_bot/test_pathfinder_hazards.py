"""What Pathfinder's hazards do, by its two Core Rulebooks."""

import pytest


@pytest.mark.parametrize(
    ("rules", "hazard", "rule"),
    [
        ("pf2e", "Rock Avalanche", "Anyone without a critical success is buried."),
        ("pf2e", "Tsunami", "take 16d6 bludgeoning"),
        ("pf2e", "Quicksand", "each round: to the waist, to the neck, and then under"),
        ("pf1e", "Rock Avalanche", "are buried, whether or not they save"),
    ],
)
async def test_a_revealed_hazard(server, rules, hazard, rule):
    await server.gm(f"/campaign setup rules:{rules}")
    await server.gm(f"/weather set condition:{hazard}")
    await server.click(await server.gm("/weather hazards"), "Reveal")
    assert rule in await server.player("/weather effects")


async def test_a_second_edition_flash_flood_hurts_as_an_avalanche_does(server):
    await server.gm("/campaign setup rules:pf2e")
    await server.gm("/weather set condition:Flash Flood")
    assert "take 8d6 bludgeoning" in await server.player("/weather effects")
