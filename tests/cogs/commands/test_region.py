"""`/region`, at the limits of a campaign."""


async def test_a_campaign_holds_25_regions_and_100_000_days_among_them(server):
    for number in range(24):
        await server.gm(f"/region add R{number} system:expedition")
    assert "25 regions" in await server.attempt("/region add More")
    assert "R23" in await server.gm("/region list")

    # In 25 regions, 3,660 days are 91,500, and 400 more would be 101,500.
    question = await server.gm("/weather advance 3660d")
    await server.click(question, "Confirm")
    assert "100,000 days" in await server.attempt("/weather advance 400d")
